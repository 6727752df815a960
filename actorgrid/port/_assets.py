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
    words = {n.text for source in sources for n in source.root.find("type_identifier")}
    if "Deck" in words:  # A card's picture is named after its suit.
        texts |= {n.name for source in sources for n in source.root.find("enum_constant")}
    available = dict(reversed(list(_files(_places(program.root, sources), sprites))))
    settings = {
        n: p
        for n, p in available.items()
        if p.suffix.lower() == ".properties" and "Properties" in words
    }
    settings = {
        name: path for name, path in settings.items() if not _RELAY.search(path.read_bytes())
    }
    texts |= {
        word
        for path in settings.values()
        for word in re.findall(r"[^\s=:,]+\.\w+", path.read_text("latin-1"))
    }
    wanted = {re.sub(r"^(\.?/)+", "", text.strip().replace("\\", "/")).casefold() for text in texts}
    found = {
        name: path
        for name, path in available.items()
        if path.suffix.lower() != ".properties" and _is_named(name, wanted)
    }
    names = {re.sub(r"_\d+(?=\.\w+$)", "", name) for name in found} | {*found}
    whole = {
        text
        for text in wanted
        if PurePosixPath(text).suffix in _MEDIA and "/" in text and not re.search(r"[%:\s]", text)
    }
    return found | settings, sorted(whole - {name.casefold() for name in names})


def _is_named(name: str, texts: set[str]) -> bool:
    """By its whole name, as one of several sprites, or by a start to which the program adds."""
    path = PurePosixPath(name.casefold())
    forms = {str(path), re.sub(r"_\d+(?=\.\w+$)", "", str(path))}
    forms |= {PurePosixPath(form).name for form in forms}
    starts = tuple(text.partition("%")[0] for text in texts if len(text.partition("%")[0]) > 2)
    in_folder = len(path.parts) > 1
    is_started = in_folder and str(path).startswith(
        tuple(start for start in starts if "/" in start)
    )
    is_sprite = in_folder and path.suffix in _MEDIA and path.name.startswith(starts)
    return bool(forms & texts) or is_started or is_sprite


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
