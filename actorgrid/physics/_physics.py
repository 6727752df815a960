"""Keeps actors and their pymunk bodies in step."""

import math
from typing import Any

import pymunk
import pymunk.batch

from ..advice._mistakes import refuse_copy
from ..values._awt import PointLike, to_xy
from ..values._numbers import number
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import stage_of
from ..world._state import ActorState, state_of
from ..world.collisions._collider import own_shape
from ..world.collisions._shapes import Shape, to_pymunk

_SUB_STEP_MS = 4
_SHORTEST_STEP_MS = 0.04
"""A fast body gets shorter steps, down to this."""
_WALL = 500
"""Walls are this thick, so that nothing fast passes through."""


class _Link:
    """An actor, its body, and where the two were when they last agreed."""

    def __init__(self, state: ActorState, body: pymunk.Body, shape: pymunk.Shape) -> None:
        self.state, self.body, self.shape = state, body, shape
        self.agreed: tuple[tuple[float, float], float] | None = None
        self.hidden = False
        self.leeway = _thickness(shape) / 4

    def haste(self, gain: float = 0) -> float:
        """The steps a second that keep the body's middle from crossing a wall unnoticed."""
        speed = math.hypot(*self.body.velocity)
        if not speed < math.inf:
            raise ValueError(
                f"The body of {self.state.actor!r} has the velocity {tuple(self.body.velocity)}. "
                "Give pymunk only finite numbers."
            )
        return (speed + gain) / self.leeway

    def enter(self, space: pymunk.Space) -> None:
        """Join a space, which works out the moment from the shape."""
        space.add(self.body, self.shape)
        # A box that is drawn upright must not tip over unseen.
        if self.shape.mass and not (self.state.rotatable or isinstance(self.shape, pymunk.Circle)):
            self.body.moment = math.inf

    def follow_actor(self) -> None:
        """Take the body along if game code has moved or turned the actor."""
        state, body = self.state, self.body
        if self.hidden != (state.sprite < 0):
            self.shape.sensor = self.hidden = state.sprite < 0
        if self.agreed != (state.pixel(), state.angle()):
            self.agreed = (state.pixel(), state.angle())
            body.angle = math.radians(state.angle())
            body.position = state.pixel()
            if body.space:
                body.space.reindex_shapes_for_body(body)

    def follow_body(self) -> None:
        """Take the actor along. However far that is, it is a step, and glides."""
        state = self.state
        state.place_at_pixel(*self.body.position, as_step=True)
        if state.rotatable:
            state.face(math.degrees(self.body.angle))
        self.agreed = (state.pixel(), state.angle())


class Physics:
    """A grid's physical world, in its own pixels (y downward) and in seconds.

    It moves in each cycle, before the actors act, by the period that the grid had at the first
    cycle. When two actors meet, each one's `collide` is called.
    """

    space: pymunk.Space
    """For whatever else pymunk can do, such as joints."""

    __getstate__ = refuse_copy

    def __init__(self, grid: GameGrid, gravity: PointLike = (0, 900)) -> None:
        gravity = to_xy(gravity)
        self.__stage = stage = stage_of(grid)
        if Physics in stage.extensions:
            raise ValueError("This grid has a Physics already. Keep that one and add to it.")
        stage.extensions[Physics] = self
        self.space = pymunk.Space()
        self.space.gravity = gravity
        self.__links: dict[ActorState, _Link] = {}
        self.__owners: dict[pymunk.Shape, ActorState] = {}
        self.__contacts: dict[tuple[ActorState, ActorState], None] = {}
        self.__struck: list[ActorState] = []
        """Those that have met something in the last step, and may be faster now."""
        self.__cycle_ms: float | None = None
        self.space.add_default_collision_handler().begin = self.__note_contact
        stage.cycle.before_actors.append(self.__step)
        stage.before_reset.append(self.__reset)
        stage.after_removal.append(self.__drop)

    def add(
        self,
        actor: Actor,
        *,
        static: bool = False,
        mass: float = 1,
        bounce: float = 0.4,
        friction: float = 0.7,
    ) -> pymunk.Body:
        """Give an actor on the grid a body of its collision shape. A static one never moves."""
        state = state_of(actor)
        if state.placed() is not self.__stage or state.removed:
            raise ValueError(f"{actor!r} is not on this grid. Call add_actor first.")
        outline = own_shape(state, max(state.sprite, 0))
        if outline is None:
            raise ValueError(f"A body for {actor!r} needs a sprite or a collision shape.")
        mass, surface = float(number(mass, "A mass", 1e-9)), _surface(bounce, friction)
        self.__drop(state)
        outline = _visible_hull(outline).placed(0, 0, 0, state.mirror)
        # A rectangle without an area has no centre of gravity, but a line or a spot has one.
        outline = outline._replace(points=tuple(dict.fromkeys(outline.points)))
        body = pymunk.Body(body_type=pymunk.Body.STATIC if static else pymunk.Body.DYNAMIC)
        shape = to_pymunk(outline, body, padding=0 if outline.radius else 0.5)
        shape.elasticity, shape.friction = surface
        shape.mass = 0 if static else mass
        link = self.__links[state] = _Link(state, body, shape)
        self.__owners[shape] = state
        link.follow_actor()
        link.enter(self.space)
        return body

    def remove(self, actor: Actor) -> None:
        """Take an actor's body and its joints away. Removing the actor does that too."""
        self.__drop(state_of(actor))

    def get_body(self, actor: Actor) -> pymunk.Body:
        """An actor's body, for its velocity or for a joint."""
        link = self.__links.get(state_of(actor))
        if not link:
            raise ValueError(f"{actor!r} has no body. Call physics.add(actor) first.")
        link.follow_actor()
        return link.body

    def push(self, actor: Actor, impulse: PointLike) -> None:
        """Give an actor a kick. With mass 1, that adds so many pixels a second to its velocity."""
        body = Physics.get_body(self, actor)
        body.apply_impulse_at_world_point(
            to_xy(impulse), body.local_to_world(body.center_of_gravity)
        )

    def add_walls(self, *, top: bool = True, bounce: float = 1, friction: float = 1) -> None:
        """Close the grid's edges. Two things that meet multiply their bounce and friction."""
        surface = _surface(bounce, friction)
        right, bottom = self.__stage.geometry.width + _WALL, self.__stage.geometry.height + _WALL
        ceiling = -_WALL if top else -100 * _WALL
        corners = [(-_WALL, ceiling), (-_WALL, bottom), (right, bottom), (right, ceiling)]
        for index in range(0 if top else 1, 4):
            wall = pymunk.Segment(self.space.static_body, corners[index - 1], corners[index], _WALL)
            wall.elasticity, wall.friction = surface
            self.space.add(wall)

    def __drop(self, state: ActorState) -> None:
        if link := self.__links.pop(state, None):
            del self.__owners[link.shape]
            joints = [joint for joint in self.space.constraints if link.body in (joint.a, joint.b)]
            self.space.remove(*joints, link.shape, link.body)

    def __step(self) -> None:
        for link in self.__links.values():
            link.follow_actor()
        self.__cycle_ms = self.__cycle_ms or max(self.__stage.cycle.period, 1)
        if not self.__links:
            return
        static = pymunk.Body.STATIC
        moving = [link for link in self.__links.values() if link.body.body_type != static]
        self.__advance(self.__cycle_ms, moving)
        for link in moving:
            if link.state in self.__links:
                link.follow_body()
        # Reported only now, because pymunk allows no waiting and few changes during a step.
        contacts, self.__contacts = self.__contacts, {}
        for state, other in contacts:
            watch = state.collider.partners if state.collider else None
            both_here = state.stage is other.stage is self.__stage and not other.removed
            if state.sprite >= 0 and both_here and (not watch or watch.enabled):
                ((watch and watch.listener) or state.actor.collide)(state.actor, other.actor)

    def __advance(self, ms: float, moving: list[_Link]) -> None:
        """Take even steps, and split them while a body is fast for its size."""
        steps, gain = math.ceil(ms / _SUB_STEP_MS), self.space.gravity.length * ms / 1000
        haste = self.__haste(moving, gain)
        for _ in range(steps):
            left = ms / steps / 1000
            while left > 0:
                part = left / max(math.ceil(left * min(haste, 1000 / _SHORTEST_STEP_MS)), 1)
                self.space.step(part)
                left -= part
                while self.__struck:
                    if link := self.__links.get(self.__struck.pop()):
                        haste = max(haste, link.haste())

    def __haste(self, moving: list[_Link], gain: float) -> float:
        """That of the most hurried body. Asking each is slow, and mostly all are calm."""
        buffer = pymunk.batch.Buffer()
        pymunk.batch.get_space_bodies(self.space, pymunk.batch.BodyFields.VELOCITY, buffer)
        parts = memoryview(buffer.float_buf()).cast("d").tolist() or [0]
        fastest = math.sqrt(2) * max(max(parts), -min(parts)) + gain
        leeway = min([link.leeway for link in moving], default=math.inf)
        if fastest * _SUB_STEP_MS / 1000 <= leeway and math.isfinite(sum(parts)):
            return 0
        return max([link.haste(gain) for link in moving], default=0)

    def __note_contact(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> bool:
        a, b = (self.__owners.get(shape) for shape in arbiter.shapes)
        self.__struck += filter(None, (a, b))
        if a and b and a.sprite >= 0 and b.sprite >= 0:
            self.__contacts.update({(a, b): None, (b, a): None})
        return True

    def __reset(self) -> None:
        """Bodies leave the space and enter it again, which makes it forget their contacts."""
        self.__contacts.clear()
        for link in self.__links.values():
            self.space.remove(link.shape, link.body)
            link.body.velocity, link.body.angular_velocity, link.agreed = (0, 0), 0, None
            pymunk.Body.update_position(link.body, 0)  # Clears the solver's leftover push.
        for link in self.__links.values():
            link.enter(self.space)


def _surface(bounce: float, friction: float) -> tuple[float, float]:
    """Checked here, because Chipmunk aborts the interpreter at a bad one."""
    return float(number(bounce, "A bounce", 0, 1000)), float(number(friction, "A friction", 0))


def _thickness(shape: pymunk.Shape) -> float:
    """How wide a shape is at its narrowest, and at least a pixel."""
    core = 0.0
    if isinstance(shape, pymunk.Poly):
        corners = shape.get_vertices()
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        core = min(max(abs((q - p).normalized().cross(c - p)) for c in corners) for p, q in sides)
    return max(core + 2 * getattr(shape, "radius", 0.0), 1)


def _visible_hull(shape: Shape) -> Shape:
    """A pixel shape as the ends of its rows, of which pymunk takes the convex hull."""
    if not shape.picture:
        return shape
    alpha, (left, top) = shape.picture.image.getchannel("A"), shape.points[0]
    rows = ((y, alpha.crop((0, y, alpha.width, y + 1)).getbbox()) for y in range(alpha.height))
    ends = [(left + x, top + y + 0.5) for y, box in rows if box for x in (box[0], box[2])]
    return Shape(tuple(ends) or shape.points)
