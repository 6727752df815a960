"""Collision shapes, and whether two of them meet."""

from __future__ import annotations

import atexit
import itertools
import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image, ImageChops, ImageDraw

from ...graphics._canvas import XY
from ...graphics._pictures import Picture
from ...values._awt import PointLike, to_xy
from ...values._numbers import number

if TYPE_CHECKING:
    import pymunk

Cell = tuple[int, int]


class Shape(NamedTuple):
    """One point and a radius, the two ends of a line, or four corners, maybe of a picture."""

    points: tuple[XY, ...]
    radius: float = 0
    picture: Picture | None = None
    """If given, only its visible pixels count. The corners run clockwise from its top left."""

    def reach(self) -> float:
        """How far the shape extends from the origin, however it is turned."""
        return max(math.hypot(x, y) for x, y in self.points) + self.radius

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        (xs, ys), r = zip(*self.points, strict=True), self.radius
        return min(xs) - r, min(ys) - r, max(xs) + r, max(ys) + r

    def placed(
        self, x: float, y: float, angle: float = 0, mirror: tuple[bool, bool] = (False, False)
    ) -> Shape:
        """The shape turned, then mirrored, then moved."""
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        kx, ky = -1 if mirror[0] else 1, -1 if mirror[1] else 1
        points = [
            (x + kx * (u * cos - v * sin), y + ky * (u * sin + v * cos)) for u, v in self.points
        ]
        return Shape(tuple(points), self.radius, self.picture)


def rectangle(center: PointLike, width: float, height: float) -> Shape:
    """A rectangle about a point."""
    (x, y), w, h = to_xy(center), _length(width) / 2, _length(height) / 2
    return Shape(((x - w, y - h), (x + w, y - h), (x + w, y + h), (x - w, y + h)))


def circle(center: PointLike, radius: float = 0) -> Shape:
    """A circle, or without a radius a spot."""
    return Shape((to_xy(center),), _length(radius))


def line(start: PointLike, end: PointLike) -> Shape:
    """A straight line."""
    return Shape(tuple(dict.fromkeys((to_xy(start), to_xy(end)))))


@lru_cache(maxsize=256)
def default_shape(picture: Picture) -> Shape:
    """A pixel smaller than the picture, so that actors in neighbouring cells do not collide."""
    return rectangle(_middle(picture), picture.width - 1, picture.height - 1)


def pixels(picture: Picture) -> Shape:
    """The visible pixels of a picture."""
    return Shape(rectangle(_middle(picture), picture.width, picture.height).points, 0, picture)


def meet(a: Shape, b: Shape) -> bool:
    """Whether two placed shapes overlap."""
    if len(a.points) == len(b.points) == 1:
        return math.dist(a.points[0], b.points[0]) <= a.radius + b.radius
    box_a, box_b = a.bounds(), b.bounds()
    left, top = max(box_a[0], box_b[0]), max(box_a[1], box_b[1])
    right, bottom = min(box_a[2], box_b[2]), min(box_a[3], box_b[3])
    if left > right or top > bottom:
        return False
    if a.picture or b.picture:
        left, top = math.floor(left), math.floor(top)
        size = (int(right) - left + 1, int(bottom) - top + 1)
        masks = [_mask(shape.placed(-left, -top), size) for shape in (a, b)]
        return ImageChops.darker(*masks).getbbox() is not None
    return bool(_solid(a).shapes_collide(_solid(b)).points)


def cells_under(shape: Shape, size: tuple[int, int], count: tuple[int, int]) -> Iterator[Cell]:
    """Of so many cells of a size, those that a shape may reach: a band, if it is long and thin."""
    (left, top, right, bottom), (w, h) = shape.bounds(), size
    columns = range(max(int(left // w), 0), min(int(right // w) + 2, count[0]))
    is_long = len(columns) > 4 and len(shape.points) > 1
    for column in columns:
        if is_long:
            top, bottom = _heights_between(shape.points, column * w - 1, column * w + w + 1)
        for row in range(max(int(top // h), 0), min(int(bottom // h) + 2, count[1])):
            yield column, row


def _heights_between(corners: tuple[XY, ...], left: float, right: float) -> XY:
    """The least and the greatest y of a polygon in a vertical strip."""
    ys = [y for x, y in corners if left <= x <= right]
    for (x0, y0), (x1, y1) in itertools.pairwise((*corners, corners[0])):
        crossed = (x for x in (left, right) if min(x0, x1) < x < max(x0, x1))
        ys += [y0 + (y1 - y0) * (x - x0) / (x1 - x0) for x in crossed]
    return min(ys, default=0), max(ys, default=-1)


def to_pymunk(shape: Shape, body: pymunk.Body | None, padding: float = 0) -> pymunk.Shape:
    """The same shape for pymunk."""
    import pymunk  # Only programs with collisions pay for loading it.

    if len(shape.points) == 1:
        return pymunk.Circle(body, shape.radius + padding, shape.points[0])
    if len(shape.points) == 2:
        return pymunk.Segment(body, shape.points[0], shape.points[1], padding)
    return pymunk.Poly(body, shape.points, radius=padding)


@cache
def _origin() -> pymunk.Body:
    import pymunk

    return pymunk.Body(body_type=pymunk.Body.STATIC)


@lru_cache(maxsize=1024)
def _solid(shape: Shape) -> pymunk.Shape:
    solid = to_pymunk(shape, _origin(), padding=1e-6)  # So that touching edges count.
    solid.cache_bb()
    return solid


# pymunk complains about shapes that outlive it.
atexit.register(_origin.cache_clear)
atexit.register(_solid.cache_clear)


def _mask(shape: Shape, size: tuple[int, int]) -> Image.Image:
    (x, y), *others = shape.points
    if picture := shape.picture:
        # The picture's axes, one pixel long. They are orthonormal, so transposing inverts them.
        ux, uy = (others[0][0] - x) / picture.width, (others[0][1] - y) / picture.width
        vx, vy = (others[2][0] - x) / picture.height, (others[2][1] - y) / picture.height
        inverse = (ux, uy, -x * ux - y * uy, vx, vy, -x * vx - y * vy)
        return picture.image.transform(size, Image.Transform.AFFINE, inverse).getchannel("A")
    mask = Image.new("L", size)
    draw = ImageDraw.Draw(mask)
    if others:
        draw.polygon(shape.points, 255, 255)
    else:
        draw.circle((x, y), shape.radius, 255)
        draw.point((x, y), 255)
    return mask


def _middle(picture: Picture) -> XY:
    return picture.left + picture.width // 2, picture.top + picture.height // 2


def _length(value: float) -> float:
    return number(value, "A collision shape's size", 0)
