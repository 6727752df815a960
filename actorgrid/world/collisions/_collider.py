"""An actor's shapes, what it runs into, and who is told of a hit."""

from __future__ import annotations

import copy
import math
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from ...advice._callbacks import Callback
from ...advice._mistakes import users_line
from ...graphics._pictures import Picture
from ...values._location import Location, whole
from ..scene._scene import depth
from ..scene._turns import keep_busy
from ._java_geometry import Figure, figures_meet
from ._java_shapes import SharedShapes, java_default_shape, java_figure, share
from ._shapes import Shape, default_shape, meet, pixels
from ._spatial_hash import SpatialHash

if TYPE_CHECKING:
    from .._actor import Actor
    from .._state import ActorState

T = TypeVar("T")


class Watch:
    """What an actor watches for, either partners or tiles, and who is told."""

    def __init__(self) -> None:
        self.order: dict[Any, int] = {}
        """What was registered, and as which in turn."""
        self.listener: Callback | None = None
        self.enabled = True
        self.cool_down = 0
        self._turns: dict[Any, list[int]] = {}
        self._count = 0

    def add(self, key: object, state: ActorState) -> None:
        """Register something. Only under Java's rules, which may yet come, does a repeat count."""
        keep_busy(state)
        if key not in self.order or not state.stage or state.stage.java_collisions:
            self.order.setdefault(key, self._count)
            self._turns.setdefault(key, []).append(self._count)
            self._count += 1

    def copy(self) -> Watch:
        """The same registrations, to be added to by themselves."""
        twin = copy.copy(self)
        twin.order, twin.cool_down = dict(self.order), 0
        twin._turns = {key: list(turns) for key, turns in self._turns.items()}
        return twin

    def one_by_one(self, hits: Callable[[], Iterable[T]]) -> Iterator[T]:
        """As in Java: each registration that is hit at its turn, whatever handlers have moved."""
        last, end = -1, self._count
        while True:
            due = {}
            for hit in hits():
                turns = self._turns.get(hit, [])
                if (index := bisect(turns, last)) < len(turns):
                    due[turns[index]] = hit
            if (last := min(due, default=end)) >= end:
                return
            yield due[last]

    def is_due(self) -> bool:
        """Count one act, and tell whether a test follows it."""
        if not (self.enabled and self.order):
            return False
        self.cool_down -= 1
        return self.cool_down <= 0

    def report(self, actor: Actor, hit: object) -> None:
        """Call the handler, whose result is the new cool-down."""
        self.cool_down = (self.listener or actor.collide)(actor, hit) or 0


class Collider:
    """An actor's shapes, and the partners and tiles that it has registered."""

    def __init__(self, state: ActorState) -> None:
        self.state = state
        self.shapes: dict[int, Shape] = {}
        self.radii: dict[int, float] = {}
        """For each of those shapes: its radius if it is a centred circle, else 0."""
        self.partners = Watch()
        self.classes: list[type] = []
        self.tiles = Watch()

    def set_shape(self, sprite: int, shape: Shape | None) -> None:
        """Give a sprite a shape; None stands for its visible pixels."""
        state = self.state
        if state.pictures or sprite or not shape:
            picture = state.picture(whole(sprite, "A sprite id"))
            shape = shape or pixels(picture)
        self.shapes[sprite] = shape
        share(state, sprite, shape)
        self.radii[sprite] = shape.radius if shape.points == ((0, 0),) else 0
        if state.stage and state.stage.spatial_hash:
            state.stage.spatial_hash.reshaped(state)

    def add_class(self, cls: type) -> None:
        """Register every actor of a class, later ones too."""
        if cls not in self.partners.order:
            self.classes.append(cls)
            self.partners.add(cls, self.state)

    def add_tile(self, tile: tuple[int, int]) -> None:
        """Register a tile. The map may come later, so its lack shows only at the first test."""
        if not self.tiles.order:
            self._tiles_added_at = users_line()
        self.tiles.add(tile, self.state)

    def restart(self) -> None:
        """Follow a reset."""
        self.partners.enabled = True
        self.partners.cool_down = self.tiles.cool_down = 0

    def check(self) -> None:
        """Test and report, after the actor's act."""
        state = self.state
        stage = state.stage or state.placed()
        java = stage.java_collisions
        find = stage.spatial_hash.near if stage.spatial_hash and not java else _near
        if self.partners.is_due() and (near := find(state)):
            # Tested one by one, because a handler may move or remove either actor.
            for other in self._partners_as_java() if java else self._registered(near):
                if are_colliding(state, other):
                    self.partners.report(state.actor, other.actor)
        if self.tiles.order and self.tiles.is_due() and (shape := _placed_shape(state)):
            if not stage.tiles:
                file, line = self._tiles_added_at
                raise RuntimeError(
                    f"This {type(state.actor).__name__} has collision tiles from line {line} of "
                    f"{file}, but its grid has no tile map. Call create_tile_map first."
                )
            order, tiles = self.tiles.order, stage.tiles
            for tile in (
                self.tiles.one_by_one(
                    lambda: tiles.hit_in_java(_figure_of(state), _placed_shape(state), state.cell)
                )
                if stage.java_collisions
                else sorted((t for t in tiles.meeting(shape) if t in order), key=order.__getitem__)
            ):
                if state.sprite >= 0:
                    self.tiles.report(state.actor, Location(*tile))

    def _partners_as_java(self) -> Iterator[ActorState]:
        """Those of a registered class, which Java does not know, come last."""
        state, order = self.state, self.partners.order
        yield from self.partners.one_by_one(
            lambda: (s for s in _near(state) if s in order and are_colliding(state, s))
        )
        if self.classes:
            yield from (s for s in self._registered(_near(state)) if s not in order)

    def _registered(self, others: set[ActorState]) -> list[ActorState]:
        """The partners among some actors, as registered; those of a class in paint order."""
        order = self.partners.order
        turns = []
        for other in others:
            turn = order.get(other)
            if turn is None:
                for cls in self.classes:
                    if isinstance(other.actor, cls):
                        turn = order[cls]
                        break
            if turn is not None:
                turns.append((turn, other.group.level, other.rank, other))
        turns.sort()
        return [turn[3] for turn in turns]


def collider_of(state: ActorState) -> Collider:
    """An actor's collider, made at first need."""
    state.collider = state.collider or Collider(state)
    return state.collider


def change_pictures(state: ActorState, pictures: tuple[Picture, ...]) -> None:
    """Give an actor other sprites. Shapes of pixels follow them, and those that were set stay."""
    state.dress(*pictures)
    count = max(len(pictures), 1)
    state.sprite = state.sprite if state.sprite < count else 0
    if state.stage and state.start[2] >= count:
        state.start = (*state.start[:2], 0)
    if collider := state.collider:
        for sprite, shape in list(collider.shapes.items()):
            if sprite < len(pictures):
                collider.set_shape(sprite, None if shape.picture else shape)
            elif shape.picture:
                del collider.shapes[sprite]


def own_shape(state: ActorState, sprite: int) -> Shape | None:
    """The shape of one of an actor's sprites, seen from its centre."""
    if state.pictures and state.stage and state.stage.java_collisions:
        return _chosen_shape(state, sprite) or java_default_shape(state.pictures[sprite])
    if state.collider and (shape := state.collider.shapes.get(sprite)):
        return shape
    return default_shape(state.pictures[sprite]) if state.pictures else None


def _placed_shape(state: ActorState) -> Shape | None:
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
        one, other = _figure_of(a), _figure_of(b)
        return one is not None and other is not None and figures_meet(one, other)
    if a.collider and b.collider and a.stage and a.stage is b.stage:
        # Centred circles, the shape of crowds, need no placing.
        radius_a, radius_b = a.collider.radii.get(a.sprite), b.collider.radii.get(b.sprite)
        if radius_a and radius_b:
            return math.dist(a.cell, b.cell) * a.stage.geometry.cell_size <= radius_a + radius_b
    shape_a, shape_b = _placed_shape(a), _placed_shape(b)
    return bool(shape_a and shape_b and meet(shape_a, shape_b))


def touching(state: ActorState, cls: type) -> list[ActorState]:
    """The actors of a class that overlap this one, in paint order."""
    near = (other for other in _near(state) if isinstance(other.actor, cls))
    return sorted((other for other in near if are_colliding(state, other)), key=depth)


def _chosen_shape(state: ActorState, sprite: int) -> Shape | None:
    """The shape that was set for a sprite, by this actor or by another with the same file."""
    if state.pictures and state.pictures[sprite].file:
        shared = state.placed().scheduler.local(SharedShapes)
        return shared.get((state.pictures[sprite], state.rotatable))
    return state.collider.shapes.get(sprite) if state.collider else None


def _figure_of(state: ActorState) -> Figure | None:
    """An actor's shape on the grid, by Java's rules; a hidden actor has none."""
    if state.sprite < 0:
        return None
    stage, chosen = state.placed(), _chosen_shape(state, state.sprite)
    return java_figure(state, chosen, stage.geometry.centre(*state.cell), stage.rotation_steps)


def _shapes_of(state: ActorState) -> list[Shape]:
    return [shape for n in range(len(state.pictures) or 1) if (shape := own_shape(state, n))]


def _near(state: ActorState) -> set[ActorState]:
    """Asks the spatial hash, which is made at first need, and anew when shared shapes change."""
    stage = state.placed()
    version = stage.scheduler.local(SharedShapes).version if stage.java_collisions else None
    if not stage.spatial_hash or stage.spatial_hash.shared != version:
        stage.spatial_hash = SpatialHash(stage.scene, _shapes_of, version)
    return stage.spatial_hash.near(state)
