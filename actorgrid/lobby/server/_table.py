"""One table on the server: who comes and goes, and what they may ask for."""

from typing import Any

from ...net._wire import one_line
from .. import _messages as wire
from .._rules import computer_levels
from .._words import N_, Sentence, minutes
from ._clocks import Clocks
from ._contest import Contest
from ._seats import Guest, Seat


class Table(Contest):
    """A contest with a door."""

    is_asleep = False
    """It was restored, and none of its players is back yet."""

    # Coming and going

    def seat(self, seat: Seat) -> None:
        """Give a free seat away, or admit a spectator."""
        if seat.side is None:
            self.spectators.append(seat)
            self._show(seat)
            return
        self._clear()
        self.seats[seat.side] = seat
        self._show(seat)
        self.say(N_("{name} sits down as {side}.", name=seat.name, side=seat.side))
        self.changed()

    def give_back(self, seat: Seat, guest: Guest) -> None:
        """A player has returned."""
        assert seat.guest
        seat.guest.seat, seat.guest = None, guest
        seat.is_away = seat.is_contested = False
        was_stopped = self.is_asleep or self._is_to_move(seat)
        was_missed = not self.is_asleep or sum(bool(other.guest) for other in self.players) > 1
        self.is_asleep = False
        if not seat.is_out:
            seat.level = ""
        self._show(seat)
        if was_missed:
            self.say(N_("{name} is back.", name=seat.name))
        if was_stopped:
            self._prompt()
        self.changed()

    def drop(self, seat: Seat) -> None:
        """A link has ended."""
        if seat.side is None:
            self.spectators.remove(seat)
            return
        seat.is_away, seat.is_ready = True, False
        self.say(N_("{name} has dropped out. The seat is held for a minute.", name=seat.name))
        self.changed()

    def give_up_on(self, seat: Seat) -> None:
        """A held seat's time is over. If the computer plays on, its player may still return."""
        why = N_("{name} has not come back.", name=seat.name)
        others = [other for other in self.players if other.guest and other is not seat]
        if self._goes_on() and any(not (other.is_away and other.level) for other in others):
            self._stand_in(seat, why)
        else:
            self._free(seat, why)

    def _free(self, seat: Seat, why: Sentence) -> None:
        assert seat.side is not None
        if seat.guest:
            seat.guest.seat, seat.guest = None, None
        if not any(other.guest and not (other.is_away and other.level) for other in self.players):
            self.seats, self.clocks.seconds = [None] * len(self.seats), self.game.clock_seconds
            self.is_asleep = False
            self._clear()
        elif self._goes_on():
            seat.is_away = False
            self._stand_in(seat, why)
            return
        else:
            self.seats[seat.side] = None
            if self.phase == "playing":
                self._end("forfeit", 1 - seat.side, why)
                return
        self.say(why)
        self.changed()

    # Requests

    def request(self, seat: Seat, message: list[Any]) -> None:
        """Do what a player or spectator asks, if they may."""
        playing, name = self.phase == "playing", seat.name
        match message:
            case ["Chat", str(text)] if text := one_line(text, wire.CHAT_LENGTH):
                self._log([name, text])
            case ["GetUp"] if seat.side is None and seat.guest:
                seat.guest.seat = None
                self.spectators.remove(seat)
            case _ if seat.side is None:
                pass
            case ["SetDot", *numbers, int(claimed)] if claimed == seat.side:
                self._try_move(seat, numbers)
            case ["Play", int(count), dict(move)] if self.match and count == len(self.match.moves):
                self._try_move(seat, move)
            case ["Ready"] if not playing and not seat.is_ready:
                seat.is_ready = True
                self.changed()
            case ["Resign"] if playing and not seat.is_out:
                self._put_out(seat, "resigned", N_("{name} resigns.", name=name))
            case ["GetUp"]:
                self._free(seat, N_("{name} leaves the table.", name=name))
            case ["Computer", str() | None as level, *wish] if not playing:
                self._seat_computer(level, wish or range(len(self.seats)))
            case ["Clock", seconds] if not playing and wire.is_clock(seconds):
                self._set_clock(seat, seconds)

    def _seat_computer(self, level: str | None, wished: Any) -> None:
        sides = [side for side in range(len(self.seats)) if side in wished]
        free = [side for side in sides if not self.seats[side]]
        computers = [seat for seat in self.players if seat.side in sides and seat.level]
        if level is None and computers:
            seat = computers[-1]
            self._free(seat, N_("{name} leaves the table.", name=seat.name))
        elif level and free and level in computer_levels(self.game):
            self.seat(Seat(self.number, free[0], self._new_name(level), level=level))

    def _set_clock(self, seat: Seat, seconds: float | None) -> None:
        if seconds == self.clocks.seconds:
            return
        self.clocks = Clocks(seconds)
        for other in self.players:  # They agreed to another game.
            other.is_ready = other.is_ready and other is seat
        if seconds:
            self.say(
                N_(
                    "{name} sets the clock: {time} for each player.",
                    name=seat.name,
                    time=minutes(seconds),
                )
            )
        else:
            self.say(N_("{name} turns the clock off.", name=seat.name))
        self._tell_clocks(*self._audience())
        self.changed()
