"""Files beside the program, and lines from the console."""

import io
import logging
import os
import platform
import re
import struct
import sys
from importlib import import_module
from pathlib import Path
from typing import IO, Any, NoReturn, TextIO

import javaproperties

from .. import read_line
from ..advice._mistakes import users_line
from ..runtime._scheduler import current


def path(name: str | os.PathLike[str]) -> Path:
    """A file as seen from the folder of the program, wherever that was started from."""
    return Path(users_line()[0]).resolve().parent / os.fspath(name).replace("\\", "/")


def open_file(name: str | os.PathLike[str], mode: str = "r") -> IO[Any]:
    """A text file, opened as seen from the folder of the program."""
    if mode == "r":
        return path(name).open(encoding="utf-8-sig", errors="replace")
    return _Writer(path(name).open(f"{mode}b"), "utf-8", "replace")


class _Writer(io.TextIOWrapper):
    """Like Java's PrintWriter, it drops what comes after closing, such as a late line of a log."""

    def write(self, text: str, /) -> int:
        return 0 if self.closed else super().write(text)

    def flush(self) -> None:
        if not self.closed:
            super().flush()


def resource(name: str) -> IO[Any] | None:
    """A file to read, or None if it is not there."""
    return open_file(name.lstrip("/")) if path(name.lstrip("/")).is_file() else None


def resource_path(name: str) -> Path | None:
    """Where a file or folder is, or None if it is not there."""
    return found if (found := path(name.lstrip("/"))).exists() else None


class _EndOfFileError(EOFError, OSError):
    """Java's is an IOException too."""


def read_data(file: TextIO, form: str) -> Any:
    """A value that a DataOutputStream has written, in a format of `struct`."""
    try:
        return struct.unpack(form, file.buffer.read(struct.calcsize(form)))[0]
    except struct.error:
        raise _EndOfFileError from None


def read_properties(file: IO[str]) -> dict[str, str]:
    """The entries of a .properties file."""
    return javaproperties.load(file)


def write_properties(entries: dict[str, str], file: TextIO, comment: str | None) -> None:
    """Write a .properties file."""
    javaproperties.dump(entries, file, comments=comment)
    file.flush()


def text_content(node: Any) -> str:
    """All the text inside a node of an XML document."""
    is_text = node.nodeType in (node.TEXT_NODE, node.CDATA_SECTION_NODE)
    return str(node.data) if is_text else "".join(map(text_content, node.childNodes))


def class_named(name: str) -> Any:
    """A class in the program's folder, by its name in Java. Raises ImportError if there is none."""
    simple = re.split(r"[.$]", name)[-1]
    for file in sorted(path("").glob("*.py")):
        if re.search(rf"(?m)^class {re.escape(simple)}[(:]", file.read_text(encoding="utf-8")):
            return getattr(import_module(file.stem), simple)
    raise ImportError(name)


def logger(name: str) -> logging.Logger:
    """A logger that shows its `info` on the console, as Java's do."""
    logging.basicConfig(format="%(levelname)s: %(message)s")
    found = logging.getLogger(name or "global")
    found.setLevel(found.level or logging.INFO)
    return found


def has_more(file: IO[str]) -> bool:
    """Whether something can be read without waiting."""
    at, letter = file.tell(), file.read(1)
    file.seek(at)
    return bool(letter)


def next_line(file: IO[str]) -> str | None:
    """The next line without its end, or None after the last."""
    return line.removesuffix("\n") if (line := file.readline()) else None


def system_property(name: str) -> str | None:
    """System.getProperty"""
    return {
        "user.dir": str(path("")),
        "user.home": str(current().host.home()),
        "os.name": platform.system(),
        "line.separator": "\n",
        "file.separator": os.sep,
    }.get(name)


def unported(why: str) -> NoReturn:
    """Stands for a value whose Java has no counterpart."""
    raise NotImplementedError(why)


class StringWriter(io.StringIO):
    """Gathers a text, which can still be read after closing."""

    def close(self) -> None:
        """Do nothing."""


class _Console(io.StringIO):
    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        sys.stdout.flush()
        line = read_line()
        return "" if line is None else f"{line}\n"


stdin = _Console()
"""System.in. Its lines come from `read_line`, so the game goes on meanwhile."""


class Scanner:
    """Reads a file or a text word by word, or line by line."""

    def __init__(self, source: IO[str] | str) -> None:
        self._file = io.StringIO(source) if isinstance(source, str) else source
        self._ahead = ""
        self._delimiter = ""

    def __enter__(self) -> "Scanner":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def has_next_line(self) -> bool:
        """Whether anything is left."""
        self._ahead = self._ahead or self._file.readline()
        return bool(self._ahead)

    def use_delimiter(self, pattern: str) -> "Scanner":
        """Have a pattern part the words, in place of white space."""
        self._delimiter = pattern
        return self

    def has_next(self) -> bool:
        """Whether a word is left."""
        return self._word() is not None

    def has_next_int(self) -> bool:
        """Whether the next word is a whole number."""
        return bool((word := self._word()) and re.fullmatch(r"[-+]?\d+", word["word"]))

    def has_next_double(self) -> bool:
        """Whether the next word is a number."""
        number = r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"
        return bool((word := self._word()) and re.fullmatch(number, word["word"]))

    def next_line(self) -> str:
        """The rest of the line. Raises IndexError at the end."""
        if not self.has_next_line():
            raise IndexError("No line found")
        line, _, self._ahead = self._ahead.partition("\n")
        return line

    def next(self) -> str:
        """The next word. Raises IndexError at the end."""
        if not (word := self._word()):
            raise IndexError("No word found")
        self._ahead = self._ahead[word.end() :]
        return word["word"]

    def close(self) -> None:
        """Close the file."""
        self._file.close()

    def _word(self) -> re.Match[str] | None:
        mark = self._delimiter or r"\s+"
        pattern = re.compile(rf"(?>{mark}|)(?!\Z)(?P<word>[\s\S]*?)(?={mark}|\Z)")
        while not (word := pattern.match(self._ahead)) or word.end() == len(self._ahead):
            if not (line := self._file.readline()):
                break
            self._ahead += line
        return word
