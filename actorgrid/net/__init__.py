"""Programs that talk to each other through a relay, in the wire protocol of Java's TcpJLib."""

from ..lobby._client import LobbyClient, LobbyListener
from ..lobby._messages import LobbyTable
from ..lobby._rules import LobbyGame
from ..lobby._screen import LobbyScreen
from ..lobby._server import LobbyServer, serve_lobby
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
