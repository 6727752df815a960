"""One game on the server: the only code that touches its rules."""

import inspect
import json
import random
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from .. import _messages as wire
from .._rules import (
    LobbyGame,
    check_board,
    check_sides,
    check_winner,
    counts,
    has_secrets,
    winner_of,
)


class Match:
    """A board, with the seed and the moves that make it again. Any method may raise."""

    def __init__(self, game: LobbyGame, players: int, seed: str) -> None:
        self.game, self.players, self.seed = game, players, seed
        self.is_secret = has_secrets(game)
        self.moves: list[Any] = []
        """In their form on the wire."""
        self._chance = random.Random(f"{seed} module").getstate() if self.is_secret else None
        with self._own_chance():
            arguments = (players, random.Random(seed)) if self.is_secret else ()
            self.board = game.rules(*arguments)
            check_board(self.board, players)
            self._look()

    def is_legal(self, packed: object) -> bool:
        """Whether the side to move may play this."""
        try:
            return wire.key_of(packed) in self._legal
        except wire.NotJsonError:
            return False

    def play(self, packed: object) -> object:
        """Make a legal move, and give the game's `changes`."""
        move = self._legal[wire.key_of(packed)]
        sent = json.loads(wire.encode(self._pack(move)))[0]  # The rules may change their own.
        changes = self.game.changes(self.board, move) if self.game.changes else None
        with self._own_chance():
            self.board.play(move)
            self.moves.append(sent)
            self._look()
        return changes

    def tells_of_passes(self) -> bool:
        """Whether a second move in a row means that the other side has passed.

        Release 1.0.0 took that for granted, in the games that it knew: those of whole numbers.
        """
        if self.is_secret or self.players > 2:
            return False
        usual = 0 if isinstance(self.moves[-1], list) else None
        return getattr(self.board, "passed", usual) is not None

    def sight(self, side: int | None) -> dict[str, Any]:
        """All that a side, or a spectator, may know of the position."""
        moves = list(self._legal.values()) if side == self.to_move else []
        return {
            "view": self._view(side),
            "moves": moves,
            "to_move": self.to_move,
            "players": self.players,
            "count": len(self.moves),
        }

    def account(self, side: int | None) -> object:
        """What the last move did, as a side may know it."""
        account = getattr(self.board, "account", None)
        return self._copied("account", account(side)) if callable(account) else None

    def computers_move(self, level: str, wanted: Callable[[], bool]) -> object:
        """The game's computer gets copies, and in a game with secrets only its side's view."""
        computer, moves = self.game.computer, list(self._legal.values())
        if not computer:
            return self._pack(random.Random(f"{self.seed} {len(self.moves)}").choice(moves))
        if self.is_secret:
            board, moves = json.loads(wire.encode(self._view(self.to_move), moves))
            extra = {"moves": moves} if "moves" in inspect.signature(computer).parameters else {}
        else:
            board, extra = deepcopy(self.board), {}
        move = computer(board, level, wanted, **extra)
        if wanted() and not self.is_legal(self._pack(move)):
            raise ValueError(f"The computer has chosen {move!r}, which is not a legal move.")
        return self._pack(move)

    def _pack(self, move: object) -> object:
        return {"move": move} if self.is_secret else wire.packed(move)

    def _view(self, side: int | None) -> object:
        if side not in self._views:
            self._views[side] = self._copied("view", self.board.view(side))
        return self._views[side]

    def _copied(self, member: str, value: object) -> object:
        """At once, since the rules may fill the same list again for the next side."""
        try:
            return json.loads(json.dumps(value))
        except (TypeError, ValueError) as error:
            raise TypeError(
                f"{type(self.board).__name__}.{member} must give what JSON can hold: {error}. "
                + wire.JSON_ADVICE
            ) from None

    @contextmanager
    def _own_chance(self) -> Iterator[None]:
        """Let the `random` module follow the seed too: a `Deck` shuffles with it."""
        if not self._chance:
            yield
            return
        outer = random.getstate()
        random.setstate(self._chance)
        try:
            yield
        finally:
            self._chance = random.getstate()
            random.setstate(outer)

    def _look(self) -> None:
        board = self.board
        self.is_over = bool(board.is_over)
        self._views: dict[int | None, object] = {}
        check_sides(board, self.players)
        self.to_move = None if self.is_over else int(board.to_move)
        winner = winner_of(board) if self.is_over else None
        self.winner = None if winner is None else int(winner)
        moves = () if self.is_over else board.legal_moves()
        self._legal = {wire.key_of(self._pack(move)): move for move in moves}
        if not self._legal and not self.is_over:
            raise ValueError(
                f"{type(board).__name__} has no legal move, but the game is not over. "
                "Offer a move such as 'pass', or set is_over."
            )
        views = [self._view(side) for side in range(self.players)] if self.is_secret else []
        text = f"{self.to_move} {self.winner} {''.join(self._legal)} {wire.encode(views)}"
        self.fingerprint = zlib.crc32(bytes(sorted(text.encode(errors="replace"))))
        """Differs if a replay ends elsewhere. Order is left out, since that of sets varies."""


def check_deals(game: LobbyGame) -> None:
    """Raise TypeError or ValueError if rules with secrets cannot begin a game properly."""
    for players in counts(game) if has_secrets(game) else ():
        matches: list[Match] = []
        for side in (*range(players), None):
            try:
                matches = matches or [Match(game, players, "trial") for _ in range(2)]
                first, second = (wire.encode(each.sight(side)) for each in matches)
            except Exception as error:
                kind = TypeError if isinstance(error, TypeError) else ValueError
                viewer = "a spectator, view(None)" if side is None else f"{players} players"
                raise kind(f"The rules of {game.name} fail for {viewer}: {error}") from error
            if len(first) > wire.MOST_CHARACTERS:
                raise ValueError(f"A view has at most {wire.MOST_CHARACTERS:,} characters as JSON.")
            if first != second:
                raise ValueError(
                    f"Two games of {game.name} differ although their rng is the same, so none "
                    "could be restored. Take all chance from rng, as in rng.shuffle(cards)."
                )
        if players == len(game.sides):
            check_winner(matches[0].board, lambda: Match(game, len(game.sides), "trial").board)
