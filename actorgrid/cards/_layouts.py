"""Where a hand's cards lie, and where a transfer takes them."""

from __future__ import annotations

import copy
import math
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Self, cast

from ..advice._mistakes import JavaSpellingCheck
from ..values._location import Location, LocationLike, to_cell
from ._checks import checked, inner, number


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


@dataclass(kw_only=True)
class Plan:
    """A layout's settings. This one is a stack's."""

    cell: tuple[int, int]
    angle: float = 0
    scale: float = 1
    step_delay: float = 0
    alignment: CardAlignment = CardAlignment.MIDDLE

    def middle(self) -> tuple[int, int]:
        """Where the hand lies."""
        return self.cell

    def spots(self, count: int, card_size: tuple[int, int]) -> list[Spot]:
        """How a number of cards lie."""
        return [Spot(self.cell, self.angle, self.scale)] * count

    def spreading(self, start: int) -> list[Plan]:
        """The stages by which the hand opens. A row or column opens from the length `start`."""
        return []


@dataclass(kw_only=True)
class LinePlan(Plan):
    """A row's or a column's settings."""

    along: tuple[int, int]
    length: int

    def side(self, card_size: tuple[int, int]) -> int:
        """How much of the line one card covers."""
        return int(card_size[self.along[1]] * self.scale)

    def spots(self, count: int, card_size: tuple[int, int]) -> list[Spot]:
        (x, y), (dx, dy), side = self.cell, self.along, self.side(card_size)
        room = max(self.length - side, 0) // max(count - 1, 1)
        gap = -self.length if self.length < 0 else min(room, side)
        first = {
            CardAlignment.FIRST: 0,
            CardAlignment.MIDDLE: -(count // 2) * gap + (0 if count % 2 else gap // 2),
            CardAlignment.LAST: (1 - count) * gap,
        }[self.alignment]
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        across, down = dx * cos - dy * sin, dx * sin + dy * cos
        return [
            Spot((x + int(offset * across), y + int(offset * down)), self.angle, self.scale)
            for offset in (first + i * gap for i in range(count))
        ]

    def spreading(self, start: int) -> list[Plan]:
        return [replace(self, length=length) for length in range(start, self.length, 10)]


@dataclass(kw_only=True)
class FanPlan(Plan):
    """A fan's settings. Its cell is the centre of its circle."""

    radius: float
    start: float
    end: float

    def middle(self) -> tuple[int, int]:
        return self._on_arc((self.start + max(self.start, self.end)) / 2)

    def spots(self, count: int, card_size: tuple[int, int]) -> list[Spot]:
        step = -self.end if self.end < 0 else max(self.end - self.start, 0) / max(count - 1, 1)
        directions = [self.start + i * step for i in range(count) if self.radius >= 10]
        return [Spot(self._on_arc(d), d + 90, self.scale) for d in directions]

    def spreading(self, start: int) -> list[Plan]:
        return [replace(self, end=self.start + i) for i in range(math.ceil(self.end - self.start))]

    def _on_arc(self, direction: float) -> tuple[int, int]:
        (x, y), angle = self.cell, math.radians(direction)
        return int(x + self.radius * math.cos(angle)), int(y + self.radius * math.sin(angle))


class Target(NamedTuple):
    """A target area's settings."""

    cell: tuple[int, int]
    angle: float = 0
    step: float = 10
    on_top: bool = True


def plan_of(layout: HandLayout) -> Plan:
    """A layout's settings."""
    return cast(Plan, inner(layout, "HandLayout"))


def target_of(area: TargetArea) -> Target:
    """A target area's settings."""
    return cast(Target, inner(area, "TargetArea"))


class HandLayout(JavaSpellingCheck):
    """What the four layouts share. A change shows at the hand's next `draw`."""

    def __init__(self, plan: Plan) -> None:
        if not isinstance(plan, Plan):
            raise TypeError("Use a StackLayout, RowLayout, ColumnLayout or FanLayout.")
        self.__inner = plan

    def get_hand_location(self) -> Location:
        """Where the hand lies; for a fan, the middle of its arc."""
        return Location(*self.__inner.middle())

    def set_hand_location(self, hand_location: LocationLike) -> None:
        """Move the hand. A fan takes no notice: it has `set_center`."""
        if not isinstance(self.__inner, FanPlan):
            self.__inner.cell = to_cell(hand_location)

    def clone(self) -> Self:
        """A layout with the same settings, to be changed by itself."""
        clone = copy.copy(self)
        clone.__inner = replace(self.__inner)
        return clone

    def set_scale_factor(self, scale_factor: float) -> None:
        """Show the cards larger or smaller."""
        self.__inner.scale = number(scale_factor, "A scale factor", 0.01)

    def get_scale_factor(self) -> float:
        """The factor by which the cards are enlarged."""
        return self.__inner.scale


class _Turned(HandLayout):
    def set_rotation_angle(self, rotation_angle: float) -> None:
        """Turn the whole hand clockwise about its location."""
        plan_of(self).angle = number(rotation_angle, "An angle")

    def get_rotation_angle(self) -> float:
        """How far the hand is turned, in degrees."""
        return plan_of(self).angle


class _Spread(HandLayout):
    def set_step_delay(self, step_delay: float) -> None:
        """Let `draw` open the hand slowly: milliseconds for each 10 pixels, or a fan's degree."""
        plan_of(self).step_delay = number(step_delay, "A step delay", 0)

    def get_step_delay(self) -> float:
        """The milliseconds that each step takes in `draw`."""
        return plan_of(self).step_delay

    def set_card_alignment(self, card_alignment: CardAlignment) -> None:
        """Say which card lies at the location. A fan takes no notice."""
        plan_of(self).alignment = checked(card_alignment, CardAlignment)

    def get_card_alignment(self) -> CardAlignment:
        """Which card lies at the location."""
        return plan_of(self).alignment


class StackLayout(_Turned):
    """All cards in one place, the last on top."""

    def __init__(self, hand_location: LocationLike, rotation_angle: float = 0) -> None:
        angle = number(rotation_angle, "An angle")
        super().__init__(Plan(cell=to_cell(hand_location), angle=angle))


class RowLayout(_Turned, _Spread):
    """Side by side, overlapping to fit the width. A negative width is the spacing itself."""

    def __init__(
        self, hand_location: LocationLike, row_width: int, rotation_angle: float = 0
    ) -> None:
        cell, angle = to_cell(hand_location), number(rotation_angle, "An angle")
        super().__init__(LinePlan(cell=cell, angle=angle, along=(1, 0), length=0))
        RowLayout.set_row_width(self, row_width)

    def set_row_width(self, row_width: int) -> None:
        """Give the row another width."""
        _line(self).length = int(number(row_width, "A row's width"))

    def get_row_width(self) -> int:
        """The width that the cards must fit."""
        return _line(self).length


class ColumnLayout(_Turned, _Spread):
    """One below the other, overlapping to fit the height. A negative one is the spacing itself."""

    def __init__(
        self, hand_location: LocationLike, column_height: int, rotation_angle: float = 0
    ) -> None:
        cell, angle = to_cell(hand_location), number(rotation_angle, "An angle")
        super().__init__(LinePlan(cell=cell, angle=angle, along=(0, 1), length=0))
        ColumnLayout.set_column_height(self, column_height)

    def set_column_height(self, column_height: int) -> None:
        """Give the column another height."""
        _line(self).length = int(number(column_height, "A column's height"))

    def get_column_height(self) -> int:
        """The height that the cards must fit."""
        return _line(self).length


class FanLayout(_Spread):
    """On an arc between two directions. A negative end is the angle between two cards."""

    def __init__(
        self, center: LocationLike, radius: float, start_dir: float, end_dir: float
    ) -> None:
        cell, radius = to_cell(center), number(radius, "A radius")
        start, end = number(start_dir, "A direction"), number(end_dir, "A direction")
        super().__init__(FanPlan(cell=cell, radius=radius, start=start, end=end))

    def set_center(self, center: LocationLike) -> None:
        """Move the fan's circle."""
        _fan(self).cell = to_cell(center)

    def get_center(self) -> Location:
        """The centre of the fan's circle."""
        return Location(*_fan(self).cell)

    def set_radius(self, radius: float) -> None:
        """Give the circle another size."""
        _fan(self).radius = number(radius, "A radius")

    def get_radius(self) -> float:
        """The distance of each card from the centre."""
        return _fan(self).radius

    def set_start_dir(self, start_dir: float) -> None:
        """Move the first card to another direction from the centre."""
        _fan(self).start = number(start_dir, "A direction")

    def get_start_dir(self) -> float:
        """The first card's direction from the centre."""
        return _fan(self).start

    def set_end_dir(self, end_dir: float) -> None:
        """Move the last card to another direction from the centre."""
        _fan(self).end = number(end_dir, "A direction")

    def get_end_dir(self) -> float:
        """The last card's direction from the centre."""
        return _fan(self).end


def _line(layout: HandLayout) -> LinePlan:
    return cast(LinePlan, plan_of(layout))


def _fan(layout: HandLayout) -> FanPlan:
    return cast(FanPlan, plan_of(layout))


class TargetArea(JavaSpellingCheck):
    """Where the cards that leave a hand slide to, at `slide_step` pixels a cycle; 0 jumps."""

    def __init__(
        self,
        target_location: LocationLike,
        card_orientation: CardOrientation = CardOrientation.NORTH,
        slide_step: float = 10,
        on_top: bool = True,
    ) -> None:
        angle = checked(card_orientation, CardOrientation).value
        step = number(slide_step, "A slide step", 0)
        self.__inner = Target(to_cell(target_location), angle, step, on_top)

    def get_target_location(self) -> Location:
        """Where the cards slide to."""
        return Location(*self.__inner.cell)

    def get_card_orientation(self) -> CardOrientation:
        """Where the top of a card points when it arrives."""
        return CardOrientation(self.__inner.angle)

    def get_slide_step(self) -> float:
        """The pixels that a card slides in a cycle."""
        return self.__inner.step

    def is_on_top(self) -> bool:
        """Whether a card slides above the others."""
        return self.__inner.on_top
