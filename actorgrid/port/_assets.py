"""Finds the images, sounds and data files that a program names."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from .code._values import string_value
from .reading._program import Program
from .reading._source import Source

_MEDIA = {".gif", ".png", ".jpg", ".jpeg", ".bmp", ".wav", ".mp3", ".ogg", ".au"}
_DATA = {".properties", ".txt", ".csv", ".xml", ".json", ".map", ".dat", ".ini", ".cfg"}
_TOOL_FOLDERS = {"build", "bin", "out", "dist", "target", "nbproject", "gradle", "doc", "test"}
_RELAY = re.compile(rb"(?im)^\W*Relay(IP|URL|Port|ID)\b")


def find_assets(
    program: Program, sources: list[Source], sprites: list[Path]
) -> tuple[dict[str, Path], list[str]]:
    """The files to copy, by their path in the port, and the images and sounds that are nowhere."""
    texts = {string_value(n) for source in sources for n in source.root.find("string_literal")}
    types = {n.text for source in sources for n in source.root.find("type_identifier")}
    if "Deck" in types:  # A card's picture is named after its suit.
        texts |= {n.name for source in sources for n in source.root.find("enum_constant")}
    available: dict[str, Path] = {}
    for name, path in _files(_places(program.root, sources), sprites):
        if path.suffix.lower() != ".properties" or not _RELAY.search(path.read_bytes()):
            available.setdefault(name, path)
    # A file that can be reached from several folders has several names.
    likeliest = {path: name for name, path in reversed(available.items())}
    settings = [p for p in likeliest if p.suffix.lower() == ".properties" and "Properties" in types]
    for path in settings:
        texts.update(re.findall(r"[^\s=:,]+\.\w+", path.read_text("latin-1")))
    texts = {re.sub(r"^(\.?/)+", "", text.strip().replace("\\", "/")) for text in texts}
    whole = {text.casefold() for text in texts}
    starts = [start for text in whole if len(start := text.partition("%")[0]) > 2]
    found = {
        name: path
        for name, path in available.items()
        if _is_named(name.casefold(), whole, [start for start in starts if "/" in start])
        or (likeliest[path] == name and (path in settings or _is_hinted_at(name, whole, starts)))
    }
    present = {form for name in found for form in _forms(name.casefold())}
    paths = (text for text in texts if "/" in text and not re.search(r"[%:\s]", text))
    media = (text for text in paths if PurePosixPath(text).suffix.lower() in _MEDIA)
    return found, sorted(text for text in media if text.casefold() not in present)


def _forms(name: str) -> set[str]:
    """A file's name, and that of the sprites of which it is one."""
    return {name, re.sub(r"_\d+(?=\.\w+$)", "", name)}


def _is_named(name: str, texts: set[str], starts: list[str]) -> bool:
    """In whole, or by a start to which the program adds."""
    return bool(_forms(name) & texts) or name.startswith(tuple(starts))


def _is_hinted_at(name: str, texts: set[str], starts: list[str]) -> bool:
    """The same without its folder, or for data by its folder alone."""
    path = PurePosixPath(name.casefold())
    is_sprite = len(path.parts) > 1 and path.suffix in _MEDIA
    is_listed = path.suffix in _DATA and not {f"{path.parent}", f"{path.parent}/"}.isdisjoint(texts)
    is_listed &= len(path.parts) > 1
    return is_listed or _is_named(path.name, texts, starts if is_sprite else [])


def _places(root: Path, sources: list[Source]) -> list[Path]:
    """Where Java would look: on the class path, and in the folder of the project."""
    places = [root, root.parent / "resources"] if root.name == "java" else [root]
    source_folder = next((p for p in (root, *root.parents[:2]) if p.name == "src"), None)
    if source_folder:
        places += [
            source_folder.parent,
            source_folder.parent / "resources",
            source_folder.parent / "res",
        ]
    return list(dict.fromkeys([*places, *(source.path.parent for source in sources)]))


def _files(places: list[Path], sprites: list[Path]) -> Iterator[tuple[str, Path]]:
    """Each file by the names that it could have in a program, the likeliest first."""
    for place in (*places, *sprites):
        for path in _below(place):
            yield path.relative_to(place).as_posix(), path
    for place in sprites:
        if not (place / "sprites").is_dir():
            yield from ((f"sprites/{path.name}", path) for path in _below(place))


def _below(folder: Path, depth: int = 4) -> Iterator[Path]:
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if path.is_file() and path.suffix.lower() in _MEDIA | _DATA:
            yield path
        elif path.is_dir() and depth and path.name not in _TOOL_FOLDERS and path.name[0] != ".":
            yield from _below(path, depth - 1)
