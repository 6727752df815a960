"""Helpers for taking messages apart and for packing data into whole numbers."""

import re
import struct
from collections.abc import Sequence
from typing import Any, overload

from ..runtime._waiting import delay


class TcpTools:
    """TcpJLib's helpers."""

    delay = staticmethod(delay)

    @staticmethod
    def split(text: str, separator: str) -> list[str]:
        """The parts of a text. One separator at its end is ignored."""
        text = text.removesuffix(separator) if text and separator else ""
        return text.split(separator) if text else []

    @staticmethod
    def split_to_int_ary(text: str, separator: str) -> list[int]:
        """The whole numbers in a text such as `1&-2&`. Raises ValueError for other parts."""
        return [int(part) for part in TcpTools.split(text, separator)]

    @staticmethod
    def split_to_double_ary(text: str, separator: str) -> list[float]:
        """The numbers in a text such as `1.5&2&`. Raises ValueError for other parts."""
        return [float(part) for part in TcpTools.split(text, separator)]

    @staticmethod
    def string_to_int_ary(text: str) -> list[int]:
        """A text as the codes of Java's 16-bit characters, for an agent or bridge to send."""
        return [code for (code,) in struct.iter_unpack(">H", text.encode("utf-16-be", "replace"))]

    @staticmethod
    def int_ary_to_string(codes: Sequence[int], start: int = 0, end: int | None = None) -> str:
        """The reverse of `string_to_int_ary`, for the codes from `start` to before `end`.

        As in Java, an `end` that is given never takes in the last code.
        """
        stop = len(codes) if end is None else max(min(end, len(codes) - 1), 0)
        data = b"".join((code & 0xFFFF).to_bytes(2) for code in list(codes)[max(start, 0) : stop])
        return data.decode("utf-16-be", "replace")

    @staticmethod
    def strip_nickname(name: str, only_zero: bool = False) -> str:
        """A name without the number that the relay added: `max` for `max(2)`. Or only a `(0)`."""
        return re.sub(r"\(0+\)$" if only_zero else r"\([0-9]+\)$", "", name)

    @staticmethod
    def to_int_ary(value: int) -> list[int]:
        """A 64-bit number, such as a time, as two that can be sent: the low half, then the high."""
        return list(struct.unpack("<ii", value.to_bytes(8, "little", signed=True)))

    @overload
    @staticmethod
    def to_long(halves: Sequence[int]) -> int: ...
    @overload
    @staticmethod
    def to_long(low: int, high: int, /) -> int: ...
    @staticmethod
    def to_long(halves: Any, high: int | None = None) -> int:
        """The reverse of `to_int_ary`, from its list or from the two halves."""
        low, high = halves if high is None else (halves, high)
        return int(high << 32 | low & 0xFFFFFFFF)
