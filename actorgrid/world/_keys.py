"""Key events, key repeat and polling."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from ..runtime._scheduler import Timer
from ..runtime._waiting import Signal
from ._callbacks import Callback, Callbacks, remove_listener

if TYPE_CHECKING:
    from ._stage import Stage

NO_KEY = 65535
_HOLD_MS, _HOLD_REPEAT_MS = 450, 35


@dataclass(frozen=True)
class KeyEvent:
    """A key going down or up. The codes are AWT's."""

    VK_BACK_SPACE, VK_TAB, VK_ENTER, VK_ESCAPE, VK_DELETE, VK_INSERT = 8, 9, 10, 27, 127, 155
    VK_SHIFT, VK_CONTROL, VK_ALT, VK_PAUSE, VK_CAPS_LOCK = range(16, 21)
    VK_SPACE, VK_PAGE_UP, VK_PAGE_DOWN, VK_END, VK_HOME = range(32, 37)
    VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN = range(37, 41)
    VK_COMMA, VK_MINUS, VK_PERIOD, VK_SLASH = range(44, 48)
    VK_0, VK_1, VK_2, VK_3, VK_4, VK_5, VK_6, VK_7, VK_8, VK_9 = range(48, 58)
    VK_A, VK_B, VK_C, VK_D, VK_E, VK_F, VK_G, VK_H, VK_I, VK_J, VK_K, VK_L, VK_M = range(65, 78)
    VK_N, VK_O, VK_P, VK_Q, VK_R, VK_S, VK_T, VK_U, VK_V, VK_W, VK_X, VK_Y, VK_Z = range(78, 91)
    VK_NUMPAD0, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4 = range(96, 101)
    VK_NUMPAD5, VK_NUMPAD6, VK_NUMPAD7, VK_NUMPAD8, VK_NUMPAD9 = range(101, 106)
    VK_MULTIPLY, VK_ADD, VK_SUBTRACT, VK_DIVIDE = 106, 107, 109, 111
    VK_F1, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6 = range(112, 118)
    VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12 = range(118, 124)
    VK_SEMICOLON, VK_EQUALS, VK_PLUS = 59, 61, 521

    _code: int
    _char: str = chr(NO_KEY)
    _shift: bool = False
    _control: bool = False

    def __repr__(self) -> str:
        name = KEY_NAMES.get(self._code)
        return f"<KeyEvent {f'VK_{name}' if name else repr(self._char)}>"

    def get_key_code(self) -> int:
        """Which key it is. Digits and capital letters have their ASCII codes."""
        return self._code

    def get_key_char(self) -> str:
        """The character that it types, or chr(65535)."""
        return self._char

    def is_shift_down(self) -> bool:
        """Whether Shift is held."""
        return self._shift

    def is_control_down(self) -> bool:
        """Whether Control, or Command on a Mac, is held."""
        return self._control


KEY_CODES: dict[str, int] = {n[3:]: code for n, code in vars(KeyEvent).items() if n[:3] == "VK_"}
"""The codes by their names without VK_."""
KEY_NAMES = {code: name for name, code in KEY_CODES.items()}


class TextTarget(Protocol):
    """A widget that takes the keyboard for itself while it has the focus."""

    def is_present(self) -> bool:
        """Whether the widget can be seen."""

    def refresh(self) -> None:
        """The focus has come or gone."""

    def press(self, event: KeyEvent) -> bool:
        """Handle a key; False leaves it to the game."""

    def type(self, text: str) -> None:
        """Take typed text."""


class Keyboard:
    """A stage's held keys and key listeners."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.held: dict[int, KeyEvent] = {}
        self.latest: KeyEvent | None = None
        self.modifiers = 0
        self.listeners: list[tuple[object, Callbacks]] = []
        self.repeat_listeners: list[tuple[object, Callback]] = []
        self.repeat_period: float = 20
        self._focus: TextTarget | None = None
        self._holding = 0
        self._pressed = Signal()
        self._hold: Timer | None = None
        self._repeat: Timer | None = None

    @property
    def focus(self) -> TextTarget | None:
        """The widget that has the keyboard."""
        return self._focus if self._focus and self._focus.is_present() else None

    @focus.setter
    def focus(self, target: TextTarget | None) -> None:
        before, self._focus = self._focus, target
        for widget in (before, target):
            if widget and before is not target:
                widget.refresh()

    def press(self, event: KeyEvent) -> None:
        """A key goes down."""
        self.stage.doubts.about_unheard("key_pressed")
        if not self.focus:
            self.held[event.get_key_code()] = event
        self._strike(event, _HOLD_MS)
        if self.repeat_listeners and not self._repeat:
            self._repeat_held()

    def release(self, code: int) -> None:
        """A key comes up."""
        if self._hold and code == self._holding:
            self._hold.cancel()
        if event := self.held.pop(code, None):
            self.stage.react(self._deliver, "key_released", event)

    def type(self, text: str) -> None:
        """Text arrives, from a key or from an input method."""
        self.stage.react(lambda: self.focus.type(text) if self.focus else None)

    def let_go(self) -> None:
        """Release all keys."""
        if self._hold:
            self._hold.cancel()
        for code in list(self.held):
            self.release(code)

    def take(self, wait: bool = False) -> KeyEvent:
        """The latest key press, which is then forgotten."""
        while wait and not self.latest:
            self._pressed.wait()
        event, self.latest = self.latest, None
        return event or KeyEvent(NO_KEY)

    def forget(self, source: object) -> None:
        """Remove an object from both kinds of listeners."""
        if self.listeners or self.repeat_listeners:
            remove_listener(self.listeners, source)
            remove_listener(self.repeat_listeners, source)

    def _strike(self, event: KeyEvent, again_ms: float) -> None:
        """Report a press, and again while it is held, at the same pace on every system."""
        if not self.focus:
            self.latest = event
            alt = KeyEvent.VK_ALT in self.held
            self.modifiers = event.is_shift_down() + 2 * event.is_control_down() + 8 * alt
            self._pressed.notify()
        if again_ms == _HOLD_MS or not self.stage.lane.busy:
            self.stage.react(self._deliver, "key_pressed", event)
        if self._hold:
            self._hold.cancel()
        self._holding = event.get_key_code()
        self._hold = self.stage.scheduler.call_later(
            again_ms, lambda: self._strike(event, _HOLD_REPEAT_MS)
        )

    def _repeat_held(self) -> None:
        self._repeat = None
        if self.held:
            self._repeat = self.stage.scheduler.call_later(self.repeat_period, self._repeat_held)
            # Repeats do not pile up behind a handler that waits.
            if len(self.stage.lane) <= 1:
                self.stage.react(self._deliver_repeats)

    def _deliver_repeats(self) -> None:
        for code in list(self.held):
            for _, key_repeated in list(self.repeat_listeners):
                key_repeated(code)

    def _deliver(self, name: str, event: KeyEvent) -> None:
        if name == "key_pressed" and self.focus and self.focus.press(event):
            return
        for _, methods in list(self.listeners):
            if methods.tell(name, event):
                return
