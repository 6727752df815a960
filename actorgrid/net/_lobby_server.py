"""Tables, seats and the last word on every move."""

from __future__ import annotations

import secrets
from collections import deque
from copy import deepcopy
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from ..runtime._waiting import delay, now, spawn
from . import _lobby_messages as wire
from ._address import DEFAULT_PORT, LOOPBACK, Address
from ._hosting import Relay, make_room_for
from ._listeners import TcpNodeState
from ._lobby_messages import HOLD_MS, PAGE, SERVER, LobbyGame, LobbyTable
from ._node import TcpNode
from ._switchboard import RelayLimits

_LIMITS = RelayLimits()
_MOST_TABLES = 400  # Their players leave space in the room for those who look or come back.
_REQUEST_MS, _GUEST_CREDIT_MS, _SERVER_CREDIT_MS = 50, 5000, 6000
_NEVER_DROPPED = ('["Join"', '["GetUp"')  # Each works once, and a client does not repeat it.
_LIST_MS, _COMPUTER_PAUSE_MS = 100, 700
_LOG_LINES, _MOVES_PER_LINE = 30, 100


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


@dataclass(eq=False)
class _Seat:
    table: _Table
    side: int
    name: str
    guest: _Guest | None = None
    """None for the computer. A guest who is away keeps the seat."""
    level: str = ""
    state: str = "taken"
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


class LobbyServer:
    """Runs a game's tables on a relay of its own, until `close` or the program's end.

    `host` and `port` are as for `Relay`. Raises OSError or ValueError with a plain message.
    """

    def __init__(
        self, game: LobbyGame, tables: int = PAGE, host: str = LOOPBACK, port: int = DEFAULT_PORT
    ) -> None:
        if not 1 <= tables <= _MOST_TABLES:
            raise ValueError(f"A lobby has 1 to {_MOST_TABLES} tables, not {tables}.")
        self._game, self._id, self._debt = game, secrets.token_hex(8), _Debt()
        self._tables = [_Table(number, game.rules()) for number in range(tables)]
        self._guests: dict[str, _Guest] = {}
        self._unlisted: set[int] = set()
        limits = RelayLimits(connections=make_room_for(_LIMITS.connections))
        self._relay = Relay(host, port, limits=limits)
        self._node = TcpNode(self._relay.get_address())
        self._node.add_tcp_node_listener(
            SimpleNamespace(
                node_joined=self._greet,
                node_left=self._drop,
                message_received=self._receive,
                node_state_changed=self._link_changed,
            )
        )
        self._node.connect(wire.room_of(game), SERVER)
        if not self._node.wait_until_connected() or self._node.get_personal_name() != SERVER:
            error = self._node.get_error() or "Another program took the server's name. Try again."
            self.close()
            raise OSError(error)

    def get_address(self) -> Address:
        """The address for clients on this computer."""
        return self._relay.get_address()

    def get_partner_address(self) -> Address:
        """The address to tell the players."""
        return self._relay.get_partner_address()

    def get_board(self, table: int) -> Any:
        """A copy of a table's board. Tables count from 0."""
        return deepcopy(self._tables[table].board)

    def is_running(self) -> bool:
        """False once the server is closed or has lost its relay."""
        return self._node.get_node_state() is not TcpNodeState.DISCONNECTED

    def close(self) -> None:
        """End all games and free the port."""
        self._node.disconnect()
        self._relay.close()
        for table in self._tables:
            table.seats, table.phase = [None, None], "waiting"

    def _link_changed(self, state: TcpNodeState) -> None:
        if state is TcpNodeState.DISCONNECTED:
            self.close()  # This leaves no room in which a stranger could take our name.

    def _greet(self, node: str) -> None:
        self._guests[node] = guest = _Guest(node)
        self._send(guest, wire.encode("Hello", self._id, len(self._tables)))

    def _receive(self, node: str, line: str) -> None:
        guest = self._guests.get(node)
        # The relay would drop a server that answered too much, so the greediest go unanswered.
        credit = _GUEST_CREDIT_MS * (1 - self._debt.ms() / _SERVER_CREDIT_MS)
        if not guest or (guest.debt.ms() > credit and not line.startswith(_NEVER_DROPPED)):
            return
        guest.debt.add(_REQUEST_MS)
        match wire.decode(line):
            case ["Join", str(key), str(run)] if not guest.key and 16 <= len(key) <= 64:
                guest.key, guest.run = key, run
                self._admit(guest)
            case ["Watch", int(page)] if guest.key and not guest.seat and page >= 0:
                guest.page = page
                self._send(guest, self._listing(self._tables[page * PAGE : (page + 1) * PAGE]))
            case ["SitDown", int(number), int(0 | 1 as side)] if guest.key and not guest.seat:
                if 0 <= number < len(self._tables):
                    self._sit_down(guest, self._tables[number], side)
            case [str(kind), int(number), *rest] if (
                guest.seat and guest.seat.table.number == number
            ):
                self._request(guest.seat, [kind, *rest])

    def _request(self, seat: _Seat, message: list[Any]) -> None:
        table, side = seat.table, seat.side
        other, playing = table.seats[1 - side], table.phase == "playing"
        match message:
            case ["SetDot", *numbers, int(claimed)] if playing and claimed == side:
                move = wire.legal_move(table.board, numbers)
                if move is not None and table.board.to_move == side:
                    self._play(seat, move)
            case ["Ready"] if not playing and seat.state != "ready":
                seat.state = "ready"
                self._changed(table)
            case ["Resign"] if playing:
                self._end(table, "resigned", 1 - side, f"{seat.name} resigns.")
            case ["GetUp"]:
                self._free(seat, f"{seat.name} leaves the table.")
            case ["Chat", str(text)] if text := wire.plain(text, wire.CHAT_LENGTH):
                self._say(table, text, seat.name)
            case ["Computer", level] if self._game.computer and level in self._game.levels:
                if not other:
                    name = f"Computer ({level})"
                    self._seat(_Seat(table, 1 - side, name, level=level, state="computer"))
            case ["Computer", None] if other and not other.guest and not playing:
                self._free(other, f"{other.name} leaves the table.")

    def _seats_of(self, key: str) -> list[_Seat]:
        seats = (seat for table in self._tables for seat in table.seats)
        return [s for s in seats if s and s.guest and s.guest.key == key]

    def _admit(self, guest: _Guest) -> None:
        """Give a player their seat back. Its own process need not wait for a dead link's end."""
        seats = self._seats_of(guest.key)
        mine = [seat for seat in seats if seat.guest and seat.guest.run == guest.run]
        if held := mine or [seat for seat in seats if seat.state == "away"]:
            self._give_back(held[0], guest)
        self._send(guest, wire.encode("Welcome", held[0].table.number if held else None))

    def _give_back(self, seat: _Seat, guest: _Guest) -> None:
        assert seat.guest
        seat.guest.seat, seat.guest, seat.state = None, guest, "taken"
        self._show_table(seat)
        self._say(seat.table, f"{seat.name} is back.")
        self._changed(seat.table)

    def _drop(self, node: str) -> None:
        guest = self._guests.pop(node, None)
        if guest and (seat := guest.seat):
            seat.state = "away"
            self._say(seat.table, f"{seat.name} has dropped out. The seat is held for a minute.")
            self._changed(seat.table)
            spawn(self._hold, seat, guest)
            # The player's new process may have come before the old link was known to be dead.
            heirs = [g for g in self._guests.values() if g.key == guest.key and g.page is not None]
            if heirs:
                self._give_back(seat, heirs[-1])

    def _hold(self, seat: _Seat, guest: _Guest) -> None:
        for _ in range(HOLD_MS // 500):  # In steps, so that a closed server's program can end.
            delay(500)
            if seat.guest is not guest or seat not in seat.table.seats:
                return
        self._free(seat, f"{seat.name} has not come back.")

    def _sit_down(self, guest: _Guest, table: _Table, side: int) -> None:
        if taken := table.seats[side]:
            text = f"{taken.name} already has that seat. Choose another."
            self._send(guest, wire.encode("Refused", text))
        else:
            self._seat(_Seat(table, side, guest.node[: wire.NAME_LENGTH], guest))

    def _seat(self, seat: _Seat) -> None:
        table = seat.table
        self._clear(table, "waiting")
        table.seats[seat.side] = seat
        self._show_table(seat)
        self._say(table, f"{seat.name} sits down as {self._game.sides[seat.side]}.")
        self._changed(table)

    def _show_table(self, seat: _Seat) -> None:
        if guest := seat.guest:
            guest.seat, guest.page, table = seat, None, seat.table
            self._send(guest, wire.encode("Seated", table.summary(), seat.side))
            for start in range(0, len(table.moves), _MOVES_PER_LINE):
                moves = table.moves[start : start + _MOVES_PER_LINE]
                self._send(guest, wire.encode("Replay", table.number, moves))
            for line in seat.log:
                self._send(guest, line)

    def _free(self, seat: _Seat, text: str) -> None:
        table, other = seat.table, seat.table.seats[1 - seat.side]
        table.seats[seat.side] = None
        if seat.guest:
            seat.guest.seat = None
        if not (other and other.guest):
            table.seats = [None, None]
            self._clear(table, "waiting")
        elif table.phase == "playing":
            self._end(table, "forfeit", other.side, text)
            return
        self._say(table, text)
        self._changed(table)

    def _clear(self, table: _Table, phase: str) -> None:
        table.board, table.moves, table.phase, table.winner = self._game.rules(), [], phase, None
        self._tell(table, wire.encode("Clear", table.number))

    def _play(self, seat: _Seat, move: Any) -> None:
        table, board, game = seat.table, seat.table.board, self._game
        changes = game.changes(board, move) if game.changes else None
        board.play(move)
        table.moves.append(numbers := wire.numbers_of(move))
        self._tell(table, wire.encode("Moved", table.number, numbers, seat.side, changes))
        if board.is_over:
            self._end(table, "over", board.winner, "The game is over.")
            return
        if board.to_move == seat.side:
            self._say(table, f"{game.sides[1 - seat.side]} has no move and passes.")
        self._prompt(table)

    def _prompt(self, table: _Table) -> None:
        seat, moves, count = table.seats[table.board.to_move], table.moves, len(table.moves)

        def wanted() -> bool:
            return table.phase == "playing" and table.moves is moves and len(moves) == count

        def think() -> None:
            assert seat and self._game.computer
            start, move = now(), self._game.computer(deepcopy(table.board), seat.level, wanted)
            delay(max(start + _COMPUTER_PAUSE_MS - now(), 0))
            if wanted():
                self._play(seat, move)

        if seat and not seat.guest:
            spawn(think)

    def _end(self, table: _Table, phase: str, winner: int | None, text: str) -> None:
        table.phase, table.winner = phase, winner
        result = "It is a draw." if winner is None else f"{self._game.sides[winner]} wins."
        self._say(table, f"{text} {result}")
        self._changed(table)

    def _changed(self, table: _Table) -> None:
        """Begin if both are ready, and tell the table now and the lobby soon."""
        ready = [seat for seat in table.seats if seat and seat.state in ("ready", "computer")]
        if len(ready) == 2:
            for seat in ready:
                seat.state = "taken" if seat.guest else "computer"
            self._clear(table, "playing")
            self._say(table, "The game begins.")
            self._prompt(table)
        self._tell(table, self._listing([table]))
        if not self._unlisted:
            spawn(self._update_lobby)
        self._unlisted.add(table.number)

    def _update_lobby(self) -> None:
        """Send each onlooker one message, with the changed tables of their page only."""
        delay(_LIST_MS + self._debt.ms())
        pages: dict[int | None, list[_Table]] = {}
        while self._unlisted:
            number = self._unlisted.pop()
            pages.setdefault(number // PAGE, []).append(self._tables[number])
        lines = {page: self._listing(tables) for page, tables in pages.items()}
        for guest in self._guests.values():
            if guest.page in lines:
                self._send(guest, lines[guest.page])

    def _listing(self, tables: list[_Table]) -> str:
        return wire.encode("Tables", *(table.summary() for table in tables))

    def _say(self, table: _Table, text: str, speaker: str | None = None) -> None:
        line = wire.encode("Said", table.number, speaker, text)
        for seat in filter(None, table.seats):
            seat.log.append(line)
        self._tell(table, line)

    def _tell(self, table: _Table, line: str) -> None:
        for seat in table.seats:
            if seat and seat.guest and seat.state != "away":
                self._send(seat.guest, line)

    def _send(self, guest: _Guest, line: str) -> None:
        size = len(line.encode()) + len(SERVER) + 3
        self._debt.add(1000 * max(size / _LIMITS.bytes_per_second, 1 / _LIMITS.messages_per_second))
        self._node.send_message(guest.node, line)
