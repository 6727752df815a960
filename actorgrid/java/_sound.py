"""Java's volume, whose 0 to 1000 are even steps in decibels."""

from pathlib import Path
from weakref import WeakKeyDictionary

from ..world._sound import SoundPlayer

_FULL = 1000
_RANGE = 20_000
"""Between the amplitudes at the two ends: Java's gain runs from 0.0001 to 2."""

_volumes: WeakKeyDictionary[SoundPlayer, int] = WeakKeyDictionary()


def set_volume(player: SoundPlayer, volume: int) -> None:
    """Set a volume on Java's scale, where 70 less is half the amplitude."""
    _volumes[player] = volume = min(max(volume, 0), _FULL)
    player.set_volume(_FULL * _RANGE ** (volume / _FULL - 1) if volume else 0)


def get_volume(player: SoundPlayer) -> int:
    """What `set_volume` has set, even while the player is muted."""
    return _volumes.get(player, _FULL)


def mute(player: SoundPlayer, muted: bool) -> None:
    """Silence a player, or give it back its volume."""
    if muted:
        player.set_volume(0)
    else:
        set_volume(player, get_volume(player))


class Clip:
    """A sound that is given its file later. It always plays from its start."""

    def open(self, file: Path) -> None:
        """Load the sound."""
        self._player = SoundPlayer(str(file))

    def start(self) -> None:
        """Play it once, unless it is playing."""
        if not self.is_running():
            self._player.play()

    def loop(self, count: int) -> None:
        """Play it again and again, or once if `count` is 0."""
        (self._player.play_loop if count else self._player.play)()

    def stop(self) -> None:
        """End it."""
        self._player.stop()

    def is_running(self) -> bool:
        """Whether it is playing."""
        return self._player.is_playing()
