"""A client's line to its server: who we are, who it is, and the way back after a loss."""

import secrets
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from ...net._address import Address
from ...net._listeners import TcpNodeState
from ...net._node import TcpNode
from ...runtime._waiting import delay
from .. import _messages as wire
from .._messages import SERVER
from .._rules import LobbyGame
from .._words import _
from ..server._alone import OwnHall
from ._player_key import player_key, stored_secret

_RETRY_MS = 2000
# Counted, because the time that passes may be our own sleep.
_MOST_RETRIES, _MOST_RETRIES_IF_KEPT = 40, 900


class ServerLink:
    """Gives `receive` each whole message, and tells `fail(state, problem)` when there are none."""

    def __init__(
        self,
        game: LobbyGame,
        address: str | Address | OwnHall,
        name: str,
        receive: Callable[[list[Any]], None],
        fail: Callable[[str, str], None],
    ) -> None:
        self.features: dict[str, Any] = {}
        """Empty for a server of version 1.0.0."""
        self._game, self._name, self._receive, self._fail = game, name, receive, fail
        self._state, self._retries = "connecting", 0
        self._server_id, self._run = "", wire.SECOND_VERSION + secrets.token_hex(16)
        self._parts: list[str] = []
        self._node: Any = address if isinstance(address, OwnHall) else TcpNode(address)
        self._secret = None if isinstance(address, OwnHall) else stored_secret()
        self._node.add_tcp_node_listener(
            SimpleNamespace(
                message_received=self._read,
                node_left=self._node_left,
                node_state_changed=self._node_changed,
            )
        )

    def connect(self) -> None:
        """Enter the server's room."""
        if self._state != "closed":
            self._node.connect(wire.room_of(self._game.name), self._name, new_node_tag=0)

    def is_another_server(self, server_id: str) -> bool:
        """Whether we have joined one with another id before."""
        return self._server_id not in ("", server_id)

    def join(self, server_id: str) -> None:
        """Answer the server's greeting with the player's key."""
        self._server_id, self._parts = server_id, []
        key = player_key(self._secret, server_id, self._name) if self._secret else server_id
        self.send("Join", key, self._run)

    def send(self, *message: object) -> None:
        """It is lost unless there is a connection."""
        self._node.send_message(SERVER, wire.encode(*message))

    def close(self) -> None:
        """Disconnect for good."""
        self._state = "closed"
        self._node.disconnect()

    def _read(self, sender: str, line: str) -> None:
        if sender != SERVER:
            return
        match message := wire.decode(line):
            case ["Part", int(more), str(text)]:
                self._parts.append(text)
                if not more or len(self._parts) > wire.MOST_CHARACTERS // 1000:
                    line, self._parts = "".join(self._parts), []
                    self._read(sender, line)
                return
            case ["Features", dict(features)]:
                self.features = features
            case ["Welcome", _]:
                self._state = "online"
        self._receive(message)

    def _node_changed(self, state: TcpNodeState) -> None:
        node, keeps = self._node, self.features.get("keeps")
        if state is TcpNodeState.CONNECTED:
            if node.wait_until_connected() and SERVER not in node.get_other_names():
                text = _("There is no {game} server at {address}.")
                name = self._game.translate(self._game.name)
                self._fail("closed", text.format(game=name, address=node.get_address()))
        elif state is TcpNodeState.DISCONNECTED and (error := node.get_error()):
            if self._state == "connecting":
                self._fail("closed", error)
            elif self._state == "online":
                self._lose_server()
            elif self._retries >= (_MOST_RETRIES_IF_KEPT if keeps else _MOST_RETRIES):
                self._fail("closed", _("The server is gone, or cannot be reached."))
            else:
                self._retries += 1
                delay(_RETRY_MS)
            self.connect()

    def _lose_server(self) -> None:
        self._state, self._retries = "reconnecting", 0
        self._fail("reconnecting", _("Lost the server. Reconnecting…"))

    def _node_left(self, node: str) -> None:
        if node == SERVER and self.features.get("keeps") and self._state != "closed":
            self._node.disconnect()  # Its relay is about to go too.
            self._lose_server()
            delay(_RETRY_MS)
            self.connect()
        elif node == SERVER:  # Whoever takes its name from now on is a stranger.
            self._fail("closed", _("The server has stopped."))
