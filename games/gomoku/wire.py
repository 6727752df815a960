"""What the two programs send: one JSON array to a line, with the message's kind first."""

import json
import re
import unicodedata
from typing import Any

from actorgrid.net import TcpNode

PORT = 8500
DOOR = "gomoku-1"
"""The room in which callers ask to be let in. The number is the protocol's version."""
HOST_NODE = "host"
NAME_LENGTH = 16
CHAT_LENGTH = 300

# Control characters, halves of characters, and marks that would turn a line of text around.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def send(node: TcpNode, receiver: str, *message: object) -> None:
    """Send to one node, never to the whole room."""
    node.send_message(receiver, json.dumps(message, separators=(",", ":")))


def decode(line: str) -> Any:
    """The message in a line, or None. Its shape is for the receiver to check."""
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def one_line(text: str, length: int) -> str:
    """A nickname or a chat message, fit to be shown."""
    words = (_UNWANTED.sub("", word) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))[:length].strip()


def checked_name(text: str) -> str:
    """The player's own nickname, tidied. ValueError if it is empty or too long."""
    name = one_line(text, NAME_LENGTH + 2)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise ValueError(f"Enter a nickname of 1 to {NAME_LENGTH} characters.")
    return name
