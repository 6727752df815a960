"""What a player remembers of a network game, to go on with it after a broken link."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from .pieces import Player
from .rules import Board


@lru_cache(maxsize=4)  # Each message is checked against it, also in a flood.
def _replayed(moves: str) -> Board:
    board = Board()
    for column in moves:
        board.play(int(column))
    return board


class Record(NamedTuple):
    """One side's knowledge. A move counts from the moment at which it is sent or received."""

    player: Player
    number: int
    """Counts the games with this partner."""
    is_first: bool
    moves: str = ""
    """The columns, one digit each."""

    def __str__(self) -> str:
        return f"{self.player.value},{self.number},{self.is_first:d},{self.moves}"

    def board(self) -> Board:
        """The position. ValueError if the moves are against the rules."""
        return _replayed(self.moves).copy()

    def player_of(self, side: int) -> Player:
        """The colour of the board's side 0, which begins, or of its side 1."""
        return Player(self.player.value ^ side ^ (not self.is_first))

    def is_our_turn(self) -> bool:
        """Whether the game goes on with a move of ours."""
        return len(self.moves) % 2 != self.is_first and not self.board().is_over

    def we_ask(self) -> bool:
        """Whether the rematch is ours to ask for: the loser's, or after a draw the second's."""
        board = self.board()
        loser = 1 if board.winner is None else 1 - board.winner
        return board.is_over and self.player_of(loser) == self.player

    def joined_with(self, text: str) -> Record | None:
        """Our record with the partner's last step, which may have been lost on the way.

        None if `text` is not the other side of the same game.
        """
        fields = re.fullmatch("([01]),([0-9]{1,9}),([01]),([0-6]{0,42})", text)
        if not fields:
            return None
        other = Record(Player(int(fields[1])), int(fields[2]), fields[3] == "1", fields[4])
        if other.player == self.player:
            return None
        mirrored = other._seen_by(self.player)
        if mirrored == self or other._may_have_missed(self._seen_by(other.player)):
            return self
        return mirrored if self._may_have_missed(mirrored) else None

    def _seen_by(self, partner: Player) -> Record:
        return self._replace(player=partner, is_first=not self.is_first)

    def _may_have_missed(self, later: Record) -> bool:
        """Whether one message of the partner's leads from this record to that one."""
        try:
            board = self.board()
        except ValueError:
            return False
        if board.is_over:
            return self.we_ask() and later == Record(self.player, self.number + 1, True)
        answers = (self._replace(moves=f"{self.moves}{column}") for column in board.legal_moves())
        return not self.is_our_turn() and later in answers
