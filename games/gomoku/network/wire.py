"""What the two programs send: one JSON array to a line, with the message's kind first."""

import json
from typing import Any

from actorgrid import Translation
from actorgrid.net import TcpNode, one_line

_ = Translation(__file__)

PORT = 8500
DOOR = "gomoku-1"
"""The room in which callers ask to be let in. The number is the protocol's version."""
HOST_NODE = "host"
NAME_LENGTH = 16
CHAT_LENGTH = 300


def send(node: TcpNode, receiver: str, *message: object) -> None:
    """Send to one node, never to the whole room."""
    node.send_message(receiver, json.dumps(message, separators=(",", ":")))


def decode(line: str) -> Any:
    """The message in a line, or None. Its shape is for the receiver to check."""
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def checked_name(text: str) -> str:
    """The player's own nickname, tidied. ValueError if it is empty or too long."""
    name = one_line(text, NAME_LENGTH + 2)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise ValueError(_("Enter a nickname of 1 to {most} characters.").format(most=NAME_LENGTH))
    return name
