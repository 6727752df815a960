"""Sounds, and the switch that mutes them."""

from __future__ import annotations

import math
import os
import wave
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from ..graphics._files import OUR_SPRITES, PathLike, find_file
from ..runtime._host import Playback
from ..runtime._scheduler import current
from ..runtime._waiting import delay, polled


class GGSound(Enum):
    """The sounds that come with actorgrid. DUMMY is silence."""

    DUMMY = "dummy"
    BIRD = "bird"
    BOING = "boing"
    CLICK = "click"
    EXPLODE = "explode"
    FADE = "fade"
    FROG = "frog"
    MMM = "mmm"
    NOTIFY = "notify"
    PING = "ping"


SoundLike: TypeAlias = GGSound | PathLike


class Speaker:
    """One run's sound: whether it has any, and whether that is muted."""

    def __init__(self) -> None:
        self.used = False
        self.muted = os.environ.get("ACTORGRID_MUTE", "").strip() not in ("", "0")
        self.playing: dict[SoundPlayer, float] = {}
        """Each player with the time at which it ends."""

    def toggle(self) -> None:
        """Mute, or stop muting."""
        self.muted = not self.muted
        for player in self.playing:
            player.set_volume(player.get_volume())


class SoundPlayer:
    """Plays a WAV file or a GGSound. As in Java, an object to search beside may come first."""

    def __init__(self, source: object, sound: SoundLike | None = None, /) -> None:
        owner, wanted = (None, source) if sound is None else (type(source), sound)
        if isinstance(wanted, GGSound):
            self.__file = OUR_SPRITES / "sounds" / f"{wanted.value}.wav"
        elif isinstance(wanted, str | os.PathLike):
            self.__file = _own_file(wanted, owner)
        else:
            raise TypeError(f"A sound is a GGSound or the name of a WAV file, not {wanted!r}.")
        self.__ms = _duration(self.__file, self.__file.stat().st_mtime_ns)
        self.__volume = 1000
        self.__playback = Playback()
        self.__host, self.__speaker = current().host, current().local(Speaker)

    def play(self) -> None:
        """Play from the start, without waiting."""
        self.__start(loop=False)

    def play_loop(self) -> None:
        """Play again and again until `stop`."""
        self.__start(loop=True)

    def blocking_play(self) -> None:
        """Play from the start, and wait for the end."""
        self.__start(loop=False)
        delay(self.__ms)

    def is_playing(self) -> bool:
        """Whether the sound has been started, and has neither ended nor been stopped."""
        polled()
        return self.__speaker.playing.get(self, -math.inf) > self.__host.now()

    def stop(self) -> None:
        """Fall silent."""
        self.__playback.stop()
        self.__playback = Playback()
        self.__speaker.playing.pop(self, None)

    def set_volume(self, volume: int) -> None:
        """Set the volume, from 0 to 1000."""
        self.__volume = min(max(volume, 0), 1000)
        self.__playback.set_volume(self.__loudness())

    def get_volume(self) -> int:
        """The volume, from 0 to 1000."""
        return self.__volume

    def __loudness(self) -> float:
        return 0 if self.__speaker.muted else self.__volume / 1000

    def __start(self, loop: bool) -> None:
        SoundPlayer.stop(self)
        self.__host, self.__speaker = current().host, current().local(Speaker)
        speaker, now = self.__speaker, self.__host.now()
        for player in [player for player, end in speaker.playing.items() if end < now - 1000]:
            player.stop()
        speaker.playing[self] = float("inf") if loop else now + self.__ms
        self.__playback = self.__host.play(self.__file, self.__loudness(), loop)
        speaker.used = True


def _own_file(path: PathLike, owner: type | None) -> Path:
    try:
        return find_file(path, owner, "sound")
    except FileNotFoundError as error:
        name = Path(path).stem.strip().upper()
        ours = f" For the built-in sound, write GGSound.{name}." * (name in GGSound.__members__)
        error.add_note(f"Sounds are WAV files.{ours}")
        raise


@lru_cache(maxsize=256)
def _duration(file: Path, modified: int) -> float:
    try:
        with wave.open(str(file)) as sound:
            if sound.getsampwidth() <= 2 and sound.getnchannels() <= 2 and sound.getframerate():
                return float(1000 * sound.getnframes() / sound.getframerate())
    except (wave.Error, EOFError, RuntimeError):
        pass
    raise ValueError(
        f'The sound "{file}" is in an unsupported format. Only plain WAV plays on every system: '
        "save it as WAV with 8 or 16 bits, mono or stereo."
    )
