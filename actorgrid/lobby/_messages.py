"""What a lobby's server and its clients must agree on."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

SERVER = "lobby server"
PAGE = 12
HOLD_MS = 60_000
NAME_LENGTH = 24
CHAT_LENGTH = 200
MOST_SEATS = 8
MOST_SECONDS = 86_400
MOST_CHARACTERS = 1_000_000
LINE_BYTES = 8000
"""A longer message goes in parts."""
SECOND_VERSION = "v2-"
"""A client that knows views, spectators and clocks begins its `run` with this."""

JSON_ADVICE = "Give an Enum's name, a card's number, an object's fields, or a set as a sorted list."

_PART_LENGTH = 1900  # A character takes up to four bytes.


class LobbyTable(NamedTuple):
    """Who sits at a table, and how their game stands."""

    number: int
    names: Sequence[str] = ("", "")
    seats: Sequence[str] = ("free", "free")
    """Each is "free", "taken", "ready", "away" or "computer"."""
    phase: str = "waiting"
    """Or "playing", or how the game ended: "over", "resigned", "forfeit", "timeout", "failed"."""
    winner: int | None = None


class NotJsonError(TypeError):
    """The rules have given something that cannot be sent."""


def room_of(name: str) -> str:
    """Each game has a room of its own, so that a client never talks to another game's server."""
    return f"lobby {name}"


def is_clock(seconds: Any) -> bool:
    """Whether a table can have that time for each player."""
    return seconds is None or (type(seconds) in (int, float) and 1 <= seconds <= MOST_SECONDS)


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


def parts_of(line: str) -> list[str]:
    """The lines that carry a message of any length."""
    if len(line) <= _PART_LENGTH or len(line.encode(errors="replace")) <= LINE_BYTES:
        return [line]
    starts = range(0, len(line), _PART_LENGTH)
    return [
        encode("Part", len(starts) - 1 - index, line[start : start + _PART_LENGTH])
        for index, start in enumerate(starts)
    ]


def packed(move: Any) -> list[int] | dict[str, Any]:
    """A move of a game without secrets on the wire: its whole numbers, or else itself, wrapped."""
    numbers = list(move) if isinstance(move, Sequence) else [move]
    is_plain = numbers and all(isinstance(n, int) and not isinstance(n, bool) for n in numbers)
    return numbers if is_plain else {"move": move}


def key_of(move: object) -> str:
    """The same text for a move and for what JSON makes of it."""
    try:
        text = json.dumps(move)
        return json.dumps(json.loads(text), sort_keys=True) if "{" in text else text
    except (TypeError, ValueError, RecursionError) as error:
        raise NotJsonError(
            f"A move must be a JSON value, such as 4, (2, 3) or 'e2e4': {error}. {JSON_ADVICE}"
        ) from None


def keyed(moves: Iterable[Any]) -> dict[str, Any]:
    """The moves of a game without secrets, by the key of their form on the wire."""
    return {key_of(packed(move)): move for move in moves}


def read_seat(entry: Any, sides: int) -> tuple[int, int] | None:
    """A table's number and a side, if that is what has come."""
    match entry:
        case [int(number), int(side)] if 0 <= side < sides:
            return number, side
    return None


def read_table(entry: Any) -> LobbyTable | None:
    """A table, if that is what has come."""
    match entry:
        case [int(), list(names), list(seats), str(), int() | None as winner]:
            fits = len(names) == len(seats) and winner in (None, *range(len(seats)))
            if fits and all(isinstance(word, str) for word in names + seats):
                return LobbyTable._make(entry)
    return None
