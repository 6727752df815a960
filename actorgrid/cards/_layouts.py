"""Where a hand's cards lie, and where a transfer takes them."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import NamedTuple, cast

from ..runtime._mistakes import JavaSpellingCheck
from ..world._location import Location, LocationLike, to_cell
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


@dataclass
class Plan:
    """A layout's settings. `arrange` is what tells the kinds of layout apart."""

    cell: tuple[int, int]
    arrange: Callable[[Plan, int, tuple[int, int]], list[Spot]]
    """Gives the spots for a number of cards of a size."""
    angle: float = 0
    scale: float = 1
    step_delay: float = 0
    alignment: CardAlignment = CardAlignment.MIDDLE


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
        return Location(*self.__inner.cell)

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
        """Let `draw` spread the cards one by one, this many cycles apart, and wait meanwhile."""
        plan_of(self).step_delay = number(step_delay, "A step delay", 0)

    def get_step_delay(self) -> float:
        """The cycles from one card to the next in `draw`."""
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
        super().__init__(Plan(to_cell(hand_location), _stack, number(rotation_angle, "An angle")))


class RowLayout(_Turned, _Spread):
    """Side by side, overlapping to fit the width. A negative width is the spacing itself."""

    def __init__(
        self, hand_location: LocationLike, row_width: int, rotation_angle: float = 0
    ) -> None:
        row = partial(_line, int(number(row_width, "A row's width")), (1, 0))
        super().__init__(Plan(to_cell(hand_location), row, number(rotation_angle, "An angle")))


class ColumnLayout(_Turned, _Spread):
    """One below the other, overlapping to fit the height. A negative one is the spacing itself."""

    def __init__(
        self, hand_location: LocationLike, column_height: int, rotation_angle: float = 0
    ) -> None:
        column = partial(_line, int(number(column_height, "A column's height")), (0, 1))
        super().__init__(Plan(to_cell(hand_location), column, number(rotation_angle, "An angle")))


class FanLayout(_Spread):
    """On an arc between two directions. A negative end is the angle between two cards."""

    def __init__(
        self, center: LocationLike, radius: float, start_dir: float, end_dir: float
    ) -> None:
        (x, y), radius = to_cell(center), number(radius, "A radius")
        start, end = number(start_dir, "A direction"), number(end_dir, "A direction")

        def on_arc(direction: float) -> tuple[int, int]:
            angle = math.radians(direction)
            return int(x + radius * math.cos(angle)), int(y + radius * math.sin(angle))

        def fan(plan: Plan, count: int, card_size: tuple[int, int]) -> list[Spot]:
            step = -end if end < 0 else max(end - start, 0) / max(count - 1, 1)
            directions = [start + i * step for i in range(count) if radius >= 10]
            return [Spot(on_arc(d), d + 90, plan.scale) for d in directions]

        super().__init__(Plan(on_arc((start + max(start, end)) / 2), fan))


def _stack(plan: Plan, count: int, card_size: tuple[int, int]) -> list[Spot]:
    return [Spot(plan.cell, plan.angle, plan.scale)] * count


def _line(
    length: int, along: tuple[int, int], plan: Plan, count: int, card_size: tuple[int, int]
) -> list[Spot]:
    (x, y), (dx, dy) = plan.cell, along
    side = int(card_size[dy] * plan.scale)
    room = max(length - side, 0) // max(count - 1, 1)
    gap = -length if length < 0 else min(room, side)
    first = {
        CardAlignment.FIRST: 0,
        CardAlignment.MIDDLE: -(count // 2) * gap + (0 if count % 2 else gap // 2),
        CardAlignment.LAST: (1 - count) * gap,
    }[plan.alignment]
    cos, sin = math.cos(math.radians(plan.angle)), math.sin(math.radians(plan.angle))
    across, down = dx * cos - dy * sin, dx * sin + dy * cos
    return [
        Spot((x + int(offset * across), y + int(offset * down)), plan.angle, plan.scale)
        for offset in (first + i * gap for i in range(count))
    ]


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
