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
from ..scene._scene import Placement, Scene
from ..scene._view import UNMOVED, View
from ._touch import PRESSES, Touch

DOUBLE_CLICK_MS = 400
_TREMBLE = 3
"""A hand may slip by this many pixels during a click without starting a drag."""
_CLICKS = GGMouse.l_click | GGMouse.l_d_click
_WHEEL = GGMouse.wheel_up | GGMouse.wheel_down
_MOVES = GGMouse.move | GGMouse.l_drag | GGMouse.r_drag | GGMouse.enter | GGMouse.leave
_ANYWHERE = GGMouse.l_release | GGMouse.r_release | _WHEEL | _MOVES & ~GGMouse.move
"""What the grid's listeners hear of even beside a grid that does not fill the window."""
_STROKE = GGMouse.l_press | GGMouse.l_drag | GGMouse.l_release | _CLICKS
_FRAME_MS = 16
_AWAY = (-1, -1)

Pixel = tuple[int, int]


@dataclass(eq=False)
class _Listener:
    source: object
    call: Callback
    mask: int


@dataclass
class _Press:
    right: bool
    x: float
    y: float
    time: float
    count: int
    dragged: bool = False


class Mouse:
    """A stage's pointer state and its queue of mouse and touch listeners.

    It is given the window's pixels, and tells of the grid's.
    """

    def __init__(
        self,
        scene: Scene[Any],
        view: View,
        clock: Clock,
        doubts: Doubts,
        topmost_at: Callable[[int, int, bool, Pixel], Look | None],
        on_press: Action,
    ) -> None:
        self.scene, self.clock, self._doubts = scene, clock, doubts
        self._topmost_at, self._on_press = topmost_at, on_press
        self.view = view
        self.enabled = True
        self.double_click_delay: float = 0
        self.claimed = False
        """Whether a button took the press, so that its click must not reach the game beneath."""
        self._withheld = 0
        """The events of a press on a widget in a camera's window, which the world does not get."""
        self._listeners: dict[_Listener | Touch, None] = {}
        self._down: dict[bool, _Press] = {}
        self._last: _Press | None = None
        self._held_click: Timer | None = None
        self._inside = False
        self._seen: tuple[float, float] | None = None
        """Where in the window the pointer is."""
        self._position = _AWAY
        """The grid's pixel that the listeners last heard of."""
        self._watch: Timer | None = None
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

    def move(self, x: float, y: float) -> None:
        """The pointer is at a new place, maybe off the grid."""
        if (x, y) == self._seen and self._to_grid(x, y) == self._position:
            return
        self._go(x, y)
        for press in self._down.values():
            press.dragged = press.dragged or math.hypot(x - press.x, y - press.y) > _TREMBLE
            if press.dragged:
                self._send(for_button(GGMouse.l_drag, press.right))
        if self._inside and not self._down:
            self._send(GGMouse.move)

    def follow_view(self) -> None:
        """While the grid moves under the pointer, tell of that as if the pointer moved."""
        if self._seen and self._listeners and not self._watch:
            self._watch = self.clock.scheduler.call_later(_FRAME_MS, self._look_again)

    def leave(self) -> None:
        """The pointer has left the window."""
        if self._inside:
            self._inside = False
            self._send(GGMouse.leave)
        if not self._down:
            self._seen, self._position = None, _AWAY

    def press(self, x: float, y: float, right: bool) -> None:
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

    def release(self, x: float, y: float, right: bool) -> None:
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
                self.double_click_delay, partial(self._send, click, self._position, (x, y))
            )
        else:
            self._send(click)

    def scroll(self, x: float, y: float, notches: float) -> None:
        """The wheel turns; up is positive. A widget that scrolls keeps it from the game."""
        pixel = self._to_grid(x, y)
        top = self._topmost_at(*pixel, False, UNMOVED.inward(x, y)) if self.enabled else None
        for entry in self._listeners:
            if isinstance(entry, Touch) and entry.look is top and entry.on_wheel:
                self.clock.react(entry.on_wheel, notches)
                return
        if self._is_inside(x, y):
            self._turned = notches + (self._turned if self._turned * notches >= 0 else 0)
            whole = int(round(self._turned, 6))
            self._turned -= whole
            for _ in range(abs(whole)):
                self._send(GGMouse.wheel_up if whole > 0 else GGMouse.wheel_down, pixel, (x, y))

    def position(self) -> Pixel:
        """The grid's pixel under the pointer."""
        return self._to_grid(*self._seen) if self._seen else _AWAY

    def cell(self) -> tuple[int, int] | None:
        """The cell under the pointer, if there is one."""
        pixel = self.position()
        on_grid = self._inside and self.view.has(*pixel)
        return self.scene.geometry.cell_at(*pixel) if on_grid else None

    def with_areas(self) -> list[Placement]:
        """The listening actors that are touched in an area, which may reach beyond the picture."""
        return [entry.look for entry in self._listeners if isinstance(entry, Touch) and entry.area]

    def forget_clicks(self) -> None:
        """Let the next click be a first one."""
        self._last = None

    def let_go(self) -> None:
        """End all drags, without a click."""
        for right, press in list(self._down.items()):
            press.dragged = True
            x, y = self._seen or _AWAY
            self.release(x, y, right)

    def _to_grid(self, x: float, y: float) -> Pixel:
        if not self.view.camera_size:
            return UNMOVED.inward(x, y)
        return self.view.transform(self.clock.now()).snapped().inward(x, y)

    def _is_inside(self, x: float, y: float) -> bool:
        if not self.view.is_partial:
            return self.view.has(*self._to_grid(x, y))
        (x, y), (width, height) = UNMOVED.inward(x, y), self.view.size
        return 0 <= x < width and 0 <= y < height

    def _is_on_widget(self, seen: Pixel) -> bool:
        """Whether one that stays in the window is there."""
        widgets = (e for e in self._listeners if isinstance(e, Touch) and e.of_widget)
        now = self.clock.now()
        return any(w.look.in_window and w.look.covers(*seen, now, w.area) for w in widgets)

    def _look_again(self) -> None:
        self._watch = None
        if self._seen:
            self.move(*self._seen)
            if self.view.is_moving(self.clock.now()):
                self.follow_view()

    def _go(self, x: float, y: float) -> None:
        self._seen, self._position, inside = (x, y), self._to_grid(x, y), self._is_inside(x, y)
        if self.view.camera_size and self.view.is_moving(self.clock.now()):
            self.follow_view()
        if inside != self._inside:
            self._inside = inside
            self._send(GGMouse.enter if inside else GGMouse.leave)

    def _send(
        self, event: int, pixel: Pixel | None = None, seen: tuple[float, float] | None = None
    ) -> None:
        if self.enabled and self._listeners:
            usable = None
            if event & PRESSES and self.clock.lane.started:
                # It must wait behind a handler, which may show or enable a button meanwhile.
                usable = {e for e in self._listeners if isinstance(e, _Listener) or e.is_usable()}
            mouse = GGMouse(event, *(pixel or self._position))
            seen, pace = UNMOVED.inward(*seen or self._seen or _AWAY), event & _MOVES
            self.clock.react(self._deliver, mouse, seen, usable, to=AT_ONCE if pace else CLICK)

    def _deliver(self, mouse: GGMouse, seen: Pixel, usable: set[_Listener | Touch] | None) -> None:
        if mouse.get_event() & ~_ANYWHERE and self.clock.has_made_way():
            return
        if mouse.get_event() == GGMouse.l_press:
            self._on_press()
        if mouse.get_event() & PRESSES:
            self.claimed = False
            stroke = for_button(_STROKE, mouse.get_event() == GGMouse.r_press)
            self._withheld = self._withheld & ~stroke | stroke * self._is_on_widget(seen)
        elif self.claimed and mouse.get_event() & _CLICKS:
            return
        # Found once, so that a listener that removes the top actor does not expose the next.
        x, y = mouse.get_x(), mouse.get_y()
        topmost = cache(lambda feeling: self._topmost_at(x, y, feeling, seen))
        heard = mouse.get_event() & (~0 if self.view.has(x, y) else _ANYWHERE)
        withheld = mouse.get_event() & self._withheld
        for entry in list(self._listeners):
            # Offered the wheel, a touch that has not asked for it might still hear of an `enter`.
            if entry not in self._listeners or mouse.get_event() & _WHEEL & ~entry.mask:
                continue
            if withheld and not (isinstance(entry, Touch) and entry.look.in_window):
                continue
            if not isinstance(entry, _Listener):
                if usable is None or entry in usable or not entry.of_widget:
                    entry.offer(mouse, seen, topmost, self.clock.now())
            elif entry.mask & heard and entry.call(mouse):
                return
