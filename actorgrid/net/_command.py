"""`actorgrid relay`, and the command line of a game that can host or join."""

import argparse
import logging
import signal
import sys
import time
from contextlib import suppress

from ..runtime._scheduler import current
from ._address import DEFAULT_PORT, LOOPBACK
from ._hosting import Relay, make_room_for
from ._sockets import network_of
from ._switchboard import RelayLimits


def main(args: list[str]) -> int:
    """Run a relay until SIGINT or SIGTERM, and give the exit code."""
    parser = argparse.ArgumentParser(
        prog="actorgrid relay", description="Forward messages between the players in each room."
    )
    parser.add_argument(
        "--host",
        default=LOOPBACK,
        help=f"where to listen: {Relay.NETWORK} lets other computers in (default: only this one)",
    )
    parser.add_argument("--port", default=DEFAULT_PORT, help="default: %(default)s; 0: any free")
    parser.add_argument("--id", help="admit only nodes with this relay id (default: any)")
    options = parser.parse_args(args)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    limits = RelayLimits(connections=make_room_for(RelayLimits().connections))
    _on_stop_signals(signal.default_int_handler)
    try:
        relay = Relay(options.host, options.port, relay_id=options.id, limits=limits)
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 1
    with suppress(KeyboardInterrupt):
        print(_directions(relay, limits), flush=True)
        while True:
            time.sleep(1)
    _on_stop_signals(signal.SIG_IGN)
    network_of(current()).close()
    print("The relay has stopped.")
    return 0


def _on_stop_signals(handler: "signal._HANDLER") -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)


def _directions(relay: Relay, limits: RelayLimits) -> str:
    address = relay.get_partner_address()
    reach = "Traffic is not encrypted, and a room's name is its only secret."
    if address.is_loopback():
        reach = f"Only this computer can reach it. For a network, use --host {Relay.NETWORK}."
    return (
        f"The relay is running at {address}\n{reach}\n"
        f"  Python: --relay {address}, or ACTORGRID_RELAY={address}\n"
        f"  Java:   RelayIP={address.host} and RelayPort={address.port} in tcpjlib.properties\n"
        f"It takes up to {limits.connections} connections. Ctrl-C stops it."
    )


def network_parser(
    program: str, description: str | None = None, *, name: str | None = None
) -> argparse.ArgumentParser:
    """A parser for --host and for --relay or --join, and with a default `name` for --name."""
    parser = argparse.ArgumentParser(program, description=description)
    if name is not None:
        parser.add_argument("--name", default=name, help="what other players see")
    parser.add_argument("--relay", "--join", metavar="HOST:PORT", help="join the game there")
    parser.add_argument("--host", action="store_true", help="host for the local network")
    return parser
