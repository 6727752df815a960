"""A player's side of a lobby, with no screen."""

import secrets
from types import SimpleNamespace
from typing import Any

from ..advice._callbacks import callbacks
from ..advice._mistakes import JavaSpellingCheck, refuse_copy
from ..net._address import Address
from ..net._listeners import TcpNodeState
from ..net._node import TcpNode
from ..net._wire import one_line
from ..runtime._waiting import delay, now
from . import _messages as wire
from ._messages import PAGE, SERVER, LobbyGame, LobbyTable
from ._player_key import player_key, stored_secret

_RETRY_MS = _ANSWER_MS = 2000
_MOST_RETRIES = 40  # Counted, because the time that passes may be our own sleep.


class LobbyListener(JavaSpellingCheck):
    """A client's callbacks. Any object that has some of these methods will do."""

    def lobby_changed(self) -> None:
        """Any of the client's attributes may have changed. This follows each of the others too."""

    def seated(self) -> None:
        """We have sat down or come back. The position and the table's log follow."""

    def position_changed(self) -> None:
        """The board is another one: after sitting down, after coming back, or for a new game."""

    def move_made(self, move: Any, side: int, changes: Any) -> None:
        """The server has accepted a move, and the board has it."""

    def text_received(self, speaker: str | None, text: str) -> None:
        """A line for the table's log: chat, or with no speaker the server's own."""


class LobbyClient:
    """Joins a `LobbyServer`, mirrors what it says, and gets the seat back after a lost link."""

    __getstate__ = refuse_copy

    def __init__(
        self, game: LobbyGame, address: str | Address, name: str, listener: object = None
    ) -> None:
        self.state = "connecting"
        """Then "online", "reconnecting" and, for good, "closed"."""
        self.problem = ""
        """Why the state is not "online", or why there is no seat, as a sentence to show."""
        self.page, self.pages = 0, 1
        self.tables: dict[int, LobbyTable] = {}
        """The tables of the page, by number. They are kept up to date while we have no seat."""
        self.table: LobbyTable | None = None
        self.side = 0
        self.board = game.rules()
        self.__game, self.__name = game, one_line(name, wire.NAME_LENGTH)
        if not self.__name:
            raise ValueError("Type a name for the other players to see.")
        self.__listener = callbacks(listener or LobbyListener(), LobbyListener)
        self.__server_id, self.__run, self.__secret = "", secrets.token_hex(16), stored_secret()
        self.__retries, self.__sent_at = 0, float("-inf")
        self.__held: list[tuple[int, int]] = []
        self.__node = TcpNode(address)
        self.__node.add_tcp_node_listener(
            SimpleNamespace(
                message_received=self.__receive,
                node_left=self.__node_left,
                node_state_changed=self.__link_changed,
            )
        )
        self.__connect()

    def watch(self, page: int) -> None:
        """Turn to a page of twelve tables. Pages count from 0, and wrap around."""
        self.page, self.tables = page % self.pages, {}
        self.__send("Watch", self.page)

    def sit_down(self, table: int, side: int) -> None:
        """Ask for a seat. The answer sets `table` or `problem`."""
        self.problem = ""
        self.__send("SitDown", table, side)

    def get_held_seats(self) -> list[tuple[int, int]]:
        """The (table, side) of each held seat that may be ours. `sit_down` takes one back."""
        return [
            (number, side)
            for number, side in self.__held
            if number not in self.tables or self.tables[number].seats[side] == "away"
        ]

    def get_up(self) -> None:
        """Free the seat and go back to the tables. A running game is forfeit."""
        if self.table and self.state == "online":
            self.__ask("GetUp")
            page, self.table = self.table.number // PAGE, None
            LobbyClient.watch(self, page)

    def ready(self) -> None:
        """Agree to a game or a rematch."""
        self.__ask("Ready")

    def resign(self) -> None:
        """Give the game up, and stay seated."""
        self.__ask("Resign")

    def seat_computer(self, level: str | None) -> None:
        """Put the computer in the other seat, or with None send it away between games."""
        self.__ask("Computer", level)

    def chat(self, text: str) -> None:
        """Say up to 200 characters to the table."""
        if text := one_line(text, wire.CHAT_LENGTH):
            self.__ask("Chat", text)

    def legal_moves(self) -> list[Any]:
        """What we may play now: nothing unless it is our turn in a running game."""
        playing = self.state == "online" and self.table and self.table.phase == "playing"
        ours = playing and self.board.to_move == self.side and not self.board.is_over
        return list(self.board.legal_moves()) if ours else []

    def play(self, move: Any) -> bool:
        """Send a move if it is legal and none is under way. The board waits for the server."""
        numbers, legal = wire.numbers_of(move), map(wire.numbers_of, LobbyClient.legal_moves(self))
        if now() < self.__sent_at + _ANSWER_MS or numbers not in legal:
            return False
        self.__sent_at = now()
        self.__ask("SetDot", *numbers, self.side)
        return True

    def close(self) -> None:
        """Disconnect. The seat is held if a game is running, and else freed."""
        if self.table and self.table.phase != "playing":
            self.__ask("GetUp")
        self.state = "closed"
        self.__node.disconnect()

    def __ask(self, kind: str, *args: object) -> None:
        if self.table:
            self.__send(kind, self.table.number, *args)

    def __send(self, *message: object) -> None:
        self.__node.send_message(SERVER, wire.encode(*message))

    def __close(self, problem: str) -> None:
        if self.state != "closed":
            LobbyClient.close(self)
            self.problem = problem
            self.__listener.tell("lobby_changed")

    def __connect(self) -> None:
        if self.state != "closed":
            self.__node.connect(wire.room_of(self.__game), self.__name, new_node_tag=0)

    def __link_changed(self, link: TcpNodeState) -> None:
        node = self.__node
        if link is TcpNodeState.CONNECTED:
            if node.wait_until_connected() and SERVER not in node.get_other_names():
                self.__close(f"There is no {self.__game.name} server at {node.get_address()}.")
        elif link is TcpNodeState.DISCONNECTED and (error := node.get_error()):
            if self.state == "connecting":
                self.__close(error)
            elif self.state == "online":
                self.state, self.__retries = "reconnecting", 0
                self.problem = "Lost the server. Reconnecting…"
                self.__listener.tell("lobby_changed")
            elif self.__retries >= _MOST_RETRIES:
                self.__close("The server is gone, or cannot be reached.")
            else:
                self.__retries += 1
                delay(_RETRY_MS)
            self.__connect()

    def __node_left(self, node: str) -> None:
        if node == SERVER:  # Whoever takes its name from now on is a stranger.
            self.__close("The server has stopped.")

    def __receive(self, sender: str, line: str) -> None:
        if sender != SERVER:
            return
        match wire.decode(line):
            case ["Hello", str(server_id), int(tables)]:
                self.__join(server_id, tables)
            case ["Welcome", seat]:
                lost = self.table and seat is None
                self.state, self.__held = "online", []
                self.problem = "You were away too long, and have lost your seat." if lost else ""
                if seat is None:
                    self.table = None
                    LobbyClient.watch(self, self.page)
            case ["Held", *seats] if not self.table:
                self.__held = list(filter(None, map(_seat, seats)))
                if self.__held and all(number // PAGE != self.page for number, _ in self.__held):
                    LobbyClient.watch(self, self.__held[0][0] // PAGE)
            case ["Refused", str(text)]:
                self.problem = text
            case ["Tables", *entries]:
                for table in filter(None, map(_table, entries)):
                    self.tables[table.number] = table
                    if self.table and self.table.number == table.number:
                        self.table = table
            case ["Seated", entry, int(0 | 1 as side)] if seated := _table(entry):
                self.table, self.side, self.problem, self.__held = seated, side, "", []
                self.__listener.tell("seated")
                self.__follow(["Clear"])
            case [kind, number, *rest] if self.table and self.table.number == number:
                self.__follow([kind, *rest])
        self.__listener.tell("lobby_changed")

    def __join(self, server_id: str, tables: int) -> None:
        if self.__server_id not in ("", server_id):
            self.__close("The server was restarted, and its games are gone.")
            return
        self.__server_id, self.pages = server_id, max(-(-tables // PAGE), 1)
        self.__send("Join", player_key(self.__secret, server_id, self.__name), self.__run)

    def __follow(self, message: list[Any]) -> None:
        match message:
            case ["Clear"]:
                self.board, self.__sent_at = self.__game.rules(), float("-inf")
                self.__listener.tell("position_changed")
            case ["Replay", list(moves)]:
                for numbers in moves:
                    self.__apply(numbers)
                self.__listener.tell("position_changed")
            case ["Moved", numbers, int(0 | 1 as side), changes]:
                if (move := self.__apply(numbers)) is not None:
                    self.__listener.tell("move_made", move, side, changes)
            case ["Said", str() | None as speaker, str(text)]:
                self.__listener.tell("text_received", speaker, text)

    def __apply(self, numbers: object) -> Any:
        if (move := wire.legal_move(self.board, numbers)) is None:
            self.__close("The server plays by other rules. Use the same version of the game.")
        else:
            self.board.play(move)
            self.__sent_at = float("-inf")
        return move


def _seat(entry: Any) -> tuple[int, int] | None:
    match entry:
        case [int(number), int(0 | 1 as side)]:
            return number, side
    return None


def _table(entry: Any) -> LobbyTable | None:
    match entry:
        case [int(), [str(), str()], [str(), str()], str(), int(0 | 1) | None]:
            return LobbyTable._make(entry)
    return None
