"""Synthesises the GGSound files: `python -m actorgrid_sprites.make_sounds`."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22050
Samples = list[float]


def tone(seconds: float, pitch: Callable[[float], float], decay: float, buzz: float = 0) -> Samples:
    """A fading tone whose pitch is a function of time; `buzz` adds overtones."""
    samples, phase = [], 0.0
    for n in range(int(seconds * RATE)):
        phase += math.tau * pitch(n / RATE) / RATE
        samples.append(math.sin(phase + buzz * math.sin(phase)) * math.exp(-decay * n / RATE))
    return softened(samples)


def noise(seconds: float, dullness: float, decay: float) -> Samples:
    """Fading noise; the nearer `dullness` is to 1, the deeper it rumbles."""
    samples, level, source = [], 0.0, random.Random(1)
    for n in range(int(seconds * RATE)):
        level += (source.uniform(-1, 1) - level) * (1 - dullness)
        samples.append(level * math.exp(-decay * n / RATE))
    return softened(samples)


def softened(samples: Samples) -> Samples:
    """The samples with short ramps at both ends, which would otherwise crackle."""
    return [s * min(n / 30, (len(samples) - n) / 200, 1) for n, s in enumerate(samples)]


def save(name: str, samples: Samples, loudness: float = 0.25) -> None:
    """Write a 16-bit mono WAV file."""
    gain = 32767 * loudness / (max(map(abs, samples)) or 1)
    with wave.open(str(Path(__file__).parent / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    gap = [0.0] * (RATE // 25)
    save("dummy", gap)
    save("bird", (tone(0.09, lambda t: 2400 + 14000 * t, 12) + gap) * 3, 0.15)
    save("boing", tone(0.5, lambda t: 170 + 260 * t + 45 * math.sin(95 * t), 6, 1))
    knock = zip(tone(0.07, lambda t: 620, 75), noise(0.07, 0.55, 140), strict=True)
    save("click", [a + b for a, b in knock])
    save("explode", noise(0.9, 0.96, 5), 0.4)
    save("fade", tone(0.8, lambda t: 620 * math.exp(-1.5 * t), 3.5), 0.18)
    save("frog", (tone(0.022, lambda t: 330, 70, 2.5) * 6 + gap * 2) * 2)
    save("mmm", tone(0.5, lambda t: 150 + 25 * math.sin(6 * t), 2, 0.6))
    save("notify", tone(0.12, lambda t: 659, 9, 0.3) + tone(0.5, lambda t: 988, 8, 0.3), 0.18)
    save("ping", tone(0.4, lambda t: 1319, 12), 0.16)
