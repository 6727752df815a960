"""A game's say in which widget has the keyboard."""

from collections.abc import Callable

from ..advice._mistakes import refuse_copy
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import stage_of
from ..world._state import state_of
from ._base import Widget
from ._control import GGButtonBase, control_of


class Focus:
    """Which of a grid's widgets has the keyboard. While none has, the game has it.

    A grid that listens to keys keeps Tab for itself until it makes a Focus.
    """

    __getstate__ = refuse_copy

    def __init__(self, grid: GameGrid) -> None:
        self.__stage = stage_of(grid)
        self.__round = self.__stage.keyboard.round
        self.__round.owns_tab = True

    def get(self) -> Actor | None:
        """The widget that has the keyboard, which may be one in a bar below the grid."""
        focus = self.__round.focus
        return focus.state.actor if isinstance(focus, Widget) else None

    def set(self, widget: Actor | None) -> None:
        """Give the keyboard to a widget, or with None to the game."""
        if widget is None:
            self.__round.give(None)
            return
        stop = state_of(widget).widget
        if not isinstance(stop, Widget):
            raise TypeError(
                f"A button, entry, log or tool bar item takes the focus, not {widget!r}."
            )
        if stop.state.placed() is not self.__stage:
            raise ValueError(f"{widget!r} is on another grid. Make a Focus of that one.")
        self.__round.give(stop)
        stop.arrive()

    def set_default(self, default: GGButtonBase | Callable[[], object] | None) -> None:
        """Say what Enter does if no widget wants it: click a button, or call a function.

        A button counts only while it is shown and enabled. With None, the game gets Enter.
        """
        if isinstance(default, GGButtonBase):
            control = control_of(default)
            self.__round.default, self.__round.has_default = control.click, control.is_usable
        elif default is None or callable(default):
            self.__round.default, self.__round.has_default = default, lambda: default is not None
        else:
            raise TypeError(f"Enter's default is a button, a function or None, not {default!r}.")
