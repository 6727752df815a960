"""What nodes, agents and bridges tell their programs."""

from enum import Enum

from ..advice._mistakes import JavaSpellingCheck


class TcpNodeState(Enum):
    """How far a node's link to the relay is."""

    DISCONNECTED = 0
    CONNECTING = 1
    CONNECTED = 2

    def __str__(self) -> str:
        return self.name


class TcpNodeListener(JavaSpellingCheck):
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


class TcpAgentListener(JavaSpellingCheck):
    """An agent's callbacks. Any object that has some of these methods will do."""

    def data_received(self, source: str, data: list[int]) -> None:
        """The bridge has sent numbers in the name of `source`."""

    def notify_relay_connection(self, connected: bool) -> None:
        """The link to the relay is up or down."""

    def notify_agent_connection(self, agent_name: str, connected: bool) -> None:
        """An agent has come after us, or has gone."""

    def notify_bridge_connection(self, connected: bool) -> None:
        """The bridge is there, or has gone."""


class TcpBridgeListener(JavaSpellingCheck):
    """A bridge's callbacks. Any object that has some of these methods will do."""

    def pipe_request(self, source: str, destination: str, data: list[int]) -> None:
        """An agent has sent numbers. Whether they reach `destination` is up to the program."""

    def notify_relay_connection(self, connected: bool) -> None:
        """The link to the relay is up or down."""

    def notify_agent_connection(self, agent_name: str, connected: bool) -> None:
        """An agent has come or gone. Those who were there before us are not announced."""


TcpNodeAdapter = TcpNodeListener
TcpAgentAdapter = TcpAgentListener
TcpBridgeAdapter = TcpBridgeListener
