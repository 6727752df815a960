"""Cells and directions."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator
from enum import IntEnum
from typing import Any, TypeAlias

from ..advice._mistakes import no_location
from ._numbers import HUGE, number


class CompassDirection(IntEnum):
    """The eight directions, as degrees clockwise from east."""

    EAST = 0
    SOUTHEAST = 45
    SOUTH = 90
    SOUTHWEST = 135
    WEST = 180
    NORTHWEST = 225
    NORTH = 270
    NORTHEAST = 315

    def get_direction(self) -> int:
        """The direction in degrees."""
        return self.value


_Compass = CompassDirection


class Location:
    """A cell, equal to (x, y). x grows to the right and y downward, from 0 at the top left."""

    __slots__ = ("x", "y")
    x: int
    y: int

    CompassDirection: TypeAlias = _Compass
    EAST = _Compass.EAST
    SOUTHEAST = _Compass.SOUTHEAST
    SOUTH = _Compass.SOUTH
    SOUTHWEST = _Compass.SOUTHWEST
    WEST = _Compass.WEST
    NORTHWEST = _Compass.NORTHWEST
    NORTH = _Compass.NORTH
    NORTHEAST = _Compass.NORTHEAST

    def __init__(self, x: int | LocationLike = 0, y: int = 0) -> None:
        if type(x) is int and type(y) is int:
            self.x, self.y = x, y
        elif isinstance(x, Location | tuple):
            self.x, self.y = to_cell(x)
        else:
            self.x, self.y = whole(x), whole(y)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Location):
            return self.x == other.x and self.y == other.y
        return isinstance(other, tuple) and (self.x, self.y) == other

    def __hash__(self) -> int:
        return hash((self.x, self.y))

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y))

    def __getitem__(self, index: int) -> int:
        return (self.x, self.y)[index]

    def __add__(self, other: LocationLike) -> Location:
        if not isinstance(other, Location | tuple):
            return NotImplemented
        x, y = to_cell(other)
        return Location(self.x + x, self.y + y)

    __radd__ = __add__

    def __sub__(self, other: LocationLike) -> Location:
        if not isinstance(other, Location | tuple):
            return NotImplemented
        x, y = to_cell(other)
        return Location(self.x - x, self.y - y)

    def __rsub__(self, other: LocationLike) -> Location:
        return Location(other) - self if isinstance(other, tuple) else NotImplemented

    def __repr__(self) -> str:
        return f"Location({self.x}, {self.y})"

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    def clone(self) -> Location:
        """A copy."""
        return Location(self.x, self.y)

    def get_x(self) -> int:
        """The column."""
        return self.x

    def get_y(self) -> int:
        """The row."""
        return self.y

    def get_adjacent_location(self, direction: float, distance: int = 5) -> Location:
        """The cell about `distance` cells away in a direction."""
        dx, dy = step(direction, distance)
        return Location(self.x + dx, self.y + dy)

    def get_neighbour_location(self, direction: float) -> Location:
        """The one of the eight neighbours that lies in a direction."""
        return Location.get_adjacent_location(self, direction, 1)

    def get_neighbour_locations(self, distance: float) -> list[Location]:
        """The cells that a circle of this radius touches: 4 for 0.5, 8 for 1. Never this one."""
        return [
            Location(self.x + dx, self.y + dy)
            for b in range(1, int(number(distance, "A distance") + 0.5) + 1)
            for a in range(int(math.sqrt(distance**2 - (b - 0.5) ** 2) + 0.5) + 1)
            for dx, dy in ((a, b), (b, -a), (-b, a), (-a, -b))
        ]

    def get_distance_to(self, location: LocationLike) -> int:
        """The straight distance in cells, rounded."""
        return int(math.dist((self.x, self.y), to_cell(location)) + 0.5)

    def get_direction_to(self, location: LocationLike) -> float:
        """The direction to another cell, in degrees clockwise from east."""
        x, y = to_cell(location)
        return to_direction(math.degrees(math.atan2(y - self.y, x - self.x)))

    def get_compass_direction_to(self, location: LocationLike) -> _Compass:
        """The nearest of the eight directions to another cell."""
        return _nearest_compass(Location.get_direction_to(self, location), 45)

    def get4_compass_direction_to(self, location: LocationLike) -> _Compass:
        """The nearest of east, south, west and north to another cell."""
        return _nearest_compass(Location.get_direction_to(self, location), 90)


LocationLike: TypeAlias = Location | tuple[int, int]


def _nearest_compass(direction: float, sector: int) -> CompassDirection:
    return CompassDirection(math.ceil(direction / sector - 0.5) * sector % 360)


def step(direction: float, distance: int) -> tuple[int, int]:
    """How far a move goes in x and y. The odd radii are JGameGrid's, so that paths agree."""
    try:
        radius = 1.3 if distance == 1 else abs(distance) - 0.2
    except OverflowError:
        radius = math.inf
    if not radius < HUGE:
        number(distance, "A distance")
    angle = math.radians(direction + 180 if distance < 0 else direction)
    return math.floor(0.5 + radius * math.cos(angle)), math.floor(0.5 + radius * math.sin(angle))


def to_direction(degrees: float) -> float:
    """An angle brought into [0, 360)."""
    try:
        # Twice, because a tiny negative angle first rounds up to 360.
        direction = degrees % 360.0 % 360.0
    except TypeError:
        raise TypeError(f"A direction is degrees or Location.EAST, not {degrees!r}.") from None
    except OverflowError:
        direction = math.nan
    if direction != direction:
        raise ValueError(f"A direction must be a finite number of degrees, not {degrees!r}.")
    return direction


def whole(value: Any, what: str = "A cell coordinate") -> int:
    """`value` as an int, or an error that says how to get one."""
    try:
        return operator.index(value)
    except TypeError:
        fix = " Divide with // instead of /, or use round()." if isinstance(value, float) else ""
        raise TypeError(f"{what} must be a whole number, not {value!r}.{fix}") from None


def to_cell(location: LocationLike) -> tuple[int, int]:
    """The coordinates of a Location or a pair."""
    if isinstance(location, Location):
        x, y = location.x, location.y
    elif isinstance(location, tuple) and len(location) == 2:
        x, y = location
    else:
        raise TypeError(no_location(location))
    return (x, y) if type(x) is int and type(y) is int else (whole(x), whole(y))


def to_place(location: LocationLike) -> tuple[int, int]:
    """The same for a cell that something is to be drawn in, on the grid or off it."""
    if type(location) is Location:
        x, y = location.x, location.y
    elif type(location) is tuple and len(location) == 2:
        x, y = location
    else:
        x, y = to_cell(location)
    # The usual, in the form that Python tests quickest.
    if type(x) is int and type(y) is int and x < 9999 and y < 9999 and x > -9999 and y > -9999:
        return x, y
    return coordinate(x), coordinate(y)


def coordinate(value: int) -> int:
    """One half of such a cell."""
    if type(value) is not int or value * value >= 1_000_000_000:
        number(value := whole(value), "A cell coordinate")
    return value
