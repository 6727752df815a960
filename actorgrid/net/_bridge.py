"""A game server (the bridge) and its players (agents), who exchange whole numbers."""

from collections.abc import Iterable
from typing import Any, overload

from ..advice._callbacks import Callbacks, callbacks
from ..advice._mistakes import refuse_copy
from ..runtime._waiting import delay
from . import _wire as wire
from ._listeners import TcpAgentListener, TcpBridgeListener, TcpNodeState
from ._node import TcpNode
from ._tools import TcpTools
from ._wire import Ints


class _Member:
    """An agent or a bridge in its room: its node, and that node's listener."""

    def __init__(self, node: TcpNode, room: str, bridge_name: str, *, is_bridge: bool) -> None:
        self.node, self.room = node, room
        self.bridge_name = wire.safe_name(wire.tidy(bridge_name))
        self.listener = Callbacks()
        self._is_bridge = is_bridge
        node.add_tcp_node_listener(self)

    def join(self, name: str, timeout: float | None) -> list[str]:
        self.node.connect(self.room, name)
        if not self.node.wait_until_connected(timeout or None):
            self.node.disconnect()
            return []
        agents = [other for other in self.node.get_other_names() if other != self.bridge_name]
        return [self.node.get_personal_name(), *agents]

    def send(self, receiver: str, name: str, data: Iterable[Ints]) -> None:
        self.node.send_message(receiver, f"{wire.safe_name(name or '')}&{wire.pack_ints(data)}")

    def node_state_changed(self, state: TcpNodeState) -> None:
        if state is not TcpNodeState.CONNECTING:
            self.listener.tell("notify_relay_connection", state is TcpNodeState.CONNECTED)

    def status_received(self, text: str) -> None:
        kind, names = wire.parse_status(text)
        for name in names if kind in (wire.IN_SESSION, wire.NEW_NODE, wire.GONE) else ():
            if name == self.bridge_name and not self._is_bridge:
                self.listener.tell("notify_bridge_connection", kind != wire.GONE)
            elif kind != wire.IN_SESSION and TcpTools.strip_nickname(name) != self.bridge_name:
                self.listener.tell("notify_agent_connection", name, kind != wire.GONE)

    def message_received(self, sender: str, text: str) -> None:
        if packet := wire.unpack_ints(text):
            if self._is_bridge:
                self.listener.tell("pipe_request", sender, *packet)
            elif sender == self.bridge_name:
                self.listener.tell("data_received", *packet)


class _Role:
    """What agents and bridges have in common."""

    @overload
    def __init__(self, session_id: str, bridge_name: str, /) -> None: ...
    @overload
    def __init__(
        self, host: str, port: int, relay_id: str | None, session_id: str, bridge_name: str, /
    ) -> None: ...
    def __init__(self, *args: Any) -> None:
        if len(args) not in (2, 5):
            raise TypeError(
                f"{type(self).__name__} takes (session_id, bridge_name) "
                "or (host, port, relay_id, session_id, bridge_name)."
            )
        *relay, room, self.__bridge_name = args
        self.__node, is_bridge = TcpNode(*relay), isinstance(self, TcpBridge)
        self.__member = _Member(self.__node, room, self.__bridge_name, is_bridge=is_bridge)

    def get_tcp_node(self) -> TcpNode:
        """The node underneath. Its `get_error` says why a link failed."""
        return self.__node

    def get_bridge_name(self) -> str:
        """The name by which the bridge is known."""
        return str(self.__bridge_name)

    def get_personal_name(self) -> str:
        """The name that the relay gave us."""
        return self.__node.get_personal_name()

    def is_connected(self) -> bool:
        """Whether the link to the relay is up."""
        return self.__node.get_node_state() is TcpNodeState.CONNECTED

    def disconnect(self) -> None:
        """Leave the room. What was sent is still delivered."""
        self.__node.disconnect()

    def send_relay_request(self, request: str) -> None:
        """See `TcpNode.send_relay_request`."""
        self.__node.send_relay_request(request)

    def send_synch_request(self) -> int:
        """See `TcpNode.send_synch_request`."""
        return self.__node.send_synch_request()

    def get_clock_time(self) -> int:
        """See `TcpNode.get_clock_time`."""
        return self.__node.get_clock_time()

    def get_relay(self) -> str:
        """The relay's host."""
        return self.__node.get_relay()

    def get_port(self) -> int:
        """The relay's port."""
        return self.__node.get_port()

    get_version = staticmethod(TcpNode.get_version)


def _member(role: _Role) -> _Member:
    member: _Member = getattr(role, "_Role__member")  # noqa: B009
    return member


class TcpAgent(_Role):
    """A player, who talks only to the bridge and believes only the bridge."""

    __getstate__ = refuse_copy

    def add_tcp_agent_listener(self, listener: object) -> None:
        """Set the one listener."""
        _member(self).listener = callbacks(listener, TcpAgentListener)

    def connect_to_relay(self, agent_name: str, timeout: float | None = None) -> list[str]:
        """Join and wait: our assigned name and then the other agents, or nothing on failure."""
        return _member(self).join(agent_name, timeout)

    def send(self, destination: str, *data: Ints) -> None:
        """Send numbers to the bridge, meant for `destination`, which may be empty."""
        _member(self).send(_member(self).bridge_name, destination, data)

    def send_command(self, destination: str, command: int, *data: Ints) -> None:
        """Like `send`, with the command as the first number."""
        _member(self).send(_member(self).bridge_name, destination, (command, *data))

    def get_agent_name(self) -> str:
        """The name that was asked for."""
        return _member(self).node.get_nickname()

    def is_bridge_connected(self) -> bool:
        """Whether the bridge is in the room."""
        return _member(self).bridge_name in _member(self).node.get_other_names()


class TcpBridge(_Role):
    """A game server, which agents know by its name."""

    __getstate__ = refuse_copy

    def add_tcp_bridge_listener(self, listener: object) -> None:
        """Set the one listener."""
        _member(self).listener = callbacks(listener, TcpBridgeListener)

    def connect_to_relay(self, timeout: float | None = None) -> list[str]:
        """Join and wait: our assigned name and then the agents, or nothing on failure."""
        return _member(self).join(_Role.get_bridge_name(self), timeout)

    def send(self, source: str, destination: str, *data: Ints) -> None:
        """Send numbers to an agent in the name of `source`."""
        _member(self).send(destination, source, data)

    def send_command(self, source: str, destination: str, command: int, *data: Ints) -> None:
        """Like `send`, with the command as the first number."""
        _member(self).send(destination, source, (command, *data))

    def send_to_group(
        self, source: str, destinations: Iterable[str], delay_ms: float, *data: Ints
    ) -> None:
        """Send the same numbers to several agents, waiting `delay_ms` between them."""
        if isinstance(destinations, str):
            raise TypeError(f"A group is a list of names, such as [{destinations!r}].")
        for index, destination in enumerate(list(destinations)):
            if index and delay_ms:
                delay(delay_ms)
            _member(self).send(destination, source, data)

    def send_command_to_group(
        self, source: str, destinations: Iterable[str], delay_ms: float, command: int, *data: Ints
    ) -> None:
        """Like `send_to_group`, with the command as the first number."""
        TcpBridge.send_to_group(self, source, destinations, delay_ms, command, *data)
