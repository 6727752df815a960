"""The rules of freestyle Gomoku: five or more in a line win, and no move is forbidden."""

from collections.abc import Callable, Sequence
from typing import Self

from actorgrid_games.in_a_row import DIRECTIONS as DIRECTIONS
from actorgrid_games.in_a_row import Cell as Cell
from actorgrid_games.in_a_row import InARow

SIZE = 15

CELLS = tuple((x, y) for y in range(SIZE) for x in range(SIZE))


class Board(InARow):
    """A game in progress. Black is 0 and begins, white is 1; a move is (x, y) from the top left."""

    def __init__(self) -> None:
        super().__init__(SIZE, SIZE, 5)
        self._observers: list[Callable[[], object]] = []

    def add_observer(self, observer: Callable[[], object]) -> None:
        """Have `observer()` called after each change of the stones. A copy has no observers."""
        self._observers.append(observer)

    def remove_observer(self, observer: Callable[[], object]) -> None:
        """Stop calling an observer."""
        self._observers.remove(observer)

    @property
    def moves(self) -> list[Cell]:
        """The points played so far."""
        return list(self._owners)

    def legal_moves(self) -> list[Cell]:
        """The empty points; none once the game is over."""
        return [] if self.is_over else [cell for cell in CELLS if cell not in self._owners]

    def play(self, move: Sequence[int]) -> None:
        """Place a stone. An illegal move raises ValueError and changes nothing."""
        match move:
            case [x, y] if type(x) is type(y) is int and 0 <= x < SIZE and 0 <= y < SIZE:
                if self.is_over:
                    raise ValueError("The game is over.")
                if (x, y) in self._owners:
                    raise ValueError(f"There is a stone on {(x, y)}; choose an empty point.")
                self._owners[x, y] = self.to_move
                self._changed()
            case _:
                raise ValueError(f"A move is (x, y), each from 0 to {SIZE - 1}, not {move!r:.40}.")

    def undo(self) -> None:
        """Take back the last stone; ValueError if there is none."""
        super().undo()
        self._changed()

    def clear(self) -> None:
        """Take all stones away."""
        self._owners.clear()
        self._changed()

    def copy(self) -> Self:
        """An independent board with the same moves."""
        twin = super().copy()
        twin._observers = []
        return twin

    def _changed(self) -> None:
        for observer in self._observers.copy():
            observer()
