"""Finds a game's own pictures, sounds and levels."""

import ast
import re
from pathlib import Path

from ...graphics._files import folded, plain_name

_ALWAYS = "sprites/"
"""A deck loads from here without naming it."""


def assets_of(sources: list[Path], home: Path) -> list[Path]:
    """The files and folders that the code names, beside it or in `home`, the script's folder.

    Nothing else is taken: the script may lie among private files, and the result is given away.
    """
    found: set[Path] = set()
    for source in sources:
        nodes = ast.walk(ast.parse(source.read_bytes()))
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
        names = {_first_part(text) for text in (*texts, _ALWAYS)}
        for folder in (folder for folder in source.parents if folder.is_relative_to(home)):
            found.update(entry for entry in folder.iterdir() if names & _names_of(entry))
    return sorted(found)


def _first_part(text: str) -> str:
    """A folder's name with its slash, or a file's."""
    head, slash, _ = folded(text).replace("\\", "/").removeprefix("./").lstrip("/").partition("/")
    return head + slash


def _names_of(entry: Path) -> set[str]:
    name = folded(entry.name)
    if name.startswith(".") or entry.suffix == ".py":
        return set()
    if entry.is_dir():
        return {f"{name}/"}
    return {name, plain_name(name), re.sub(r"_\d+(?=\.\w+$)", "", plain_name(name))}
