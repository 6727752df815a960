"""The rules of freestyle Gomoku: five or more in a line win, and no move is forbidden."""

from __future__ import annotations

from collections.abc import Callable, Sequence

SIZE = 15

Cell = tuple[int, int]

CELLS = tuple((x, y) for y in range(SIZE) for x in range(SIZE))
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Board:
    """A game in progress. Black is 0 and begins, white is 1; a move is (x, y) from the top left."""

    def __init__(self) -> None:
        self._stones: dict[Cell, int] = {}  # in the order of play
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
        return list(self._stones)

    @property
    def to_move(self) -> int:
        """The player whose turn it is."""
        return len(self._stones) % 2

    @property
    def winning_cells(self) -> list[Cell]:
        """Every point of the winning lines; none while nobody has won."""
        cells: set[Cell] = set()
        if self._stones:
            # Play stops at a five, so only the last stone can have made one.
            (x, y), player = next(reversed(self._stones.items()))
            for dx, dy in DIRECTIONS:
                ahead = self.run_length((x, y), dx, dy, player)
                behind = self.run_length((x, y), -dx, -dy, player)
                if behind + 1 + ahead >= 5:
                    cells.update((x + i * dx, y + i * dy) for i in range(-behind, ahead + 1))
        return sorted(cells)

    @property
    def winner(self) -> int | None:
        """The player with five in a line, if any."""
        return 1 - self.to_move if self.winning_cells else None

    @property
    def is_over(self) -> bool:
        """Whether the board is full or somebody has won."""
        return len(self._stones) == len(CELLS) or bool(self.winning_cells)

    def owner(self, x: int, y: int) -> int | None:
        """The player whose stone is on that point, if any."""
        return self._stones.get((x, y))

    def run_length(self, beside: Cell, dx: int, dy: int, player: int) -> int:
        """How many stones of the player follow a point without a gap, in steps of (dx, dy)."""
        x, y = beside
        steps = 1
        while self._stones.get((x + steps * dx, y + steps * dy)) == player:
            steps += 1
        return steps - 1

    def legal_moves(self) -> list[Cell]:
        """The empty points; none once the game is over."""
        return [] if self.is_over else [cell for cell in CELLS if cell not in self._stones]

    def play(self, move: Sequence[int]) -> None:
        """Place a stone. An illegal move raises ValueError and changes nothing."""
        match move:
            case [x, y] if type(x) is type(y) is int and 0 <= x < SIZE and 0 <= y < SIZE:
                if self.is_over:
                    raise ValueError("The game is over.")
                if (x, y) in self._stones:
                    raise ValueError(f"There is a stone on {(x, y)}; choose an empty point.")
                self._stones[x, y] = self.to_move
                self._changed()
            case _:
                raise ValueError(f"A move is (x, y), each from 0 to {SIZE - 1}, not {move!r:.40}.")

    def undo(self) -> None:
        """Take back the last stone; ValueError if there is none."""
        if not self._stones:
            raise ValueError("There is no stone to take back.")
        self._stones.popitem()
        self._changed()

    def clear(self) -> None:
        """Take all stones away."""
        self._stones.clear()
        self._changed()

    def copy(self) -> Board:
        """An independent board with the same moves."""
        twin = Board()
        twin._stones = self._stones.copy()
        return twin

    def _changed(self) -> None:
        for observer in self._observers.copy():
            observer()

    def __repr__(self) -> str:
        marks = [{0: "X", 1: "O", None: "."}[self.owner(*cell)] for cell in CELLS]
        return "\n".join(" ".join(marks[i : i + SIZE]) for i in range(0, len(marks), SIZE))
