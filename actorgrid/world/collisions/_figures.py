"""Circles and rectangles to calculate with. They meet as under `set_java_collisions`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, overload

from ...values._awt import PointLike, to_pair
from ...values._vector import GGVector
from ._java_geometry import (
    Box,
    Disc,
    Figure,
    box_corners,
    direction,
    figures_meet,
    length,
    sides,
    turned,
)


class GGCircle:
    """A centre and a radius, both of which may be changed."""

    center: GGVector
    radius: float

    def __init__(self, center: GGVector | PointLike, radius: float) -> None:
        self.center, self.radius = _vector(_point(center)), radius

    def __repr__(self) -> str:
        return f"GGCircle({self.center}, {self.radius})"

    def translate(self, vector: GGVector) -> None:
        """Move by a vector."""
        self.center = self.center.add(vector)

    def is_intersecting(self, other: GGCircle | GGRectangle | GGVector) -> bool:
        """Whether it meets a circle, a rectangle or a point."""
        return figures_meet(_figure(self), _figure(other))


class GGRectangle:
    """A rectangle at any angle, from its four corners or about a centre. Angles are radians."""

    @overload
    def __init__(self, corners: Sequence[GGVector | PointLike], /) -> None: ...
    @overload
    def __init__(
        self, center: GGVector | PointLike, direction: float, width: float, height: float, /
    ) -> None: ...
    def __init__(self, *args: Any) -> None:
        if len(args) == 4:
            self.__corners = box_corners(_point(args[0]), *args[1:])
        elif len(args) == 1 and isinstance(args[0], Sequence) and len(args[0]) == 4:
            self.__corners = tuple(map(_point, args[0]))
        else:
            raise TypeError(
                "A GGRectangle takes a list of four corners, or center, direction, width, height."
            )

    def __repr__(self) -> str:
        return f"GGRectangle([{', '.join(str(_vector(p)) for p in self.__corners)}])"

    def get_vertexes(self) -> list[GGVector]:
        """Copies of the corners."""
        return [_vector(corner) for corner in self.__corners]

    def get_center(self) -> GGVector:
        """The middle."""
        return _vector((self.__corners[0] + self.__corners[2]) / 2)

    def get_width(self) -> float:
        """The length of the first side."""
        return length(sides(self.__corners)[0])

    def get_height(self) -> float:
        """The length of the second side."""
        return length(sides(self.__corners)[1])

    def get_direction(self) -> float:
        """The direction of the first side, from 0 to 2π."""
        return direction(sides(self.__corners)[0])

    def translate(self, vector: GGVector) -> None:
        """Move by a vector."""
        self.__corners = tuple(corner + _point(vector) for corner in self.__corners)

    def rotate(self, angle: float, center: GGVector | PointLike = (0, 0)) -> None:
        """Turn about a point."""
        pivot = _point(center)
        self.__corners = tuple(turned(corner - pivot, angle) + pivot for corner in self.__corners)

    def is_intersecting(self, other: GGCircle | GGRectangle | GGVector) -> bool:
        """Whether it meets a circle, a rectangle or a point."""
        return figures_meet(_figure(self), _figure(other))


def _point(point: Any) -> complex:
    return complex(*to_pair(point))


def _vector(point: complex) -> GGVector:
    return GGVector(point.real, point.imag)


def _figure(thing: GGCircle | GGRectangle | GGVector) -> Figure:
    if isinstance(thing, GGCircle):
        return Disc(_point(thing.center), thing.radius)
    if isinstance(thing, GGRectangle):
        return Box(tuple(map(_point, GGRectangle.get_vertexes(thing))), True, 0)
    return _point(thing)
