"""The command line of a game that can host or join."""

import argparse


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
