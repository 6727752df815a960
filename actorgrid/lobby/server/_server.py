"""A lobby on the network."""

from copy import deepcopy
from types import SimpleNamespace
from typing import Any

from ...advice._mistakes import refuse_copy
from ...net._address import DEFAULT_PORT, LOOPBACK, Address
from ...net._hosting import Relay, make_room_for
from ...net._listeners import TcpNodeState
from ...net._node import TcpNode
from ...net._switchboard import FORGET, RelayLimits
from .._messages import PAGE, SERVER, room_of
from .._rules import LobbyGame, has_secrets
from ._hall import Hall
from ._match import check_deals
from ._store import Store, running_games

_MOST_TABLES = 400  # Their players leave space in the room for those who look or come back.


class LobbyServer:
    """Runs a game's tables on a relay of its own, until `close` or the program's end.

    `host` and `port` are as for `Relay`. With `keep`, a later server of this game on this port goes
    on with the tables. Raises OSError or ValueError with a plain message.
    """

    __getstate__ = refuse_copy

    def __init__(
        self,
        game: LobbyGame,
        tables: int = PAGE,
        host: str = LOOPBACK,
        port: int = DEFAULT_PORT,
        *,
        keep: bool = False,
    ) -> None:
        if not 1 <= tables <= _MOST_TABLES:
            raise ValueError(f"A lobby has 1 to {_MOST_TABLES} tables, not {tables}.")
        check_deals(game)
        nodes = max(RelayLimits().nodes_per_room, tables * len(game.sides) + 200)
        limits = RelayLimits(
            connections=make_room_for(RelayLimits().connections), nodes_per_room=nodes
        )
        self.__relay = Relay(host, port, limits=limits)
        Relay._keep_for(self.__relay, room_of(game.name), SERVER)
        address = self.__relay.get_address()
        self.__node = TcpNode(address)
        store = Store(_store_name(game, address.port)) if keep else None
        self.__hall = hall = Hall(game, tables, self.__node.send_message, store)
        self.__node.add_tcp_node_listener(
            SimpleNamespace(
                node_joined=hall.greet,
                node_left=self.__node_left,
                message_received=hall.receive,
                node_state_changed=self.__link_changed,
            )
        )
        self.__node.connect(room_of(game.name), SERVER)
        TcpNode._ignore_rates(self.__node)
        if not self.__node.wait_until_connected() or self.__node.get_personal_name() != SERVER:
            error = self.__node.get_error() or "Another program took the server's name. Try again."
            LobbyServer.suspend(self)
            self.__node.disconnect()
            raise OSError(error)

    def get_address(self) -> Address:
        """The address for clients on this computer."""
        return self.__relay.get_address()

    def get_partner_address(self) -> Address:
        """The address to tell the players."""
        return self.__relay.get_partner_address()

    def get_board(self, table: int) -> Any:
        """A copy of a table's board. Tables count from 0. Rules with a view have none undealt."""
        if match := self.__hall.tables[table].match:
            return deepcopy(match.board)
        return None if has_secrets(self.__hall.game) else self.__hall.game.rules()

    def get_number_of_clients(self) -> int:
        """How many clients are connected, with a seat or without."""
        return len(self.__hall.guests)

    def get_number_of_games(self) -> int:
        """At how many tables a game is running."""
        return sum(table.phase == "playing" for table in self.__hall.tables)

    def is_running(self) -> bool:
        """False once the server is closed or has lost its relay."""
        return self.__hall.is_open

    def close(self) -> None:
        """End all games and free the port."""
        self.__hall.close(for_good=True)
        self.__node.disconnect()
        self.__relay.close()

    def suspend(self) -> None:
        """Free the port, but with `keep` leave the tables saved. The clients wait for a restart."""
        self.__hall.close(for_good=False)
        self.__relay.close()  # Before our node leaves, which a client of 1.0.0 takes for the end.

    def __node_left(self, node: str) -> None:
        self.__hall.drop(node)
        self.__node.send_relay_request(f"{FORGET} {node}")

    def __link_changed(self, state: TcpNodeState) -> None:
        if state is TcpNodeState.DISCONNECTED:
            self.__node.get_error()  # `is_running` tells it, so the node need not.
            LobbyServer.suspend(self)  # It leaves no room in which a stranger could take our name.


def _store_name(game: LobbyGame, port: int) -> str:
    return f"lobby {game.name} {port}"


def awaits_server(game: LobbyGame, port: int) -> bool:
    """Whether a running game is saved for that port, and no server has it."""
    return bool(running_games(_store_name(game, port)))
