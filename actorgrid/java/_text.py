"""Values as Java prints and reads them."""

import math
import re
import string
import struct
from builtins import format as python_format
from collections.abc import Collection, ItemsView, Mapping
from contextlib import suppress
from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from enum import Enum
from typing import Any, Self

from ._collections import hash_order
from ._numbers import wrap

_SPECIFIER = re.compile(r"%(?:(\d+)\$)?([-0,+ ]*)(\d*)(?:\.(\d+))?([a-zA-Z%])")
_PATTERN = re.compile(r"([^#0.]*)([#0,]*)\.?([#0]*)(.*)")


def text(value: object) -> str:
    """What Java makes of a value in a string: null, true, 1.0E7, [1, 2] and so on."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float):
        return _decimal(value)
    if isinstance(value, type):
        return f"class {value.__name__}"
    has_own = getattr(type(value).__str__, "__module__", "enum") != "enum"
    if has_own or isinstance(value, str):
        return str(value)
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, Mapping):
        return f"{{{text(hash_order(value).items())[1:-1]}}}"
    if isinstance(value, ItemsView):
        return f"[{', '.join(f'{text(key)}={text(item)}' for key, item in value)}]"
    if isinstance(value, Collection):
        return f"[{', '.join(map(text, hash_order(value)))}]"
    if isinstance(value, BaseException):
        return f"{type(value).__name__}: {value}"
    return str(value)


def float_text(number: float) -> str:
    """The same for a float, which has only some seven digits."""
    single = struct.pack("f", number)
    (number,) = struct.unpack("f", single)
    shorter = (float(f"{number:.{digits}g}") for digits in range(1, 10))
    return _decimal(next((n for n in shorter if struct.pack("f", n) == single), number))


def _decimal(number: float) -> str:
    if not math.isfinite(number):
        return str(Decimal(number))
    if not number or 1e-3 <= abs(number) < 1e7:
        return repr(number)
    digits, _, exponent = f"{Decimal(repr(number)).normalize():E}".partition("E")
    return f"{digits}{'.0' * ('.' not in digits)}E{int(exponent)}"


def fixed(number: float, decimals: int) -> str:
    """A number with so many decimals, where a half goes up."""
    if not math.isfinite(number):
        return _decimal(number)
    context = Context(400, ROUND_HALF_UP)
    return f"{Decimal(repr(number)).quantize(Decimal(10) ** -decimals, context=context):f}"


def decimal_format(pattern: str, number: float) -> str:
    """A number in a pattern of DecimalFormat, such as "#,##0.0#"."""
    if not math.isfinite(number):
        return _decimal(number).replace("Infinity", "∞")
    start, whole, decimals, end = next(_PATTERN.finditer(pattern)).groups()
    digits = f"{abs(number) * (100 if '%' in end else 1):{',' * (',' in whole)}.{len(decimals)}f}"
    before, _, after = digits.partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    before = before.lstrip("0").zfill(whole.count("0") or ("0" not in decimals))
    return f"{'-' * (number < 0)}{start}{before}{'.' * bool(after)}{after}{end}"


def with_decimals(pattern: str, least: int | None = None, most: int | None = None) -> str:
    """A pattern of DecimalFormat, changed to show at least or at most so many decimals."""
    start, whole, decimals, end = next(_PATTERN.finditer(pattern)).groups()
    if least is not None:
        decimals = ("0" * least).ljust(len(decimals), "#")
    if most is not None:
        decimals = decimals.ljust(most, "#")[:most]
    return f"{start}{whole}.{decimals}{end}"


def digits(number: int, base: int) -> str:
    """A whole number in a base up to 36."""
    if number < 0:
        return f"-{digits(-number, base)}"
    rest, last = divmod(number, base)
    return (digits(rest, base) if rest else "") + (string.digits + string.ascii_lowercase)[last]


def message_format(pattern: str, *values: object) -> str:
    """A text with values in place of {0}, {1} and so on."""

    def fill(match: re.Match[str]) -> str:
        if not match[2]:
            return match[1] or "'"
        value = values[int(match[2])] if int(match[2]) < len(values) else match[0]
        return decimal_format("#,##0.###", value) if type(value) in (int, float) else text(value)  # type: ignore[arg-type]

    return re.sub(r"'([^']*)'|\{(\d+)\}", fill, pattern)


def date_format(pattern: str, date: datetime) -> str:
    """A date in a pattern of SimpleDateFormat, such as "dd.MM.yyyy HH:mm"."""
    numbers = dict(zip("yMdHms", date.timetuple(), strict=False))
    numbers |= {"h": (date.hour - 1) % 12 + 1, "S": date.microsecond // 1000}
    words = {
        "yy": "%y",
        "MMM": "%b",
        "MMMM": "%B",
        "E": "%a",
        "EEE": "%a",
        "EEEE": "%A",
        "a": "%p",
        "z": "%Z",
    }

    def fill(match: re.Match[str]) -> str:
        if not match[2]:
            return match[1] or "'"
        return (
            date.strftime(words[match[0]])
            if match[0] in words
            else f"{numbers[match[2]]:0{len(match[0])}}"
        )

    return re.sub(r"'(.*?)'|([a-zA-Z])\2*", fill, pattern)


def format(pattern: str, *values: Any) -> str:
    """String.format"""
    rest = iter(values)

    def fill(match: re.Match[str]) -> str:
        position, flags, width, precision, letter = match.groups()
        if letter in "n%":
            return "\n" if letter == "n" else "%"
        value = values[int(position) - 1] if position else next(rest)
        spec = (
            "".join(flag for flag in "+ 0" if flag in flags)
            + width * ("0" in flags)
            + "," * ("," in flags)
        )
        match letter.lower():
            case "d":
                result = python_format(value, f"{spec}d")
            case "x" | "o":
                result = python_format(value % 2**32 if value < 0 else value, spec + letter)
            case "f":
                result = python_format(Decimal(fixed(value, int(precision or 6))), f"{spec}f")
            case "e":
                result = python_format(value, f"{spec}.{precision or 6}e")
            case "b":
                result = text(value is not None and value is not False)
            case "c" if isinstance(value, int):
                result = chr(value)
            case _:
                result = text(value)[: int(precision) if precision else None]
        result = result.upper() if letter.isupper() else result
        return (result.ljust if "-" in flags else result.rjust)(int(width or 0))

    return _SPECIFIER.sub(fill, pattern)


class NumberFormatError(ValueError):
    """A text is not the number that it should be."""


def parse_int(digits: str | None, bits: int = 32, base: int = 10) -> int:
    """A whole number. Unlike `int`, this refuses spaces and what does not fit."""
    with suppress(ValueError):
        if (
            digits
            and digits.lstrip("+-").isalnum()
            and wrap(int(digits, base), bits) == int(digits, base)
        ):
            return int(digits, base)
    raise NumberFormatError(f'For input string: "{digits}"')


def parse_double(digits: str) -> float:
    """A number with or without a fraction."""
    try:
        return float(digits)
    except ValueError:
        raise NumberFormatError(f'For input string: "{digits}"') from None


class Matcher:
    """Goes through the matches of a pattern in a text."""

    def __init__(self, pattern: re.Pattern[str], whole: str) -> None:
        self.match: re.Match[str] | None = None
        """The latest one."""
        self._whole, self._rest = pattern.fullmatch(whole), pattern.finditer(whole)

    def find(self) -> bool:
        """Go to the next match, if there is one."""
        self.match = next(self._rest, None)
        return self.match is not None

    def matches(self) -> bool:
        """Whether the whole text is a match."""
        self.match = self._whole
        return self.match is not None


def split(whole: str, pattern: str, limit: int = 0) -> list[str]:
    """The parts between the matches of a pattern, without empty ones at the end."""
    parts, at = list[str](), 0
    for match in re.finditer(pattern, whole):
        if match.end() and len(parts) + 1 != limit:
            parts.append(whole[at : match.start()])
            at = match.end()
    parts.append(whole[at:])
    while whole and not limit and parts and not parts[-1]:
        parts.pop()
    return parts


def replace_all(whole: str, pattern: str, new: str, count: int = 0) -> str:
    """A text with the matches of a pattern replaced. In `new`, $1 is the first group."""

    def expand(match: re.Match[str]) -> str:
        return re.sub(r"\\(.)|\$(\d)", lambda mark: mark[1] or match[int(mark[2])] or "", new)

    return re.sub(pattern, expand, whole, count=count)


class StringBuilder:
    """A text that can be changed."""

    def __init__(self, start: object = "") -> None:
        self._text = str(start)

    def __str__(self) -> str:
        return self._text

    def __len__(self) -> int:
        return len(self._text)

    def __getitem__(self, index: int | slice) -> str:
        return self._text[index]

    def append(self, value: object) -> Self:
        """Add to the end."""
        self._text += text(value)
        return self

    def replace(self, start: int, end: int, new: str) -> Self:
        """Put a text in place of a stretch."""
        self._text = self._text[:start] + new + self._text[end:]
        return self

    def reverse(self) -> Self:
        """Turn it back to front."""
        self._text = self._text[::-1]
        return self


class StringJoiner:
    """Texts with a separator between them, and a start and an end around them."""

    def __init__(self, separator: str, start: str = "", end: str = "") -> None:
        self._separator, self._start, self._end = separator, start, end
        self._parts: list[str] = []

    def __str__(self) -> str:
        return self._start + self._separator.join(self._parts) + self._end

    def add(self, part: object) -> Self:
        """Add a text."""
        self._parts.append(text(part))
        return self
