"""Finds what an actor runs into, at a cost that follows the number of actors near it."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import TYPE_CHECKING

from ..scene._scene import depth
from ._java_geometry import figures_meet
from ._java_shapes import SharedShapes, chosen_shape, figure_of, java_default_shape
from ._shapes import Shape, default_shape, meet

if TYPE_CHECKING:
    from .._stage import Stage
    from .._state import ActorState

_BUCKET = 48
"""The side of a square of the spatial hash, in pixels."""


def own_shape(state: ActorState, sprite: int) -> Shape | None:
    """The shape of one of an actor's sprites, seen from its centre."""
    if state.pictures and state.stage and state.stage.java_collisions:
        return chosen_shape(state, sprite) or java_default_shape(state.pictures[sprite])
    if state.collider and (shape := state.collider.shapes.get(sprite)):
        return shape
    return default_shape(state.pictures[sprite]) if state.pictures else None


def placed_shape(state: ActorState) -> Shape | None:
    """An actor's shape on the grid; a hidden actor has none."""
    shape = own_shape(state, state.sprite) if state.sprite >= 0 else None
    if shape is None:
        return None
    return shape.placed(*state.placed().geometry.centre(*state.cell), state.angle(), state.mirror)


def are_colliding(a: ActorState, b: ActorState) -> bool:
    """Whether two actors overlap now."""
    if a.sprite < 0 or b.sprite < 0:
        return False
    if a.stage and a.stage.java_collisions:
        one, other = figure_of(a), figure_of(b)
        return one is not None and other is not None and figures_meet(one, other)
    if a.collider and b.collider and a.stage and a.stage is b.stage:
        # Centred circles, the shape of crowds, need no placing.
        radius_a, radius_b = a.collider.radii.get(a.sprite), b.collider.radii.get(b.sprite)
        if radius_a and radius_b:
            return math.dist(a.cell, b.cell) * a.stage.geometry.cell_size <= radius_a + radius_b
    shape_a, shape_b = placed_shape(a), placed_shape(b)
    return bool(shape_a and shape_b and meet(shape_a, shape_b))


class _Disc:
    """Holds all of an actor's shapes, however it is turned."""

    __slots__ = ("buckets", "centre", "has_line", "radius", "span", "state")

    def __init__(self, state: ActorState) -> None:
        sprites = range(len(state.pictures) or 1)
        shapes = [shape for sprite in sprites if (shape := own_shape(state, sprite))]
        self.state = state
        self.has_line = any(len(shape.points) == 2 for shape in shapes)
        self.radius = max((shape.reach() for shape in shapes), default=0)
        if state.placed().java_collisions:
            self.radius += 2  # Its roundings reach a little further.
        self.centre = 0j  # As complex numbers, points have the quickest distance.
        self.span: tuple[int, ...] = ()
        self.buckets: list[list[_Disc]] = []

    def leave(self) -> None:
        for bucket in self.buckets:
            bucket.remove(self)


class Collisions:
    """A spatial hash of a stage's actors."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.moved = stage.scene.moved = set(stage.scene.states())
        self._buckets: defaultdict[tuple[int, int], list[_Disc]] = defaultdict(list)
        self._most_buckets = 0
        self._discs: dict[ActorState, _Disc] = {}

    def reshaped(self, state: ActorState) -> None:
        """An actor is new, or has other shapes."""
        self.forget(state)
        self.moved.add(state)

    def forget(self, state: ActorState) -> None:
        """Drop an actor."""
        self.moved.discard(state)
        if disc := self._discs.pop(state, None):
            disc.leave()

    def near(self, state: ActorState) -> set[ActorState]:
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

    def touching(self, state: ActorState, cls: type) -> list[ActorState]:
        """The actors of a class that overlap this one, in paint order."""
        near = (other for other in self.near(state) if isinstance(other.actor, cls))
        return sorted((other for other in near if are_colliding(state, other)), key=depth)

    def _index(self, state: ActorState) -> None:
        disc = self._discs.get(state) or self._discs.setdefault(state, _Disc(state))
        # Cell corners serve as well as centres, since only distances count.
        size, (x, y) = self.stage.geometry.cell_size, state.cell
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


class _JavaCollisions(Collisions):
    """Knows that actors share shapes, and that a line may hit what is far away."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._version = -1
        self._lines: set[ActorState] = set()

    def forget(self, state: ActorState) -> None:
        super().forget(state)
        self._lines.discard(state)

    def near(self, state: ActorState) -> set[ActorState]:
        version = self.stage.scheduler.local(SharedShapes).version
        if version != self._version:
            self._version = version
            for other in list(self._discs):
                self.reshaped(other)
        found = super().near(state)
        if self._lines:
            found.update(self._discs if state in self._lines else self._lines)
            found.discard(state)
        return found

    def _index(self, state: ActorState) -> None:
        super()._index(state)
        if self._discs[state].has_line:
            self._lines.add(state)


def collisions_of(stage: Stage) -> Collisions:
    """A stage's spatial hash, made at first need."""
    if not stage.collisions:
        stage.collisions = (_JavaCollisions if stage.java_collisions else Collisions)(stage)
    return stage.collisions
