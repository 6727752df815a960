"""Which widget has the keyboard, and the way of Tab from one to the next."""

from collections.abc import Callable
from typing import Any

from ...values._events import KeyEvent
from ..scene._scene import Scene

ACTIVATING = (KeyEvent.VK_ENTER, KeyEvent.VK_SPACE)
ARROWS = {KeyEvent.VK_LEFT: -1, KeyEvent.VK_UP: -1, KeyEvent.VK_RIGHT: 1, KeyEvent.VK_DOWN: 1}
_ROW = 12
"""Widgets whose middles are less than so many pixels apart in height are read as one row."""


class Stop:
    """A widget, as the keyboard sees it."""

    takes_text = False
    focused = False

    def is_present(self) -> bool:
        """Whether the widget can be seen."""
        raise NotImplementedError

    def is_usable(self) -> bool:
        """Whether Tab stops at it."""
        return self.is_present()

    def refresh(self) -> None:
        """The focus has come or gone."""

    def arrive(self) -> None:
        """Tab or the game has brought the focus."""

    def wants(self, event: KeyEvent) -> bool:
        """Whether a key is the widget's, and so not the game's."""
        return event.get_key_code() in ACTIVATING

    def press(self, event: KeyEvent) -> None:
        """Handle a key that it wants."""

    def release(self, event: KeyEvent, completed: bool) -> None:
        """That key comes up, or is let go because the window or the widget lost the keyboard."""

    def type(self, text: str) -> None:
        """Take typed text."""


def stops_in(scene: Scene[Any]) -> list[Stop]:
    """The widgets that can be seen, in reading order."""
    states = [s for s in scene.states() if isinstance(s.widget, Stop) and s.widget.is_present()]
    rows: list[list[Any]] = []
    for state in sorted(states, key=lambda s: s.pixel()[1]):
        if not rows or state.pixel()[1] - rows[-1][0].pixel()[1] >= _ROW:
            rows.append([])
        rows[-1].append(state)
    return [state.widget for row in rows for state in sorted(row, key=lambda s: s.pixel()[0])]


class Round:
    """A window's widgets in Tab's order. While none of them has the focus, the game has it."""

    def __init__(self, scene: Scene[Any], game_hears: Callable[[], bool]) -> None:
        self._scene, self._game_hears = scene, game_hears
        self._holder: Stop | None = None
        self.owns_tab = False
        """Whether a game that hears keys has left Tab to the widgets."""
        self._borrowed = False
        """Whether Tab has moved the focus only because the game had not yet asked for keys."""
        self.default: Callable[[], object] | None = None
        """What Enter does if no widget wants it."""
        self.has_default: Callable[[], bool] = lambda: False
        self.bars: dict[int, Callable[[], list[Stop]]] = {}
        """The widgets of the bars below the game, by the bars' order."""

    @property
    def focus(self) -> Stop | None:
        """The widget that has the keyboard."""
        return self._holder if self._holder and self._holder.is_present() else None

    def give(self, stop: Stop | None) -> None:
        """Hand the keyboard to a widget, or to the game."""
        before, self._holder = self._holder, stop
        for widget in (before, stop):
            if widget and before is not stop:
                widget.focused = widget is stop
                widget.refresh()

    def settle(self) -> None:
        """A game that begins to ask for keys, as most do only once they run, gets them back."""
        if self._borrowed and self._game_hears():
            self._borrowed = False
            if not (self.owns_tab or (self._holder and self._holder.takes_text)):
                self.give(None)

    def wants(self, event: KeyEvent) -> bool:
        """Whether a key is meant for the widgets."""
        code, focus = event.get_key_code(), self.focus
        if code == KeyEvent.VK_TAB:
            ours = focus or self.owns_tab or event.is_control_down() or not self._game_hears()
            return bool(ours and (focus or self._stops()))
        if focus and (focus.wants(event) or (code in ARROWS and not self._game_hears())):
            return True
        return code == KeyEvent.VK_ENTER and self.has_default()

    def press(self, event: KeyEvent) -> None:
        """Handle a key that is meant for the widgets."""
        code, focus = event.get_key_code(), self.focus
        if code == KeyEvent.VK_TAB:
            self._step(-1 if event.is_shift_down() else 1)
        elif focus and focus.wants(event):
            focus.press(event)
        elif code in ARROWS:
            self._step(ARROWS[code])
        elif self.default:
            self.default()

    def enter(self, event: KeyEvent) -> bool:
        """A gamepad has no Tab, so on a page that only has widgets its first key stands in."""
        if self.focus or self._game_hears() or self.wants(event):
            return False
        steers = event.get_key_code() in (*ARROWS, *ACTIVATING)
        if steers and any(stop.is_usable() for stop in stops_in(self._scene)):
            self._step(1)
        return bool(self.focus)

    def pass_by(self, event: KeyEvent) -> None:
        """A key goes to the game. Who steers with the arrows means the next Enter for it too."""
        steers = event.get_key_code() in ARROWS and not self.has_default()
        if self._holder and not self._holder.takes_text and (steers or not self.focus):
            self.give(None)

    def _stops(self) -> list[Stop]:
        bars = (stop for _, stops in sorted(self.bars.items()) for stop in stops())
        return [s for s in (*stops_in(self._scene), *bars) if s.is_usable() or s is self.focus]

    def _step(self, step: int) -> None:
        self._borrowed = not self._game_hears()
        stops: list[Stop | None] = [*self._stops()]
        focus = self.focus if self.focus in stops else None
        typing = focus and focus.takes_text and not self.owns_tab  # A form goes round and round.
        if not focus or (self._game_hears() and not self.has_default() and not typing):
            stops.append(None)
        self.give(stop := stops[(stops.index(focus) + step) % len(stops)])
        if stop:
            stop.arrive()
