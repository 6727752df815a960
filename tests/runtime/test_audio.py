"""Decoding and mixing. The files in sounds/ are ffmpeg's, of 0.2 s of 440 Hz at half level."""

import math
import os
import struct
from array import array
from itertools import pairwise
from pathlib import Path

import pytest

from actorgrid import SoundPlayer
from actorgrid.runtime._audio import RATE, Mixer, Sound, Voice, load
from actorgrid.runtime._scheduler import current

SOUNDS = Path(__file__).with_name("sounds")


def tone(file, rate=RATE, bits=16, channels=1, is_float=False, extensible=False, level=0.5):
    """Write the same tone as a WAV file."""

    def sample(n):
        value = level * math.sin(2 * math.pi * 440 * n / rate + 1)
        if is_float:
            return struct.pack({32: "<f", 64: "<d"}[bits], value)
        whole = round(value * 2 ** (bits - 1)) + 128 * (bits == 8)
        return whole.to_bytes(bits // 8, "little", signed=bits > 8)

    data = b"".join(sample(n) * channels for n in range(rate // 5))
    kind, size = 3 if is_float else 1, bits // 8 * channels
    form = struct.pack(
        "<HHIIHH", 0xFFFE if extensible else kind, channels, rate, rate * size, size, bits
    )
    if extensible:
        form += struct.pack("<HHIH", 22, bits, 2**channels - 1, kind)
        form += bytes.fromhex("000000001000800000aa00389b71")
    body = b"WAVE" + chunk(b"fmt ", form) + chunk(b"LIST", b"INFO") + chunk(b"data", data)
    file.write_bytes(chunk(b"RIFF", body))
    return file


def chunk(name, data):
    return name + struct.pack("<I", len(data)) + data


def assert_is_the_tone(sound):
    left = sound.samples[::2][: RATE // 5]
    assert sum(a < 0 <= b for a, b in pairwise(left)) == pytest.approx(88, abs=1)
    assert max(left) / 32768 == pytest.approx(0.5, abs=0.04)
    assert sound.samples[::2] == sound.samples[1::2]


def mixed(*voices, frames):
    mixer = Mixer()
    mixer.voices = list(voices)
    return [value for _ in range(frames // 7) for value in mixer.mix(7)[::2]]


def steps(*values):
    return Sound(Path(), 0, array("h", [value * 1024 for value in values for _ in "lr"]))


@pytest.mark.parametrize(
    "form",
    [
        {"bits": 8, "rate": 8000},
        {"bits": 24, "rate": 48000, "channels": 2},
        {"bits": 32},
        {"bits": 32, "is_float": True},
        {"bits": 64, "is_float": True},
        {"extensible": True, "rate": 96000, "channels": 2},
        {"extensible": True, "bits": 32, "is_float": True, "channels": 2},
    ],
    ids=str,
)
def test_any_ordinary_wav_is_read(tmp_path, form):
    sound = load(tone(tmp_path / "Töne 音.wav", **form))
    assert sound.ms == 200
    assert_is_the_tone(sound)


@pytest.mark.parametrize(
    "name", ["tone.mp3", "tone.ogg", "tone.flac", "mulaw.wav", "adpcm.wav", "ima.wav"]
)
def test_compressed_files_are_read_whatever_their_ending(tmp_path, name):
    (tmp_path / "sound.dat").write_bytes((SOUNDS / name).read_bytes())
    sound = load(tmp_path / "sound.dat")
    assert sound.ms == 200 or name in ("adpcm.wav", "ima.wav")  # These come in whole blocks.
    assert_is_the_tone(sound)


@pytest.mark.parametrize(
    "data", [b"", b"RIFF", b"OggS" + bytes(99), b"fLaC" + bytes(99), b"<html>"]
)
def test_what_is_no_sound_is_refused(tmp_path, data):
    (tmp_path / "a.wav").write_bytes(data)
    with pytest.raises(ValueError, match=r"a\.wav.*Save it as WAV, MP3"):
        load(tmp_path / "a.wav")


@pytest.mark.parametrize("rate", [8000, 22050, 44100, 48000])
def test_a_loop_has_no_gap_and_no_tick(tmp_path, rate):
    stream = mixed(Voice(load(tone(tmp_path / "a.wav", rate)), 1, loop=True), frames=RATE // 2)
    steepest = 0.5 * 2 * math.pi * 440 / RATE
    assert max(abs(a - b) for a, b in pairwise(stream)) == pytest.approx(steepest, rel=0.1)
    assert stream[:9000] == stream[RATE // 5 :][:9000]


def test_voices_are_summed_by_their_volumes_until_each_ends():
    once, looped = Voice(steps(2, 4, 6, 8), 0.5, False), Voice(steps(10, 20, 30), 1, True)
    stream = mixed(once, looped, Voice(steps(), 1, True), Voice(steps(9), 0, True), frames=7)
    assert [32 * value for value in stream] == [11, 22, 33, 14, 20, 30, 10]
    assert (once.ended, looped.ended) == (True, False)


def test_of_too_many_voices_the_oldest_give_way_but_not_the_music(monkeypatch):
    monkeypatch.setattr(Mixer, "_keep", lambda _: None)
    mixer, voices = Mixer(), [Voice(steps(1), 1, loop=n == 0) for n in range(100)]
    for voice in voices:
        mixer.add(voice)
    assert [voice for voice in voices if not voice.ended] == [voices[0], *voices[-31:]]


def test_a_sound_that_has_changed_on_disk_is_loaded_anew(session, tmp_path, monkeypatch):
    levels = []
    monkeypatch.setattr(
        current().host, "play", lambda voice: levels.append(max(voice.sound.samples) / 32768)
    )
    file = tone(tmp_path / "a.wav")
    before, player = file.stat(), session.grid.play_sound(file)
    assert load(file) is load(file)
    tone(file, level=0.25)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))  # As on a coarse file system.
    player.play()
    SoundPlayer(file).play()
    file.unlink()
    player.play()
    assert levels == pytest.approx([0.5, 0.25, 0.25, 0.25], abs=0.001)
