"""What a host and a guest have in common: a match, a partner, a chat, and a listener.

The host decides the order of actions. The guest asks for each of its own, and applies only what
the host sends back, so actions that cross on the way cannot make the two boards differ.
"""

from abc import ABC, abstractmethod
from enum import Enum, auto

from actorgrid.net import TcpNode, one_line

from ..rules import Cell
from . import wire
from .match import Action, Match


class State(Enum):
    """How things stand with the partner."""

    WAITING = auto()  # for a caller, or for the host's answer
    JOINING = auto()  # The call is accepted, and the guest is on its way to the match's room.
    LINKED = auto()
    LOST = auto()  # The position is kept for the partner's return.
    LEFT = auto()  # The partner has said goodbye.
    CLOSED = auto()


class Listener:
    """What a connection tells its screen."""

    def connection_changed(self) -> None:
        """The state, the caller or the match is different."""

    def action_applied(self, action: Action) -> None:
        """One of the players has done something."""

    def chat_received(self, text: str) -> None:
        """The partner has written."""


class Connection(ABC):
    """One player's end of a match."""

    seat: int
    node: TcpNode
    """Our node in the match's room."""

    def __init__(self, name: str) -> None:
        self.name = wire.checked_name(name)
        self.partner = ""
        self.match = Match()
        self.state = State.WAITING
        self.error = ""
        """Why the connection is closed, unless our own player has closed it."""
        self.listener = Listener()
        self._partner_node = ""

    def can(self, verb: str, what: Cell | str | None = None) -> bool:
        """Whether our player may do that now."""
        action = Action(self.seat, self.match.stamp, verb, what)
        return self.state is State.LINKED and self.match.allows(action)

    def do(self, verb: str, what: Cell | str | None = None) -> None:
        """Act for our player. What is not allowed has no effect."""
        if self.can(verb, what):
            self._submit(Action(self.seat, self.match.stamp, verb, what))

    def say(self, text: str) -> str:
        """Chat. Gives the text as it was sent, which is empty if nothing was."""
        text = one_line(text, wire.CHAT_LENGTH) if self.state is State.LINKED else ""
        if text:
            self._send("chat", text)
        return text

    def close(self, error: str = "") -> None:
        """Say goodbye and hang up."""
        if self.state is State.LINKED:
            self._send("bye")
        self.node.disconnect()
        self.error = error
        self._enter(State.CLOSED)

    @abstractmethod
    def _submit(self, action: Action) -> None:
        """Get an action of ours into both matches."""

    def _apply(self, action: Action) -> None:
        self.match.apply(action)
        self.listener.action_applied(action)

    def _hear(self, text: str) -> None:
        if text := one_line(text, wire.CHAT_LENGTH):
            self.listener.chat_received(text)

    def _send(self, *message: object) -> None:
        wire.send(self.node, self._partner_node, *message)

    def _enter(self, state: State) -> None:
        self.state = state
        self.listener.connection_changed()
