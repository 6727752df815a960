"""The shape that JGameGrid would give an actor, for `GameGrid.set_java_collisions`."""

import math
from functools import lru_cache

from ...graphics._canvas import XY
from ...graphics._pictures import Picture
from ...runtime._scheduler import current, outside_run
from ..scene._scene import Placement
from ._java_geometry import Box, Disc, Figure, Line, Pixels, box_corners, turned
from ._shapes import Shape, rectangle


class SharedShapes(dict[tuple[Picture, bool], Shape]):
    """One run's latest shape for each image file, for rotatable actors and for others.

    It is kept for any grid, since a constructor sets shapes before its actor has one.
    """

    def __init__(self) -> None:
        # Actors may be made on import, before the run.
        super().__init__(outside_run.locals.get(SharedShapes, ()))
        self.version = 0


def share(state: Placement, sprite: int, shape: Shape) -> None:
    """Note a shape for all actors with this sprite's file."""
    if state.pictures and state.pictures[sprite].file:
        shared, key = current().local(SharedShapes), (state.pictures[sprite], state.rotatable)
        if shared.get(key) != shape:
            shared[key] = shape
            shared.version += 1


@lru_cache(maxsize=256)
def java_default_shape(picture: Picture) -> Shape:
    """A pixel smaller than the picture. That of a text reaches as far left as right."""
    width = picture.width + 2 * abs(picture.left + picture.width // 2)
    return rectangle((0, 0), width - 1, picture.height - 1)


def java_figure(state: Placement, chosen: Shape | None, centre: XY, steps: int) -> Figure | None:
    """A visible actor's shape on the grid, turned in one of so many steps."""
    if not (chosen or state.pictures):
        return None
    shape = chosen or java_default_shape(state.pictures[state.sprite])
    anchor = complex(*centre)
    if shape.picture:
        return Pixels(shape.picture.image, anchor, state.angle())
    angle = _angle(state, steps) if state.rotatable else 0
    points = tuple(anchor + p for p in _oriented(shape, angle, state.mirror, not chosen))
    if len(points) == 4:
        return Box(points, state.rotatable, anchor)
    if len(points) == 2:
        return Line(*points)
    return Disc(points[0], shape.radius) if shape.radius else points[0]


def _angle(state: Placement, steps: int) -> float:
    """The direction in whole steps: the one below after `turn`, else the nearest."""
    degrees = state.direction
    step = int(degrees / (360 / steps) if state.turned else steps * degrees / 360 + 0.5)
    return math.radians(360 / steps * (step % steps))


@lru_cache(maxsize=4096)
def _oriented(
    shape: Shape, angle: float, mirror: tuple[bool, bool], is_default: bool
) -> tuple[complex, ...]:
    points = tuple(complex(*point) for point in shape.points)
    if len(points) == 4:
        # The default box is laid out at its angle, and any other is turned. They round differently.
        middle, size = (points[0] + points[2]) / 2, points[2] - points[0]
        points = box_corners(middle, angle if is_default else 0, size.real, size.imag)
    if not is_default:
        points = tuple(turned(point, angle) for point in points)
    kx, ky = (-1 if mirrored else 1 for mirrored in mirror)
    return tuple(complex(kx * point.real, ky * point.imag) for point in points)
