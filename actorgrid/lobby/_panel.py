"""The part of a lobby's window that its pages fill."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..graphics._pictures import Picture, block
from ..values._awt import Color
from ..widgets._base import Theme, as_widget
from ..widgets._buttons import GGButton
from ..widgets._control import GGButtonBase
from ..widgets._entry import TextEntry
from ..widgets._log import MessageLog
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import stage_of
from ..world._state import state_of
from ._pictures import PANEL_WIDTH, words

A = TypeVar("A", bound=Actor)
WIDTH, HEIGHT, GAME_WIDTH, MIDDLE = 920, 640, 600, 760


class _Wall(Actor):
    """Lies over the game's actors, and under the widgets."""


class _Button(GGButton):
    """A class of its own, so that lifting it leaves the game's buttons under the wall."""


class Plate(Actor):
    """Shows one picture after another."""

    def draw(self, picture: Picture) -> None:
        """Show another picture."""
        state_of(self).dress(picture)


class Panel:
    """The actors that go when the page changes."""

    def __init__(self, grid: GameGrid) -> None:
        self.grid, self.stage = grid, stage_of(grid)
        self._actors: list[Actor] = []

    def clear(self, *, whole_window: bool = False) -> None:
        """Leave a bare wall, beside the game or over it."""
        while self._actors:
            self.stage.remove(state_of(self._actors.pop()))
        left = 0 if whole_window else GAME_WIDTH
        wall = _Wall(block(WIDTH - left + 2, HEIGHT + 2, Theme.PANEL))
        as_widget(
            wall, lambda event, spot: None, 0
        )  # It hears nothing, but shields the buttons beneath.
        self.add(wall, (left + WIDTH) // 2 + (not whole_window), HEIGHT // 2)

    def add(self, actor: A, x: int, y: int) -> A:
        """Add an actor above the game's, and widgets above all."""
        GameGrid.add_actor(self.grid, actor, (x, y))
        self._actors.append(actor)
        classes = dict.fromkeys(map(type, reversed(self._actors)))
        widgets = (GGButtonBase, TextEntry, MessageLog)
        order = sorted(classes, key=lambda cls: not issubclass(cls, widgets))
        GameGrid.set_paint_order(self.grid, *order)
        return actor

    def write(self, text: str, x: int, y: int, size: int, color: Color = Theme.TEXT) -> None:
        """Add a centred line of text."""
        self.add(Plate(), x, y).draw(words(text, PANEL_WIDTH, 1, color, size))

    def offer(
        self, label: str, action: Callable[[], object], x: int, y: int, width: int, **look: Any
    ) -> GGButton:
        """Add a button."""
        button = _Button(label, width=width, **look)
        button.add_button_listener(lambda _: action())
        return self.add(button, x, y)
