"""Finds what an actor runs into, at a cost that follows the number of actors near it."""

from __future__ import annotations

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

Span = tuple[int, int, int, int]
Disc = tuple[float, float, float]


def own_shape(state: ActorState, sprite: int) -> Shape | None:
    """The shape of one of an actor's sprites, seen from its centre."""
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
    shape_a, shape_b = placed_shape(a), placed_shape(b)
    return bool(shape_a and shape_b and meet(shape_a, shape_b))


class Collisions:
    """A spatial hash of a stage's actors, each as a disc that holds all its shapes."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.moved = set(stage.scene.states())
        self._buckets: dict[tuple[int, int], dict[ActorState, Disc]] = {}
        self._entries: dict[ActorState, tuple[Disc, Span, list[dict[ActorState, Disc]]]] = {}

    def reshaped(self, state: ActorState) -> None:
        """An actor is new, or has other shapes."""
        self.forget(state)
        self.moved.add(state)

    def forget(self, state: ActorState) -> None:
        """Drop an actor."""
        self.moved.discard(state)
        if entry := self._entries.pop(state, None):
            for key in _keys(entry[1]):
                del self._buckets[key][state]
                if not self._buckets[key]:
                    del self._buckets[key]

    def near(self, state: ActorState) -> set[ActorState]:
        """The other actors whose discs overlap this one's."""
        while self.moved:
            self._index(self.moved.pop())
        if state not in self._entries:
            return set()
        (x, y, reach), _, buckets = self._entries[state]
        found = {
            other
            for bucket in buckets
            for other, (u, v, r) in bucket.items()
            if (u - x) * (u - x) + (v - y) * (v - y) <= (r + reach) * (r + reach)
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
            reach = entry[0][2]
        else:
            shapes = (own_shape(state, sprite) for sprite in range(len(state.pictures) or 1))
            reach = max((shape.reach() for shape in shapes if shape), default=0)
        x, y = self.stage.geometry.centre(*state.cell)
        r = int(reach) + 1
        span = ((x - r) // _BUCKET, (y - r) // _BUCKET, (x + r) // _BUCKET, (y + r) // _BUCKET)
        if entry and entry[1] == span:
            buckets = entry[2]
        else:
            self.forget(state)
            buckets = [self._buckets.setdefault(key, {}) for key in _keys(span)]
        disc = (x, y, reach)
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
            turns = [(turn, depth(s), s) for s in near if (turn := self._turn_of(s)) is not None]
            for *_, other in sorted(turns):
                # Tested one by one, because a handler may move or remove either actor.
                if are_colliding(state, other):
                    self.partners.report(state.actor, other.actor)
        if self.tiles.is_due() and stage.tiles and (shape := placed_shape(state)):
            order = self.tiles.order
            for tile in sorted(
                (t for t in stage.tiles.meeting(shape) if t in order), key=order.__getitem__
            ):
                if state.sprite >= 0:
                    self.tiles.report(state.actor, Location(*tile))

    def _turn_of(self, other: ActorState) -> int | None:
        order = self.partners.order
        if other in order:
            return order[other]
        return next((order[cls] for cls in self.classes if isinstance(other.actor, cls)), None)


def collider_of(state: ActorState) -> Collider:
    """An actor's collider, made at first need."""
    state.collider = state.collider or Collider(state)
    return state.collider
