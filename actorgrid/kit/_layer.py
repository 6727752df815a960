"""The way from a game into Arcade."""

from collections.abc import Callable
from functools import partial

from ..advice._callbacks import check_call, check_parameters
from ..advice._mistakes import forgotten_init, refuse_copy
from ..graphics._pose import glide_at
from ..values._awt import Point
from ..values._location import LocationLike
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import Stage, stage_of
from ..world._state import state_of
from ..world.scene._view import Easel
from ._camera import pixel_of


class ArcadeLayer:
    """Derive from it to draw with Arcade, above a grid's actors or below them, under its camera.

    The unit is the grid's pixel, but as in all of Arcade, y counts up from the bottom edge.
    Only a real window calls the hooks, so under `testing.play` the layer does nothing.
    """

    __getstate__ = refuse_copy

    def __init__(self, grid: GameGrid, *, above: bool = True) -> None:
        stage, easel = stage_of(grid), Easel(bool(above), self)
        check_parameters(easel.hooks.setup, ArcadeLayer.setup)
        check_parameters(easel.hooks.draw, ArcadeLayer.draw)
        self.__parts = stage, easel
        stage.easels.append(easel)
        stage.scene.changed()

    def setup(self) -> None:
        """Called before the first `draw` in a window. Make Arcade's objects here."""

    def draw(self, seconds: float) -> bool | None:
        """Called in each frame, `seconds` after the last. Give True to ask for the next frame."""

    def request_frame(self, prepare: Callable[..., object] | None = None, *args: object) -> None:
        """Ask for a frame. `prepare(*args)` runs just before, and may make Arcade's objects."""
        stage, easel = _parts_of(self)
        if prepare is not None:
            if not callable(prepare):
                raise TypeError(f"A function belongs here, not {prepare!r}. Leave out the ().")
            check_call(prepare, *args)
            easel.errands.append(partial(prepare, *args))
        stage.scene.changed()

    def to_arcade(self, place: Actor | LocationLike | Point) -> tuple[float, float]:
        """Arcade's x and y for a cell's middle, a pixel given as a Point, or a drawn actor."""
        stage, easel = _parts_of(self)
        if not isinstance(place, Actor):
            x, y = pixel_of(stage, place)
        elif (state := state_of(place)).dirty or not state.listed:
            x, y = state.pixel()
        else:
            x, y, _ = glide_at(state, stage.now() if easel.now is None else easel.now)
        return x, stage.geometry.height - 1 - y

    def remove(self) -> None:
        """Take the layer off its grid."""
        stage, easel = _parts_of(self)
        if easel in stage.easels:
            stage.easels.remove(easel)
            stage.scene.changed()


def _parts_of(layer: ArcadeLayer) -> tuple[Stage, Easel]:
    parts: tuple[Stage, Easel] | None = getattr(layer, "_ArcadeLayer__parts", None)
    if parts is None:
        raise TypeError(forgotten_init(layer))
    return parts
