"""The rules of Four in a Row. A move is a column, counted from 0 at the left."""

from actorgrid_games.in_a_row import Cell as Cell
from actorgrid_games.in_a_row import InARow

COLUMNS = 7
ROWS = 6


class Board(InARow):
    """A game in progress. The players are 0, who begins, and 1; cells count from the top left."""

    def __init__(self) -> None:
        super().__init__(COLUMNS, ROWS, 4)

    @property
    def moves(self) -> list[int]:
        """The columns played so far."""
        return [x for x, _ in self._owners]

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
