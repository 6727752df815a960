"""A lobby of one table inside the program, for a game against the computer with no network."""

from typing import Any

from ...runtime._scheduler import current
from ...runtime._waiting import Lane
from .._messages import SERVER, encode
from .._rules import LobbyGame
from ._hall import Hall
from ._match import check_deals
from ._store import Store, running_games


def _store_name(game: LobbyGame) -> str:
    return f"alone {game.name}"


def saved_players(game: LobbyGame) -> int:
    """How many play in the unfinished game against the computer; 0 if there is none."""
    running = running_games(_store_name(game))
    return running[0] if running else 0


class OwnHall:
    """Stands in for a client's node. What it is sent goes straight to a `Hall`."""

    def __init__(self, game: LobbyGame) -> None:
        check_deals(game)
        self._up, self._down = Lane(current()), Lane(current())
        self._name = ""
        self._requests: list[str] = []
        store = Store(_store_name(game))
        if any(record.state.get("phase") != "playing" for record in store.records.values()):
            store.records.clear()
        self._hall = Hall(game, 1, self._deliver, store)
        self._table = self._hall.tables[0]

    def get_players(self) -> int:
        """How many play in the saved game; 0 if there is none."""
        return len(self._table.players)

    def wish(self, players: int, level: str) -> None:
        """Have such a game begin once the client has joined, unless a saved one goes on."""
        if not self._table.players:
            computers = [encode("Computer", 0, level)] * (players - 1)
            self._requests = [encode("SitDown", 0, 0), *computers, encode("Ready", 0)]

    def discard(self) -> None:
        """End the game for good."""
        self._name = ""
        self._hall.close(for_good=True)

    def add_tcp_node_listener(self, listener: Any) -> None:
        """See `TcpNode`."""
        self._listener = listener

    def connect(self, room: str, name: str, new_node_tag: int) -> None:
        """See `TcpNode`."""
        self._name = name
        self._up.submit(self._hall.greet, name)

    def send_message(self, destination: str, line: str) -> None:
        """See `TcpNode`."""
        lines, self._requests = [line, *self._requests], []
        for each in lines:
            self._up.submit(self._hall.receive, self._name, each)

    def disconnect(self) -> None:
        """Stop. A running game stays saved."""
        self._name = ""
        self._hall.close(for_good=self._table.phase != "playing")

    def _deliver(self, node: str, line: str) -> None:
        self._down.submit(lambda: self._name and self._listener.message_received(SERVER, line))
