"""Who is at a table, and how they are told things."""

from typing import Any, Protocol

from .. import _messages as wire
from .._rules import LobbyGame
from .._words import Sentence, computer_name, in_english
from ._seats import Guest, Seat


class House(Protocol):
    """What a table needs of its lobby."""

    game: LobbyGame

    def new_seed(self) -> str:
        """For a new game."""

    def send(self, guest: Guest, line: str) -> None:
        """Queue a message."""

    def note(self, number: int, change: str) -> None:
        """Learn that a table's "moves", its "log" or its "seats" have changed."""

    def flush(self) -> None:
        """Save what has changed, and only then send what is queued."""


class Company:
    """The seats and the spectators of one table."""

    def __init__(self, house: House, number: int) -> None:
        self.house, self.game, self.number = house, house.game, number
        self.seats: list[Seat | None] = [None] * len(self.game.sides)
        self.spectators: list[Seat] = []

    @property
    def players(self) -> list[Seat]:
        """The seats that are not free."""
        return [seat for seat in self.seats if seat]

    def _new_name(self, level: str) -> str:
        names = [seat.name for seat in self.players]
        numbers = range(1, len(self.seats) + 1) if len(self.seats) > 2 else ()
        unused = (n for n in numbers if not any(x.startswith(f"Computer {n} ") for x in names))
        return computer_name(level, next(unused, None))

    def say(self, *sentences: Sentence) -> None:
        """Put the server's own words into everyone's log."""
        self._log([None, list(sentences)])

    def _log(self, entry: list[Any]) -> None:
        for seat in (*self.players, *self.spectators):
            if seat.guest:
                seat.log.append(entry)
                self._read_out(seat, entry)
        self.house.note(self.number, "log")

    def _read_out(self, seat: Seat, entry: list[Any]) -> None:
        speaker, words = entry
        if speaker is not None:
            self._send(seat, "Said", self.number, speaker, words)
        elif seat.guest and seat.guest.is_old:
            self._send(seat, "Said", self.number, None, in_english(self.game, words))
        else:
            self._send(seat, "Told", self.number, words)

    def _audience(self) -> list[Seat]:
        return [seat for seat in (*self.players, *self.spectators) if seat.listener]

    def _send(self, seat: Seat, *message: object) -> None:
        if guest := seat.listener:
            if len(line := wire.encode(*message)) > wire.MOST_CHARACTERS:
                raise ValueError(f"A view has at most {wire.MOST_CHARACTERS:,} characters as JSON.")
            self.house.send(guest, line)
