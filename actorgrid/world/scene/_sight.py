"""Finds the actors whose pictures may reach into a box, at a cost that follows their number."""

from collections.abc import Iterator
from itertools import product
from math import hypot
from typing import Generic, Protocol, TypeVar

from ...graphics._pictures import Picture
from ...graphics._pose import Effects, Glide

_SMALLEST = 128
Squares = tuple[tuple[int, range, range], ...]
"""For each size of square: that size, and some columns and rows."""


class _Drawn(Protocol):
    pictures: tuple[Picture, ...]
    glide: Glide
    effects: Effects | None
    held: tuple[tuple[float, Picture | None], ...]
    listed: bool


D = TypeVar("D", bound=_Drawn)


class Sight(Generic[D]):
    """Files each actor in one square, of a size that its picture leaves by at most half."""

    def __init__(self, everyone: list[D]) -> None:
        self.unfiled = set(everyone)
        """Those that have changed. They are filed when somebody next looks."""
        self.version = 0
        self._squares: dict[int, dict[tuple[int, int], set[D]]] = {}
        self._places: dict[D, tuple[int, int, int]] = {}

    def drop(self, state: D) -> None:
        """Forget an actor."""
        self.unfiled.discard(state)
        if place := self._places.pop(state, None):
            squares, square = self._squares[place[0]], place[1:]
            squares[square].remove(state)
            if not squares[square]:
                del squares[square]

    def squares(self, left: float, top: float, right: float, bottom: float) -> Squares:
        """Those that matter for a box. While they and `version` stay, so do the actors."""
        while self.unfiled:
            if (state := self.unfiled.pop()).listed:
                self._file(state)
        return tuple(
            (side, _span(left, right, side), _span(top, bottom, side)) for side in self._squares
        )

    def within(self, squares: Squares) -> Iterator[D]:
        """The actors of some squares, in no order."""
        for side, columns, rows in squares:
            filed = self._squares[side]
            if len(columns) * len(rows) <= len(filed):
                for square in product(columns, rows):
                    yield from filed.get(square, ())
            else:
                for (column, row), states in filed.items():
                    if column in columns and row in rows:
                        yield from states

    def _file(self, state: D) -> None:
        x0, y0, x, y = state.glide[:4]
        pictures, reach = state.pictures, 0.0
        if state.held:
            pictures += tuple(picture for _, picture in state.held if picture)
        for p in pictures:
            reach = max(reach, hypot(max(-p.left, p.width + p.left), max(-p.top, p.height + p.top)))
        if state.effects:
            reach *= max(state.effects.scale[:2])
        reach, side = reach + max(abs(x - x0), abs(y - y0)), _SMALLEST
        while side < 2 * reach:
            side *= 2
        place = side, int(x // side), int(y // side)
        if place != self._places.get(state):
            self.drop(state)
            self._places[state] = place
            self._squares.setdefault(side, {}).setdefault(place[1:], set()).add(state)
            self.version += 1


def _span(low: float, high: float, side: int) -> range:
    return range(int((low - side / 2) // side), int((high + side / 2) // side) + 1)
