"""Tells an actor's listener about the mouse on that actor, as it is drawn."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from ...advice._callbacks import Callback
from ...graphics._pose import glide_at
from ...values._awt import Point, PointLike, to_xy
from ...values._events import GGMouse, checked_mask, for_button

if TYPE_CHECKING:
    from .._state import ActorState

_PRESS = GGMouse.l_press | GGMouse.r_press
_RELEASE = GGMouse.l_release | GGMouse.r_release
_DRAG = GGMouse.l_drag | GGMouse.r_drag
_RIGHT = for_button(0b11111, right=True)


class Touch:
    """An actor's touch listener and touch area."""

    def __init__(self, state: ActorState) -> None:
        self.state = state
        self.listener: Callback | None = None
        self.mask = 0
        self.on_top_only = False
        self.on_wheel: Callback | None = None
        self.of_widget = False
        """A widget's listener outlives a removal, and yields to what feels the mouse above it."""
        self.enabled = True
        self.listening = True
        self.area: Callable[[float, float], bool] | None = None
        """Tests a point seen from the sprite's centre. Without it, the visible pixels count."""
        self._hovered = False
        self._held: set[bool] = set()

    def listen(self, listener: Callback, mask: int, on_top_only: bool) -> None:
        """Take a listener in place of the one before."""
        self.listener, self.mask, self.on_top_only = listener, checked_mask(mask), on_top_only
        if self.state.stage and not self.state.removed:
            self.state.stage.mouse.attach(self)

    def is_usable(self) -> bool:
        """Whether the actor can be seen, and is not greyed out."""
        return self.enabled and self.state.sprite >= 0

    def forget(self) -> None:
        """End hover and drag without a word."""
        self._hovered = False
        self._held.clear()

    def offer(self, mouse: GGMouse, topmost: Callable[[bool], ActorState | None]) -> None:
        """Call the listener if an event concerns this actor."""
        if not self.listening:
            self.forget()
            return
        event, x, y = mouse.get_event(), mouse.get_x(), mouse.get_y()
        state, right = self.state, bool(event & _RIGHT)
        now = state.placed().now()
        hit = event != GGMouse.leave and state.is_touched(x, y, now)
        if hit and (self.on_top_only or self.of_widget):
            hit = topmost(not self.on_top_only) is state
        drawn_x, drawn_y, _ = glide_at(state, now)
        spot = Point(round(x - drawn_x), round(y - drawn_y))
        if hit != self._hovered:
            self._hovered = hit
            self._tell(GGMouse(GGMouse.enter if hit else GGMouse.leave, x, y), spot)
        if event & _RELEASE:
            if right in self._held:
                self._held.remove(right)
                self._tell(mouse, spot if hit else Point(-1, -1))
        elif hit and event != GGMouse.enter and (right in self._held or not event & _DRAG):
            if event & _PRESS:
                self._held.add(right)
            self._tell(mouse, spot)

    def _tell(self, mouse: GGMouse, spot: Point) -> None:
        if self.listener and self.mask & mouse.get_event():
            self.listener(self.state.actor, mouse, spot)


def touch_of(state: ActorState) -> Touch:
    """An actor's touch, made at first need."""
    state.touch = state.touch or Touch(state)
    return state.touch


def circle_area(center: PointLike, radius: float) -> Callable[[float, float], bool]:
    """A round touch area."""
    middle = to_xy(center)
    return lambda x, y: math.dist((x, y), middle) <= radius


def rectangle_area(
    center: PointLike, width: float, height: float
) -> Callable[[float, float], bool]:
    """A touch area."""
    cx, cy = to_xy(center)
    return lambda x, y: abs(x - cx) <= width / 2 and abs(y - cy) <= height / 2
