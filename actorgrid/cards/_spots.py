"""Works out how each card lies under a layout."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ._layouts import CardAlignment, ColumnLayout, FanLayout, HandLayout, RowLayout, Turned, on_arc

Line = RowLayout | ColumnLayout


class Spot(NamedTuple):
    """How one card lies."""

    cell: tuple[int, int]
    angle: float
    scale: float

    def raised(self, distance: float) -> "Spot":
        """Pushed towards the card's top, by a distance at scale 1."""
        (x, y), angle, far = self.cell, math.radians(self.angle), distance * self.scale
        return self._replace(
            cell=(round(x + far * math.sin(angle)), round(y - far * math.cos(angle)))
        )


def spots(
    layout: HandLayout, count: int, card_size: tuple[int, int], reach: float | None = None
) -> list[Spot]:
    """How a number of cards lie. While a hand opens, `reach` is a line's length or a fan's end."""
    scale = HandLayout.get_scale_factor(layout)
    if isinstance(layout, FanLayout):
        start = FanLayout.get_start_dir(layout)
        end = FanLayout.get_end_dir(layout) if reach is None else reach
        step = -end if end < 0 else max(end - start, 0) / max(count - 1, 1)
        directions = [start + i * step for i in range(count) if FanLayout.get_radius(layout) >= 10]
        return [Spot(on_arc(layout, d), d + 90, scale) for d in directions]
    assert isinstance(layout, Turned)
    (x, y), angle = HandLayout.get_hand_location(layout), Turned.get_rotation_angle(layout)
    if not isinstance(layout, Line):
        return [Spot((x, y), angle, scale)] * count
    length, side = _length(layout) if reach is None else int(reach), side_of(layout, card_size)
    gap = -length if length < 0 else min(max(length - side, 0) // max(count - 1, 1), side)
    first = {
        CardAlignment.FIRST: 0,
        CardAlignment.MIDDLE: -(count // 2) * gap + (0 if count % 2 else gap // 2),
        CardAlignment.LAST: (1 - count) * gap,
    }[RowLayout.get_card_alignment(layout)]
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    across, down = (cos, sin) if isinstance(layout, RowLayout) else (-sin, cos)
    return [
        Spot((x + int(offset * across), y + int(offset * down)), angle, scale)
        for offset in (first + i * gap for i in range(count))
    ]


def side_of(layout: HandLayout, card_size: tuple[int, int]) -> int:
    """How much of a line one card covers; 0 for the other layouts."""
    side = card_size[isinstance(layout, ColumnLayout)] * HandLayout.get_scale_factor(layout)
    return int(side) if isinstance(layout, Line) else 0


def reaches(layout: HandLayout, start: int) -> Sequence[float]:
    """The stages by which the hand opens. A row or column opens from the length `start`."""
    if isinstance(layout, FanLayout):
        first, last = FanLayout.get_start_dir(layout), FanLayout.get_end_dir(layout)
        return [first + i for i in range(math.ceil(last - first))]
    return range(start, _length(layout), 10) if isinstance(layout, Line) else []


def _length(line: Line) -> int:
    if isinstance(line, RowLayout):
        return RowLayout.get_row_width(line)
    return ColumnLayout.get_column_height(line)
