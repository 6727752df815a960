"""What a lobby's server and its clients must agree on."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..values._awt import Color, ColorLike

SERVER = "lobby server"
PAGE = 12
HOLD_MS = 60_000
NAME_LENGTH = 24
CHAT_LENGTH = 200


@dataclass(frozen=True)
class LobbyGame:
    """A two-player game, as a lobby needs to know it."""

    name: str
    rules: Callable[[], Any]
    """Makes a board with `to_move`, `legal_moves()`, `play(move)`, `is_over` and `winner`."""
    sides: tuple[str, str] = ("First", "Second")
    colors: tuple[ColorLike, ColorLike] = (Color(255, 176, 97), Color(110, 190, 255))
    changes: Callable[[Any, Any], object] | None = None
    """`changes(board, move)` says, in what JSON can hold, what a move is about to change."""
    computer: Callable[[Any, str, Callable[[], bool]], object] | None = None
    """`computer(board, level, wanted)` gives a move. It may give up once `wanted()` is false."""
    levels: Sequence[str] = ("normal",)

    def __post_init__(self) -> None:
        if not callable(self.rules):
            raise TypeError("A game's rules are a class, not an object. Write Board, not Board().")
        board = self.rules()
        kind = type(board).__name__
        for name in ("legal_moves", "play"):
            if not callable(getattr(board, name, None)):
                raise TypeError(f"{kind} needs a method {name}.")
        for name in ("to_move", "is_over", "winner"):
            if not hasattr(board, name) or callable(getattr(board, name)):
                raise TypeError(f"{kind} needs {name} as a field, or as a method with @property.")
        if board.to_move != 0:
            raise ValueError(f"Players are 0 and 1, so {kind}.to_move must begin at 0.")


class LobbyTable(NamedTuple):
    """Who sits at a table, and how their game stands."""

    number: int
    names: Sequence[str] = ("", "")
    seats: Sequence[str] = ("free", "free")
    """Each is "free", "taken", "ready", "away" or "computer"."""
    phase: str = "waiting"
    """One of "waiting" and "playing", or how the game ended: "over", "resigned" or "forfeit"."""
    winner: int | None = None


def room_of(game: LobbyGame) -> str:
    """Each game has a room of its own, so that a client never talks to another game's server."""
    return f"lobby {game.name}"


def encode(*message: object) -> str:
    """A message as a line."""
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


def decode(line: str) -> list[Any]:
    """The message in a line, or an empty one. True would pass for 1, so it is refused too."""
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return []
    return message if isinstance(message, list) and bool not in map(type, message) else []


def numbers_of(move: Any) -> list[int]:
    """A move on the wire."""
    return list(move) if isinstance(move, Sequence) else [move]


def legal_move(board: Any, numbers: object) -> Any:
    """The board's own form of the move that has these numbers; None unless it is legal."""
    if board.is_over or not isinstance(numbers, list) or set(map(type, numbers)) != {int}:
        return None
    return next((move for move in board.legal_moves() if numbers_of(move) == numbers), None)
