"""Finds a program's images and sounds, with the same result on every system."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import TypeAlias

import actorgrid_sprites

from ..advice._mistakes import users_files

PathLike: TypeAlias = str | os.PathLike[str]
OUR_SPRITES = Path(actorgrid_sprites.__file__).parent
_DENSITY = re.compile(r"@([2-4])x(?=\.\w+$)")


def find_file(path: PathLike, owner: type | None, what: str = "image") -> Path:
    """The file that a program means by `path`; `owner` is the class that asks for it."""
    wanted = Path(os.fspath(path).strip().replace("\\", "/"))
    names: set[str] = set()
    places = []
    for folder, parts in _places(wanted, owner):
        places.append(folder.joinpath(*parts))
        for index, part in enumerate(parts):
            entries = _entries(folder)
            match = _match(part, folder, entries)
            if not match:
                rest = parts[index + 1 :]
                existing = (e for e in entries if os.path.isfile(folder.joinpath(e, *rest)))  # noqa: PTH113
                names.update("/".join((*parts[:index], plain_name(e), *rest)) for e in existing)
                break
            folder = match
        else:
            if folder.is_file():
                return folder
    tried = "".join(f"\n  {place}" for place in dict.fromkeys(places))
    nearest = get_close_matches(wanted.as_posix().lstrip("/"), sorted(names), 1)
    meant = nearest and Path(wanted.anchor, nearest[0]).as_posix()
    fix = f'Did you mean "{meant}"?' if meant else "Put it in one of these places."
    raise FileNotFoundError(f'Cannot find the {what} "{os.fspath(path)}". Tried:{tried}\n{fix}')


def whereabouts() -> tuple[object, ...]:
    """All that a search depends on but for the name and the class, for the key of a cache."""
    return users_files(), os.getcwd()  # noqa: PTH109 (quicker)


def density_of(file: Path) -> int:
    """How many of a file's pixels make one grid pixel: 3 for "token@3x.png"."""
    match = _DENSITY.search(file.name.lower())
    return int(match[1]) if match else 1


def plain_name(name: str) -> str:
    """A file name without its density."""
    return _DENSITY.sub("", name)


def _places(wanted: Path, owner: type | None) -> Iterator[tuple[Path, tuple[str, ...]]]:
    if wanted.is_absolute():
        yield Path(wanted.anchor), wanted.parts[1:]
        return
    homes = [*_homes(owner)]
    # In a checkout, the ready-made sprites lie above the games, and must still come last.
    above = [up for home in homes for up in home[1:] if up != OUR_SPRITES.parent]
    for folder in dict.fromkeys([*(home[0] for home in homes), Path.cwd(), *above]):
        yield folder, wanted.parts
    in_sprites = wanted.parts and folded(wanted.parts[0]) == "sprites"
    yield OUR_SPRITES, wanted.parts[1:] if in_sprites else wanted.parts


def _homes(owner: type | None) -> Iterator[list[Path]]:
    """For the class, the caller and the script: the file's folder, and its package's above it."""
    classes = getattr(owner, "__mro__", ())
    modules = [c.__module__ for c in classes if c.__module__.split(".")[0] != "actorgrid"]
    for file, package in (*map(_file_of, modules), *users_files(), _file_of("__main__")):
        if file and not file.startswith("<"):  # Else it is built in, or typed at a prompt.
            folders, depth = Path(file).resolve().parents, len(package.split(".")) if package else 0
            while depth < len(folders) - 1 and os.access(folders[depth] / "__init__.py", os.F_OK):
                depth += 1
            yield list(folders[: depth + 1])


def _file_of(module: str) -> tuple[str | None, str | None]:
    found = sys.modules.get(module)
    return getattr(found, "__file__", None), getattr(found, "__package__", None)


def _entries(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except OSError:
        return []


def _match(name: str, folder: Path, entries: list[str]) -> Path | None:
    """Prefers the sharpest version, then the exact spelling."""
    wanted = folded(name)
    matches = [e for e in entries if wanted in (folded(e), plain_name(folded(e)))]
    if matches:
        return folder / max(matches, key=lambda e: (density_of(Path(e)), e == name))
    # Listings lack "..", and some folders may be entered but not listed.
    return folder / name if os.access(folder / name, os.F_OK) else None


def folded(name: str) -> str:
    """A file name as it compares, whatever its case and however its accents are stored."""
    return unicodedata.normalize("NFC", name).casefold()
