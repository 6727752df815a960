"""Finds the file of a font, and the file that has a glyph which that one lacks."""

import importlib.util
import itertools
import os
import re
import struct
from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, BinaryIO

from PIL import ImageFont

from ..advice._mistakes import warn
from ..runtime._scheduler import current
from ..values._awt import Font
from ._files import find_file, whereabouts

_ENDINGS = (".ttf", ".otf", ".ttc")
_STYLES = ("Regular", "Bold", "Italic", "BoldItalic")
_FAMILIES = {
    "Sans": ("sansserif", "sans", "dialog", "arial", "helvetica", "liberationsans", "default", ""),
    "Serif": ("serif", "times", "timesroman", "timesnewroman", "liberationserif"),
    "Mono": ("monospaced", "monospace", "dialoginput", "courier", "couriernew", "liberationmono"),
}
_GOOD_FALLBACKS = (
    "notosanscjk",
    "msyh",
    "pingfang",
    "hiraginosansgb",
    "wqy",
    "dejavusans",
    "segoe",
)
_useful_fallbacks: list[Path] = []


class _Located(dict[tuple[object, ...], str]):
    """What the names of fonts have turned out to mean in one run."""


def located(font: Font, owner: type | None) -> Font:
    """A font whose name, if it is that of a program's own file, is the file's whole path."""
    if _family(font.name):
        return font
    known, key = current().local(_Located), (font.name, owner, *whereabouts())
    if key not in known:
        known[key] = _search(font, owner)
    return replace(font, name=known[key])


def _search(font: Font, owner: type | None) -> str:
    name = font.name.strip()
    is_file = name.lower().endswith(_ENDINGS)
    for wanted in [name] if is_file else [name + ending for ending in _ENDINGS]:
        try:
            file = find_file(wanted, owner, "font")
            ImageFont.truetype(file)
        except FileNotFoundError:
            continue
        except OSError:
            raise ValueError(f'Cannot read the font "{file}". Use a TTF or OTF file.') from None
        return str(file)
    stem = Path(name.replace("\\", "/")).stem if is_file else name
    if not (_family(stem) or _installed(stem, font.style)):
        warn(
            f'There is no font "{name}", so SansSerif takes its place. Use "Serif", "Monospaced", '
            "an installed font, or a TTF file beside your program."
        )
    return stem


@cache
def file_of(name: str, style: int) -> Path:
    """The file of a located font."""
    if Path(name).is_absolute() and name.lower().endswith(_ENDINGS):
        return Path(name)
    family = _family(name)
    if not family and (file := _installed(name, style)):
        return file
    # Arcade ships the Liberation fonts. Finding its folder does not import it.
    arcade = importlib.util.find_spec("arcade")
    assert arcade and arcade.origin
    folder = Path(arcade.origin).parent / "resources/system/fonts/ttf/Liberation"
    return folder / f"Liberation_{family or 'Sans'}_{_STYLES[style]}.ttf"


@lru_cache(maxsize=256)
def _family(name: str) -> str | None:
    return next((family for family, names in _FAMILIES.items() if _key(name) in names), None)


def _installed(name: str, style: int) -> Path | None:
    """By the file's name or, since that takes opening them all, else by the family's."""
    keys = _key(name + _STYLES[style]), _key(name), _key(name + "Regular")
    tables = (table() for table in (_system_fonts, _system_families))
    return next((table[key] for table in tables for key in keys if key in table), None)


@cache
def _system_families() -> dict[str, Path]:
    found: dict[str, Path] = {}
    for file in _system_fonts().values():
        with suppress(OSError):
            family, style = ImageFont.truetype(file).getname()
            found.setdefault(_key(f"{family}{style}".replace("Oblique", "Italic")), file)
            found.setdefault(_key(f"{family}"), file)
    return found


@lru_cache(maxsize=8192)
def file_with(char: str, main: Path) -> Path | None:
    """The font that shows a character: the main one, else a system font, else none."""
    code = ord(char)
    for file in itertools.chain([main], _useful_fallbacks, _fallbacks()):
        if bisect(_coverage(file), code) % 2 and _draws(file, char):
            if file != main and file not in _useful_fallbacks:
                _useful_fallbacks.append(file)
            return file
    return None


def _fallbacks() -> Iterator[Path]:
    """Lazily, so that the folders are searched only if the main font fails."""
    yield from _system_fonts().values()


def _draws(file: Path, char: str) -> bool:
    """A font's ranges have holes."""
    try:
        face = sized(file, 16, True)
        # U+FFFF is no character, so every font shows its "missing" box for it.
        looks = [(bytes(face.getmask(c)), face.getlength(c)) for c in (char, "\uffff")]
    except OSError:  # A broken font, or one of fixed-size bitmaps.
        return False
    return looks[0] != looks[1]


@lru_cache(maxsize=64)
def sized(file: Path, size: float, as_it_stands: bool = False) -> ImageFont.FreeTypeFont:
    """A font at a size. Text that is in order already must not be reordered by Pillow."""
    layout = ImageFont.Layout.BASIC if as_it_stands else None
    return ImageFont.truetype(file, max(size, 1), layout_engine=layout)


@cache
def _coverage(file: Path) -> list[int]:
    """Where a font's ranges of characters begin and end, in turn."""
    try:
        with file.open("rb") as stream:
            ranges = sorted(_ranges(stream))
    except (OSError, struct.error):
        return []
    edges: list[int] = []
    for first, last in ranges:
        if edges and first <= edges[-1]:
            edges[-1] = max(edges[-1], last + 1)
        else:
            edges += first, last + 1
    return edges


def _ranges(stream: BinaryIO) -> Iterator[tuple[int, int]]:
    """From the cmap table. A font library would spell out each character, for seconds."""

    def read(offset: int, layout: str) -> tuple[Any, ...]:
        stream.seek(offset)
        return struct.unpack(f">{layout}", stream.read(struct.calcsize(f">{layout}")))

    start = read(12, "I")[0] if read(0, "4s")[0] == b"ttcf" else 0
    tables = dict(read(start + 12 + 16 * i, "4s4xI") for i in range(read(start + 4, "H")[0]))
    cmap = tables.get(b"cmap")
    if cmap is None:
        return
    for table in {cmap + read(cmap + 8 + 8 * i, "I")[0] for i in range(read(cmap + 2, "H")[0])}:
        match read(table, "H")[0]:
            case 4:
                count = read(table + 6, "H")[0] // 2
                firsts = read(table + 16 + 2 * count, f"{count}H")
                yield from zip(firsts, read(table + 14, f"{count}H"), strict=True)
            case 12:
                groups = read(table + 16, f"{3 * min(read(table + 12, 'I')[0], 0x110000)}I")
                yield from zip(groups[::3], groups[1::3], strict=True)


@cache
def _system_fonts() -> dict[str, Path]:
    """The installed fonts by their bare file name, the best fallbacks first."""
    folders = [
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        *(
            os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
            "~/AppData/Local/Microsoft/Windows/Fonts",
        ),
    ]
    files = [f for d in folders for f in Path(d).expanduser().rglob("*.[oOtT][tT][fFcC]")]

    def rank(file: Path) -> tuple[list[bool], bool, str]:
        key = _key(file.stem)
        return [not key.startswith(good) for good in _GOOD_FALLBACKS], "regular" not in key, key

    return {_key(file.stem): file for file in sorted(files, key=rank)}


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
