"""Where a hand's cards lie, and where a transfer takes them."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from enum import Enum
from numbers import Real
from typing import NamedTuple, TypeVar

from ..runtime._mistakes import JavaSpellingCheck
from ..world._location import Location, LocationLike, to_cell

T = TypeVar("T")


class CardAlignment(Enum):
    """Which part of a row or column lies at its location."""

    FIRST = 0
    MIDDLE = 1
    LAST = 2


class CardOrientation(Enum):
    """Where the top of a card points."""

    NORTH = 0
    EAST = 90
    SOUTH = 180
    WEST = 270


class Spot(NamedTuple):
    """How one card lies."""

    cell: tuple[int, int]
    angle: float
    scale: float


def checked(value: T, kind: type) -> T:
    """`value` itself, if it is of a kind."""
    if not isinstance(value, kind):
        owner = "Hand." * (kind.__name__ in ("SortType", "CardAlignment"))
        example = f", such as {owner}{next(iter(kind))}," if issubclass(kind, Enum) else ""
        raise TypeError(f"A {kind.__name__}{example} belongs here, not {value!r}.")
    return value


def number(value: float, what: str, least: float = -math.inf) -> float:
    """`value` itself, if it is a finite number that is not too small."""
    if not isinstance(value, int | float | Real):
        raise TypeError(f"{what} is a number, not {value!r}.")
    if not math.isfinite(value) or value < least:
        wanted = "finite" if math.isinf(least) else f"{least} or more"
        raise ValueError(f"{what} must be {wanted}, not {value}.")
    return value


class HandLayout(JavaSpellingCheck, ABC):
    """What all layouts share. A change shows at the hand's next `draw`."""

    def __init__(self, hand_location: LocationLike) -> None:
        self._cell = to_cell(hand_location)
        self._scale: float = 1
        self._step_delay: float = 0

    def get_hand_location(self) -> Location:
        """Where the hand lies; for a fan, the middle of its arc."""
        return Location(*self._cell)

    def set_scale_factor(self, scale_factor: float) -> None:
        """Show the cards larger or smaller."""
        self._scale = number(scale_factor, "A scale factor", 0.01)

    def get_scale_factor(self) -> float:
        """The factor by which the cards are enlarged."""
        return self._scale

    @abstractmethod
    def _spots(self, count: int, card_size: tuple[int, int]) -> list[Spot]: ...


class _Turned(HandLayout):
    def __init__(self, hand_location: LocationLike, rotation_angle: float = 0) -> None:
        super().__init__(hand_location)
        self.set_rotation_angle(rotation_angle)

    def set_rotation_angle(self, rotation_angle: float) -> None:
        """Turn the whole hand clockwise about its location."""
        self._angle = number(rotation_angle, "An angle")

    def get_rotation_angle(self) -> float:
        """How far the hand is turned, in degrees."""
        return self._angle


class _Spread(HandLayout):
    _alignment = CardAlignment.MIDDLE

    def set_step_delay(self, step_delay: float) -> None:
        """Let `draw` spread the cards one by one, this many cycles apart, and wait meanwhile."""
        self._step_delay = number(step_delay, "A step delay", 0)

    def get_step_delay(self) -> float:
        """The cycles from one card to the next in `draw`."""
        return self._step_delay

    def set_card_alignment(self, card_alignment: CardAlignment) -> None:
        """Say which card lies at the location. A fan takes no notice."""
        self._alignment = checked(card_alignment, CardAlignment)

    def get_card_alignment(self) -> CardAlignment:
        """Which card lies at the location."""
        return self._alignment


class _Line(_Turned, _Spread):
    _length: int

    def _line(self, count: int, card_side: int, dx: int, dy: int) -> list[Spot]:
        side = int(card_side * self._scale)
        room = max(self._length - side, 0) // max(count - 1, 1)
        gap = -self._length if self._length < 0 else min(room, side)
        first = {
            CardAlignment.FIRST: 0,
            CardAlignment.MIDDLE: -(count // 2) * gap + (0 if count % 2 else gap // 2),
            CardAlignment.LAST: (1 - count) * gap,
        }[self._alignment]
        cos, sin = math.cos(math.radians(self._angle)), math.sin(math.radians(self._angle))
        (x, y), across, down = self._cell, dx * cos - dy * sin, dx * sin + dy * cos
        return [
            Spot((x + int(offset * across), y + int(offset * down)), self._angle, self._scale)
            for offset in (first + i * gap for i in range(count))
        ]


class StackLayout(_Turned):
    """All cards in one place, the last on top."""

    def _spots(self, count: int, card_size: tuple[int, int]) -> list[Spot]:
        return [Spot(self._cell, self._angle, self._scale)] * count


class RowLayout(_Line):
    """Side by side, overlapping to fit the width. A negative width is the spacing itself."""

    def __init__(
        self, hand_location: LocationLike, row_width: int, rotation_angle: float = 0
    ) -> None:
        super().__init__(hand_location, rotation_angle)
        self._length = int(number(row_width, "A row's width"))

    def _spots(self, count: int, card_size: tuple[int, int]) -> list[Spot]:
        return self._line(count, card_size[0], 1, 0)


class ColumnLayout(_Line):
    """One below the other, overlapping to fit the height. A negative one is the spacing itself."""

    def __init__(
        self, hand_location: LocationLike, column_height: int, rotation_angle: float = 0
    ) -> None:
        super().__init__(hand_location, rotation_angle)
        self._length = int(number(column_height, "A column's height"))

    def _spots(self, count: int, card_size: tuple[int, int]) -> list[Spot]:
        return self._line(count, card_size[1], 0, 1)


class FanLayout(_Spread):
    """On an arc between two directions. A negative end is the angle between two cards."""

    def __init__(
        self, center: LocationLike, radius: float, start_dir: float, end_dir: float
    ) -> None:
        self._center, self._radius = to_cell(center), number(radius, "A radius")
        self._start, self._end = number(start_dir, "A direction"), number(end_dir, "A direction")
        super().__init__(self._on_arc((start_dir + max(start_dir, end_dir)) / 2))

    def _on_arc(self, direction: float) -> tuple[int, int]:
        (x, y), angle = self._center, math.radians(direction)
        return int(x + self._radius * math.cos(angle)), int(y + self._radius * math.sin(angle))

    def _spots(self, count: int, card_size: tuple[int, int]) -> list[Spot]:
        step = -self._end if self._end < 0 else max(self._end - self._start, 0) / max(count - 1, 1)
        directions = [self._start + i * step for i in range(count) if self._radius >= 10]
        return [Spot(self._on_arc(d), d + 90, self._scale) for d in directions]


class TargetArea:
    """Where the cards that leave a hand slide to, at `slide_step` pixels a cycle; 0 jumps."""

    def __init__(
        self,
        target_location: LocationLike,
        card_orientation: CardOrientation = CardOrientation.NORTH,
        slide_step: float = 10,
        on_top: bool = True,
    ) -> None:
        self._cell = to_cell(target_location)
        self._angle = checked(card_orientation, CardOrientation).value
        self._step = number(slide_step, "A slide step", 0)
        self._on_top = on_top

    def get_target_location(self) -> Location:
        """Where the cards slide to."""
        return Location(*self._cell)
