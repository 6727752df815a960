"""A game at one computer, with no screen: whose turn it is, undo and redo, and what counts."""

import secrets
from dataclasses import dataclass, field
from typing import Any


def new_key() -> str:
    """A name that no other saved game has."""
    return secrets.token_hex(8)


@dataclass
class LocalGame:
    """With a `level`, the computer plays the side `computer`."""

    board: Any
    level: str | None = None
    computer: int | None = None
    undone: list[Any] = field(default_factory=list)
    """The moves that redo would play, the next one first."""
    helped: bool = False
    """Whether there has been a hint or an undo."""
    counts: bool = True
    """A game counts for the score once, at its first end. A pasted one never does."""
    resigned: int | None = None
    key: str = field(default_factory=new_key)
    """Where it is saved. Two copies of the program never write to the same place."""

    @property
    def own_side(self) -> int | None:
        """The side of the person who plays the computer."""
        return None if self.computer is None else 1 - self.computer

    @property
    def is_over(self) -> bool:
        """Whether it has been played out or given up."""
        return self.resigned is not None or bool(self.board.is_over)

    @property
    def winner(self) -> int | None:
        """The side that has won, if any."""
        return self.board.winner if self.resigned is None else 1 - self.resigned

    def is_computers_turn(self) -> bool:
        """Whether the game waits for the computer."""
        return not self.is_over and self.board.to_move == self.computer

    def is_at_stake(self) -> bool:
        """Whether it is unfinished, and a person has played in it."""
        return not self.is_over and (self.can_undo() or bool(self.undone))

    def can_undo(self) -> bool:
        """Whether a person has done anything. The computer's opening move does not count."""
        return self.resigned is not None or len(self.board.moves) > (self.computer == 0)

    def play(self, move: Any) -> None:
        """Make a move. One that was not the next to redo ends the redoing."""
        self.board.play(move)
        self.undone = self.undone[1:] if self.undone[:1] == [move] else []

    def undo(self) -> None:
        """Take back a resignation, or else a person's last move and the computer's replies."""
        self.helped = True
        while self.resigned is None:
            self.undone.insert(0, self.board.moves[-1])
            self.board.undo()
            if not self.is_computers_turn():
                break
        self.resigned = None

    def redo(self) -> None:
        """Play again what one undo has taken back."""
        self.play(self.undone[0])
        while self.undone and self.is_computers_turn():
            self.play(self.undone[0])

    def resign(self) -> None:
        """Give up for the side to move, or against the computer for the person."""
        self.resigned = self.board.to_move if self.own_side is None else self.own_side
