"""The guest's end: it calls the host, follows its log, and calls again when the link drops."""

import secrets

from actorgrid import Translation, delay, spawn
from actorgrid.net import Address, TcpNode, TcpNodeState, one_line

from . import wire
from .connection import Connection, State
from .match import GUEST, Action

_ = Translation(__file__)

_RETRY_MS = 1000
_MOST_TRIES = 8  # Counted, because the time that passes may be our own sleep.


class Guest(Connection):
    """Calls the host at an address."""

    seat = GUEST

    def __init__(self, name: str, address: Address) -> None:
        super().__init__(name)
        self.address = address
        self.number: int | None = None
        """What the host sees beside our name while it is asked."""
        self._partner_node = wire.HOST_NODE
        self._room = secrets.token_hex(16)
        self._asked: set[Action] = set()
        self._inherited = 0
        self._tries = 0
        self.node = TcpNode(address)
        self.node.add_tcp_node_listener(self)
        # Other callers see a node's name, so the nickname goes to the host alone.
        self.node.connect(wire.DOOR, f"caller-{secrets.token_hex(4)}")
        spawn(self._keep_calling)

    def node_state_changed(self, state: TcpNodeState) -> None:
        """A failed call is over, but a match waits for the link to come back."""
        self._tries = 0
        if error := self.node.get_error():
            self._lose_link(error)

    def node_joined(self, name: str) -> None:
        """Speak as soon as the host is there."""
        if name == wire.HOST_NODE:
            self._knock()

    def node_left(self, name: str) -> None:
        """Leave too if the host has gone: somebody else could take its name."""
        if name == wire.HOST_NODE:
            self.node.disconnect()
            self._lose_link(_("The host has stopped waiting for callers."))

    def message_received(self, sender: str, line: str) -> None:
        """Listen to the host, and to nobody else."""
        if sender != wire.HOST_NODE:
            return
        match self.state, wire.decode(line):
            case State.WAITING, ["ringing", int(number)] if 1000 <= number <= 9999:
                self.number = number
                self.listener.connection_changed()
            case State.WAITING, ["declined"]:
                self.close(_("The host has declined your call."))
            case State.WAITING, ["busy"]:
                self.close(_("The host is busy with somebody else."))
            case State.WAITING, ["accepted"]:
                self.node.connect(self._room, "guest")
                self._enter(State.JOINING)
            case State.JOINING | State.LOST, ["hello", str(name), int(length)]:
                if not self.partner:  # A program that was restarted takes over the earlier log.
                    self._inherited = length
                self.partner = one_line(name, wire.NAME_LENGTH) or _("Host")
                self._enter(State.LINKED)
            case State.LINKED, ["log", int(first), list(actions)]:
                self._follow(first, actions)
            case State.LINKED, ["chat", str(text)]:
                self._hear(text)
            case State.LINKED, ["bye"]:
                self.node.disconnect()
                self._enter(State.LEFT)

    def _submit(self, action: Action) -> None:
        self._asked.add(action)
        self._send("ask", action)

    def _follow(self, first: int, actions: list[object]) -> None:
        log = self.match.log
        try:
            for index, action in enumerate(map(Action.read, actions), first):
                ours = action.seat == GUEST and index >= self._inherited
                if index != len(log) or (ours and action not in self._asked):
                    raise ValueError("The log is out of order, or acts in our name.")
                self._apply(action)
        except ValueError:
            self.close(_("The host's program has broken the rules, so the match is over."))
        else:
            self.listener.connection_changed()

    def _knock(self) -> None:
        if self.state is State.WAITING:
            self._send("call", self.name, self._room)
        else:
            self._send("hello", len(self.match.log))

    def _lose_link(self, error: str) -> None:
        if self.state is State.WAITING:
            self.close(error)
        elif self.state in (State.JOINING, State.LINKED):
            self._enter(State.LOST)

    def _keep_calling(self) -> None:
        while self.state not in (State.LEFT, State.CLOSED):
            link, waiting = self.node.get_node_state(), self.state is State.WAITING
            answered = self.number if waiting else self.state is State.LINKED
            if link is TcpNodeState.DISCONNECTED and self.state is State.LOST:
                self.node.connect(self._room, "guest")
            elif link is TcpNodeState.CONNECTED and not answered:
                self._insist(waiting)
            delay(_RETRY_MS)

    def _insist(self, waiting: bool) -> None:
        self._tries += 1
        if waiting and self._tries <= _MOST_TRIES:
            self._knock()
        elif waiting:
            self.close(_("No Gomoku host answers at {address}.").format(address=self.address))
        elif self._tries > _MOST_TRIES and wire.HOST_NODE not in self.node.get_other_names():
            self.close(_("The host no longer has this match. Leave, and call again."))
