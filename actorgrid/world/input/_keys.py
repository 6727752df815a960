"""Key events, key repeat and polling."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from ...advice._callbacks import Callback, Callbacks, remove_listener
from ...runtime._clock import KEY, QUICK_MS, Clock
from ...runtime._scheduler import Reaction, Timer
from ...runtime._waiting import Signal
from ...values._events import NO_KEY, KeyEvent
from ..scene._scene import Scene
from ._focus import ACTIVATING, Round, Stop

_HOLD_MS, _HOLD_REPEAT_MS = 450, 35
_JAVAS_REPEAT_MS = 20
"""No finger is quicker. Between slower repeats, a tap must be remembered."""


@dataclass(eq=False)
class _Stroke:
    """A key from its press to its release."""

    event: KeyEvent
    for_game: bool
    """Whether the game sees the key as held."""
    used: bool = False
    """Whether the widgets have taken it."""
    widget: Stop | None = None


class Keyboard:
    """A stage's held keys and key listeners."""

    def __init__(self, clock: Clock, scene: Scene[Any]) -> None:
        self.clock = clock
        self.round = Round(scene, self._game_hears)
        self._polled = False
        self._latest: KeyEvent | None = None
        self.modifiers = 0
        self.listeners: list[tuple[object, Callbacks]] = []
        self.repeat_listeners: list[tuple[object, Callback]] = []
        self.repeat_period: float = _JAVAS_REPEAT_MS
        self._down: dict[Hashable, _Stroke] = {}
        """By the keys' places, because two keys may have one code."""
        self._unrepeated: list[_Stroke] = []
        self._holding: Hashable = None
        self._pressed = Signal()
        self._hold: Timer | None = None
        self._repeat: Timer | None = None

    @property
    def held(self) -> list[int]:
        """The codes of the keys that are down, for a game that asks."""
        self._poll()
        return self._held()

    @property
    def latest(self) -> KeyEvent | None:
        """The latest key press, for a game that asks."""
        self._poll()
        return self._latest

    @property
    def focus(self) -> Stop | None:
        """The widget that has the keyboard."""
        return self.round.focus

    @focus.setter
    def focus(self, target: Stop | None) -> None:
        self.round.give(target)

    @property
    def typing(self) -> bool:
        """Whether an entry has the keyboard."""
        return bool(self.focus and self.focus.takes_text)

    def press(self, event: KeyEvent, place: Hashable) -> None:
        """A key goes down."""
        self.round.settle()
        taken = self.typing or (self.round.wants(event) and not self._is_shared(event))
        stroke = self._down[place] = _Stroke(event, not taken)
        self._holding = place
        self._strike(stroke, _HOLD_MS)
        if self.repeat_listeners and not taken and self.repeat_period > _JAVAS_REPEAT_MS:
            self._unrepeated.append(stroke)
        if self.repeat_listeners and not self._repeat:
            self._repeat_held(QUICK_MS)

    def release(self, place: Hashable, completed: bool = True) -> None:
        """A key comes up."""
        if self._hold and place == self._holding:
            self._hold.cancel()
        if stroke := self._down.pop(place, None):
            self.clock.react(self._deliver_release, stroke, completed, to=KEY)

    def type(self, text: str) -> None:
        """Text arrives, from a key or from an input method."""
        self.clock.react(lambda: self.focus.type(text) if self.focus else None)

    def let_go(self) -> None:
        """Release all keys."""
        if self._hold:
            self._hold.cancel()
        self._unrepeated.clear()
        for place in list(self._down):
            self.release(place, completed=False)

    def take(self, wait: bool = False) -> KeyEvent:
        """The latest key press, which is then forgotten."""
        while not self.latest and wait:
            self._pressed.wait()
        event, self._latest = self._latest, None
        return event or KeyEvent(NO_KEY)

    def forget(self, source: object) -> None:
        """Remove an object from both kinds of listeners."""
        if self.listeners or self.repeat_listeners:
            remove_listener(self.listeners, source)
            remove_listener(self.repeat_listeners, source)

    def _poll(self) -> None:
        if not self._polled:
            self._polled = True
            self.round.settle()

    def _is_shared(self, event: KeyEvent) -> bool:
        """A game that has not asked for keys so far may still come to ask for this Tab."""
        is_tab = event.get_key_code() == KeyEvent.VK_TAB
        return is_tab and not (self.round.owns_tab or self.typing or self._game_hears())

    def _game_hears(self) -> bool:
        return bool(self.listeners or self.repeat_listeners or self._polled)

    def _held(self) -> list[int]:
        strokes = self._down.values()
        return list(dict.fromkeys(s.event.get_key_code() for s in strokes if s.for_game))

    def _strike(self, stroke: _Stroke, again_ms: float) -> None:
        """Report a press, and again while it is held, at the same pace on every system."""
        if stroke.for_game and not self.typing:
            event = self._latest = stroke.event
            alt = KeyEvent.VK_ALT in self._held()
            self.modifiers = event.is_shift_down() + 2 * event.is_control_down() + 8 * alt
            self._pressed.notify()
        if again_ms == _HOLD_MS or not self.clock.lane.busy:
            # A step lasts until the next repeat, so that a held key gives an even pace.
            pace = Reaction(0 if self.typing else min(again_ms, QUICK_MS), is_key=True)
            self.clock.react(self._deliver_press, stroke, again_ms != _HOLD_MS, to=pace)
        if self._hold:
            self._hold.cancel()
        self._hold = self.clock.scheduler.call_later(
            again_ms, lambda: self._strike(stroke, _HOLD_REPEAT_MS)
        )

    def _repeat_held(self, longest_ms: float = math.inf) -> None:
        self._repeat = None
        if self._held() or self._unrepeated:
            self._repeat = self.clock.scheduler.call_later(self.repeat_period, self._repeat_held)
            # Repeats do not pile up behind a handler that waits.
            if len(self.clock.lane) <= 1:
                pace = Reaction(min(self.repeat_period, longest_ms), is_key=True)
                self.clock.react(self._deliver_repeats, to=pace)

    def _deliver_repeats(self) -> None:
        taps = [s for s in self._unrepeated if s.for_game and s not in self._down.values()]
        self._unrepeated.clear()
        for code in [tap.event.get_key_code() for tap in taps] + self._held():
            for _, key_repeated in list(self.repeat_listeners):
                if not self.clock.has_made_way():
                    key_repeated(code)

    def _deliver_press(self, stroke: _Stroke, again: bool) -> None:
        """Whose key it is shows only now, since the input before it may have moved the focus."""
        if self.clock.has_made_way():
            return
        event = stroke.event
        if not self.round.wants(event):
            if not stroke.used:
                self.round.pass_by(event)
                self._deliver("key_pressed", event)
        elif self._is_shared(event):
            self.round.press(event)
        elif not (again and event.get_key_code() in ACTIVATING):
            stroke.used, stroke.for_game, stroke.widget = True, False, self.focus
            if self._latest is event:
                self._latest = None
            self.round.press(event)

    def _deliver_release(self, stroke: _Stroke, completed: bool) -> None:
        if stroke.widget:
            stroke.widget.release(stroke.event, completed and stroke.widget is self.focus)
        elif stroke.for_game:
            self._deliver("key_released", stroke.event)

    def _deliver(self, name: str, event: KeyEvent) -> None:
        for _, methods in list(self.listeners):
            if methods.tell(name, event):
                return
