"""Measures, wraps and renders text, with a system font for glyphs that ours lack."""

import importlib.util
import itertools
import math
import os
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from ..values._awt import Font

ASCENT = 0.94
"""The room above the baseline, as a share of the font size."""
LINE_HEIGHT = 1.2

# Measured large and scaled down, a text is equally wide at every window size.
_MEASURING_SIZE = 256
_STYLES = ("Regular", "Bold", "Italic", "BoldItalic")
_FAMILIES = {
    "Sans": ("sansserif", "sans", "dialog", "arial", "helvetica"),
    "Serif": ("serif", "times", "timesroman", "timesnewroman"),
    "Mono": ("monospaced", "monospace", "dialoginput", "courier", "couriernew"),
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


def text_width(text: str, font: Font) -> float:
    """The width of one line in pixels."""
    runs = _runs(text, font)
    width = sum(_face(file, _MEASURING_SIZE).getlength(run) for file, run in runs)
    return width * font.size / _MEASURING_SIZE


@lru_cache(maxsize=128)
def text_mask(text: str, font: Font, scale: float) -> tuple[Image.Image, int, int]:
    """One line as a coverage mask, and the left end of its baseline in that mask."""
    size = font.size * scale
    fine = 3 if size < 40 else 1  # Hinting would space small letters unevenly.
    margin, baseline = math.ceil(size / 3), math.ceil(size * 1.2)
    runs = [(_face(file, size * fine), run) for file, run in _runs(text, font)]
    drawn = sum(face.getlength(run) for face, run in runs)
    height = baseline + math.ceil(size / 2)
    mask = Image.new("L", (math.ceil(drawn) + 2 * margin * fine, height * fine))
    x: float = margin * fine
    for face, run in runs:
        ImageDraw.Draw(mask).text((x, baseline * fine), run, 255, face, anchor="ls")
        x += face.getlength(run)
    width = round(text_width(text, font) * scale) + 2 * margin
    return mask.resize((width, height), Image.Resampling.HAMMING), margin, baseline


def wrap(text: str, font: Font, width: float, most: int | None = None) -> list[str]:
    """Lines that fit a width, broken at spaces, between CJK letters, or else anywhere.

    If there would be more than `most`, the last ends in an ellipsis.
    """
    lines = []
    for paragraph in text.splitlines() or [""]:
        line = ""
        for word in re.findall(
            r"[\u2e80-\uffef][，。！？、：；]*|[^\s\u2e80-\uffef]+|\s", paragraph
        ):
            for piece in [word] if text_width(word, font) <= width else list(word):
                if line and not piece.isspace() and text_width(line + piece, font) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    if most and len(lines) > most:
        lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), font, width)]
    return lines


def shortened(text: str, font: Font, width: float) -> str:
    """One line, ending in an ellipsis if it would be too wide."""
    if width == math.inf or text_width(text, font) <= width:
        return text
    text = text[: int(width)]
    while text and (excess := text_width(text + "…", font) - width) > 0:
        text = text[: -max(1, int(excess / font.size / 2))]
    return text + "…"


def _runs(text: str, font: Font) -> list[tuple[Path, str]]:
    """The text in pieces that one font file each can show."""
    main = _file_of(font.name, font.style)
    if text.isascii() and text.isprintable():
        return [(main, text)]
    text = unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", text))
    groups = itertools.groupby(text, lambda char: _file_with(char, main))
    return [(file, "".join(chars)) for file, chars in groups]


@lru_cache(maxsize=64)
def _face(file: Path, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, max(size, 1))


@cache
def _file_of(name: str, style: int) -> Path:
    key = _key(name)
    family = next((family for family, names in _FAMILIES.items() if key in names), None)
    if not family:
        for stem in (key + _STYLES[style].lower(), key):
            if file := _system_fonts().get(stem):
                return file
    # Arcade ships the Liberation fonts. Finding its folder does not import it.
    arcade = importlib.util.find_spec("arcade")
    assert arcade and arcade.origin
    folder = Path(arcade.origin).parent / "resources/system/fonts/ttf/Liberation"
    return folder / f"Liberation_{family or 'Sans'}_{_STYLES[style]}.ttf"


_useful_fallbacks: list[Path] = []


@lru_cache(maxsize=8192)
def _file_with(char: str, main: Path) -> Path:
    if char.isspace() or _has_glyph(main, char):
        return main
    for file in itertools.chain(_useful_fallbacks, _system_fonts().values()):
        if _has_glyph(file, char):
            if file not in _useful_fallbacks:
                _useful_fallbacks.append(file)
            return file
    return main


def _has_glyph(file: Path, char: str) -> bool:
    try:
        face = _face(file, 16)
        # U+FFFF is no character, so every font shows its "missing" box for it.
        return bytes(face.getmask(char)) != bytes(face.getmask("\uffff"))
    except OSError:  # A broken font, or one of fixed-size bitmaps.
        return False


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
