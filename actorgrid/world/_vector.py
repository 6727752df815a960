"""Vectors in the plane."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(slots=True)
class GGVector:
    """A pair of floats. Its methods give new vectors and leave this one as it is."""

    x: float = 0.0
    y: float = 0.0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def magnitude(self) -> float:
        """The length."""
        return math.hypot(self.x, self.y)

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
