"""Sound through pyglet, which falls silent by itself where there is no device."""

from functools import lru_cache
from pathlib import Path

import pyglet.media
from pyglet.media.codecs.wave import WaveDecoder

from ...runtime._host import Playback


class Audio(Playback):
    """A WAV file being played."""

    def __init__(self, file: Path, volume: float, loop: bool) -> None:
        self._player = pyglet.media.Player()
        self._player.volume, self._player.loop = volume, loop
        self._player.queue(_decoded(file))
        self._player.play()

    def set_volume(self, volume: float) -> None:
        """Set the volume, from 0 to 1."""
        self._player.volume = volume

    def stop(self) -> None:
        """End the sound and free its voice."""
        self._player.pause()
        self._player.delete()


@lru_cache(maxsize=64)
def _decoded(file: Path) -> pyglet.media.Source:
    with file.open("rb") as stream:
        return pyglet.media.load(file.name, stream, streaming=False, decoder=WaveDecoder())
