"""Which part of a grid its window shows."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...graphics._pose import Look, at_rest, glide_at
from ...values._geometry import MAX_SIDE
from ._scene import Placement, Scene

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_PEEPHOLE = (800, 600)
"""What is seen of a grid that no window could hold, until it has a camera."""
_ERRANDS = 1000
"""Without frames, as in a test or a minimised window, older ones are dropped."""


class Transform(NamedTuple):
    """From inner pixels to outer ones: a scaling, and then a shift."""

    x: float = 0
    y: float = 0
    scale: float = 1

    def outward(self, x: float, y: float) -> tuple[float, float]:
        """Where an inner point lies."""
        return self.x + x * self.scale, self.y + y * self.scale

    def inward(self, x: float, y: float) -> tuple[int, int]:
        """The inner pixel under the middle of an outer one."""
        x, y = (x + 0.5 - self.x) / self.scale, (y + 0.5 - self.y) / self.scale
        return math.floor(x), math.floor(y)

    def aim(self, x: float, y: float) -> tuple[float, float]:
        """The reverse of `inward`: a place, maybe between outer pixels, that leads to this one."""
        x, y = self.outward(x + 0.5, y + 0.5)
        return x - 0.5, y - 0.5

    def inner_box(self, width: float, height: float) -> Box:
        """What lies between the outer origin and an outer point."""
        x, y, scale = self
        return -x / scale, -y / scale, (width - x) / scale, (height - y) / scale

    def snapped(self) -> Transform:
        """With a shift by whole pixels, so that all that rests keeps its shape."""
        return Transform(math.floor(self.x + 0.5), math.floor(self.y + 0.5), self.scale)


UNMOVED = Transform()


@dataclass(eq=False)
class Easel:
    """A layer that a game draws itself, in a real window only."""

    above: bool
    hooks: Any
    """Has `setup` and `draw`."""
    errands: deque[Callable[[], object]] = field(default_factory=lambda: deque(maxlen=_ERRANDS))
    """What is to be done with the window's GL context before the next frame."""
    now: float | None = None
    """The time of the frame, while one is drawn."""


class View:
    """All of a grid or, with a camera, the part around an actor or around its own `eye`."""

    def __init__(self, scene: Scene[Any]) -> None:
        self._scene = scene
        self.camera_size: tuple[int, int] | None = None
        self.zoom: float = 1
        self.crisp = False
        self.eye = Placement(listed=True)
        self.target: Placement | None = None
        self.lead = self.eye
        """What is in the middle: the target, unless that is on another grid."""
        self.on_change: Callable[[], None] = scene.changed

    @property
    def is_partial(self) -> bool:
        """Whether the window's pixels may be others than the grid's."""
        geometry = self._scene.geometry
        return bool(self.camera_size) or max(geometry.width, geometry.height) > MAX_SIDE

    @property
    def size(self) -> tuple[int, int]:
        """That of the window, without its bars."""
        geometry = self._scene.geometry
        whole = geometry.width, geometry.height
        return self.camera_size or (_PEEPHOLE if max(whole) > MAX_SIDE else whole)

    def extent(self) -> tuple[float, float]:
        """The size of all that there is to see."""
        return self._scene.geometry.width, self._scene.geometry.height

    def has(self, x: float, y: float) -> bool:
        """Whether a pixel is in one of the grid's cells."""
        width, height = self.extent()
        return 0 <= x < width - 1 and 0 <= y < height - 1

    def centre(self, now: float) -> tuple[float, float]:
        """The grid's point in the middle of the window."""
        lead: Look = self.lead
        if self.lead.leaving and now < self.lead.leaving[0]:
            lead = self.lead.leaving[1]
        return self.within_edges(*glide_at(lead, now)[:2])

    def within_edges(self, x: float, y: float) -> tuple[float, float]:
        """The nearest centre that shows nothing beyond the grid, or else as much on each side."""
        (width, height), (across, down) = self.size, self.extent()
        return _clamp(x, width / self.zoom, across - 1), _clamp(y, height / self.zoom, down - 1)

    def transform(self, now: float) -> Transform:
        """From the grid's pixels to the window's."""
        if not self.camera_size:
            return UNMOVED
        (x, y), (width, height), zoom = self.centre(now), self.camera_size, self.zoom
        return Transform(width / 2 - x * zoom, height / 2 - y * zoom, zoom)

    def is_moving(self, now: float) -> bool:
        """Whether a later frame may show another part."""
        leaving = self.lead.leaving
        return now < sum(self.lead.glide[6:]) or bool(leaving and now < leaving[0])

    def rest_at(self, x: float, y: float) -> None:
        """Have a point in the middle at once."""
        self.eye.glide, self.lead = at_rest(x, y, 0), self.eye
        half = self._scene.geometry.cell_size // 2
        self.eye.offset_x, self.eye.offset_y = x - half, y - half
        self.on_change()


def _clamp(centre: float, seen: float, whole: float) -> float:
    return whole / 2 if seen >= whole else min(max(centre, seen / 2), whole - seen / 2)
