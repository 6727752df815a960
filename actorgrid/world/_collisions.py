"""Finds what an actor runs into, at a cost that follows the number of actors near it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ._listeners import Callback
from ._location import Location
from ._scene import depth
from ._shapes import Shape, default_shape, meet, pixels

if TYPE_CHECKING:
    from ._actor import Actor
    from ._stage import Stage
    from ._state import ActorState

_BUCKET = 48
"""The side of a square of the spatial hash, in pixels."""

_CENTRE = ((0, 0),)

Span = tuple[int, int, int, int]
Disc = tuple[complex, float]
"""A centre and a radius. As complex numbers, centres have the quickest distance."""


def own_shape(state: ActorState, sprite: int) -> Shape | None:
    """The shape of one of an actor's sprites, seen from its centre."""
    if state.collider and (shape := state.collider.shapes.get(sprite)):
        return shape
    return default_shape(state.pictures[sprite]) if state.pictures else None


def placed_shape(state: ActorState) -> Shape | None:
    """An actor's shape on the grid; a hidden actor has none."""
    shape = own_shape(state, state.sprite) if state.sprite >= 0 else None
    return shape and _placed(shape, state)


def are_colliding(a: ActorState, b: ActorState) -> bool:
    """Whether two actors overlap now."""
    if a.sprite < 0 or b.sprite < 0:
        return False
    shape_a, shape_b = own_shape(a, a.sprite), own_shape(b, b.sprite)
    if not (shape_a and shape_b):
        return False
    if shape_a.points == shape_b.points == _CENTRE and a.stage is b.stage:
        # Centred circles, the shape of crowds, need no placing.
        distance = math.dist(a.cell, b.cell) * a.placed().geometry.cell_size
        return distance <= shape_a.radius + shape_b.radius
    return meet(_placed(shape_a, a), _placed(shape_b, b))


def _placed(shape: Shape, state: ActorState) -> Shape:
    return shape.placed(*state.placed().geometry.centre(*state.cell), state.angle(), state.mirror)


class Collisions:
    """A spatial hash of a stage's actors, each as a disc that holds all its shapes."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.moved = stage.scene.moved = set(stage.scene.states())
        self._buckets: dict[tuple[int, int], dict[ActorState, Disc]] = {}
        self._entries: dict[ActorState, tuple[Disc, Span, list[dict[ActorState, Disc]]]] = {}

    def reshaped(self, state: ActorState) -> None:
        """An actor is new, or has other shapes."""
        self.forget(state)
        self.moved.add(state)

    def forget(self, state: ActorState) -> None:
        """Drop an actor."""
        self.moved.discard(state)
        self._unlist(state)

    def _unlist(self, state: ActorState) -> None:
        if entry := self._entries.pop(state, None):
            for key in _keys(entry[1]):
                del self._buckets[key][state]
                if not self._buckets[key]:
                    del self._buckets[key]

    def near(self, state: ActorState) -> set[ActorState]:
        """The other actors whose discs overlap this one's."""
        for moved in self.moved:
            self._index(moved)
        self.moved.clear()
        if state not in self._entries:
            return set()
        (centre, reach), _, buckets = self._entries[state]
        found = {
            other
            for bucket in buckets
            for other, (there, radius) in bucket.items()
            if abs(there - centre) <= radius + reach
        }
        found.remove(state)
        return found

    def touching(self, state: ActorState, cls: type) -> list[ActorState]:
        """The actors of a class that overlap this one, in paint order."""
        near = (other for other in self.near(state) if isinstance(other.actor, cls))
        return sorted((other for other in near if are_colliding(state, other)), key=depth)

    def _index(self, state: ActorState) -> None:
        if not state.listed:
            return
        entry = self._entries.get(state)
        if entry:
            reach = entry[0][1]
        else:
            shapes = (own_shape(state, sprite) for sprite in range(len(state.pictures) or 1))
            reach = max((shape.reach() for shape in shapes if shape), default=0)
        x, y = self.stage.geometry.centre(*state.cell)
        r = int(reach) + 1
        span = ((x - r) // _BUCKET, (y - r) // _BUCKET, (x + r) // _BUCKET, (y + r) // _BUCKET)
        if entry and entry[1] == span:
            buckets = entry[2]
        else:
            self._unlist(state)
            buckets = [self._buckets.setdefault(key, {}) for key in _keys(span)]
        disc = (complex(x, y), reach)
        for bucket in buckets:
            bucket[state] = disc
        self._entries[state] = (disc, span, buckets)


def _keys(span: Span) -> list[tuple[int, int]]:
    return [(i, j) for i in range(span[0], span[2] + 1) for j in range(span[1], span[3] + 1)]


def collisions_of(stage: Stage) -> Collisions:
    """A stage's spatial hash, made at first need."""
    stage.collisions = stage.collisions or Collisions(stage)
    return stage.collisions


class Watch:
    """What an actor watches for, either partners or tiles, and who is told."""

    def __init__(self) -> None:
        self.order: dict[Any, int] = {}
        """What was registered, and as which in turn."""
        self.listener: Callback | None = None
        self.enabled = True
        self.cool_down = 0

    def add(self, key: object) -> None:
        """Register something, once."""
        self.order.setdefault(key, len(self.order))

    def is_due(self) -> bool:
        """Count one act, and tell whether a test follows it."""
        if not (self.enabled and self.order):
            return False
        self.cool_down = max(self.cool_down - 1, 0)
        return not self.cool_down

    def report(self, actor: Actor, hit: object) -> None:
        """Call the handler, whose result is the new cool-down."""
        result = (self.listener or actor.collide)(actor, hit)
        self.cool_down = int(result or 0)


class Collider:
    """An actor's shapes, and the partners and tiles that it has registered."""

    def __init__(self, state: ActorState) -> None:
        self.state = state
        self.shapes: dict[int, Shape] = {}
        self.partners = Watch()
        self.classes: list[type] = []
        self.tiles = Watch()

    def set_shape(self, sprite: int, shape: Shape | None) -> None:
        """Give a sprite a shape; None stands for its visible pixels."""
        state = self.state
        if not 0 <= sprite < max(len(state.pictures), 1 if shape else 0):
            name = type(state.actor).__name__
            raise ValueError(
                f"This {name} has {len(state.pictures)} sprites, so no sprite {sprite}."
            )
        self.shapes[sprite] = shape or pixels(state.pictures[sprite])
        if state.stage and state.stage.collisions:
            state.stage.collisions.reshaped(state)

    def add_class(self, cls: type) -> None:
        """Register every actor of a class, later ones too."""
        if cls not in self.partners.order:
            self.classes.append(cls)
            self.partners.add(cls)

    def restart(self) -> None:
        """Follow a reset."""
        self.partners.enabled = True
        self.partners.cool_down = self.tiles.cool_down = 0

    def check(self) -> None:
        """Test and report, after the actor's act."""
        state, stage = self.state, self.state.placed()
        if self.partners.is_due() and (near := collisions_of(stage).near(state)):
            # Tested one by one, because a handler may move or remove either actor.
            for other in self._registered(near):
                if are_colliding(state, other):
                    self.partners.report(state.actor, other.actor)
        if stage.tiles and self.tiles.is_due() and (shape := placed_shape(state)):
            order = self.tiles.order
            for tile in sorted(
                (t for t in stage.tiles.meeting(shape) if t in order), key=order.__getitem__
            ):
                if state.sprite >= 0:
                    self.tiles.report(state.actor, Location(*tile))

    def _registered(self, others: set[ActorState]) -> list[ActorState]:
        """The partners among some actors, as registered; those of a class in paint order."""
        order = self.partners.order
        turns = {other: order[other] for other in others if other in order}
        for cls in self.classes:
            for other in sorted(others, key=depth):
                if isinstance(other.actor, cls):
                    turns.setdefault(other, order[cls])
        return sorted(turns, key=turns.__getitem__)


def collider_of(state: ActorState) -> Collider:
    """An actor's collider, made at first need."""
    state.collider = state.collider or Collider(state)
    return state.collider
