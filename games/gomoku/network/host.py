"""The host's end: it runs the relay, answers the door, and puts the actions in order.

Anybody can come to the door. The match has a room of its own, with a secret name that the
accepted caller has made up, so nobody else can watch it, write to it or return in their place.
"""

import re
import secrets
from collections.abc import Callable
from typing import NamedTuple

from actorgrid import delay, now, spawn
from actorgrid.net import Relay, RelayLimits, TcpNode, TcpNodeState, one_line

from . import wire
from .connection import Connection, State
from .match import GUEST, HOST, Action, Match

_LIMITS = RelayLimits(connections=128, connections_per_address=8, messages_per_second=100)
_ACTIONS_PER_LINE = 100
_ANSWER_PAUSE_MS = 50
_WATCH_MS = 1000
_JOINING_WATCHES = 10  # Counted, because the time that passes may be our own sleep.


class Caller(NamedTuple):
    """Somebody at the door. Both screens show `number`, for the players to compare."""

    node: str
    name: str
    room: str
    number: int


class _Events(NamedTuple):
    """A node's listener, made of three functions."""

    message_received: Callable[[str, str], None]
    node_left: Callable[[str], None]
    node_state_changed: Callable[[TcpNodeState], None]


class Host(Connection):
    """Listens on a port, for the local network only if asked. OSError if it cannot."""

    seat = HOST

    def __init__(self, name: str, port: int = wire.PORT, *, network: bool = False) -> None:
        super().__init__(name)
        self.caller: Caller | None = None
        self._interface = Relay.NETWORK if network else "127.0.0.1"
        self._relay = Relay(self._interface, port, limits=_LIMITS)
        self.address = self._relay.get_partner_address()
        self._room = ""
        self._declined: set[str] = set()
        self._next_answer = self._next_greeting = 0.0
        self._watches = 0
        self._door, self.node = (TcpNode(self._relay.get_address()) for _ in range(2))
        self._door.add_tcp_node_listener(_Events(self._knocked, self._left_door, self._check_door))
        self.node.add_tcp_node_listener(_Events(self._received, self._left_room, self._check_room))
        self._door.connect(wire.DOOR, wire.HOST_NODE)
        spawn(self._keep_open)

    def is_partner_name(self, name: str) -> bool:
        """Whether a caller of this name would go on with the match, and not get a new one."""
        return name.casefold() == self.partner.casefold()

    def answer(self, accept: bool) -> None:
        """Let the caller in, or send them away."""
        caller, self.caller = self.caller, None
        if caller and accept:
            if not self.is_partner_name(caller.name):
                self.match = Match()
            self.partner, self._room, self._partner_node = caller.name, caller.room, ""
            self.node.connect(self._room, wire.HOST_NODE)
            wire.send(self._door, caller.node, "accepted")
            self._watches = 0
            self._enter(State.JOINING)
        elif caller:
            self._declined.add(caller.node)
            wire.send(self._door, caller.node, "declined")
            self.listener.connection_changed()

    def close(self, error: str = "") -> None:
        """Say goodbye and free the port."""
        self.caller = None
        self._door.disconnect()
        super().close(error)
        self._relay.close()

    # The door

    def _knocked(self, sender: str, line: str) -> None:
        if sender in self._declined or (self.caller and self.caller.node == sender):
            return
        match wire.decode(line):
            case ["call", str(name), str(secret)] if re.fullmatch("[0-9a-f]{32}", secret):
                # Answering every knock of a flood would get us dropped by our own relay.
                if now() < self._next_answer:
                    return
                self._next_answer = now() + _ANSWER_PAUSE_MS
                name = one_line(name, wire.NAME_LENGTH)
                if name and self._has_place_for(name):
                    self.caller = Caller(sender, name, secret, 1000 + secrets.randbelow(9000))
                    wire.send(self._door, sender, "ringing", self.caller.number)
                    self.listener.connection_changed()
                else:
                    wire.send(self._door, sender, "busy")

    def _has_place_for(self, name: str) -> bool:
        if self.caller or self.state is State.LINKED:
            return False
        return self.state in (State.WAITING, State.LEFT) or self.is_partner_name(name)

    def _left_door(self, node: str) -> None:
        self._declined.discard(node)
        if self.caller and self.caller.node == node:
            self.caller = None
            self.listener.connection_changed()

    def _check_door(self, state: TcpNodeState) -> None:
        """Callers trust the node named "host", so the relay must not run unless that is ours."""
        if self._door.get_error() or self._door.get_personal_name() not in ("", wire.HOST_NODE):
            self._shut()

    def _check_room(self, state: TcpNodeState) -> None:
        if self.node.get_error():
            self._shut()

    def _shut(self) -> None:
        self._door.disconnect()
        self.node.disconnect()
        self._relay.close()
        self.caller, self._partner_node = None, ""
        self._declined.clear()
        self._enter(State.LOST if self.state is State.LINKED else self.state)

    def _keep_open(self) -> None:
        """Reopen a relay that had to be shut, and give up on a guest who never arrives."""
        while self.state is not State.CLOSED:
            if self._door.get_node_state() is TcpNodeState.DISCONNECTED:
                self._shut()
                try:
                    self._relay = Relay(self._interface, self.address.port, limits=_LIMITS)
                except OSError as error:
                    self.close(str(error))
                    return
                self._door.connect(wire.DOOR, wire.HOST_NODE)
                if self._room:
                    self.node.connect(self._room, wire.HOST_NODE)
            self._watches += 1
            if self.state is State.JOINING and self._watches > _JOINING_WATCHES:
                self._enter(State.LOST if self.match.log else State.WAITING)
            self._door.wait_until_connected()
            self._check_door(self._door.get_node_state())
            delay(_WATCH_MS)

    # The match's room

    def _received(self, sender: str, line: str) -> None:
        match wire.decode(line):
            case ["hello", int(known)] if 0 <= known <= len(self.match.log):
                self._greet(sender, known)
            case _ if sender != self._partner_node:
                pass  # It has come over a link that a newer one has replaced.
            case ["ask", data]:
                try:
                    action = Action.read(data)
                except ValueError:
                    return
                if action.seat == GUEST and self.match.allows(action):
                    self._submit(action)
            case ["chat", str(text)]:
                self._hear(text)
            case ["bye"]:
                self._partner_node = self._room = ""
                self.node.disconnect()
                self._enter(State.LEFT)

    def _greet(self, sender: str, known: int) -> None:
        # Answering a flood of greetings at once would get us dropped by our own relay.
        room, pause = self._room, self._next_greeting - now()
        if pause > 0:
            delay(pause)
        if room != self._room or sender not in self.node.get_other_names():
            return
        lines = 2 + (len(self.match.log) - known) // _ACTIONS_PER_LINE
        self._next_greeting = now() + lines * _ANSWER_PAUSE_MS
        if self.caller:
            wire.send(self._door, self.caller.node, "busy")
        self.caller, self._partner_node = None, sender
        self._send("hello", self.name, len(self.match.log))
        self._send_log(known)
        self._enter(State.LINKED)

    def _left_room(self, node: str) -> None:
        if node == self._partner_node:
            self._partner_node = ""
            self._enter(State.LOST)

    def _submit(self, action: Action) -> None:
        self._apply(action)
        self._send_log(len(self.match.log) - 1)
        self.listener.connection_changed()

    def _send_log(self, known: int) -> None:
        for first in range(known, len(self.match.log), _ACTIONS_PER_LINE):
            self._send("log", first, self.match.log[first : first + _ACTIONS_PER_LINE])
