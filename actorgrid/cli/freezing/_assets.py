"""Finds a game's own pictures, sounds and levels."""

import ast
import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...graphics._files import find_file, folded, plain_name

_ALWAYS = ("sprites/", "locale/")
"""A deck and a translation load from these without naming them."""
_TILED_ENDINGS = (".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".tx", ".tj")
_TILED_LINK = re.compile(r'\b(?:source|image|template)"?\s*[=:]\s*"([^"]+)"')


def assets_of(sources: list[Path], home: Path) -> list[Path]:
    """The files and folders that the code names, beside it or in `home`, the script's folder.

    Nothing else is taken: the script may lie among private files, and the result is given away.
    """
    found: set[Path] = set()
    for source in sources:
        nodes = list(ast.walk(ast.parse(source.read_bytes())))
        numbered = [_numbered(node) for node in nodes if isinstance(node, ast.JoinedStr)]
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
        names = {_first_part(text) for text in (*texts, *_ALWAYS)}
        for folder in (folder for folder in source.parents if folder.is_relative_to(home)):
            found.update(
                entry
                for entry in folder.iterdir()
                for name in _names_of(entry)
                if name in names or any(re.fullmatch(pattern, name) for pattern in numbered)
            )
    unread = [file for entry in found for file in (entry, *entry.rglob("*"))]
    while unread:
        for file in _linked_from(unread.pop()):
            if file.is_relative_to(home) and found.isdisjoint((file, *file.parents)):
                found.add(file)
                unread.append(file)
    return sorted(found)


def _numbered(text: ast.JoinedStr) -> str:
    """f"level{n}.txt" names level1.txt and level2.txt, but nothing with letters in that place."""
    parts = (
        re.escape(folded(str(part.value))) if isinstance(part, ast.Constant) else r"\d+"
        for part in text.values
    )
    return "".join(parts) + r"(?<=\D)"  # A bare f"{score}" names no file.


def _linked_from(file: Path) -> Iterator[Path]:
    """The tilesets, templates and images that one of Tiled's files needs."""
    if file.suffix.lower() in _TILED_ENDINGS and file.is_file():
        text = file.read_text(encoding="utf-8", errors="replace")
        for link in _TILED_LINK.findall(text) if re.search(r"tile(set|width)", text) else ():
            is_xml = text.lstrip("\ufeff \r\n").startswith("<")
            with suppress(FileNotFoundError, ValueError):
                name = html.unescape(link) if is_xml else json.loads(f'"{link}"')
                yield find_file(file.absolute().parent / name, None).resolve()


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
