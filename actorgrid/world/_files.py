"""Finds a program's images and sounds, with the same result on every system."""

import inspect
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import TypeAlias

import actorgrid_sprites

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
    fix = f'Did you mean "{nearest[0]}"?' if nearest else "Put it in one of these places."
    raise FileNotFoundError(f'Cannot find the {what} "{os.fspath(path)}". Tried:{tried}\n{fix}')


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
    classes = [
        c for c in getattr(owner, "__mro__", ()) if c.__module__.split(".")[0] != "actorgrid"
    ]
    for defined in (*classes, sys.modules.get("__main__")):
        try:
            yield Path(inspect.getfile(defined)).resolve().parent, wanted.parts  # type: ignore[arg-type]
        except (TypeError, OSError):  # Built in, or typed at a prompt.
            continue
    yield Path.cwd(), wanted.parts
    in_sprites = wanted.parts and folded(wanted.parts[0]) == "sprites"
    yield OUR_SPRITES, wanted.parts[1:] if in_sprites else wanted.parts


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
