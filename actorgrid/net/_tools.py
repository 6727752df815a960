"""Helpers for taking messages apart and for packing data into whole numbers."""

import re
import struct
from collections.abc import Sequence

from ..runtime._waiting import delay


class TcpTools:
    """TcpJLib's helpers."""

    delay = staticmethod(delay)

    @staticmethod
    def split(text: str, separator: str) -> list[str]:
        """The parts of a text. One separator at its end is ignored."""
        return text.removesuffix(separator).split(separator) if text else []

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
    def int_ary_to_string(codes: Sequence[int]) -> str:
        """The reverse of `string_to_int_ary`."""
        return b"".join((code & 0xFFFF).to_bytes(2) for code in codes).decode(
            "utf-16-be", "replace"
        )

    @staticmethod
    def strip_nickname(name: str) -> str:
        """A name without the number that the relay added: `max` for `max(2)`."""
        return re.sub(r"\([0-9]+\)$", "", name)

    @staticmethod
    def to_int_ary(value: int) -> list[int]:
        """A 64-bit number, such as a time, as two that can be sent: the high half, then the low."""
        return list(struct.unpack(">ii", value.to_bytes(8, signed=True)))

    @staticmethod
    def to_long(halves: Sequence[int]) -> int:
        """The reverse of `to_int_ary`."""
        high, low = halves
        return high << 32 | low & 0xFFFFFFFF
