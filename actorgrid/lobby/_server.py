"""Tables, seats and the last word on every move."""

from __future__ import annotations

import secrets
from collections import deque
from copy import deepcopy
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from ..advice._mistakes import refuse_copy
from ..net._address import DEFAULT_PORT, LOOPBACK, Address
from ..net._hosting import Relay, make_room_for
from ..net._listeners import TcpNodeState
from ..net._node import TcpNode
from ..net._switchboard import RelayLimits
from ..net._wire import one_line
from ..runtime._waiting import delay, now, spawn
from . import _messages as wire
from ._messages import HOLD_MS, PAGE, SERVER, LobbyGame, LobbyTable

_LIMITS = RelayLimits()
_MOST_TABLES = 400  # Their players leave space in the room for those who look or come back.
_REQUEST_MS, _GUEST_CREDIT_MS, _SERVER_CREDIT_MS = 50, 5000, 6000
_NEVER_DROPPED = ('["Join"', '["GetUp"')  # Each works once, and a client does not repeat it.
_LIST_MS, _COMPUTER_PAUSE_MS = 100, 700
_LOG_LINES, _MOVES_PER_LINE = 30, 100
_MOST_HEIRS = 8


class _Debt:
    """Traffic, counted as the time that it takes at the allowed rate."""

    paid_at = float("-inf")

    def add(self, ms: float) -> None:
        self.paid_at = max(self.paid_at, now()) + ms

    def ms(self) -> float:
        return max(self.paid_at - now(), 0)


@dataclass
class _Guest:
    node: str
    key: str = ""
    """The same for every process of one player."""
    run: str = ""
    """The same for every link of one process."""
    page: int | None = None
    seat: _Seat | None = None
    debt: _Debt = field(default_factory=_Debt)
    is_in_doubt: bool = False
    """We have asked whether the process is still there, and have no answer yet."""


@dataclass(eq=False)
class _Seat:
    table: _Table
    side: int
    name: str
    guest: _Guest | None = None
    """None for the computer. A guest who is away keeps the seat."""
    level: str = ""
    state: str = "taken"
    is_contested: bool = False
    """The key had another seat, whose player may yet come back, to find only this one."""
    log: deque[str] = field(default_factory=lambda: deque(maxlen=_LOG_LINES))


@dataclass(eq=False)
class _Table:
    number: int
    board: Any
    moves: list[list[int]] = field(default_factory=list)
    seats: list[_Seat | None] = field(default_factory=lambda: [None, None])
    phase: str = "waiting"
    winner: int | None = None

    def summary(self) -> LobbyTable:
        names = [seat.name if seat else "" for seat in self.seats]
        states = [seat.state if seat else "free" for seat in self.seats]
        return LobbyTable(self.number, names, states, self.phase, self.winner)


def _only_choice(seats: list[_Seat]) -> _Seat | None:
    """Of one key's seats, the held one, if no other can be that of a returning player."""
    possible = [s for s in seats if s.state == "away" or (s.guest and s.guest.is_in_doubt)]
    is_plain = len(possible) == 1 and possible[0].state == "away" and not possible[0].is_contested
    return possible[0] if is_plain else None


class LobbyServer:
    """Runs a game's tables on a relay of its own, until `close` or the program's end.

    `host` and `port` are as for `Relay`. Raises OSError or ValueError with a plain message.
    """

    __getstate__ = refuse_copy

    def __init__(
        self, game: LobbyGame, tables: int = PAGE, host: str = LOOPBACK, port: int = DEFAULT_PORT
    ) -> None:
        if not 1 <= tables <= _MOST_TABLES:
            raise ValueError(f"A lobby has 1 to {_MOST_TABLES} tables, not {tables}.")
        self.__game, self.__id, self.__debt = game, secrets.token_hex(8), _Debt()
        self.__tables = [_Table(number, game.rules()) for number in range(tables)]
        self.__guests: dict[str, _Guest] = {}
        self.__unlisted: set[int] = set()
        limits = RelayLimits(connections=make_room_for(_LIMITS.connections))
        self.__relay = Relay(host, port, limits=limits)
        self.__node = TcpNode(self.__relay.get_address())
        self.__node.add_tcp_node_listener(
            SimpleNamespace(
                node_joined=self.__greet,
                node_left=self.__drop,
                message_received=self.__receive,
                node_state_changed=self.__link_changed,
            )
        )
        self.__node.connect(wire.room_of(game), SERVER)
        if not self.__node.wait_until_connected() or self.__node.get_personal_name() != SERVER:
            error = self.__node.get_error() or "Another program took the server's name. Try again."
            LobbyServer.close(self)
            raise OSError(error)

    def get_address(self) -> Address:
        """The address for clients on this computer."""
        return self.__relay.get_address()

    def get_partner_address(self) -> Address:
        """The address to tell the players."""
        return self.__relay.get_partner_address()

    def get_board(self, table: int) -> Any:
        """A copy of a table's board. Tables count from 0."""
        return deepcopy(self.__tables[table].board)

    def get_number_of_clients(self) -> int:
        """How many clients are connected, with a seat or without."""
        return len(self.__guests)

    def is_running(self) -> bool:
        """False once the server is closed or has lost its relay."""
        return self.__node.get_node_state() is not TcpNodeState.DISCONNECTED

    def close(self) -> None:
        """End all games and free the port."""
        self.__node.disconnect()
        self.__relay.close()
        for table in self.__tables:
            table.seats, table.phase = [None, None], "waiting"

    def __link_changed(self, state: TcpNodeState) -> None:
        if state is TcpNodeState.DISCONNECTED:
            LobbyServer.close(self)  # This leaves no room in which a stranger could take our name.

    def __greet(self, node: str) -> None:
        self.__guests[node] = _Guest(node)
        self.__say_hello(self.__guests[node])

    def __say_hello(self, guest: _Guest) -> None:
        self.__send(guest, wire.encode("Hello", self.__id, len(self.__tables)))

    def __receive(self, node: str, line: str) -> None:
        guest = self.__guests.get(node)
        # The relay would drop a server that answered too much, so the greediest go unanswered.
        credit = _GUEST_CREDIT_MS * (1 - self.__debt.ms() / _SERVER_CREDIT_MS)
        if guest and guest.seat:
            credit = max(credit, 0)  # A game goes on, whatever the others ask for.
        if not guest or (guest.debt.ms() > credit and not line.startswith(_NEVER_DROPPED)):
            return
        guest.debt.add(_REQUEST_MS)
        match wire.decode(line):
            case ["Join", str(key), str(run)] if not guest.key and 16 <= len(key) <= 64:
                guest.key, guest.run = key, run
                self.__admit(guest)
            case ["Join", *_] if guest.is_in_doubt:
                guest.is_in_doubt = False
                self.__offer_seats(guest.key)
            case ["Watch", int(page)] if guest.key and not guest.seat and page >= 0:
                guest.page = page
                self.__send(guest, self.__listing(self.__tables[page * PAGE : (page + 1) * PAGE]))
            case ["SitDown", int(number), int(0 | 1 as side)] if guest.key and not guest.seat:
                if 0 <= number < len(self.__tables):
                    self.__sit_down(guest, self.__tables[number], side)
            case [str(kind), int(number), *rest] if (
                guest.seat and guest.seat.table.number == number
            ):
                self.__request(guest.seat, [kind, *rest])

    def __request(self, seat: _Seat, message: list[Any]) -> None:
        table, side = seat.table, seat.side
        other, playing = table.seats[1 - side], table.phase == "playing"
        match message:
            case ["SetDot", *numbers, int(claimed)] if playing and claimed == side:
                move = wire.legal_move(table.board, numbers)
                if move is not None and table.board.to_move == side:
                    self.__play(seat, move)
            case ["Ready"] if not playing and seat.state != "ready":
                seat.state = "ready"
                self.__changed(table)
            case ["Resign"] if playing:
                self.__end(table, "resigned", 1 - side, f"{seat.name} resigns.")
            case ["GetUp"]:
                self.__free(seat, f"{seat.name} leaves the table.")
            case ["Chat", str(text)] if text := one_line(text, wire.CHAT_LENGTH):
                self.__say(table, text, seat.name)
            case ["Computer", level] if self.__game.computer and level in self.__game.levels:
                if not other:
                    name = f"Computer ({level})"
                    self.__seat(_Seat(table, 1 - side, name, level=level, state="computer"))
            case ["Computer", None] if other and not other.guest and not playing:
                self.__free(other, f"{other.name} leaves the table.")

    def __admit(self, guest: _Guest) -> None:
        """Give a player their seat back. Its own process need not wait for a dead link's end."""
        seats = self.__seats_of(guest.key)
        mine = [seat for seat in seats if seat.guest and seat.guest.run == guest.run]
        self.__call_roll(seats)
        if held := mine[0] if mine else _only_choice(seats):
            self.__give_back(held, guest)
        self.__send(guest, wire.encode("Welcome", held.table.number if held else None))
        if not held:
            self.__list_held(guest, seats)

    def __seats_of(self, key: str) -> list[_Seat]:
        """Two windows of one user with one name have the same key."""
        every = (seat for table in self.__tables for seat in table.seats)
        return [seat for seat in every if seat and seat.guest and seat.guest.key == key]

    def __call_roll(self, seats: list[_Seat]) -> None:
        """A seat that seems to be in use may be the newcomer's, with a dead link."""
        if any(seat.state == "away" for seat in seats):
            for seat in seats:
                if seat.guest and seat.state != "away" and not seat.guest.is_in_doubt:
                    seat.guest.is_in_doubt = True
                    self.__say_hello(seat.guest)

    def __offer_seats(self, key: str) -> None:
        """The player's new process may have come before it was known which seat is theirs."""
        heirs = [guest for guest in self.__guests.values() if guest.key == key and not guest.seat]
        seats = self.__seats_of(key)
        if heirs and (seat := _only_choice(seats)):
            self.__give_back(seat, heirs.pop())
        for heir in heirs[-_MOST_HEIRS:]:
            self.__list_held(heir, seats)

    def __list_held(self, guest: _Guest, seats: list[_Seat]) -> None:
        if held := [[seat.table.number, seat.side] for seat in seats if seat.state == "away"]:
            self.__send(guest, wire.encode("Held", *held))

    def __give_back(self, seat: _Seat, guest: _Guest) -> None:
        assert seat.guest
        if self.__guests.get(seat.guest.node) is seat.guest:
            del self.__guests[seat.guest.node]  # Its link is dead, though the relay still has it.
        seat.guest.seat, seat.guest, seat.state = None, guest, "taken"
        seat.is_contested = False
        self.__show_table(seat)
        self.__say(seat.table, f"{seat.name} is back.")
        self.__changed(seat.table)

    def __drop(self, node: str) -> None:
        guest = self.__guests.pop(node, None)
        if guest and (seat := guest.seat):
            seat.state = "away"
            self.__say(seat.table, f"{seat.name} has dropped out. The seat is held for a minute.")
            self.__changed(seat.table)
            spawn(self.__hold, seat, guest)
            self.__call_roll(self.__seats_of(guest.key))
            self.__offer_seats(guest.key)

    def __hold(self, seat: _Seat, guest: _Guest) -> None:
        for _ in range(HOLD_MS // 500):  # In steps, so that a closed server's program can end.
            delay(500)
            if seat.guest is not guest or seat not in seat.table.seats:
                return
        for twin in self.__seats_of(guest.key):
            twin.is_contested = True
        self.__free(seat, f"{seat.name} has not come back.")

    def __sit_down(self, guest: _Guest, table: _Table, side: int) -> None:
        taken = table.seats[side]
        if taken and taken.state == "away" and taken.guest and taken.guest.key == guest.key:
            self.__give_back(taken, guest)
        elif taken:
            text = f"{taken.name} already has that seat. Choose another."
            self.__send(guest, wire.encode("Refused", text))
        else:
            self.__seat(_Seat(table, side, one_line(guest.node, wire.NAME_LENGTH), guest))

    def __seat(self, seat: _Seat) -> None:
        table = seat.table
        self.__clear(table, "waiting")
        table.seats[seat.side] = seat
        self.__show_table(seat)
        self.__say(table, f"{seat.name} sits down as {self.__game.sides[seat.side]}.")
        self.__changed(table)

    def __show_table(self, seat: _Seat) -> None:
        if guest := seat.guest:
            guest.seat, guest.page, table = seat, None, seat.table
            self.__send(guest, wire.encode("Seated", table.summary(), seat.side))
            for start in range(0, len(table.moves), _MOVES_PER_LINE):
                moves = table.moves[start : start + _MOVES_PER_LINE]
                self.__send(guest, wire.encode("Replay", table.number, moves))
            for line in seat.log:
                self.__send(guest, line)

    def __free(self, seat: _Seat, text: str) -> None:
        table, other = seat.table, seat.table.seats[1 - seat.side]
        table.seats[seat.side] = None
        if seat.guest:
            seat.guest.seat = None
        if not (other and other.guest):
            table.seats = [None, None]
            self.__clear(table, "waiting")
        elif table.phase == "playing":
            self.__end(table, "forfeit", other.side, text)
            return
        self.__say(table, text)
        self.__changed(table)

    def __clear(self, table: _Table, phase: str) -> None:
        table.board, table.moves, table.phase, table.winner = self.__game.rules(), [], phase, None
        self.__tell(table, wire.encode("Clear", table.number))

    def __play(self, seat: _Seat, move: Any) -> None:
        table, board, game = seat.table, seat.table.board, self.__game
        changes = game.changes(board, move) if game.changes else None
        board.play(move)
        table.moves.append(numbers := wire.numbers_of(move))
        self.__tell(table, wire.encode("Moved", table.number, numbers, seat.side, changes))
        if board.is_over:
            self.__end(table, "over", board.winner, "The game is over.")
            return
        if board.to_move == seat.side:
            self.__say(table, f"{game.sides[1 - seat.side]} has no move and passes.")
        self.__prompt(table)

    def __prompt(self, table: _Table) -> None:
        seat, moves, count = table.seats[table.board.to_move], table.moves, len(table.moves)

        def wanted() -> bool:
            return table.phase == "playing" and table.moves is moves and len(moves) == count

        def think() -> None:
            assert seat and self.__game.computer
            start, move = now(), self.__game.computer(deepcopy(table.board), seat.level, wanted)
            delay(max(start + _COMPUTER_PAUSE_MS - now(), 0))
            if wanted():
                self.__play(seat, move)

        if seat and not seat.guest:
            spawn(think)

    def __end(self, table: _Table, phase: str, winner: int | None, text: str) -> None:
        table.phase, table.winner = phase, winner
        result = "It is a draw." if winner is None else f"{self.__game.sides[winner]} wins."
        self.__say(table, f"{text} {result}")
        self.__changed(table)

    def __changed(self, table: _Table) -> None:
        """Begin if both are ready, and tell the table now and the lobby soon."""
        ready = [seat for seat in table.seats if seat and seat.state in ("ready", "computer")]
        if len(ready) == 2:
            for seat in ready:
                seat.state = "taken" if seat.guest else "computer"
            self.__clear(table, "playing")
            self.__say(table, "The game begins.")
            self.__prompt(table)
        self.__tell(table, self.__listing([table]))
        if not self.__unlisted:
            spawn(self.__update_lobby)
        self.__unlisted.add(table.number)

    def __update_lobby(self) -> None:
        """Send each onlooker one message, with the changed tables of their page only."""
        delay(_LIST_MS + self.__debt.ms())
        pages: dict[int | None, list[_Table]] = {}
        while self.__unlisted:
            number = self.__unlisted.pop()
            pages.setdefault(number // PAGE, []).append(self.__tables[number])
        lines = {page: self.__listing(tables) for page, tables in pages.items()}
        for guest in self.__guests.values():
            if guest.page in lines:
                self.__send(guest, lines[guest.page])

    def __listing(self, tables: list[_Table]) -> str:
        return wire.encode("Tables", *(table.summary() for table in tables))

    def __say(self, table: _Table, text: str, speaker: str | None = None) -> None:
        line = wire.encode("Said", table.number, speaker, text)
        for seat in filter(None, table.seats):
            seat.log.append(line)
        self.__tell(table, line)

    def __tell(self, table: _Table, line: str) -> None:
        for seat in table.seats:
            if seat and seat.guest and seat.state != "away":
                self.__send(seat.guest, line)

    def __send(self, guest: _Guest, line: str) -> None:
        size = len(line.encode()) + len(SERVER) + 3
        self.__debt.add(
            1000 * max(size / _LIMITS.bytes_per_second, 1 / _LIMITS.messages_per_second)
        )
        self.__node.send_message(guest.node, line)
