"""The command that runs a lobby with no window."""

import argparse
import signal
import sys
from importlib.metadata import entry_points

from ...net._address import DEFAULT_PORT, LOOPBACK
from ...net._hosting import Relay
from ...runtime._waiting import delay
from .._messages import PAGE
from .._rules import LobbyGame
from ._server import LobbyServer


def serve_lobby(game: LobbyGame, *args: str) -> None:
    """Be `actorgrid serve NAME`: take --tables, --host and --port, and keep the tables.

    It serves until SIGINT or SIGTERM.
    """
    command = "-".join(game.name.lower().split())
    is_command = entry_points(group="actorgrid.servers", name=command)
    parser = argparse.ArgumentParser(
        f"actorgrid serve {command}" if is_command else None,
        description=f"A lobby of {game.name} tables.",
    )
    parser.add_argument("--tables", type=int, default=PAGE, metavar="N", help="default: 12")
    parser.add_argument(
        "--host",
        default=LOOPBACK,
        metavar="H",
        help=f"where to listen: {Relay.NETWORK} lets other computers in (default: only this one)",
    )
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, metavar="P", help="default: 8480; 0: any free"
    )
    options = parser.parse_args(args)
    try:
        server = LobbyServer(game, options.tables, options.host, options.port, keep=True)
    except (OSError, ValueError) as error:
        sys.exit(str(error))

    stops: list[int] = []
    usual = {
        number: signal.signal(number, lambda number, _: stops.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    address = server.get_partner_address()
    print(f"The {game.name} server is running at {address}")
    if games := server.get_number_of_games():
        print(f"Games that wait for their players to come back: {games}")
    if address.is_loopback():
        print(f"Only this computer can reach it. For a network, use --host {Relay.NETWORK}.")
    is_installed = entry_points(group="actorgrid.games", name=command)
    start = f"actorgrid play {command}" if is_installed else "start the game with"
    print(f"To play: {start} --relay {address}\nCtrl-C stops it.", flush=True)
    try:
        while server.is_running() and not stops:
            delay(100)
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
    if server.get_number_of_games():
        server.suspend()
    else:
        server.close()
    if not stops:
        sys.exit("The server has lost its link to its relay.")
    print("The server has stopped.")
