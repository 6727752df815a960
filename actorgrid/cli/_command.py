"""The `actorgrid` command."""

import argparse
import inspect
import sys
from difflib import get_close_matches
from importlib.metadata import version

from .._app import run
from . import _catalog


def main() -> int:
    """Run the command line, and give the exit status."""
    try:
        return _dispatch(sys.argv[1:])
    except _catalog.UsageError as error:
        print(f"actorgrid: {error}", file=sys.stderr)
        return 2


def _dispatch(args: list[str]) -> int:
    command, *rest = args or [""]
    if command == "relay":
        from ..net._command import main as relay

        return relay(rest)
    if command == "port":
        from ..port._command import main as port

        return port(rest)
    options = _parser(command).parse_args(args)
    if command == "list":
        for entry in _catalog.entries():
            print(f"{entry.name:<15} {_catalog.summary_of(entry)}")
    elif command in ("play", "serve"):
        _start(command, options.name, options.options)
    elif command == "new":
        from ._starter import create

        print(create(options.folder, options.source))
    else:
        from ._menu import Menu

        run(Menu)
    return 0


def _parser(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "actorgrid", description="Grid, board and card games. With no command, the menu opens."
    )
    parser.add_argument("--version", action="version", version=f"actorgrid {version('actorgrid')}")
    commands = parser.add_subparsers(metavar="COMMAND")
    commands.add_parser("list", help="name the games and examples")
    for name, purpose in (("play", "start a game or example"), ("serve", "run a game's server")):
        starter = commands.add_parser(name, help=purpose)
        starter.add_argument("name", metavar="NAME", help="see: actorgrid list")
        starter.add_argument("options", nargs=argparse.REMAINDER, help="its own; try NAME --help")
    new = commands.add_parser("new", help="write a small game of your own to start from")
    new.add_argument("folder", metavar="FOLDER")
    new.add_argument("--from", dest="source", metavar="NAME", help="copy this game or example")
    commands.add_parser("port", help="turn Java programs for JGameGrid into Python")
    commands.add_parser("relay", help="pass messages between networked games")
    if command and not command.startswith("-") and command not in commands.choices:
        guesses = get_close_matches(command.lower(), commands.choices, 1)
        guesses += get_close_matches(command.lower(), [e.name for e in _catalog.entries()], 1)
        guess = next((g if g in commands.choices else f"play {g}" for g in guesses), "--help")
        raise _catalog.UsageError(f"There is no command {command!r}. Try: actorgrid {guess}")
    return parser


def _start(command: str, name: str, options: list[str]) -> None:
    entry = _catalog.find(name, _catalog.GAMES if command == "play" else _catalog.SERVERS)
    program = entry.load()
    parameters = inspect.signature(program).parameters.values()
    if options and not any(p.kind is p.VAR_POSITIONAL for p in parameters):
        raise _catalog.UsageError(f"{entry.name} takes no options. {_catalog.summary_of(entry)}")
    run(program, *options)
