"""The rules of Reversi, as Othello plays it. A player with no move passes automatically."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .bitboard import flipped, playable

SIZE = 8

Cell = tuple[int, int]


class _Turn(NamedTuple):
    discs: tuple[int, int]  # a bitboard for each player
    to_move: int
    move: Cell = (-1, -1)  # the move that led here
    passed: int | None = None
    is_over: bool = False


def _bit(x: int, y: int) -> int:
    return 1 << (y * SIZE + x) if 0 <= x < SIZE and 0 <= y < SIZE else 0


def _cells(bits: int) -> list[Cell]:
    return [(square % SIZE, square // SIZE) for square in range(SIZE**2) if bits >> square & 1]


class Board:
    """A game in progress. Black is 0 and begins, white is 1; a move is (x, y) from the top left."""

    def __init__(self) -> None:
        self._turns = [_Turn((_bit(3, 4) | _bit(4, 3), _bit(3, 3) | _bit(4, 4)), to_move=0)]

    @property
    def moves(self) -> list[Cell]:
        """The squares played so far. Passes are not listed."""
        return [turn.move for turn in self._turns[1:]]

    @property
    def to_move(self) -> int:
        """The player whose turn it is; after a pass, the one who has just moved."""
        return self._turns[-1].to_move

    @property
    def passed(self) -> int | None:
        """The player whom the last move forced to pass, if any. The game's end is not a pass."""
        return self._turns[-1].passed

    @property
    def is_over(self) -> bool:
        """Whether neither player can move."""
        return self._turns[-1].is_over

    @property
    def winner(self) -> int | None:
        """The player with more discs at the end; None before then and in a draw."""
        if not self.is_over or self.count(0) == self.count(1):
            return None
        return max((0, 1), key=self.count)

    @property
    def bitboards(self) -> tuple[int, int]:
        """The discs of the player to move and of the other, with bit 8 * y + x for (x, y)."""
        discs = self._turns[-1].discs
        return discs[self.to_move], discs[1 - self.to_move]

    def owner(self, x: int, y: int) -> int | None:
        """The player whose disc is on that square, if any."""
        black, white = self._turns[-1].discs
        bit = _bit(x, y)
        return 0 if black & bit else 1 if white & bit else None

    def count(self, player: int) -> int:
        """How many discs the player has."""
        return self._turns[-1].discs[player].bit_count()

    def legal_moves(self) -> list[Cell]:
        """The squares open to the player to move; none only once the game is over."""
        return _cells(playable(*self.bitboards))

    def flips(self, move: Sequence[int]) -> list[Cell]:
        """The discs that the move would turn; none if it is illegal."""
        try:
            return _cells(self._turned_by(move))
        except ValueError:
            return []

    def play(self, move: Sequence[int]) -> None:
        """Place a disc. An illegal move raises ValueError and changes nothing."""
        turned = self._turned_by(move)
        x, y = move
        player = self.to_move
        mine, theirs = self.bitboards
        mine, theirs = mine | turned | _bit(x, y), theirs ^ turned
        discs = (theirs, mine) if player else (mine, theirs)
        if playable(theirs, mine):
            self._turns.append(_Turn(discs, 1 - player, (x, y)))
        elif playable(mine, theirs):
            self._turns.append(_Turn(discs, player, (x, y), passed=1 - player))
        else:
            self._turns.append(_Turn(discs, 1 - player, (x, y), is_over=True))

    def undo(self) -> None:
        """Take back the last disc, and any pass that it forced; ValueError if there is none."""
        if len(self._turns) == 1:
            raise ValueError("There is no disc to take back.")
        self._turns.pop()

    def copy(self) -> Board:
        """An independent board with the same moves."""
        twin = Board()
        twin._turns = self._turns.copy()
        return twin

    def _turned_by(self, move: object) -> int:
        match move:
            case [int(x), int(y)] if type(x) is type(y) is int and _bit(x, y):
                if self.is_over:
                    raise ValueError("The game is over.")
                if self.owner(x, y) is None and (turned := flipped(*self.bitboards, y * SIZE + x)):
                    return turned
                raise ValueError(f"{(x, y)} is taken or turns no disc; try {self.legal_moves()}.")
        raise ValueError(f"A move is a square (x, y) from 0 to {SIZE - 1}, not {move!r:.40}.")

    def __repr__(self) -> str:
        mark = {0: "X", 1: "O", None: "."}
        return "\n".join(" ".join(mark[self.owner(x, y)] for x in range(SIZE)) for y in range(SIZE))
