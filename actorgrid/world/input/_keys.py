"""Key events, key repeat and polling."""

import math
from collections.abc import Hashable
from typing import Protocol

from ...advice._callbacks import Callback, Callbacks, remove_listener
from ...runtime._clock import KEY, QUICK_MS, Clock
from ...runtime._scheduler import Reaction, Timer
from ...runtime._waiting import Signal
from ...values._events import NO_KEY, KeyEvent

_HOLD_MS, _HOLD_REPEAT_MS = 450, 35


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

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.latest: KeyEvent | None = None
        self.modifiers = 0
        self.listeners: list[tuple[object, Callbacks]] = []
        self.repeat_listeners: list[tuple[object, Callback]] = []
        self.repeat_period: float = 20
        self._focus: TextTarget | None = None
        self._down: dict[Hashable, KeyEvent] = {}
        """By the keys' places, because two keys may have one code."""
        self._holding: Hashable = None
        self._pressed = Signal()
        self._hold: Timer | None = None
        self._repeat: Timer | None = None

    @property
    def held(self) -> list[int]:
        """The codes of the keys that are down."""
        return list(dict.fromkeys(event.get_key_code() for event in self._down.values()))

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

    def press(self, event: KeyEvent, place: Hashable) -> None:
        """A key goes down."""
        if not self.focus:
            self._down[place] = event
        self._holding = place
        self._strike(event, _HOLD_MS)
        if self.repeat_listeners and not self._repeat:
            self._repeat_held(QUICK_MS)

    def release(self, place: Hashable) -> None:
        """A key comes up."""
        if self._hold and place == self._holding:
            self._hold.cancel()
        if event := self._down.pop(place, None):
            self.clock.react(self._deliver, "key_released", event, to=KEY)

    def type(self, text: str) -> None:
        """Text arrives, from a key or from an input method."""
        self.clock.react(lambda: self.focus.type(text) if self.focus else None)

    def let_go(self) -> None:
        """Release all keys."""
        if self._hold:
            self._hold.cancel()
        for place in list(self._down):
            self.release(place)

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
        if again_ms == _HOLD_MS or not self.clock.lane.busy:
            # A step lasts until the next repeat, so that a held key gives an even pace.
            pace = Reaction(0 if self.focus else min(again_ms, QUICK_MS), is_key=True)
            self.clock.react(self._deliver, "key_pressed", event, to=pace)
        if self._hold:
            self._hold.cancel()
        self._hold = self.clock.scheduler.call_later(
            again_ms, lambda: self._strike(event, _HOLD_REPEAT_MS)
        )

    def _repeat_held(self, longest_ms: float = math.inf) -> None:
        self._repeat = None
        if self.held:
            self._repeat = self.clock.scheduler.call_later(self.repeat_period, self._repeat_held)
            # Repeats do not pile up behind a handler that waits.
            if len(self.clock.lane) <= 1:
                pace = Reaction(min(self.repeat_period, longest_ms), is_key=True)
                self.clock.react(self._deliver_repeats, to=pace)

    def _deliver_repeats(self) -> None:
        for code in self.held:
            for _, key_repeated in list(self.repeat_listeners):
                key_repeated(code)

    def _deliver(self, name: str, event: KeyEvent) -> None:
        if name == "key_pressed" and self.focus and self.focus.press(event):
            return
        for _, methods in list(self.listeners):
            if methods.tell(name, event):
                return
