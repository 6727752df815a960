"""A player's side of a lobby, with no screen."""

import hmac
import logging
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ..runtime._mistakes import JavaSpellingCheck
from ..runtime._waiting import delay, now
from ..world._callbacks import callbacks
from . import _lobby_messages as wire
from ._address import Address
from ._listeners import TcpNodeState
from ._lobby_messages import HOLD_MS, PAGE, SERVER, LobbyGame, LobbyTable
from ._node import TcpNode
from ._wire import DEAD_SECONDS

log = logging.getLogger("actorgrid.net")

_RETRY_MS = _ANSWER_MS = 2000
_SECRET_BYTES = 32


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
        self._game, self._name = game, wire.plain(name, wire.NAME_LENGTH)
        if not self._name:
            raise ValueError("Type a name for the other players to see.")
        self._listener = callbacks(listener or LobbyListener(), LobbyListener)
        self._server_id, self._run, self._secret = "", secrets.token_hex(16), _secret()
        self._lost_at = self._sent_at = float("-inf")
        self._node = TcpNode(address)
        self._node.add_tcp_node_listener(
            SimpleNamespace(
                message_received=self._receive,
                node_left=self._node_left,
                node_state_changed=self._link_changed,
            )
        )
        self._connect()

    def watch(self, page: int) -> None:
        """Turn to a page of twelve tables. Pages count from 0, and wrap around."""
        self.page, self.tables = page % self.pages, {}
        self._send("Watch", self.page)

    def sit_down(self, table: int, side: int) -> None:
        """Ask for a seat. The answer sets `table` or `problem`."""
        self.problem = ""
        self._send("SitDown", table, side)

    def get_up(self) -> None:
        """Free the seat and go back to the tables. A running game is forfeit."""
        if self.table and self.state == "online":
            self._ask("GetUp")
            page, self.table = self.table.number // PAGE, None
            self.watch(page)

    def ready(self) -> None:
        """Agree to a game or a rematch."""
        self._ask("Ready")

    def resign(self) -> None:
        """Give the game up, and stay seated."""
        self._ask("Resign")

    def seat_computer(self, level: str | None) -> None:
        """Put the computer in the other seat, or with None send it away between games."""
        self._ask("Computer", level)

    def chat(self, text: str) -> None:
        """Say up to 200 characters to the table."""
        if text := wire.plain(text, wire.CHAT_LENGTH):
            self._ask("Chat", text)

    def legal_moves(self) -> list[Any]:
        """What we may play now: nothing unless it is our turn in a running game."""
        playing = self.state == "online" and self.table and self.table.phase == "playing"
        ours = playing and self.board.to_move == self.side and not self.board.is_over
        return list(self.board.legal_moves()) if ours else []

    def play(self, move: Any) -> bool:
        """Send a move if it is legal and none is under way. The board waits for the server."""
        numbers, legal = wire.numbers_of(move), map(wire.numbers_of, self.legal_moves())
        if now() < self._sent_at + _ANSWER_MS or numbers not in legal:
            return False
        self._sent_at = now()
        self._ask("SetDot", *numbers, self.side)
        return True

    def close(self) -> None:
        """Disconnect. The seat is held if a game is running, and else freed."""
        if self.table and self.table.phase != "playing":
            self._ask("GetUp")
        self.state = "closed"
        self._node.disconnect()

    def _ask(self, kind: str, *args: object) -> None:
        if self.table:
            self._send(kind, self.table.number, *args)

    def _send(self, *message: object) -> None:
        self._node.send_message(SERVER, wire.encode(*message))

    def _close(self, problem: str) -> None:
        if self.state != "closed":
            self.close()
            self.problem = problem
            self._listener.tell("lobby_changed")

    def _connect(self) -> None:
        if self.state != "closed":
            self._node.connect(wire.room_of(self._game), self._name, new_node_tag=0)

    def _link_changed(self, link: TcpNodeState) -> None:
        node = self._node
        if link is TcpNodeState.CONNECTED:
            if node.wait_until_connected() and SERVER not in node.get_other_names():
                self._close(f"There is no {self._game.name} server at {node.get_address()}.")
        elif link is TcpNodeState.DISCONNECTED and (error := node.get_error()):
            if self.state == "connecting":
                self._close(error)
            elif self.state == "online":
                self.state, self._lost_at = "reconnecting", now()
                self.problem = "Lost the server. Reconnecting…"
                self._listener.tell("lobby_changed")
            elif now() > self._lost_at + HOLD_MS + 1000 * DEAD_SECONDS:
                self._close("The server is gone, or cannot be reached.")
            else:
                delay(_RETRY_MS)
            self._connect()

    def _node_left(self, node: str) -> None:
        if node == SERVER:  # Whoever takes its name from now on is a stranger.
            self._close("The server has stopped.")

    def _receive(self, sender: str, line: str) -> None:
        if sender != SERVER:
            return
        match wire.decode(line):
            case ["Hello", str(server_id), int(tables)]:
                self._join(server_id, tables)
            case ["Welcome", seat]:
                lost = self.table and seat is None
                self.state = "online"
                self.problem = "You were away too long, and have lost your seat." if lost else ""
                if seat is None:
                    self.table = None
                    self.watch(self.page)
            case ["Refused", str(text)]:
                self.problem = text
            case ["Tables", *entries]:
                for table in filter(None, map(_table, entries)):
                    self.tables[table.number] = table
                    if self.table and self.table.number == table.number:
                        self.table = table
            case ["Seated", entry, int(0 | 1 as side)] if seated := _table(entry):
                self.table, self.side, self.problem = seated, side, ""
                self._listener.tell("seated")
                self._follow(["Clear"])
            case [kind, number, *rest] if self.table and self.table.number == number:
                self._follow([kind, *rest])
        self._listener.tell("lobby_changed")

    def _join(self, server_id: str, tables: int) -> None:
        if self._server_id not in ("", server_id):
            self._close("The server was restarted, and its games are gone.")
            return
        self._server_id, self.pages = server_id, max(-(-tables // PAGE), 1)
        # Good for one name on one server, so that no other server learns anything of use.
        purpose = f"{server_id} {self._name.casefold()}".encode(errors="replace")
        self._send("Join", hmac.new(self._secret, purpose, "sha256").hexdigest(), self._run)

    def _follow(self, message: list[Any]) -> None:
        match message:
            case ["Clear"]:
                self.board, self._sent_at = self._game.rules(), float("-inf")
                self._listener.tell("position_changed")
            case ["Replay", list(moves)]:
                for numbers in moves:
                    self._apply(numbers)
                self._listener.tell("position_changed")
            case ["Moved", numbers, int(0 | 1 as side), changes]:
                if (move := self._apply(numbers)) is not None:
                    self._listener.tell("move_made", move, side, changes)
            case ["Said", str() | None as speaker, str(text)]:
                self._listener.tell("text_received", speaker, text)

    def _apply(self, numbers: object) -> Any:
        if (move := wire.legal_move(self.board, numbers)) is None:
            self._close("The server plays by other rules. Use the same version of the game.")
        else:
            self.board.play(move)
            self._sent_at = float("-inf")
        return move


def _table(entry: Any) -> LobbyTable | None:
    match entry:
        case [int(), [str(), str()], [str(), str()], str(), int(0 | 1) | None]:
            return LobbyTable._make(entry)
    return None


def _secret() -> bytes:
    """What this user's programs know and nobody else does. It is made at first need."""
    secret = secrets.token_bytes(_SECRET_BYTES)
    try:
        path = Path.home() / ".actorgrid" / "player.key"
        with suppress(FileNotFoundError):
            if path.stat().st_size == _SECRET_BYTES:
                return path.read_bytes()
        path.parent.mkdir(exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)  # Only its owner can read it.
        with os.fdopen(handle, "wb") as file:
            file.write(secret)
        Path(draft).replace(path)
    except (OSError, RuntimeError) as error:
        log.warning("After a restart you cannot take your seat back: %s", error)
    return secret
