"""Tells an actor's listener about the mouse on that actor, as it is drawn."""

import math
from collections.abc import Callable

from ...advice._callbacks import Callback
from ...graphics._pose import Area, Look, glide_at
from ...values._awt import Point, PointLike, to_xy
from ...values._events import GGMouse, for_button
from ...values._numbers import number
from ..scene._scene import Placement

PRESSES = GGMouse.l_press | GGMouse.r_press
_RELEASE = GGMouse.l_release | GGMouse.r_release
_DRAG = GGMouse.l_drag | GGMouse.r_drag
_RIGHT = for_button(0b11111, right=True)


class Touch:
    """An actor's touch listener and touch area."""

    def __init__(self, actor: object, look: Placement) -> None:
        self.actor, self.look = actor, look
        self.listener: Callback | None = None
        self.mask = 0
        self.on_top_only = False
        self.on_wheel: Callback | None = None
        self.of_widget = False
        """A widget's listener outlives a removal, and yields to what feels the mouse above it."""
        self.enabled = True
        self.listening = True
        self.area: Area | None = None
        """Without it, the visible pixels count."""
        self._hovered = False
        self._held: set[bool] = set()

    def is_usable(self) -> bool:
        """Whether the actor can be seen, and is not greyed out."""
        return self.enabled and self.look.sprite >= 0

    def forget(self) -> None:
        """End hover and drag without a word."""
        self._hovered = False
        self._held.clear()

    def offer(
        self,
        mouse: GGMouse,
        seen: tuple[int, int],
        topmost: Callable[[bool], Look | None],
        now: float,
    ) -> None:
        """Call the listener if an event concerns this actor. `seen` is the window's pixel."""
        if not self.listening:
            self.forget()
            return
        event, x, y = mouse.get_event(), mouse.get_x(), mouse.get_y()
        look, right = self.look, bool(event & _RIGHT)
        u, v = seen if look.in_window else (x, y)
        hit = event != GGMouse.leave and look.covers(u, v, now, self.area)
        if hit and (self.on_top_only or self.of_widget):
            hit = topmost(not self.on_top_only) is look
        drawn_x, drawn_y, _ = glide_at(look, now)
        spot = Point(round(u - drawn_x), round(v - drawn_y))
        if hit != self._hovered:
            self._hovered = hit
            self._tell(GGMouse(GGMouse.enter if hit else GGMouse.leave, x, y), spot)
        if event & _RELEASE:
            if right in self._held:
                self._held.remove(right)
                self._tell(mouse, spot if hit else Point(-1, -1))
        elif hit and event != GGMouse.enter and (right in self._held or not event & _DRAG):
            if event & PRESSES:
                self._held.add(right)
            self._tell(mouse, spot)

    def _tell(self, mouse: GGMouse, spot: Point) -> None:
        if self.listener and self.mask & mouse.get_event():
            self.listener(self.actor, mouse, spot)


def circle_area(center: PointLike, radius: float) -> Area:
    """A round touch area."""
    middle, radius = to_xy(center), number(radius, "A radius", 0)
    return lambda x, y: math.dist((x, y), middle) <= radius


def rectangle_area(center: PointLike, width: float, height: float) -> Area:
    """A touch area."""
    cx, cy = to_xy(center)
    width, height = number(width, "A width", 0), number(height, "A height", 0)
    return lambda x, y: abs(x - cx) <= width / 2 and abs(y - cy) <= height / 2
