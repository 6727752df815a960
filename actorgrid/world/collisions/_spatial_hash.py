"""Finds the actors near one, at a cost that follows their number."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Generic

from ...runtime._clock import Clock
from ..scene._scene import P, Scene
from ._java_shapes import SharedShapes
from ._shapes import Shape

_BUCKET = 48
"""The side of a square of the spatial hash, in pixels."""


class _Disc(Generic[P]):
    """Holds all of an actor's shapes, however it is turned."""

    __slots__ = ("buckets", "centre", "has_line", "radius", "span", "state")

    def __init__(self, state: P, shapes: list[Shape], slack: float) -> None:
        self.state = state
        self.has_line = any(len(shape.points) == 2 for shape in shapes)
        self.radius = max((shape.reach() for shape in shapes), default=0) + slack
        self.centre = 0j  # As complex numbers, points have the quickest distance.
        self.span: tuple[int, ...] = ()
        self.buckets: list[list[_Disc[P]]] = []

    def leave(self) -> None:
        for bucket in self.buckets:
            bucket.remove(self)


class SpatialHash(Generic[P]):
    """A spatial hash of a scene's actors."""

    _slack = 0

    def __init__(self, scene: Scene[P], shapes_of: Callable[[P], list[Shape]]) -> None:
        self.scene, self._shapes_of = scene, shapes_of
        self.moved = scene.moved = set(scene.states())
        self._buckets: defaultdict[tuple[int, int], list[_Disc[P]]] = defaultdict(list)
        self._most_buckets = 0
        self._discs: dict[P, _Disc[P]] = {}

    def reshaped(self, state: P) -> None:
        """An actor is new, or has other shapes."""
        self.forget(state)
        self.moved.add(state)

    def forget(self, state: P) -> None:
        """Drop an actor."""
        self.moved.discard(state)
        if disc := self._discs.pop(state, None):
            disc.leave()

    def near(self, state: P) -> set[P]:
        """The other actors whose discs overlap this one's."""
        for moved in self.moved:
            if moved.listed:
                self._index(moved)
        self.moved.clear()
        disc = self._discs.get(state)
        if not disc:
            return set()
        centre, radius = disc.centre, disc.radius
        found = {
            other.state
            for bucket in disc.buckets
            for other in bucket
            if abs(other.centre - centre) <= other.radius + radius
        }
        found.remove(state)
        return found

    def _index(self, state: P) -> None:
        if not (disc := self._discs.get(state)):
            disc = self._discs[state] = _Disc(state, self._shapes_of(state), self._slack)
        # Cell corners serve as well as centres, since only distances count.
        size, (x, y) = self.scene.geometry.cell_size, state.cell
        x, y = x * size, y * size
        disc.centre, r = complex(x, y), int(disc.radius) + 1
        span = ((x - r) // _BUCKET, (y - r) // _BUCKET, (x + r) // _BUCKET, (y + r) // _BUCKET)
        if span == disc.span:
            return
        disc.leave()
        disc.span, disc.buckets = span, []
        for column in range(span[0], span[2] + 1):
            for row in range(span[1], span[3] + 1):
                disc.buckets.append(bucket := self._buckets[column, row])
                bucket.append(disc)
        if len(self._buckets) > self._most_buckets:  # Wanderers leave a trail of empty ones.
            self._buckets = defaultdict(list, {k: b for k, b in self._buckets.items() if b})
            self._most_buckets = 2 * len(self._buckets) + 1000


class JavaSpatialHash(SpatialHash[P]):
    """Knows that actors share shapes, and that a line may hit what is far away."""

    _slack = 2  # Its roundings reach a little further.

    def __init__(
        self, scene: Scene[P], shapes_of: Callable[[P], list[Shape]], clock: Clock
    ) -> None:
        super().__init__(scene, shapes_of)
        self._clock, self._version = clock, -1
        self._lines: set[P] = set()

    def forget(self, state: P) -> None:
        super().forget(state)
        self._lines.discard(state)

    def near(self, state: P) -> set[P]:
        version = self._clock.scheduler.local(SharedShapes).version
        if version != self._version:
            self._version = version
            for other in list(self._discs):
                self.reshaped(other)
        found = super().near(state)
        if self._lines:
            found.update(self._discs if state in self._lines else self._lines)
            found.discard(state)
        return found

    def _index(self, state: P) -> None:
        super()._index(state)
        if self._discs[state].has_line:
            self._lines.add(state)
