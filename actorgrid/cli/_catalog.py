"""The installed games. Any package can add one to the entry-point group `actorgrid.games`."""

import ast
import importlib.util
import re
from difflib import get_close_matches
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

GAMES, SERVERS = "actorgrid.games", "actorgrid.servers"


class UsageError(Exception):
    """The command line asks for something that cannot be done."""


def entries(group: str = GAMES) -> list[EntryPoint]:
    """A group's entries: the games by name, then the examples."""
    unique = {entry.name: entry for entry in entry_points(group=group)}
    return sorted(unique.values(), key=lambda entry: (is_example(entry), entry.name))


def find(name: str, group: str = GAMES) -> EntryPoint:
    """The entry of a name, however its case, hyphens and spaces are typed."""
    known = {_key(entry.name): entry for entry in entries(group)}
    if _key(name) in known:
        return known[_key(name)]
    guesses = get_close_matches(_key(name), known, 1) or [k for k in known if _key(name) in k]
    names = ", ".join(entry.name for entry in known.values())
    fix = f"Did you mean {known[guesses[0]].name}?" if guesses else f"There are: {names}."
    raise UsageError(f"There is no {'game' if group == GAMES else 'server'} {name!r}. {fix}")


def title_of(entry: EntryPoint) -> str:
    """The name as a heading: "four-in-a-row" is "Four in a Row", and "mau-mau" is "Mau-Mau"."""
    words = entry.name.split("-")
    gap = "-" if len(set(words)) == 1 else " "
    return gap.join(w if i and len(w) < 3 else w.capitalize() for i, w in enumerate(words))


def is_example(entry: EntryPoint) -> bool:
    """Whether an entry is a one-file example, and not a game with a folder of its own."""
    return "examples" in entry.module.split(".")


def source_of(entry: EntryPoint) -> Path:
    """The file that an entry starts from."""
    spec = importlib.util.find_spec(entry.module)
    if not (spec and spec.origin):
        raise UsageError(f"{entry.name} is registered as {entry.module}, which is not installed.")
    return Path(spec.origin)


def summary_of(entry: EntryPoint) -> str:
    """The first line of that file's docstring, read without running the file."""
    try:
        docstring = ast.get_docstring(ast.parse(source_of(entry).read_bytes()))
    except (UsageError, ImportError, OSError, SyntaxError):
        return "(cannot be loaded)"
    return (docstring or "").partition("\n")[0]


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
