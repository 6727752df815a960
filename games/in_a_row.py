"""What the rules of Four in a Row and Gomoku share: so many pieces in a line win."""

import copy
from typing import Self

Cell = tuple[int, int]

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class InARow:
    """The players are 0, who begins, and 1. Cells count from the top left.

    A subclass says what a move is, with `moves`, `legal_moves` and `play`.
    """

    def __init__(self, columns: int, rows: int, winning_length: int) -> None:
        self._columns, self._rows, self._winning_length = columns, rows, winning_length
        self._owners: dict[Cell, int] = {}  # in the order of play

    @property
    def to_move(self) -> int:
        """The player whose turn it is."""
        return len(self._owners) % 2

    @property
    def winning_cells(self) -> list[Cell]:
        """Every cell of the winning lines; none while nobody has won."""
        cells: set[Cell] = set()
        if self._owners:
            # Play stops at a win, so only the last piece can have made a line.
            (x, y), player = next(reversed(self._owners.items()))
            for dx, dy in DIRECTIONS:
                ahead = self.run_length((x, y), dx, dy, player)
                behind = self.run_length((x, y), -dx, -dy, player)
                if behind + 1 + ahead >= self._winning_length:
                    cells.update((x + i * dx, y + i * dy) for i in range(-behind, ahead + 1))
        return sorted(cells)

    @property
    def winner(self) -> int | None:
        """The player with a winning line, if any."""
        return 1 - self.to_move if self.winning_cells else None

    @property
    def is_over(self) -> bool:
        """Whether the board is full or somebody has won."""
        return len(self._owners) == self._columns * self._rows or bool(self.winning_cells)

    def owner(self, x: int, y: int) -> int | None:
        """The player whose piece is in that cell, if any."""
        return self._owners.get((x, y))

    def run_length(self, beside: Cell, dx: int, dy: int, player: int) -> int:
        """How many pieces of the player follow a cell without a gap, in steps of (dx, dy)."""
        x, y = beside
        steps = 1
        while self._owners.get((x + steps * dx, y + steps * dy)) == player:
            steps += 1
        return steps - 1

    def undo(self) -> None:
        """Take back the last move; ValueError if there is none."""
        if not self._owners:
            raise ValueError("There is no move to take back.")
        self._owners.popitem()

    def copy(self) -> Self:
        """An independent board with the same moves."""
        twin = copy.copy(self)
        twin._owners = self._owners.copy()
        return twin

    def __repr__(self) -> str:
        marks = {0: "X", 1: "O", None: "."}
        rows = ([marks[self.owner(x, y)] for x in range(self._columns)] for y in range(self._rows))
        return "\n".join(" ".join(row) for row in rows)
