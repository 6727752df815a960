"""The rules of Four in a Row. A move is a column, counted from 0 at the left."""

from __future__ import annotations

COLUMNS = 7
ROWS = 6

Cell = tuple[int, int]


class Board:
    """A game in progress. The players are 0, who begins, and 1; cells count from the top left."""

    def __init__(self) -> None:
        self._owners: dict[Cell, int] = {}  # in the order of play

    @property
    def moves(self) -> list[int]:
        """The columns played so far."""
        return [x for x, _ in self._owners]

    @property
    def to_move(self) -> int:
        """The player whose turn it is."""
        return len(self._owners) % 2

    @property
    def winning_cells(self) -> list[Cell]:
        """Every cell of the winning lines; none while nobody has won."""
        if not self._owners:
            return []
        last = next(reversed(self._owners))
        lines = [self._line(last, dx, dy) for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))]
        return sorted({cell for line in lines if len(line) >= 4 for cell in line})

    @property
    def winner(self) -> int | None:
        """The player with four in a row, if any."""
        return 1 - self.to_move if self.winning_cells else None

    @property
    def is_over(self) -> bool:
        """Whether somebody has won or the board is full."""
        return len(self._owners) == COLUMNS * ROWS or self.winner is not None

    def owner(self, x: int, y: int) -> int | None:
        """The player whose token is in that cell, if any."""
        return self._owners.get((x, y))

    def landing_row(self, column: int) -> int | None:
        """The row in which a token dropped into the column comes to rest; None if it is full."""
        return next((y for y in reversed(range(ROWS)) if (column, y) not in self._owners), None)

    def legal_moves(self) -> list[int]:
        """The columns with room; none once the game is over."""
        return [] if self.is_over else [x for x in range(COLUMNS) if (x, 0) not in self._owners]

    def play(self, move: int) -> None:
        """Drop a token. An illegal move raises ValueError and changes nothing."""
        if type(move) is not int or not 0 <= move < COLUMNS:
            raise ValueError(f"A move is a column from 0 to {COLUMNS - 1}, not {move!r:.40}.")
        if self.is_over:
            raise ValueError("The game is over.")
        row = self.landing_row(move)
        if row is None:
            raise ValueError(f"Column {move} is full; choose one of {self.legal_moves()}.")
        self._owners[move, row] = self.to_move

    def undo(self) -> None:
        """Take back the last move; ValueError if there is none."""
        if not self._owners:
            raise ValueError("There is no move to take back.")
        self._owners.popitem()

    def copy(self) -> Board:
        """An independent board with the same moves."""
        twin = Board()
        twin._owners = self._owners.copy()
        return twin

    def _line(self, through: Cell, dx: int, dy: int) -> list[Cell]:
        line = [through]
        for sign in (1, -1):
            x, y = through
            while self.owner(x := x + sign * dx, y := y + sign * dy) == self._owners[through]:
                line.append((x, y))
        return line

    def __repr__(self) -> str:
        marks = {0: "X", 1: "O", None: "."}
        rows = ([marks[self.owner(x, y)] for x in range(COLUMNS)] for y in range(ROWS))
        return "\n".join(" ".join(row) for row in rows)
