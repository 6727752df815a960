"""Small windows that show a message while the program goes on."""

import math
import sys
from typing import Any, overload

from ..advice._callbacks import Callback, callback
from ..advice._mistakes import JavaSpellingCheck, refuse_copy
from ..graphics._fonts import text_width, wrap
from ..player._language import Translation
from ..runtime._scheduler import current
from ..runtime._waiting import Signal, delay
from ..world._grid import GameGrid
from ..world._stage import stage_of
from ..world._text_actor import TextActor
from ._base import Theme
from ._buttons import GGButton

_ = Translation(__file__)
_MARGIN, _NARROWEST, _WIDEST = 22, 240, 560
_MAX_LINES, _MAX_LENGTH = 45, 6000


class Cleanable(JavaSpellingCheck):
    """For `ModelessOptionPane.add_cleanable`."""

    def clean(self) -> None:
        """The player has closed the window."""


class ActionListener:
    """Swing's, for the button of a pane."""

    def action_performed(self, button: GGButton) -> None:
        """The button was clicked."""


class ModelessOptionPane:
    """A window with a message, and maybe a button. It opens at once, and blocks nothing."""

    __getstate__ = refuse_copy

    @overload
    def __init__(self, text: object, /, *, button: str | None = ...) -> None: ...
    @overload
    def __init__(self, x: int, y: int, text: object, /, *, button: str | None = ...) -> None: ...
    def __init__(self, *args: Any, button: str | None = None) -> None:
        if len(args) not in (1, 3):
            raise TypeError('A ModelessOptionPane takes a text or x, y, text; and button="OK".')
        grid = self.__grid = GameGrid(_NARROWEST, 60, bg_color=Theme.PANEL)
        stage_of(grid).window.is_message = True
        grid.set_title(next((s.window.title for s in current().host.shown), "actorgrid"))
        if len(args) == 3:
            grid.set_position(max(args[0], 0), max(args[1], 0))
        self.__label = TextActor("", Theme.TEXT, None, Theme.FONT)
        self.__button = GGButton(button, primary=True) if button else None
        self.__listeners: list[Callback] = []
        grid.set_smooth(False)
        grid.add_actor(self.__label, (0, 0))
        if self.__button:
            self.__button.add_button_listener(self.__clicked)
            grid.add_actor(self.__button, (0, 0))
        ModelessOptionPane.set_text(self, args[-1])
        grid.show()

    def set_text(self, text: object) -> None:
        """Show another message. The window takes its size."""
        grid, label, button = self.__grid, self.__label, self.__button
        shown = "" if text is None else str(text)[:_MAX_LENGTH].expandtabs()
        lines = wrap(shown, Theme.FONT, _WIDEST, _MAX_LINES)
        label.set_text("\n".join(lines))
        widths = [math.ceil(text_width(line, Theme.FONT)) for line in lines]
        width = max(_NARROWEST, button.get_width() if button else 0, *widths) + 2 * _MARGIN
        height = label.get_text_height() + 2 * _MARGIN + (50 if button else 0)
        grid.set_nb_horz_cells(width)
        grid.set_nb_vert_cells(height)
        label.set_location((_MARGIN, _MARGIN + label.get_text_height() // 2))
        if button:
            button.set_location((width // 2, height - 37))

    def set_title(self, title: object) -> None:
        """Set the window's title."""
        self.__grid.set_title(title)

    def set_visible(self, visible: bool) -> None:
        """Open the window, or take it away."""
        (self.__grid.show if visible else self.__grid.hide)()

    def is_visible(self) -> bool:
        """Whether the window is open."""
        return self.__grid.is_shown()

    def set_button_enabled(self, enabled: bool) -> None:
        """Let the button be used, or grey it out."""
        if self.__button:
            self.__button.set_enabled(enabled)

    def add_action_listener(self, listener: object) -> None:
        """Have `listener(button)`, or its `action_performed`, called on a click of the button."""
        self.__listeners.append(callback(listener, ActionListener))

    def add_cleanable(self, listener: object) -> None:
        """Have `listener()`, or its `clean`, called when the player closes the window."""
        self.__grid.add_exit_listener(callback(listener, Cleanable))

    def __clicked(self, button: GGButton) -> None:
        for listener in list(self.__listeners):
            listener(button)


class _Quit:
    """A run's one window with a Quit button."""

    def __init__(self) -> None:
        self.pressed, self.signal = False, Signal()
        self.pane = ModelessOptionPane(_("The program is running."), button=_("Quit"))
        self.pane.add_action_listener(self._press)
        self.pane.add_cleanable(lambda: sys.exit(0))

    def _press(self, button: GGButton) -> None:
        self.pressed = True
        self.signal.notify()


class QuitPane:
    """A window with a Quit button, for a loop without a grid. Closing it ends the program."""

    @staticmethod
    def quit() -> bool:
        """Open the window at the first call, and tell whether Quit has been pressed."""
        window = current().local(_Quit)
        delay(1)
        return window.pressed

    @staticmethod
    def halt() -> None:
        """Open the window at the first call, and wait for Quit."""
        window = current().local(_Quit)
        window.signal.wait()
        window.pressed = False
