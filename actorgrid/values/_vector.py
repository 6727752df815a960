"""Vectors in the plane."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(slots=True)
class GGVector:
    """A pair of floats. Only `normalize` and `rotate` change it. Its angles are radians."""

    x: float = 0.0
    y: float = 0.0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __str__(self) -> str:
        return f"({float(self.x)}, {float(self.y)})"

    def magnitude(self) -> float:
        """The length."""
        # hypot rounds differently, and a simulation would drift away from Java's.
        return math.sqrt(self.x * self.x + self.y * self.y)

    def magnitude2(self) -> float:
        """The square of the length."""
        return self.x * self.x + self.y * self.y

    def get_direction(self) -> float:
        """The angle from the x axis towards the y axis, from 0 to 2π."""
        return math.atan2(self.y, self.x) % math.tau

    def get_normalized(self) -> GGVector:
        """The vector of length 1 in this direction. For length 0 both parts are NaN."""
        length = GGVector.magnitude(self) or math.nan
        return GGVector(self.x / length, self.y / length)

    def normalize(self) -> None:
        """Make the length 1."""
        self.x, self.y = GGVector.get_normalized(self)

    def rotate(self, angle: float) -> None:
        """Turn from the x axis towards the y axis."""
        cos, sin = math.cos(angle), math.sin(angle)
        self.x, self.y = self.x * cos - self.y * sin, self.x * sin + self.y * cos

    def dot(self, other: GGVector) -> float:
        """The scalar product."""
        return self.x * other.x + self.y * other.y

    def distance_to(self, other: GGVector) -> float:
        """The distance between the two tips."""
        return GGVector.sub(self, other).magnitude()

    def invert(self) -> GGVector:
        """The opposite vector."""
        return GGVector(-self.x, -self.y)

    def add(self, other: GGVector) -> GGVector:
        """The sum."""
        return GGVector(self.x + other.x, self.y + other.y)

    def sub(self, other: GGVector) -> GGVector:
        """The difference."""
        return GGVector(self.x - other.x, self.y - other.y)

    def mult(self, factor: float) -> GGVector:
        """The vector scaled."""
        return GGVector(self.x * factor, self.y * factor)

    def clone(self) -> GGVector:
        """A copy."""
        return GGVector(self.x, self.y)
