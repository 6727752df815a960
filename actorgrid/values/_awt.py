"""Stand-ins for the AWT types that Java programs pass around."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import ClassVar, TypeAlias

from PIL import ImageColor

from ._numbers import HUGE

_AWT_COLORS = {
    "white": (255, 255, 255),
    "light_gray": (192, 192, 192),
    "gray": (128, 128, 128),
    "dark_gray": (64, 64, 64),
    "black": (0, 0, 0),
    "red": (255, 0, 0),
    "pink": (255, 175, 175),
    "orange": (255, 200, 0),
    "yellow": (255, 255, 0),
    "green": (0, 255, 0),
    "magenta": (255, 0, 255),
    "cyan": (0, 255, 255),
    "blue": (0, 0, 255),
}


class Color(tuple[int, int, int, int]):
    """Red, green, blue and alpha, each from 0 to 255; or `Color(0xRRGGBB)`."""

    __slots__ = ()
    white: ClassVar[Color]
    light_gray: ClassVar[Color]
    gray: ClassVar[Color]
    dark_gray: ClassVar[Color]
    black: ClassVar[Color]
    red: ClassVar[Color]
    pink: ClassVar[Color]
    orange: ClassVar[Color]
    yellow: ClassVar[Color]
    green: ClassVar[Color]
    magenta: ClassVar[Color]
    cyan: ClassVar[Color]
    blue: ClassVar[Color]

    def __new__(cls, *parts: int) -> Color:
        if len(parts) == 1 and isinstance(parts[0], int) and 0 <= parts[0] <= 0xFFFFFF:
            parts = tuple(parts[0].to_bytes(3, "big"))
        if len(parts) not in (3, 4) or not all(type(p) is int and 0 <= p <= 255 for p in parts):
            raise ValueError(
                f"A colour is three or four whole numbers from 0 to 255, not {parts!r}."
            )
        return super().__new__(cls, (*parts, 255)[:4])

    def __getnewargs__(self) -> tuple[int, ...]:
        return tuple(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple) and other[:] in (self[:], self._shortest())

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._shortest())

    def _shortest(self) -> tuple[int, ...]:
        return self[:3] if self[3] == 255 else self[:]

    def __repr__(self) -> str:
        return f"Color{self._shortest()}"

    def get_red(self) -> int:
        """The red part."""
        return self[0]

    def get_green(self) -> int:
        """The green part."""
        return self[1]

    def get_blue(self) -> int:
        """The blue part."""
        return self[2]

    def get_alpha(self) -> int:
        """How opaque the colour is."""
        return self[3]


# AWT has every colour both as Color.red and as Color.RED, and programs use both.
for _name, _parts in _AWT_COLORS.items():
    setattr(Color, _name, Color(*_parts))
    setattr(Color, _name.upper(), Color(*_parts))

ColorLike: TypeAlias = tuple[int, ...] | str
TRANSPARENT = Color(0, 0, 0, 0)
_COLORS_BY_NAME = {name.replace("_", ""): parts for name, parts in _AWT_COLORS.items()}


def to_color(value: ColorLike) -> Color:
    """A Color from a tuple, an AWT or CSS name, or "#rrggbb"."""
    if isinstance(value, Color):
        return value
    if isinstance(value, tuple | list):
        return Color(*value)
    if not isinstance(value, str):
        raise TypeError(f'A colour is Color.red, "red" or (255, 0, 0), not {value!r}.')
    name = value.lower().replace(" ", "").replace("_", "").replace("grey", "gray")
    try:
        return Color(*(_COLORS_BY_NAME.get(name) or ImageColor.getrgb(name)))
    except ValueError:
        nearest = get_close_matches(name, ImageColor.colormap, 1) or ["red"]
        raise ValueError(f'There is no colour {value!r}. Try "{nearest[0]}".') from None


@dataclass(unsafe_hash=True, slots=True, init=False)
class Point:
    """A position in pixels. It equals (x, y), and `Point(other)` is a copy."""

    x: float
    y: float

    def __init__(self, x: float | PointLike = 0, y: float = 0) -> None:
        self.x, self.y = to_pair(x) if isinstance(x, (Point, tuple)) else (x, y)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __getitem__(self, index: int) -> float:
        return (self.x, self.y)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Point | tuple) and (self.x, self.y) == tuple(other)

    def __add__(self, other: PointLike) -> Point:
        if not isinstance(other, Point | tuple):
            return NotImplemented
        x, y = to_pair(other)
        return Point(self.x + x, self.y + y)

    __radd__ = __add__

    def __sub__(self, other: PointLike) -> Point:
        if not isinstance(other, Point | tuple):
            return NotImplemented
        x, y = to_pair(other)
        return Point(self.x - x, self.y - y)

    def __rsub__(self, other: PointLike) -> Point:
        return Point(other) - self if isinstance(other, tuple) else NotImplemented


PointLike: TypeAlias = Point | tuple[float, float]


def to_xy(point: PointLike) -> tuple[float, float]:
    """The coordinates of a Point or a pair, which must be finite."""
    try:
        x, y = (point.x, point.y) if type(point) is Point else point
        if type(x) is int and type(y) is int and x < 9999 and y < 9999 and x > -9999 and y > -9999:
            return x, y  # The usual, in the form that Python tests quickest.
        if -1e12 <= x + 0.0 <= 1e12 and -1e12 <= y + 0.0 <= 1e12:  # HUGE, without looking it up.
            return x, y
    except (TypeError, ValueError):
        raise TypeError(f"A point is Point(x, y) or (x, y), not {point!r}.") from None
    except OverflowError:
        pass
    raise ValueError(f"A point must be finite, and within {HUGE:.0e} of 0, not {point!r}.")


def to_pair(point: PointLike) -> tuple[float, float]:
    """The same for mere arithmetic, where NaN is as welcome as in Java."""
    try:
        x, y = point
        return x + 0, y + 0
    except (TypeError, ValueError):
        raise TypeError(f"A point is Point(x, y) or (x, y), not {point!r}.") from None


@dataclass(frozen=True)
class Font:
    """A family ("SansSerif", "Serif", "Monospaced", an installed one) or file, style, pixels."""

    PLAIN: ClassVar[int] = 0
    BOLD: ClassVar[int] = 1
    ITALIC: ClassVar[int] = 2

    name: str = "SansSerif"
    style: int = 0
    size: float = 12

    def __post_init__(self) -> None:
        if isinstance(self.name, os.PathLike):
            object.__setattr__(self, "name", os.fspath(self.name))
        if not (isinstance(self.name, str) and self.style in range(4) and 0 < self.size <= 1000):
            raise ValueError(
                f'A font is like Font("SansSerif", Font.BOLD, 16), of at most 1000 px, not {self}.'
            )


FontLike: TypeAlias = Font | tuple[str, int, float]


def to_font(font: FontLike) -> Font:
    """A Font from a Font or a tuple."""
    if isinstance(font, tuple):
        return Font(*font)
    if not isinstance(font, Font):
        raise TypeError(f'A font is like Font("SansSerif", Font.BOLD, 16), not {font!r}.')
    return font
