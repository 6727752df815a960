"""`actorgrid new`: writes a first project, or a copy of a game to tinker with."""

import os
import re
from importlib.metadata import EntryPoint
from pathlib import Path

import polib

from ..graphics._files import OUR_SPRITES, plain_name
from . import _catalog

_TEMPLATE = Path(__file__).with_name("_template")
_ASSETS = (".png", ".jpg", ".txt")
_LAUNCHER = '''\
"""Starts the game, whose code is in the folder {package}."""

import sys

from {package}.{module} import {attr}

from actorgrid import run

run({attr}, *sys.argv[1:])
'''


def create(folder_name: str, source: str | None) -> str:
    """Write the files unless any of them exists, and tell what to do next."""
    folder = Path(folder_name.strip().replace("\\", "/")).expanduser()
    files = _copy_of(_catalog.find(source)) if source else _contents(_TEMPLATE)
    files |= _sprites_named_in(files)
    for name in files:
        if os.path.lexists(folder / name):
            raise _catalog.UsageError(
                f"{folder / name} exists already, so nothing was written. Choose another folder."
            )
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        raise _catalog.UsageError(f"Cannot write there: {error}. Choose another folder.") from None
    steps = f"Your game is in {folder}. Play it with:\n  python {_quoted(folder / 'game.py')}"
    return steps if source else f"{steps}\nTest it with:\n  python -m pytest {_quoted(folder)}"


def _copy_of(entry: EntryPoint) -> dict[Path, bytes]:
    file = _catalog.source_of(entry)
    if _catalog.is_example(entry):
        return {Path("game.py"): file.read_bytes()}
    if "." not in entry.module:
        raise _catalog.UsageError(f"{entry.name} is one file. Copy it yourself from {file}.")
    package = file.parent.name
    own = _with_shared_modules(_contents(file.parent), entry.module, file.parent.parent)
    own |= _merged_catalogs(own, file.parent.parent)
    files = {package / name: content for name, content in own.items()}
    launcher = _LAUNCHER.format(package=package, module=file.stem, attr=entry.attr)
    return files | {Path("game.py"): launcher.encode()}


def _with_shared_modules(files: dict[Path, bytes], module: str, home: Path) -> dict[Path, bytes]:
    """Take along what the game imports from beside its folder, so that the copy stands alone."""
    *outer, package, _ = module.split(".")
    if not outer:
        return files
    prefix = f"from {'.'.join(outer)}."
    pattern = rf"from (\.|{re.escape(prefix[5:])})([\w.]+) import"
    # Each with its folder in `home`, or with None if it is the game's own.
    unread: list[tuple[bytes, Path | None]] = [(content, None) for content in files.values()]
    while unread:
        content, folder = unread.pop()
        for start, name in re.findall(pattern, content.decode(errors="replace")):
            if (base := folder if start == "." else Path()) is None:
                continue
            path = base / f"{name.replace('.', '/')}.py"
            if path not in files and (home / path).is_file():
                files[path] = (home / path).read_bytes()
                unread.append((files[path], path.parent))
                if path.parent.name:
                    beside = _contents(home / path.parent).items()
                    files |= {path.parent / f: c for f, c in beside if _goes_with_a_package(f)}
    ours = f"from {package}.".encode()
    return {path: content.replace(prefix.encode(), ours) for path, content in files.items()}


def _goes_with_a_package(file: Path) -> bool:
    return file.name == "__init__.py" or file.suffix != ".py"


def _merged_catalogs(files: dict[Path, bytes], home: Path) -> dict[Path, bytes]:
    """The game's catalogs, with what it took from those around its folder, such as its name."""
    code = b"".join(content for name, content in files.items() if name.suffix == ".py")
    merged = {}
    for outer in home.glob("locale/*.po"):
        name = outer.relative_to(home)
        own = polib.pofile(files.get(name, b"").decode("utf-8-sig"), wrapwidth=100)
        for entry in polib.pofile(outer.read_text(encoding="utf-8-sig")):
            if entry.msgid.encode() in code and not own.find(entry.msgid):
                own.append(entry)
                merged[name] = own.__unicode__().encode()
    return merged


def _contents(folder: Path) -> dict[Path, bytes]:
    files = (f for f in sorted(folder.rglob("*")) if f.is_file() and f.suffix != ".pyc")
    return {file.relative_to(folder): file.read_bytes() for file in files}


def _sprites_named_in(files: dict[Path, bytes]) -> dict[Path, bytes]:
    """Copies of our images that the code loads, so that they can be painted over."""
    code = b"".join(content for name, content in files.items() if name.suffix == ".py").decode()
    # A name may have a number after it, or in an f-string any ending. A folder comes whole.
    endings = {".": r"(_\d+)?\.\w+", "{": r"\w+\.\w+", '"': "/.*"}
    wanted = [stem + endings[end] for stem, end in re.findall(r'"sprites/([\w/]+)([.{"])', code)]
    images = (f.relative_to(OUR_SPRITES) for f in OUR_SPRITES.rglob("*") if f.suffix in _ASSETS)
    return {
        "sprites" / name: (OUR_SPRITES / name).read_bytes()
        for name in images
        if any(re.fullmatch(pattern, plain_name(name.as_posix())) for pattern in wanted)
    }


def _quoted(path: Path) -> str:
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'
