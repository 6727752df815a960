"""Measures, wraps and renders text, with a system font for glyphs that ours lack."""

import itertools
import math
import re
from dataclasses import replace
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from ..values._awt import Font
from ._font_files import file_of, file_with, sized
from ._scripts import as_drawn

ASCENT = 0.94
"""The room above the baseline, as a share of the font size."""
LINE_HEIGHT = 1.2

# Measured large and scaled down, a text is equally wide at every window size.
_MEASURING_SIZE = 256
_CJK = "[\u2e80-\uffef]"
_OPENING = "([{“‘（［｛〈《「『【〔"
_CLOSING = ")]}”’）］｝〉》」』】〕,.!?:;%，。！？、：；．％～·…—"
_BREAK = re.compile(
    rf"(\s)|(?:(?<={_CJK})|(?={_CJK}))(?<![{re.escape(_OPENING)}])(?![{re.escape(_CLOSING)}])"
)


def has_glyphs(text: str) -> bool:
    """Whether some font on this computer can show each character."""
    return all(file_with(char, file_of("SansSerif", Font.PLAIN)) for char in text)


def text_width(text: str, font: Font) -> float:
    """The width of one line in pixels."""
    width = sum(face.getlength(run) for face, run in _runs(text, font, _MEASURING_SIZE))
    return width * font.size / _MEASURING_SIZE


@lru_cache(maxsize=128)
def text_mask(text: str, font: Font, scale: float) -> tuple[Image.Image, int, int]:
    """One line as a coverage mask, and the left end of its baseline in that mask."""
    size = font.size * scale
    fine = 3 if size < 40 else 1  # Hinting would space small letters unevenly.
    margin, baseline = math.ceil(size / 3), math.ceil(size * 1.2)
    runs = _runs(text, font, size * fine)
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

    Punctuation stays with the CJK letter that it belongs to. If there would be more than `most`,
    the last ends in an ellipsis.
    """
    lines = []
    for paragraph in text.splitlines() or [""]:
        line = ""
        for word in filter(None, _BREAK.split(paragraph)):
            for piece in [word] if text_width(word, font) <= width else list(word):
                if line and not piece.isspace() and text_width(line + piece, font) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    if most and len(lines) > most:
        lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), font, width)]
    return lines


def fitted(text: str, font: Font, width: float) -> Font:
    """The font, made smaller if one line needs that to fit a width, but still easy to read."""
    if (needed := text_width(text, font)) <= max(width, 0):
        return font
    return replace(font, size=max(font.size * (width - 1) / needed, min(font.size, 11)))


def shortened(text: str, font: Font, width: float) -> str:
    """One line, ending in an ellipsis if it would be too wide."""
    if width == math.inf or text_width(text, font) <= width:
        return text
    text = text[: int(width)]
    while text and (excess := text_width(text + "…", font) - width) > 0:
        text = text[: -max(1, int(excess / font.size / 2))]
    return text + "…"


def _runs(text: str, font: Font, size: float) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    """The text from left to right, in pieces that one font file each can show."""
    main = file_of(font.name, font.style)
    if text.isascii() and text.isprintable():
        return [(sized(main, size), text)]
    text, is_reordered = as_drawn(text)
    # A space that no font has is still no box.
    chars = (" " if char.isspace() and not file_with(char, main) else char for char in text)
    groups = itertools.groupby(chars, lambda c: main if c == " " else file_with(c, main) or main)
    return [(sized(file, size, is_reordered), "".join(run)) for file, run in groups]
