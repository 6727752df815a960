"""A series of games between a host and a guest: who may do what, and when.

Both programs keep a Match and apply the same actions in the same order, so they stay equal.
"""

from __future__ import annotations

from typing import NamedTuple

from ..rules import Board, Cell

HOST, GUEST = 0, 1
"""The two seats. Colours swap from game to game, seats do not."""


class Action(NamedTuple):
    """Something that a player does. `stamp` says which position they were looking at."""

    seat: int
    stamp: int
    verb: str
    what: Cell | str | None = None

    @classmethod
    def read(cls, data: object) -> Action:
        """The action in decoded JSON. ValueError if it is none."""
        match data:
            case [int(seat), int(stamp), str(verb), what] if _are_ints(seat, stamp):
                if what is None or isinstance(what, str):
                    return cls(seat, stamp, verb, what)
                if isinstance(what, list) and len(what) == 2 and _are_ints(*what):
                    return cls(seat, stamp, verb, (what[0], what[1]))
        raise ValueError("An action is [seat, stamp, verb, what].")


class Result(NamedTuple):
    """How a game ended: "five", "resigned", "agreed" or "full". A draw has no winning seat."""

    winner: int | None
    cause: str


class Match:
    """The board, and what the players have agreed on or offered."""

    def __init__(self) -> None:
        self.board = Board()
        self.log: list[Action] = []
        self.black = HOST
        self.playing = False
        self.ready: set[int] = set()
        self.offer: Action | None = None
        self.result: Result | None = None
        self.wins = [0, 0]
        self.stamp = 0
        """Rises with each new position, so that an action meant for an older one is refused."""
        self._first_stamp = 0

    def color_of(self, seat: int) -> int:
        """0 for black, 1 for white."""
        return int(seat != self.black)

    def allows(self, action: Action) -> bool:
        """Whether the action can be applied now."""
        seat, stamp, verb, what = action
        if seat not in (HOST, GUEST):
            return False
        if verb == "resign":  # It holds for the whole game, even if a move has crossed it.
            return self.playing and what is None and self._first_stamp <= stamp <= self.stamp
        if stamp != self.stamp:
            return False
        if not self.playing:
            return (verb, what) == ("start", None) and seat not in self.ready
        offered = self.offer.what if self.offer and self.offer.seat != seat else None
        match verb, what:
            case "move", _:
                is_turn = self.board.to_move == self.color_of(seat)
                return is_turn and what in self.board.legal_moves()
            case "offer", "undo":
                return not self.offer and len(self.board.moves) > self.color_of(seat)
            case "offer", "draw":
                return not self.offer or offered == "draw"
            case "accept" | "decline", str():
                return what == offered
        return False

    def apply(self, action: Action) -> None:
        """Carry an action out. One that is not allowed raises ValueError and changes nothing."""
        if not self.allows(action):
            raise ValueError("That is against the rules, or comes too late.")
        self.log.append(action)
        match action.verb, action.what:
            case "start", _:
                self._start(action.seat)
            case "move", tuple(cell):
                self._move(action.seat, cell)
            case "resign", _:
                self._finish(Result(1 - action.seat, "resigned"))
            case "offer", _ if not self.offer:
                self.offer = action
            case "offer" | "accept", "draw":  # Two offers of a draw make an agreement.
                self._finish(Result(None, "agreed"))
            case "accept", "undo":
                self._take_back(1 - action.seat)
            case "decline", _:
                self.offer = None

    def _start(self, seat: int) -> None:
        self.ready.add(seat)
        if len(self.ready) == 2:
            if self.result:
                self.black = 1 - self.black
            self.playing, self.ready, self.result = True, set(), None
            self._next_position()
            self._first_stamp = self.stamp
            self.board.clear()

    def _move(self, seat: int, cell: Cell) -> None:
        self._next_position()
        self.board.play(cell)
        if self.board.is_over:
            self._finish(Result(seat, "five") if self.board.winning_cells else Result(None, "full"))

    def _take_back(self, seat: int) -> None:
        """Undo that player's last stone, and the answer to it if there is one."""
        self._next_position()
        self.board.undo()
        if self.board.to_move != self.color_of(seat):
            self.board.undo()

    def _finish(self, result: Result) -> None:
        self._next_position()
        self.playing, self.result = False, result
        if result.winner is not None:
            self.wins[result.winner] += 1

    def _next_position(self) -> None:
        self.stamp += 1
        self.offer = None


def _are_ints(*values: object) -> bool:
    return all(type(value) is int for value in values)
