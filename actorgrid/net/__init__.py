"""Programs that talk to each other through a relay, in the wire protocol of Java's TcpJLib."""

from ..lobby._messages import LobbyTable
from ..lobby._rules import LobbyGame
from ..lobby.client._client import LobbyClient
from ..lobby.client._listener import LobbyListener
from ..lobby.screen._screen import LobbyScreen
from ..lobby.server._command import serve_lobby
from ..lobby.server._server import LobbyServer
from ._address import Address
from ._bridge import TcpAgent, TcpBridge
from ._command import network_parser
from ._hosting import Relay
from ._listeners import (
    TcpAgentAdapter,
    TcpAgentListener,
    TcpBridgeAdapter,
    TcpBridgeListener,
    TcpNodeAdapter,
    TcpNodeListener,
    TcpNodeState,
)
from ._node import TcpNode
from ._switchboard import RelayLimits
from ._tools import TcpTools
from ._wire import one_line

__all__ = [
    "Address",
    "LobbyClient",
    "LobbyGame",
    "LobbyListener",
    "LobbyScreen",
    "LobbyServer",
    "LobbyTable",
    "Relay",
    "RelayLimits",
    "TcpAgent",
    "TcpAgentAdapter",
    "TcpAgentListener",
    "TcpBridge",
    "TcpBridgeAdapter",
    "TcpBridgeListener",
    "TcpNode",
    "TcpNodeAdapter",
    "TcpNodeListener",
    "TcpNodeState",
    "TcpTools",
    "network_parser",
    "one_line",
    "serve_lobby",
]
