"""What nodes, agents and bridges tell their programs."""

import re
from enum import Enum


class TcpNodeState(Enum):
    """How far a node's link to the relay is."""

    DISCONNECTED = 0
    CONNECTING = 1
    CONNECTED = 2

    def __str__(self) -> str:
        return self.name


class TcpNodeListener:
    """A node's callbacks. Any object that has some of these methods will do."""

    def message_received(self, sender: str, text: str) -> None:
        """Another node has sent a line, to the room or to us."""

    def status_received(self, text: str) -> None:
        """The relay has sent a status, such as `New node:--- max`."""

    def node_state_changed(self, state: TcpNodeState) -> None:
        """The link has changed. After DISCONNECTED, the node's `get_error` says why."""

    def node_joined(self, name: str) -> None:
        """Another node has come, or was there when we came."""

    def node_left(self, name: str) -> None:
        """Another node has gone. This is not called when our own link ends."""


class _RoomListener:
    def notify_relay_connection(self, connected: bool) -> None:
        """The link to the relay is up or down."""

    def notify_agent_connection(self, agent_name: str, connected: bool) -> None:
        """An agent has come after us, or has gone."""


class TcpAgentListener(_RoomListener):
    """An agent's callbacks. Any object that has some of these methods will do."""

    def data_received(self, source: str, data: list[int]) -> None:
        """The bridge has sent numbers in the name of `source`."""

    def notify_bridge_connection(self, connected: bool) -> None:
        """The bridge is there, or has gone."""


class TcpBridgeListener(_RoomListener):
    """A bridge's callbacks. Any object that has some of these methods will do."""

    def pipe_request(self, source: str, destination: str, data: list[int]) -> None:
        """An agent has sent numbers. Whether they reach `destination` is up to the program."""


TcpNodeAdapter = TcpNodeListener
TcpAgentAdapter = TcpAgentListener
TcpBridgeAdapter = TcpBridgeListener


def checked_listener(listener: object, interface: type) -> object:
    """The listener itself, unless it is plain that its methods would never be called."""
    names = [name for name in dir(interface) if not name.startswith("_")]
    for name in names:
        java_name = re.sub(r"_(.)", lambda match: match[1].upper(), name)
        if hasattr(listener, java_name):
            raise TypeError(f"Rename the listener's method {java_name} to {name}.")
    if isinstance(listener, type) or not any(hasattr(listener, name) for name in names):
        raise TypeError(
            f"A listener is an object with one or more of the methods {', '.join(names)}, "
            f"but {listener!r} is not."
        )
    return listener


def tell(listener: object, method: str, *args: object) -> None:
    """Call a listener's method, if it has it."""
    if callback := getattr(listener, method, None):
        callback(*args)
