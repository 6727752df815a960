"""The server for Reversi: a lobby of tables, with its own relay."""

import argparse
import signal
import sys
from functools import partial

from actorgrid import Color, delay
from actorgrid.net import LobbyGame, LobbyServer, Relay
from actorgrid_games.search import LEVELS, think

from .drawn_board import SIDES
from .opponent import choose_move
from .rules import Board

REVERSI = LobbyGame(
    "Reversi",
    Board,
    SIDES,
    colors=(Color(16, 17, 21), Color(246, 245, 238)),
    changes=Board.flips,
    computer=partial(think, choose_move),
    levels=LEVELS,
)


def main(*args: str) -> None:
    """Serve until SIGINT or SIGTERM."""
    parser = argparse.ArgumentParser("actorgrid serve reversi", description=__doc__)
    parser.add_argument("--tables", type=int, default=12, metavar="N", help="default: 12")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help=f"where to listen: {Relay.NETWORK} lets other computers in (default: only this one)",
    )
    parser.add_argument(
        "--port", type=int, default=8480, metavar="P", help="default: 8480; 0: any free"
    )
    options = parser.parse_args(args)
    try:
        server = LobbyServer(REVERSI, options.tables, options.host, options.port)
    except (OSError, ValueError) as error:
        sys.exit(str(error))

    stops: list[int] = []
    usual = {
        number: signal.signal(number, lambda number, _: stops.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    address = server.get_partner_address()
    print(f"The Reversi server is running at {address}")
    if address.is_loopback():
        print(f"Only this computer can reach it. For a network, use --host {Relay.NETWORK}.")
    print(f"To play: actorgrid play reversi --relay {address}\nCtrl-C stops it.", flush=True)
    try:
        while server.is_running() and not stops:
            delay(100)
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
    server.close()
    if not stops:
        sys.exit("The server has lost its link to its relay.")
    print("The server has stopped.")
