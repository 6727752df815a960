"""Where a hand's cards lie, and where a transfer takes them."""

from __future__ import annotations

import copy
import math
from enum import Enum
from typing import Self

from ..advice._mistakes import JavaSpellingCheck
from ..values._location import Location, LocationLike, to_place
from ..values._numbers import number
from ._checks import checked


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


class HandLayout(JavaSpellingCheck):
    """What the four layouts share. A change shows at the hand's next `draw`."""

    def __init__(self, hand_location: LocationLike) -> None:
        if not isinstance(self, Turned | Spread):
            raise TypeError("Use a StackLayout, RowLayout, ColumnLayout or FanLayout.")
        self.__cell, self.__scale = to_place(hand_location), 1.0

    def get_hand_location(self) -> Location:
        """Where the hand lies; for a fan, the middle of its arc."""
        if isinstance(self, FanLayout):
            start, end = FanLayout.get_start_dir(self), FanLayout.get_end_dir(self)
            return Location(*on_arc(self, (start + max(start, end)) / 2))
        return Location(*self.__cell)

    def set_hand_location(self, hand_location: LocationLike) -> None:
        """Move the hand. A fan takes no notice: it has `set_center`."""
        self.__cell = to_place(hand_location)

    def clone(self) -> Self:
        """A layout with the same settings, to be changed by itself."""
        return copy.copy(self)

    def set_scale_factor(self, scale_factor: float) -> None:
        """Show the cards larger or smaller."""
        self.__scale = number(scale_factor, "A scale factor", 0.01, 80)

    def get_scale_factor(self) -> float:
        """The factor by which the cards are enlarged."""
        return self.__scale


class Turned(HandLayout):
    """A layout that can be turned as a whole."""

    def __init__(self, hand_location: LocationLike, rotation_angle: float = 0) -> None:
        super().__init__(hand_location)
        Turned.set_rotation_angle(self, rotation_angle)

    def set_rotation_angle(self, rotation_angle: float) -> None:
        """Turn the whole hand clockwise about its location."""
        self.__angle = number(rotation_angle, "An angle")

    def get_rotation_angle(self) -> float:
        """How far the hand is turned, in degrees."""
        return self.__angle


class Spread(HandLayout):
    """A layout in which the cards lie apart."""

    __step_delay: float = 0
    __alignment = CardAlignment.MIDDLE

    def set_step_delay(self, step_delay: float) -> None:
        """Let `draw` open the hand slowly: milliseconds for each 10 pixels, or a fan's degree."""
        self.__step_delay = number(step_delay, "A step delay", 0)

    def get_step_delay(self) -> float:
        """The milliseconds that each step takes in `draw`."""
        return self.__step_delay

    def set_card_alignment(self, card_alignment: CardAlignment) -> None:
        """Say which card lies at the location. A fan takes no notice."""
        self.__alignment = checked(card_alignment, CardAlignment)

    def get_card_alignment(self) -> CardAlignment:
        """Which card lies at the location."""
        return self.__alignment


class StackLayout(Turned):
    """All cards in one place, the last on top."""


class RowLayout(Turned, Spread):
    """Side by side, overlapping to fit the width. A negative width is the spacing itself."""

    def __init__(
        self, hand_location: LocationLike, row_width: int, rotation_angle: float = 0
    ) -> None:
        super().__init__(hand_location, rotation_angle)
        RowLayout.set_row_width(self, row_width)

    def set_row_width(self, row_width: int) -> None:
        """Give the row another width."""
        self.__length = int(number(row_width, "A row's width"))

    def get_row_width(self) -> int:
        """The width that the cards must fit."""
        return self.__length


class ColumnLayout(Turned, Spread):
    """One below the other, overlapping to fit the height. A negative one is the spacing itself."""

    def __init__(
        self, hand_location: LocationLike, column_height: int, rotation_angle: float = 0
    ) -> None:
        super().__init__(hand_location, rotation_angle)
        ColumnLayout.set_column_height(self, column_height)

    def set_column_height(self, column_height: int) -> None:
        """Give the column another height."""
        self.__length = int(number(column_height, "A column's height"))

    def get_column_height(self) -> int:
        """The height that the cards must fit."""
        return self.__length


class FanLayout(Spread):
    """On an arc between two directions. A negative end is the angle between two cards."""

    def __init__(
        self, center: LocationLike, radius: float, start_dir: float, end_dir: float
    ) -> None:
        super().__init__(center)
        self.__cell, self.__radius = to_place(center), number(radius, "A radius")
        self.__start, self.__end = number(start_dir, "A direction"), number(end_dir, "A direction")

    def set_center(self, center: LocationLike) -> None:
        """Move the fan's circle."""
        self.__cell = to_place(center)

    def get_center(self) -> Location:
        """The centre of the fan's circle."""
        return Location(*self.__cell)

    def set_radius(self, radius: float) -> None:
        """Give the circle another size."""
        self.__radius = number(radius, "A radius")

    def get_radius(self) -> float:
        """The distance of each card from the centre."""
        return self.__radius

    def set_start_dir(self, start_dir: float) -> None:
        """Move the first card to another direction from the centre."""
        self.__start = number(start_dir, "A direction")

    def get_start_dir(self) -> float:
        """The first card's direction from the centre."""
        return self.__start

    def set_end_dir(self, end_dir: float) -> None:
        """Move the last card to another direction from the centre."""
        self.__end = number(end_dir, "A direction")

    def get_end_dir(self) -> float:
        """The last card's direction from the centre."""
        return self.__end


def on_arc(fan: FanLayout, direction: float) -> tuple[int, int]:
    """The pixel of a fan's circle in a direction from its centre."""
    (x, y), radius = FanLayout.get_center(fan), FanLayout.get_radius(fan)
    angle = math.radians(direction)
    return int(x + radius * math.cos(angle)), int(y + radius * math.sin(angle))


class TargetArea(JavaSpellingCheck):
    """Where the cards that leave a hand slide to, at `slide_step` pixels a cycle; 0 jumps."""

    def __init__(
        self,
        target_location: LocationLike,
        card_orientation: CardOrientation = CardOrientation.NORTH,
        slide_step: float = 10,
        on_top: bool = True,
    ) -> None:
        self.__orientation = checked(card_orientation, CardOrientation)
        self.__step = number(slide_step, "A slide step", 0)
        self.__cell, self.__on_top = to_place(target_location), on_top

    def get_target_location(self) -> Location:
        """Where the cards slide to."""
        return Location(*self.__cell)

    def get_card_orientation(self) -> CardOrientation:
        """Where the top of a card points when it arrives."""
        return self.__orientation

    def get_slide_step(self) -> float:
        """The pixels that a card slides in a cycle."""
        return self.__step

    def is_on_top(self) -> bool:
        """Whether a card slides above the others."""
        return self.__on_top
