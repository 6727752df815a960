"""Turns presses, moves and releases into JGameGrid's mouse events."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from ...advice._callbacks import Callback
from ...advice._doubts import Doubts
from ...graphics._pose import Look
from ...runtime._clock import AT_ONCE, CLICK, Clock
from ...runtime._scheduler import Action, Timer
from ...values._events import GGMouse, checked_mask, for_button
from ..scene._scene import Scene
from ._touch import PRESSES, Touch

DOUBLE_CLICK_MS = 400
_TREMBLE = 3
"""A hand may slip by this many pixels during a click without starting a drag."""
_CLICKS = GGMouse.l_click | GGMouse.l_d_click
_WHEEL = GGMouse.wheel_up | GGMouse.wheel_down
_MOVES = GGMouse.move | GGMouse.l_drag | GGMouse.r_drag | GGMouse.enter | GGMouse.leave


@dataclass(eq=False)
class _Listener:
    source: object
    call: Callback
    mask: int


@dataclass
class _Press:
    right: bool
    x: int
    y: int
    time: float
    count: int
    dragged: bool = False


class Mouse:
    """A stage's pointer state and its queue of mouse and touch listeners."""

    def __init__(
        self,
        scene: Scene[Any],
        clock: Clock,
        doubts: Doubts,
        topmost_at: Callable[[int, int, bool], Look | None],
        on_press: Action,
    ) -> None:
        self.scene, self.clock, self._doubts = scene, clock, doubts
        self._topmost_at, self._on_press = topmost_at, on_press
        self.enabled = True
        self.double_click_delay: float = 0
        self.claimed = False
        """Whether a button took the press, so that its click must not reach the game beneath."""
        self._listeners: dict[_Listener | Touch, None] = {}
        self._down: dict[bool, _Press] = {}
        self._last: _Press | None = None
        self._held_click: Timer | None = None
        self._inside = False
        self._position = (-1, -1)
        self._turned = 0.0
        """The part of a notch that a touchpad has scrolled so far."""

    def add(self, source: object, call: Callback, mask: int) -> None:
        """Add a listener to the end of the queue."""
        self._doubts.settled.add("mouse_event")
        self._listeners[_Listener(source, call, checked_mask(mask))] = None

    def remove(self, source: object) -> bool:
        """Remove a listener; False if it was none."""
        found = [e for e in self._listeners if isinstance(e, _Listener) and e.source == source]
        for entry in found:
            del self._listeners[entry]
        return bool(found)

    def attach(self, touch: Touch) -> None:
        """Add a touch listener to the end of the queue, unless it is in it."""
        self._listeners[touch] = None

    def detach(self, touch: Touch) -> None:
        """Remove a touch listener, and end its drag."""
        self._listeners.pop(touch, None)
        touch.forget()

    def move(self, x: int, y: int) -> None:
        """The pointer is at a new place, maybe off the grid."""
        if (x, y) == self._position:
            return
        self._go(x, y)
        for press in self._down.values():
            press.dragged = press.dragged or math.hypot(x - press.x, y - press.y) > _TREMBLE
            if press.dragged:
                self._send(for_button(GGMouse.l_drag, press.right))
        if self._inside and not self._down:
            self._send(GGMouse.move)

    def leave(self) -> None:
        """The pointer has left the window."""
        if self._inside:
            self._inside = False
            self._send(GGMouse.leave)
        if not self._down:
            self._position = (-1, -1)

    def press(self, x: int, y: int, right: bool) -> None:
        """A button goes down."""
        self._go(x, y)
        if not self._inside:
            return
        self._doubts.about_unheard("mouse_event")
        now, last = self.clock.now(), self._last
        count = 1
        if last and last.right == right and not last.dragged:
            soon = now - last.time <= (self.double_click_delay or DOUBLE_CLICK_MS)
            if soon and math.hypot(x - last.x, y - last.y) <= 2 * _TREMBLE:
                count = last.count + 1
        if count == 2 and self._held_click:
            self._held_click.cancel()
        self._down[right] = self._last = _Press(right, x, y, now, count)
        self._send(for_button(GGMouse.l_press, right))

    def release(self, x: int, y: int, right: bool) -> None:
        """A button comes up."""
        press = self._down.pop(right, None)
        if not press:
            return
        self._go(x, y)
        self._send(for_button(GGMouse.l_release, right))
        if press.dragged or not self._inside or press.count > 2:
            return
        click = for_button(GGMouse.l_click if press.count == 1 else GGMouse.l_d_click, right)
        if press.count == 1 and self.double_click_delay:
            self._held_click = self.clock.scheduler.call_later(
                self.double_click_delay, lambda: self._send(click, (x, y))
            )
        else:
            self._send(click)

    def scroll(self, x: int, y: int, notches: float) -> None:
        """The wheel turns; up is positive. A widget that scrolls keeps it from the game."""
        top = self._topmost_at(x, y, False) if self.enabled else None
        for entry in self._listeners:
            if isinstance(entry, Touch) and entry.look is top and entry.on_wheel:
                self.clock.react(entry.on_wheel, notches)
                return
        geometry = self.scene.geometry
        if geometry.contains(*geometry.cell_at(x, y)):
            self._turned = notches + (self._turned if self._turned * notches >= 0 else 0)
            whole = int(round(self._turned, 6))
            self._turned -= whole
            for _ in range(abs(whole)):
                self._send(GGMouse.wheel_up if whole > 0 else GGMouse.wheel_down, (x, y))

    def position(self) -> tuple[int, int]:
        """The pixel at which the pointer was last seen."""
        return self._position

    def cell(self) -> tuple[int, int] | None:
        """The cell under the pointer, if there is one."""
        return self.scene.geometry.cell_at(*self._position) if self._inside else None

    def forget_clicks(self) -> None:
        """Let the next click be a first one."""
        self._last = None

    def let_go(self) -> None:
        """End all drags, without a click."""
        for right, press in list(self._down.items()):
            press.dragged = True
            self.release(*self._position, right)

    def _go(self, x: int, y: int) -> None:
        geometry = self.scene.geometry
        inside = geometry.contains(*geometry.cell_at(x, y))
        self._position = (x, y)
        if inside != self._inside:
            self._inside = inside
            self._send(GGMouse.enter if inside else GGMouse.leave)

    def _send(self, event: int, position: tuple[int, int] | None = None) -> None:
        if self.enabled and self._listeners:
            usable = None
            if event & PRESSES and self.clock.lane.started:
                # It must wait behind a handler, which may show or enable a button meanwhile.
                usable = {e for e in self._listeners if isinstance(e, _Listener) or e.is_usable()}
            mouse = GGMouse(event, *(position or self._position))
            self.clock.react(self._deliver, mouse, usable, to=AT_ONCE if event & _MOVES else CLICK)

    def _deliver(self, mouse: GGMouse, usable: set[_Listener | Touch] | None) -> None:
        if mouse.get_event() == GGMouse.l_press:
            self._on_press()
        if mouse.get_event() & PRESSES:
            self.claimed = False
        elif self.claimed and mouse.get_event() & _CLICKS:
            return
        # Found once, so that a listener that removes the top actor does not expose the next.
        topmost = cache(partial(self._topmost_at, mouse.get_x(), mouse.get_y()))
        for entry in list(self._listeners):
            # Offered the wheel, a touch that has not asked for it might still hear of an `enter`.
            if entry not in self._listeners or mouse.get_event() & _WHEEL & ~entry.mask:
                continue
            if not isinstance(entry, _Listener):
                if usable is None or entry in usable or not entry.of_widget:
                    entry.offer(mouse, topmost, self.clock.now())
            elif entry.mask & mouse.get_event() and entry.call(mouse):
                return
