"""Finds the actors near one, at a cost that follows their number."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Generic

from ..scene._scene import P, Scene
from ._shapes import Shape

_BUCKET = 48
"""The side of a square of the spatial hash, in pixels."""
_GIANT = 8 * _BUCKET
"""A disc of a larger radius would fill too many squares, and is held against all instead."""
ShapesOf = Callable[[P], list[Shape]]


class _Disc(Generic[P]):
    """Holds all of an actor's shapes, however it is turned."""

    __slots__ = ("buckets", "centre", "radius", "span", "state")

    def __init__(self, state: P, shapes: list[Shape], slack: float) -> None:
        self.state = state
        self.radius = max((shape.reach() for shape in shapes), default=0) + slack
        self.centre = 0j  # As complex numbers, points have the quickest distance.
        self.span: tuple[int, ...] = ()
        self.buckets: list[list[_Disc[P]]] = []

    def leave(self) -> None:
        for bucket in self.buckets:
            bucket.remove(self)


class SpatialHash(Generic[P]):
    """A spatial hash of a scene's actors. By Java's rules, a line may hit what is far away."""

    def __init__(self, scene: Scene[P], shapes_of: ShapesOf[P], shared: int | None) -> None:
        self.scene, self._shapes_of, self._java = scene, shapes_of, shared is not None
        self.shared = shared
        """The version of the shapes that actors share by Java's rules; None by ours."""
        self._lines: set[P] = set()
        self.moved = scene.moved = set(scene.states())
        self._buckets: defaultdict[tuple[int, int], list[_Disc[P]]] = defaultdict(list)
        self._giants: list[_Disc[P]] = []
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
            self._lines.discard(state)

    def near(self, state: P) -> set[P]:
        """The other actors whose discs overlap this one's."""
        for moved in self.moved:
            if moved.listed and not moved.group.pinned:
                self._index(moved)
        self.moved.clear()
        disc = self._discs.get(state)
        if not disc:  # It is not listed, as in its first reset, so it stays only for this query.
            self._index(state)
            found = self.near(state)
            self.forget(state)
            return found
        centre, radius = disc.centre, disc.radius
        found = {
            other.state
            for bucket in disc.buckets
            for other in bucket
            if abs(other.centre - centre) <= other.radius + radius
        }
        if self._giants:
            found.update(
                other.state
                for other in (self._discs.values() if radius > _GIANT else self._giants)
                if abs(other.centre - centre) <= other.radius + radius
            )
        if self._lines:
            found.update(self._discs if state in self._lines else self._lines)
        found.remove(state)
        return found

    def _index(self, state: P) -> None:
        if not (disc := self._discs.get(state)):
            shapes = self._shapes_of(state)
            # Java's roundings reach a little further.
            disc = self._discs[state] = _Disc(state, shapes, slack=2 * self._java)
            if self._java and any(len(shape.points) == 2 for shape in shapes):
                self._lines.add(state)
            if disc.radius > _GIANT:
                disc.buckets = [self._giants]
                self._giants.append(disc)
        # Cell corners serve as well as centres, since only distances count.
        size, (x, y) = self.scene.geometry.cell_size, state.cell
        x, y = x * size, y * size
        disc.centre, r = complex(x, y), int(disc.radius) + 1
        span = ((x - r) // _BUCKET, (y - r) // _BUCKET, (x + r) // _BUCKET, (y + r) // _BUCKET)
        if span == disc.span or disc.radius > _GIANT:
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
