"""Gomoku: five in a row at one mouse, against the computer, or over the network with chat."""

from actorgrid.net import network_parser

from .game import Gomoku
from .login import Login
from .network.wire import PORT


def main(*args: str) -> None:
    """Open the window, and go straight to a network game if the options ask for one."""
    parser = network_parser("actorgrid play gomoku", __doc__, name="")
    parser.add_argument("--port", default=str(PORT), help=f"the port to host on ({PORT})")
    parser.add_argument("--host-here", action="store_true", help="host on this computer only")
    options = parser.parse_args(args)
    if options.host + options.host_here + (options.relay is not None) > 1:
        parser.error("Give only one of --host, --host-here and --join.")
    game = Gomoku(Login(options.name, options.port, options.relay or ""))
    if options.relay is not None:
        game.connect("join")
    elif options.host or options.host_here:
        game.connect("network" if options.host else "here")
