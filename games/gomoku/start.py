"""Gomoku: five in a row at one mouse, against the computer, or over the network with chat."""

import argparse

from .game import Gomoku
from .login import Login
from .wire import PORT


def main(*args: str) -> None:
    """Open the window, and go straight to a network game if the options ask for one."""
    parser = argparse.ArgumentParser("actorgrid play gomoku", description=__doc__)
    parser.add_argument("--name", default="", help="your nickname in a network game")
    parser.add_argument("--port", default=str(PORT), help=f"the port to host on ({PORT})")
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument("--host", action="store_true", help="host on the local network")
    ways.add_argument("--host-here", action="store_true", help="host on this computer only")
    ways.add_argument("--join", metavar="HOST[:PORT]", help="call a host")
    options = parser.parse_args(args)
    game = Gomoku(Login(options.name, options.port, options.join or ""))
    if options.join is not None:
        game.connect("join")
    elif options.host or options.host_here:
        game.connect("network" if options.host else "here")
