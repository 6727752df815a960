"""The wire protocol: what both ends must agree on."""

import operator
import re
import unicodedata
from collections.abc import Iterable
from typing import SupportsIndex

NUL, STX, ENQ, ESC, US, CRLF = b"\x00", b"\x02", b"\x05", b"\x1b", b"\x1f", b"\r\n"
ACCEPTED = b"HTTP/1.1 200 OK\r\n\r\n"
JOIN_PATH, CLOCK_PATH = b"/relay.html", b"/synch.html"
TAGS = (b"connecttag", b"disconnecttag", b"newnodetag")

MARK = ":--- "
PERSONAL, IN_SESSION, NEW_NODE, GONE = "Personal node", "In session", "New node", "Disconnected"

HEAD_BYTES = 4096
LINE_BYTES = 8192
NAME_LENGTH = 64
ROOM_LENGTH = 256
# Their sum is the longest that a dead link goes unnoticed.
KEEP_ALIVE_SECONDS = 5
DEAD_SECONDS = 20

Ints = SupportsIndex | Iterable[SupportsIndex]

_HEAD_END = re.compile(rb"\r?\n\r?\n")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff]")
_MISLEADING = re.compile("[\u200b\u202a-\u202e\u2066-\u2069]")  # Unseen, or turning text around.
_INT = re.compile(r"[-+]?[0-9]{1,10}")


class ProtocolError(Exception):
    """The other end broke a rule. The message says which, and never quotes what was sent."""


class Reader:
    """Cuts a stream into its head and its lines, however the bytes are chunked."""

    def __init__(self, line_bytes: int) -> None:
        self._line_bytes = line_bytes
        self.rest = b""
        """What has come of the next line."""

    def head(self, data: bytes) -> bytes | None:
        """The head's first line, once the head is whole. What follows it is kept for `lines`."""
        self.rest += data
        if end := _HEAD_END.search(self.rest, 0, HEAD_BYTES):
            head, self.rest = self.rest[: end.end()], self.rest[end.end() :]
            return head.splitlines()[0]
        if len(self.rest) >= HEAD_BYTES:
            raise ProtocolError(f"the head is longer than {HEAD_BYTES} bytes")
        return None

    def lines(self, data: bytes) -> list[bytes]:
        """The lines that are whole now, empty ones too. A lone CR ends a line, as in Java."""
        data = self.rest + data
        lines = data.splitlines()
        if len(data) > self._line_bytes and max(map(len, lines)) > self._line_bytes:
            raise ProtocolError(f"a line is longer than {self._line_bytes} bytes")
        self.rest = lines.pop() if data and data[-1] not in CRLF else b""
        return lines


def tidy(text: str) -> str:
    """A room name or nickname as a node sends it, so that what looks the same is the same."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).strip()


def one_line(text: str, length: int | None = None) -> str:
    """A nickname or a chat message, fit to be shown: one plain line of at most `length`."""
    words = (tidy(_MISLEADING.sub("", word)) for word in text.split())
    return " ".join(filter(None, words))[:length].rstrip()


def safe_name(name: str) -> str:
    """A nickname as the relay uses it: with nothing that could split or imitate a status."""
    name = tidy(_UNPRINTABLE.sub("_", name))
    return name.replace("&", "_").replace(";", "_").replace(":---", "_---")


def join_head(host: str, relay_id: str, room: str, name: str, tags: Iterable[int]) -> bytes:
    """What a node sends first. It only resembles HTTP: nothing is escaped."""
    fields = [f"id={relay_id}".encode(), f"pw={room}".encode(), f"nickname={name}".encode()]
    fields += [b"%s=%d" % pair for pair in zip(TAGS, tags, strict=True)]
    return _head(JOIN_PATH, US.join(fields), host) + (
        b"Cache-Control: max-age=1000000\r\nContent-Type: audio/x-wav\r\n"
        b"Content-Length: 10000000\r\n\r\n"
    )


def clock_head(host: str, relay_id: str) -> bytes:
    """The request for the relay's time."""
    return _head(CLOCK_PATH, f"id={relay_id}".encode(), host) + CRLF


def _head(path: bytes, query: bytes, host: str) -> bytes:
    template = b"POST %s?%s HTTP/1.1\r\nHost: %s\r\nCache-Control: no-cache\r\n"
    return template % (path, query, host.encode("idna"))


def parse_request(line: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """The path and the fields in the first line of a node's head."""
    match = re.fullmatch(rb"POST (/\w+\.html)\?(.*) HTTP/1\.1", line)
    if not match or match[1] not in (JOIN_PATH, CLOCK_PATH):
        raise ProtocolError("this is an actorgrid relay, which serves games and no web pages")
    pairs = (field.partition(b"=") for field in match[2].split(US))
    return match[1], {key: value for key, _, value in pairs}


def status_line(kind: str, text: str) -> bytes:
    """A status as the relay sends it."""
    return STX + f"{kind}{MARK}{text}".encode() + CRLF


def status_text(line: str) -> str:
    """A status line as a listener gets it."""
    return line[1:].removesuffix("&").replace("&", "\r\n")


def parse_status(text: str) -> tuple[str, list[str]]:
    """The kind of a status as a listener gets it, and the names in it."""
    kind, _, rest = text.partition(MARK)
    entries = rest.split("\r\n")[kind == IN_SESSION :]
    return kind, [entry.rpartition(";")[2] for entry in entries]


def pack_ints(values: Iterable[Ints]) -> str:
    """Numbers as text. A list among them counts as its items, like an array in Java's varargs."""
    text = ""
    for value in values:
        for item in value if isinstance(value, Iterable) else [value]:
            if not isinstance(item, SupportsIndex):
                raise TypeError(f"Only whole numbers can be sent this way, not {item!r}.")
            if not -(2**31) <= (number := operator.index(item)) < 2**31:
                raise ValueError(
                    "A number must fit Java's int, -2147483648 to 2147483647. "
                    "Split a larger one with TcpTools.to_int_ary."
                )
            text += f"{number:d}&"
    return text


def unpack_ints(text: str) -> tuple[str, list[int]] | None:
    """The name and the numbers in `name&1&2&`, or None if the text is anything else."""
    name, *numbers = text.removesuffix("&").split("&")
    if "&" not in text or not all(map(_INT.fullmatch, numbers)):
        return None
    return name, [int(number) for number in numbers]
