"""One table on the server: its seats, its game and its clocks."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from ..net._wire import one_line
from ..runtime._waiting import delay, now, spawn
from . import _messages as wire
from ._match import Match
from ._messages import LobbyTable
from ._rules import LobbyGame, computer_levels, fewest, has_secrets, usual_level
from ._seats import Guest, Seat
from ._store import Record
from ._words import N_, Sentence, computer_name, in_english, is_computer, minutes

log = logging.getLogger("actorgrid.net")

_COMPUTER_PAUSE_MS, _TICK_MS = 700, 250
_MOVES_PER_LINE = 100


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


class Table:
    """Whatever is done to it is done within `guarded`."""

    def __init__(self, house: House, number: int) -> None:
        self.house, self.game, self.number = house, house.game, number
        self.seats: list[Seat | None] = [None] * len(self.game.sides)
        self.spectators: list[Seat] = []
        self.match: Match | None = None
        self.phase = "waiting"
        self.winner: int | None = None
        self.clock_seconds = self.game.clock_seconds
        self.clocks: list[float] = []
        """The milliseconds that each side has left, as of `_ticked_at`."""
        self.is_asleep = False
        """It was restored, and none of its players is back yet."""
        self._ticked_at: float | None = None
        self._turn = 0
        """Counts up whenever a thinking computer or a running clock is no longer wanted."""

    @property
    def players(self) -> list[Seat]:
        """The seats that are not free."""
        return [seat for seat in self.seats if seat]

    def summary(self, guest: Guest | None = None) -> LobbyTable:
        """The table as the list has it."""
        names = [seat.name if seat else "" for seat in self.seats]
        states = [seat.state if seat else "free" for seat in self.seats]
        would_see_a_draw = self.phase == "failed" and guest and guest.is_old
        phase = "waiting" if would_see_a_draw else self.phase
        return LobbyTable(self.number, names, states, phase, self.winner)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """An error ends this table's game and no other. Its text may tell a secret, so it stays."""
        try:
            yield
        except Exception:
            log.exception(
                "The rules of %s have failed at table %d.", self.game.name, self.number + 1
            )
            self._fail(N_("An error in the rules has ended this game."))
        self.house.flush()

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
        self._tick()
        seat.guest.seat, seat.guest = None, guest
        seat.is_away = seat.is_contested = False
        was_stopped = self.is_asleep or self._is_to_move(seat)
        self.is_asleep = False
        if not seat.is_out:
            seat.level = ""
        self._show(seat)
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
            self.seats, self.clock_seconds = [None] * len(self.seats), self.game.clock_seconds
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

    def _show(self, seat: Seat) -> None:
        if not (guest := seat.listener):
            return
        guest.seat, guest.page = seat, None
        self._send(seat, "Seated", self.summary(guest), seat.side)
        if self.match and self.match.is_secret:
            self._send(seat, "View", self.number, self.match.sight(seat.side), None)
        elif self.match:
            for start in range(0, len(self.match.moves), _MOVES_PER_LINE):
                moves = self.match.moves[start : start + _MOVES_PER_LINE]
                self._send(seat, "Replay", self.number, moves)
        for entry in seat.log:
            self._read_out(seat, entry)
        if self.clock_seconds:
            self._tell_clocks(seat)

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

    def _new_name(self, level: str) -> str:
        names = [seat.name for seat in self.players]
        numbers = range(1, len(self.seats) + 1) if len(self.seats) > 2 else ()
        unused = (n for n in numbers if not any(x.startswith(f"Computer {n} ") for x in names))
        return computer_name(level, next(unused, None))

    def _set_clock(self, seat: Seat, seconds: float | None) -> None:
        if seconds == self.clock_seconds:
            return
        self.clock_seconds, self.clocks = seconds, []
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

    # The game

    def changed(self) -> None:
        """Begin if enough are there and all are ready, and tell the table how it stands."""
        players = self.players
        ready = {seat.state for seat in players} - {"computer"} == {"ready"}
        if self.phase != "playing" and ready and len(players) >= fewest(self.game):
            self._begin()
        for seat in self._audience():
            self._send(seat, "Tables", self.summary(seat.guest))
        self.house.note(self.number, "seats")

    def _begin(self) -> None:
        players = self.players
        self._clear()
        self.seats = [*players, *[None] * (len(self.seats) - len(players))]
        for side, seat in enumerate(players):
            seat.is_ready = False
            if seat.side != side:
                seat.side = side
                self._show(seat)
        match = self.match = Match(self.game, len(players), self.house.new_seed())
        self.phase = "playing"
        for seat in self._audience() if match.is_secret else ():
            self._send(seat, "Tables", self.summary())  # A screen needs the names to draw a view.
            self._send(seat, "View", self.number, match.sight(seat.side), None)
        self.say(N_("The game begins."))
        if self.clock_seconds:
            self.clocks = [1000.0 * self.clock_seconds] * len(players)
            self.say(N_("Each player has {time}.", time=minutes(self.clock_seconds)))
        self._go_on()

    def _clear(self) -> None:
        self.match, self.phase, self.winner, self.clocks = None, "waiting", None, []
        self.stop()
        for seat in self.players:
            if seat.level:  # One that stood in is now a player of its own.
                seat.name = seat.name if is_computer(seat.name) else self._new_name(seat.level)
                seat.guest, seat.is_away = None, False
        for seat in self._audience():
            self._send(seat, "Clear", self.number)
            if self.clock_seconds or seat.side is None:
                self._tell_clocks(seat)

    def _try_move(self, seat: Seat, move: object) -> None:
        if self._is_to_move(seat) and not seat.level and self.match and self.match.is_legal(move):
            self._play(move)

    def _play(self, move: object) -> None:
        assert self.match
        match, side = self.match, self.match.to_move
        self.stop()
        changes = match.play(move)
        for seat in self._audience():
            if match.is_secret:
                own = match.moves[-1] if seat.side == side else {}
                event = {"side": side, "account": match.account(seat.side), **own}
                self._send(seat, "View", self.number, match.sight(seat.side), event)
            else:
                self._send(seat, "Moved", self.number, match.moves[-1], side, changes)
        self.house.note(self.number, "moves")
        if side is not None and match.to_move == side and not match.is_secret and match.players < 3:
            self.say(N_("{side} has no move and passes.", side=1 - side))
        self._go_on()

    def _go_on(self) -> None:
        if self.match and self.match.is_over:
            self._end("over", self.match.winner, N_("The game is over."))
        else:
            self._prompt()

    def _prompt(self) -> None:
        """Set the computer thinking, or the player's clock running."""
        self.stop()
        turn = self._turn
        for seat in filter(self._is_to_move, self.players):
            if seat.level:
                spawn(self._think, seat.level, lambda: self._turn == turn)
            elif self.clocks and seat.guest and seat.guest.node:  # Not one whom a restart cut off.
                self._ticked_at = now()
                spawn(self._watch_clock, seat, lambda: self._turn == turn)
        if self.clocks:
            self._tell_clocks(*self._audience())

    def _think(self, level: str, wanted: Callable[[], bool]) -> None:
        with self.guarded():
            if self.match and wanted():
                start, move = now(), self.match.computers_move(level, wanted)
                delay(max(start + _COMPUTER_PAUSE_MS - now(), 0))
                if wanted():
                    self._play(move)

    def _goes_on(self) -> bool:
        """Whether a game runs that the loss of one player does not decide."""
        return self.phase == "playing" and self.match is not None and self.match.players > 2

    def _is_to_move(self, seat: Seat) -> bool:
        return (
            self.phase == "playing" and self.match is not None and self.match.to_move == seat.side
        )

    def _put_out(self, seat: Seat, phase: str, why: Sentence) -> None:
        assert seat.side is not None
        if not self._goes_on():
            self._end(phase, 1 - seat.side, why)
        elif all(other.level or other is seat for other in self.players):
            self._end(phase, None, why)
        else:
            seat.is_out = True
            self._stand_in(seat, why)

    def _stand_in(self, seat: Seat, why: Sentence) -> None:
        if seat.level:
            self.say(why)
        else:
            seat.level = usual_level(self.game)
            self.say(why, N_("The computer plays on for {name}.", name=seat.name))
            if self._is_to_move(seat):
                self._prompt()
        self.changed()

    def _end(self, phase: str, winner: int | None, *why: Sentence) -> None:
        self.stop()
        self.phase, self.winner = phase, winner
        for seat in self.players:
            seat.is_out = False
            if seat.listener:
                seat.level = ""
        champion = None if winner is None else self.seats[winner]
        if champion and (len(self.seats) > 2 or has_secrets(self.game)):
            why += (N_("{name} wins.", name=champion.name),)
        elif winner is not None:
            why += (N_("{side} wins.", side=winner),)
        elif phase == "over":
            why += (N_("It is a draw."),)
        self.say(*why)
        if self.clocks:
            self._tell_clocks(*self._audience())
        self.changed()

    def _fail(self, why: Sentence) -> None:
        self.match = None
        for seat in self.players:
            seat.is_ready = False
        self._end("failed", None, why)

    # Clocks

    def _watch_clock(self, seat: Seat, wanted: Callable[[], bool]) -> None:
        assert seat.side is not None
        while wanted() and self.clocks[seat.side] > 0:
            delay(min(self.clocks[seat.side], _TICK_MS))
            self._tick()
        if wanted():
            with self.guarded():
                self._put_out(seat, "timeout", N_("{name} is out of time.", name=seat.name))

    def _tick(self) -> None:
        """A tick that is far too late means that the server was stopped, which is not counted."""
        if self._ticked_at is not None and self.match and self.match.to_move is not None:
            side, passed = self.match.to_move, min(now() - self._ticked_at, 4 * _TICK_MS)
            self.clocks[side], self._ticked_at = max(self.clocks[side] - passed, 0), now()

    def stop(self) -> None:
        """Stop the clock and the computer."""
        self._tick()
        self._ticked_at, self._turn = None, self._turn + 1

    def _tell_clocks(self, *seats: Seat) -> None:
        self._tick()
        running = self.match.to_move if self.match and self._ticked_at is not None else None
        left = [round(ms) for ms in self.clocks]
        for seat in seats:
            if seat.guest and not seat.guest.is_old:
                self._send(seat, "Clocks", self.number, self.clock_seconds, left, running)

    # Telling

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

    # Outliving the server

    def record(self) -> Record | None:
        """What there is to save; nothing for an empty table."""
        if not self.players:
            return None
        match = self.match
        state = {
            "seats": [seat and seat.saved() for seat in self.seats],
            "phase": self.phase,
            "winner": self.winner,
            "clock_seconds": self.clock_seconds,
            "game": match and {"players": match.players, "seed": match.seed},
        }
        course = {"fingerprint": match and match.fingerprint, "clocks": self.clocks}
        return Record(state, course, match.moves if match else [])

    def restore(self, record: Record) -> None:
        """Hold the seats, and play the moves again."""
        state, course, moves = record
        if len(state["seats"]) != len(self.seats):
            raise ValueError("the number of sides has changed")
        seats = enumerate(state["seats"])
        self.seats = [saved and Seat.restored(self.number, side, saved) for side, saved in seats]
        self.phase, self.winner, self.is_asleep = state["phase"], state["winner"], True
        self.clock_seconds, self.clocks = state["clock_seconds"], course["clocks"]
        if not (game := state["game"]):
            return
        try:
            self.match = Match(self.game, game["players"], game["seed"])
            for move in moves:
                self.match.play(move)
            if self.match.fingerprint != course["fingerprint"]:
                raise ValueError("the same moves lead to another position")
        except Exception as error:
            log.warning("The game at table %d does not fit the rules: %r", self.number + 1, error)
            self._fail(N_("The rules have changed, so this game cannot go on."))
