"""A map in which each character is a cell."""

import unicodedata
from collections.abc import Iterator, Set

from ._map_source import Cell, MapSource, Name, Properties, Thing

_EMPTY = " ."
_AS_SEEN = {0xA0: " ", 0x3000: " ", 0xFE0E: None, 0xFE0F: None, 0xFEFF: None}
"""Other blanks, and the unseen marks after an emoji or before a text."""


class TextMap(MapSource):
    """Lines of any length. Blanks at their ends, and empty lines around all, do not count."""

    def __init__(self, text: str, name: str) -> None:
        lines = [line.rstrip() for line in _as_seen(text).split("\n")]
        used = [number for number, line in enumerate(lines) if line]
        if not used:
            raise ValueError(f"There is nothing in {name}. Write a character for each cell.")
        self._name, self._first_line, self._lines = name, used[0] + 1, lines[used[0] : used[-1] + 1]
        self.columns, self.rows = max(map(len, lines)), len(self._lines)

    def key(self, name: Name) -> Name:
        """One character."""
        if not (isinstance(name, str) and len(char := _as_seen(name)) == 1):
            raise ValueError(f'A text map has one character for each cell, as "#", not {name!r}.')
        return char

    def things(self) -> Iterator[Thing]:
        """The characters, row by row. Short lines are filled with blanks."""
        for y, line in enumerate(self._lines):
            for x, char in enumerate(line.ljust(self.columns)):
                yield Thing(char, (x, y))

    def tile_at(self, cell: Cell, layer: str | None) -> tuple[Name | None, Properties]:
        """The character."""
        if layer is not None:
            raise ValueError(f"A text map has no layers, so none called {layer!r}.")
        x, y = cell
        on_map = 0 <= x < self.columns and 0 <= y < self.rows
        return (self._lines[y][x : x + 1] or " ") if on_map else None, {}

    def check(self, keys: Set[Name]) -> None:
        """Refuse the first character that has no meaning."""
        for number, line in enumerate(self._lines, self._first_line):
            if unknown := set(line).difference(keys, _EMPTY):
                char = min(unknown, key=line.index)
                fix = f"Add it, or {char!r}: None to leave its cells empty."
                raise ValueError(
                    f"The legend has no {char!r}, which is in line {number}, column "
                    f"{line.index(char) + 1} of {self._name}. "
                    + ("Write blanks in place of tabs." if char == "\t" else fix)
                )


def _as_seen(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_AS_SEEN)
