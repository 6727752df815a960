"""Sound files and the sound device, through miniaudio, which is imported with the first sound."""

from __future__ import annotations

import atexit
import ctypes
import sys
import threading
import time
import zlib
from array import array
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

RATE = 44100
_CHANNELS = 2
_FRAME_BYTES = 2 * _CHANNELS
_PERIOD_MS = 25 if sys.platform == "win32" else 50
"""Asked for at a time. PulseAudio buffers one period, and crackled at 30 on a busy machine."""
_BUFFER_SECONDS = 0.25
_MOST_VOICES = 32
_MOST_KEPT_SAMPLES = 50_000_000
_IDLE_SECONDS = 30
"""An open device keeps a computer awake, so it is closed after this much silence."""
_RETRY_SECONDS = 3


class Sound(NamedTuple):
    """What a file held when it was read, as 16-bit stereo at `RATE`."""

    file: Path
    checksum: int
    samples: array[int]

    @property
    def ms(self) -> float:
        """How long it lasts."""
        return 1000 * len(self.samples) / (_CHANNELS * RATE)


_kept: dict[Path, Sound] = {}
"""The one that has gone unused for longest comes first."""


def load(file: Path) -> Sound:
    """What a file holds now. Raises ValueError if that is no sound that we know."""
    data = file.read_bytes()
    sound, checksum = _kept.pop(file, None), zlib.crc32(data)
    if sound is None or sound.checksum != checksum:
        sound = Sound(file, checksum, _resampled(*_decoded(file, data)))
        while sum(len(other.samples) for other in _kept.values()) > _MOST_KEPT_SAMPLES:
            del _kept[next(iter(_kept))]
    _kept[file] = sound
    return sound


def _decoded(file: Path, data: bytes) -> tuple[bytes, int]:
    """The frames and their rate, which miniaudio's own `decode` does not tell."""
    from miniaudio import ffi, lib

    config = lib.ma_decoder_config_init(lib.ma_format_s16, _CHANNELS, 0)
    count, frames = ffi.new("ma_uint64 *"), ffi.new("void **")
    if lib.ma_decode_memory(data, len(data), ffi.addressof(config), count, frames):
        raise ValueError(
            f'The sound "{file}" is damaged or in an unsupported format. '
            "Save it as WAV, MP3, FLAC or Ogg Vorbis."
        )
    try:
        return ffi.buffer(frames[0], count[0] * _FRAME_BYTES)[:], config.sampleRate
    finally:
        lib.ma_free(frames[0], ffi.NULL)


def _resampled(frames: bytes, rate: int) -> array[int]:
    from miniaudio import SampleFormat, convert_frames

    if frames and rate != RATE:
        size = max(1, round(len(frames) / _FRAME_BYTES * RATE / rate)) * _FRAME_BYTES
        # The filter starts from silence, which would tick in a loop. So it first hears the end.
        frames = frames[-64 * _FRAME_BYTES :] + frames
        form = SampleFormat.SIGNED16, _CHANNELS
        frames = convert_frames(*form, rate, frames, *form, RATE)[-size:]
    return array("h", frames)


class Voice:
    """A sound being played. It is heard once a mixer has it."""

    def __init__(self, sound: Sound, volume: float, loop: bool) -> None:
        self.sound, self.volume, self.loop = sound, volume, loop
        self.ended = not sound.samples
        """Setting this stops it."""
        self._position = 0

    def take(self, count: int) -> array[int]:
        """The next samples, with silence after the end."""
        samples, taken = self.sound.samples, array("h")
        while len(taken) < count and not self.ended:
            part = samples[self._position : self._position + count - len(taken)]
            taken += part
            self._position = (self._position + len(part)) % len(samples)
            if not (self._position or self.loop):
                self.ended = True
        return taken + array("h", [0]) * (count - len(taken))


class Mixer:
    """Sums the voices into one stream. Without a device they just end."""

    def __init__(self) -> None:
        self.voices: list[Voice] = []
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._keeper: threading.Thread | None = None
        self._last_heard = 0.0

    def add(self, voice: Voice) -> None:
        """Start a voice. Of too many, the oldest gives way, and a loop only after the others."""
        with self._lock:
            self.voices = [other for other in self.voices if not other.ended]
            if len(self.voices) >= _MOST_VOICES:
                min(self.voices, key=lambda other: other.loop).ended = True
            self.voices.append(voice)
            self._last_heard = time.monotonic()
            if self._keeper is None:
                self._keeper = threading.Thread(target=self._keep, name="sound", daemon=True)
                self._keeper.start()

    def mix(self, frames: int) -> array[float]:
        """The next stretch of the stream. miniaudio clips what goes beyond 1."""
        mixed = [0.0] * (frames * _CHANNELS)
        for voice in [voice for voice in self.voices if not voice.ended]:
            self._last_heard = time.monotonic()
            samples = voice.take(len(mixed))
            if gain := voice.volume / 32768:
                mixed = [old + new * gain for old, new in zip(mixed, samples, strict=True)]
        return array("f", mixed)

    def close(self) -> None:
        """Close the device, once the end of the last sound has come through its buffer."""
        self._closing.set()
        if keeper := self._keeper:
            keeper.join(5)

    def _keep(self) -> None:
        """Has a device open while one is needed. Opening takes time, so this is a thread."""
        while True:
            try:
                self._play_until_idle()
            except Exception:  # The sounds are known to be good, so the machine has no device.
                self._closing.wait(_RETRY_SECONDS)
                for voice in self.voices:
                    voice.ended |= not voice.loop  # Else they would all come with a device.
            with self._lock:
                if self._closing.is_set() or all(voice.ended for voice in self.voices):
                    self._keeper = None
                    return

    def _play_until_idle(self) -> None:
        import miniaudio

        _quieten_alsa()
        names = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            _CHANNELS,
            RATE,
            _PERIOD_MS,
            backends=[miniaudio.Backend[name] for name in names],
            app_name="actorgrid",
        ) as device:
            stream = self._stream()
            next(stream)
            device.start(stream)
            while not self._closing.wait(0.5):
                if not device.running:
                    raise OSError("The device is gone.")
                if time.monotonic() > self._last_heard + _IDLE_SECONDS:
                    return
            deadline = time.monotonic() + 1
            while time.monotonic() < min(deadline, self._last_heard + _BUFFER_SECONDS):
                time.sleep(0.01)

    def _stream(self) -> Generator[array[float], int, None]:
        frames = 0
        while True:
            frames = yield self.mix(frames)


@cache
def mixer() -> Mixer:
    """The one mixer of this process."""
    made = Mixer()
    atexit.register(made.close)
    return made


@cache
def _quieten_alsa() -> object:
    """Without a sound card, ALSA prints a page of errors. The cache keeps our handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
