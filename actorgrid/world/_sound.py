"""Sounds, and the switch that mutes them."""

from __future__ import annotations

import math
import os
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import TypeAlias

from ..graphics._files import OUR_SPRITES, PathLike, find_file
from ..player._language import SETTINGS
from ..runtime._audio import Voice, load
from ..runtime._scheduler import current
from ..runtime._waiting import delay, polled
from ..values._numbers import number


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
        self.muted = current().host.setting("ACTORGRID_MUTE").strip() not in ("", "0")
        self.remembers = False
        self.playing: dict[SoundPlayer, float] = {}
        """Each player with the time at which it ends."""

    def toggle(self) -> None:
        """Mute, or stop muting."""
        self.mute(not self.muted)
        if self.remembers:
            SETTINGS["muted"] = self.muted

    def mute(self, muted: bool) -> None:
        """Mute or not, for this run."""
        self.muted = muted
        for player in self.playing:
            SoundPlayer.set_volume(player, SoundPlayer.get_volume(player))

    def stop_all(self, now: float) -> None:
        """Stop what is playing. What has ended may still be on its way through the device."""
        for player in [player for player, end in self.playing.items() if end > now]:
            SoundPlayer.stop(player)


def is_muted() -> bool:
    """Whether all sound is switched off."""
    return current().local(Speaker).muted


def set_muted(muted: bool) -> None:
    """Switch all sound off or on, as F9 does."""
    speaker = current().local(Speaker)
    speaker.used |= bool(muted)  # The crossed-out loudspeaker tells why it is silent.
    if bool(muted) != speaker.muted:
        speaker.toggle()


def remember_mute() -> None:
    """Share the player's mute with all games that call this, now and in later runs.

    The status bar shows its loudspeaker from now on.
    """
    speaker = current().local(Speaker)
    if not speaker.remembers:
        speaker.used = speaker.remembers = True
        speaker.mute(speaker.muted or SETTINGS.get("muted") is True)


class SoundPlayer:
    """Plays a GGSound, or a WAV, MP3, FLAC or OGG file. An object to search beside may go first."""

    def __init__(self, source: object, sound: SoundLike | None = None, /) -> None:
        owner, wanted = (None, source) if sound is None else (type(source), sound)
        if isinstance(wanted, GGSound):
            file = OUR_SPRITES / "sounds" / f"{wanted.value}.wav"
        elif isinstance(wanted, str | os.PathLike):
            file = _own_file(wanted, owner)
        else:
            raise TypeError(f"A sound is a GGSound or the name of a sound file, not {wanted!r}.")
        self.__sound = load(file)
        self.__volume: float = 1000
        self.__voice = Voice(self.__sound, 0, loop=False)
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
        delay(self.__sound.ms)

    def is_playing(self) -> bool:
        """Whether the sound has been started, and has neither ended nor been stopped."""
        polled()
        return self.__speaker.playing.get(self, -math.inf) > self.__host.now()

    def stop(self) -> None:
        """Fall silent."""
        self.__voice.ended = True
        self.__speaker.playing.pop(self, None)

    def set_volume(self, volume: float) -> None:
        """Set the volume, from 0 to 1000. The amplitude is in proportion."""
        self.__volume = min(max(number(volume, "A volume"), 0), 1000)
        self.__voice.volume = self.__loudness()

    def get_volume(self) -> float:
        """The volume, from 0 to 1000."""
        return self.__volume

    def __loudness(self) -> float:
        return 0 if self.__speaker.muted else self.__volume / 1000

    def __start(self, loop: bool) -> None:
        SoundPlayer.stop(self)
        with suppress(OSError, ValueError):  # A file that is gone or half written plays as it was.
            self.__sound = load(self.__sound.file)
        self.__host, self.__speaker = current().host, current().local(Speaker)
        speaker, now = self.__speaker, self.__host.now()
        for player in [player for player, end in speaker.playing.items() if end < now - 1000]:
            SoundPlayer.stop(player)
        speaker.playing[self] = float("inf") if loop else now + self.__sound.ms
        self.__voice = Voice(self.__sound, self.__loudness(), loop)
        self.__host.play(self.__voice)
        speaker.used = True


def _own_file(path: PathLike, owner: type | None) -> Path:
    try:
        return find_file(path, owner, "sound")
    except FileNotFoundError as error:
        name = Path(path).stem.strip().upper()
        if name in GGSound.__members__:
            error.add_note(f"For the built-in sound, write GGSound.{name}.")
        raise
