"""The course of a game at a table: its beginning, its turns and its end."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...runtime._waiting import delay, now, spawn
from .._messages import LobbyTable
from .._rules import fewest, has_secrets, usual_level
from .._words import N_, Sentence, is_computer, minutes
from ._clocks import TICK_MS, Clocks
from ._company import Company, House
from ._match import Match
from ._seats import Guest, Seat

log = logging.getLogger("actorgrid.net")

_COMPUTER_PAUSE_MS = 700
_MOVES_PER_LINE = 100


class Contest(Company):
    """A company that plays. Whatever is done to it is done within `guarded`."""

    def __init__(self, house: House, number: int) -> None:
        super().__init__(house, number)
        self.match: Match | None = None
        self.phase = "waiting"
        self.winner: int | None = None
        self.clocks = Clocks(self.game.clock_seconds)
        self._turn = 0
        """Counts up whenever a thinking computer or a running clock is no longer wanted."""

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
        except (Exception, SystemExit):
            log.exception(
                "The rules of %s have failed at table %d.", self.game.name, self.number + 1
            )
            self.fail(N_("An error in the rules has ended this game."))
        self.house.flush()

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
        if self.clocks.seconds:
            self._tell_clocks(seat)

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
        self.clocks.wind(len(players))
        if self.clocks.seconds:
            self.say(N_("Each player has {time}.", time=minutes(self.clocks.seconds)))
        self._go_on()

    def _clear(self) -> None:
        self.match, self.phase, self.winner = None, "waiting", None
        self.stop()
        self.clocks.wind(0)
        for seat in self.players:
            if seat.level:  # One that stood in is now a player of its own.
                seat.name = seat.name if is_computer(seat.name) else self._new_name(seat.level)
                seat.guest, seat.is_away = None, False
        for seat in self._audience():
            self._send(seat, "Clear", self.number)
            if self.clocks.seconds or seat.side is None:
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
        if side is not None and match.to_move == side and match.tells_of_passes():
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
            elif self.clocks.left and seat.guest and seat.guest.node:  # Not cut off by a restart.
                self.clocks.run(seat.side)
                spawn(self._watch_clock, seat, lambda: self._turn == turn)
        if self.clocks.left:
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
        if self.clocks.left:
            self._tell_clocks(*self._audience())
        self.changed()

    def fail(self, why: Sentence) -> None:
        """End the game with no result. The players keep their seats."""
        self.match = None
        for seat in self.players:
            seat.is_ready = False
        self._end("failed", None, why)

    def stop(self) -> None:
        """Stop the clock and the computer."""
        self.clocks.run(None)
        self._turn += 1

    def _watch_clock(self, seat: Seat, wanted: Callable[[], bool]) -> None:
        assert seat.side is not None
        while wanted() and (left := self.clocks.read()[seat.side]) > 0:
            delay(min(left, TICK_MS))
        if wanted():
            with self.guarded():
                self._put_out(seat, "timeout", N_("{name} is out of time.", name=seat.name))

    def _tell_clocks(self, *seats: Seat) -> None:
        clocks = self.clocks
        left = [round(ms) for ms in clocks.read()]
        for seat in seats:
            if seat.guest and not seat.guest.is_old:
                self._send(seat, "Clocks", self.number, clocks.seconds, left, clocks.running)
