"""A program's place in a room."""

import logging
from functools import partial
from importlib.metadata import version
from typing import overload

from ..advice._callbacks import Callbacks, callbacks
from ..advice._mistakes import refuse_copy
from ..runtime._scheduler import Scheduler, current, present_run
from ..runtime._waiting import Lane, Signal, delay, now, polled
from . import _wire as wire
from ._address import DEFAULT_ID, DEFAULT_PORT, Address, checked_port
from ._backlog import Backlog
from ._link import Link
from ._listeners import TcpNodeListener, TcpNodeState
from ._sockets import network_of
from ._switchboard import RelayLimits, cost_of, crowd_factor

log = logging.getLogger("actorgrid.net")

_USUAL_LIMITS = RelayLimits()
_ANSWERING_DEBT_MS = 6500  # The rest of the relay's credit is for lines that are held up.
_CLOCK_WAIT_MS = 1000
_CALLBACKS = {wire.IN_SESSION: "node_joined", wire.NEW_NODE: "node_joined", wire.GONE: "node_left"}


class _Mail(Backlog):
    """What one link has brought and the listener has yet to hear."""

    def __init__(self, disconnects: int) -> None:
        super().__init__()
        self.disconnects = disconnects
        self.is_due = False


class TcpNode:
    """Sends lines of text to the other nodes in a room, and hands theirs to a listener.

    `host` is an `Address`, or text as people type it; a port in it wins over `port`. With no
    host the relay is the one in ACTORGRID_RELAY or tcpjlib.properties, or else on this computer.
    """

    GET_SERVER_STATUS = "get_server_status"
    GET_PERSONAL_NODE = "get_personal_node"

    __getstate__ = refuse_copy

    def __init__(
        self,
        host: str | Address | None = None,
        port: int | None = None,
        relay_id: str | None = None,
    ) -> None:
        self.__lane = Lane(current())
        number = None if port is None else checked_port(port)
        if host is None:
            usual, usual_id = network_of(current()).default_relay()
            self.__address = Address(usual.host, number or usual.port)
        else:
            self.__address, usual_id = Address.parse(str(host), number or DEFAULT_PORT), DEFAULT_ID
        relay_id = relay_id or current().host.setting("ACTORGRID_RELAY_ID") or usual_id
        self.__relay_id = _checked_name("relay id", relay_id, wire.ROOM_LENGTH)
        self.__listener = Callbacks()
        self.__link: Link | None = None
        self.__state = TcpNodeState.DISCONNECTED
        self.__nickname = self.__personal_name = ""
        self.__others: dict[str, None] = {}
        self.__joined = False
        self.__settled = Signal()
        self.__error: str | None = None
        self.__error_read = False
        self.__disconnects = 0
        self.__clock_offset: float | None = None
        self.__paid_at = 0.0
        self.__warned = False

    def __repr__(self) -> str:
        return f"<TcpNode {self.__personal_name!r} {self.__state} at {self.__address}>"

    def add_tcp_node_listener(self, listener: object) -> None:
        """Set the one listener. Its callbacks come in order, in a fiber where they may wait."""
        self.__listener = callbacks(listener, TcpNodeListener)

    def connect(
        self,
        session_id: str,
        nickname: str,
        connect_tag: int = 1,
        disconnect_tag: int = 1,
        new_node_tag: int = 1,
    ) -> None:
        """Start to join the room `session_id`, leaving any other. A tag of 0 mutes its statuses."""
        room = _checked_name("room name", session_id, wire.ROOM_LENGTH)
        if not room:
            raise ValueError("The room name is empty. Choose one that only the players know.")
        name = _checked_name("nickname", nickname, wire.NAME_LENGTH)
        tags = [tag if tag in (1, 2) else 0 for tag in (connect_tag, disconnect_tag, new_node_tag)]
        head = wire.join_head(self.__address.host, self.__relay_id, room, name, tags)
        TcpNode.disconnect(self)
        self.__nickname, self.__personal_name, self.__error = nickname, "", None
        self.__paid_at, self.__warned = now(), False
        on_lines = partial(self.__receive, _Mail(self.__disconnects), muted=not tags[0])
        self.__link = Link(self.__scheduler(), self.__address, head, on_lines, self.__end)
        self.__change_state(TcpNodeState.CONNECTING)

    def wait_until_connected(self, timeout: float | None = None) -> bool:
        """Wait until the room is joined and our name is known (True), or that fails (False)."""
        if self.__link and not self.__joined:
            self.__settled.wait(timeout)
        return self.__joined

    def disconnect(self) -> None:
        """Leave the room. What was sent is still delivered; nothing more is received."""
        if self.__link:
            self.__disconnects += 1
            self.__end(None)

    @overload
    def send_message(self, text: str, /) -> None: ...
    @overload
    def send_message(self, destination: str, text: str, /) -> None: ...
    def send_message(self, first: str, second: str | None = None, /) -> None:
        """Send text to all others, or to one node by name. It has no effect unless connected.

        Each line is a message of its own. Raises ValueError, and sends nothing, if one is too
        long or would be taken for a command to the relay.
        """
        if not isinstance(first, str) or not isinstance(second, str | None):
            raise TypeError("send_message takes text. Use str(), or send_int_message for numbers.")
        data = (first if second is None else second).encode(errors="replace")
        if second is not None:
            prefix = wire.ESC + wire.safe_name(first).encode() + wire.ESC
            data = wire.CRLF.join(prefix + line for line in data.splitlines() if line)
        elif any(line.startswith((wire.ESC, wire.ENQ)) for line in data.splitlines()):
            raise ValueError(
                "A line to the whole room cannot start with the control character ESC or ENQ. "
                "Put a letter of your own in front of it."
            )
        self.__send(data)

    def send_int_message(self, first: str | wire.Ints, /, *rest: wire.Ints) -> None:
        """Send whole numbers as `1&-2&3&`. A name in front of them addresses one node."""
        if isinstance(first, str):
            TcpNode.send_message(self, first, wire.pack_ints(rest))
        else:
            TcpNode.send_message(self, wire.pack_ints((first, *rest)))

    def send_relay_request(self, request: str) -> None:
        """Ask the relay for a status: `GET_PERSONAL_NODE` or `GET_SERVER_STATUS`."""
        self.__send(wire.ENQ + wire.tidy(request).encode())

    def send_synch_request(self) -> int:
        """Wait for the relay's time: the round trip in milliseconds, or -1 after a second."""
        done, start = Signal(), now()
        answer: list[int] = []

        def read(lines: list[str]) -> None:
            answer.extend(int(line) for line in lines if line.isdecimal() and len(line) < 20)
            if lines:
                done.notify()

        head = wire.clock_head(self.__address.host, self.__relay_id)
        link = Link(self.__scheduler(), self.__address, head, read, lambda _: done.notify())
        done.wait(_CLOCK_WAIT_MS)
        link.close()
        if not answer:
            return -1
        self.__clock_offset = answer[0] - now()
        return round(now() - start)

    def get_clock_time(self) -> int:
        """The relay's time in milliseconds; 0 until `send_synch_request` has succeeded."""
        return 0 if self.__clock_offset is None else round(self.__clock_offset + now())

    def get_node_state(self) -> TcpNodeState:
        """The state now, which may be ahead of the callbacks."""
        polled()
        return self.__state

    def get_error(self) -> str | None:
        """Why the link failed or was lost, as a sentence with the relay's address; else None."""
        self.__error_read = True
        return self.__error

    def get_nickname(self) -> str:
        """The name that was asked for."""
        return self.__nickname

    def get_personal_name(self) -> str:
        """The name that the relay gave us, such as `max(1)`; empty until it has."""
        return self.__personal_name

    def get_other_names(self) -> list[str]:
        """The other nodes in the room now, oldest first."""
        return list(self.__others)

    def get_address(self) -> Address:
        """The relay's host and port."""
        return self.__address

    def get_relay(self) -> str:
        """The relay's host."""
        return self.__address.host

    def get_port(self) -> int:
        """The relay's port."""
        return self.__address.port

    @staticmethod
    def get_version() -> str:
        """The version of actorgrid."""
        return version("actorgrid")

    def _ignore_rates(self) -> None:
        """For a relay's keeper: a debt beyond the usual limits ends all pacing."""
        self.__paid_at = float("inf")

    def __scheduler(self) -> Scheduler:
        if (scheduler := present_run(self.__lane.scheduler)) is not self.__lane.scheduler:
            self.__lane = Lane(scheduler)
        return scheduler

    def __send(self, data: bytes) -> None:
        if len(data) > wire.LINE_BYTES and max(map(len, data.splitlines())) > wire.LINE_BYTES:
            raise ValueError(f"A message has at most {wire.LINE_BYTES} bytes. Send it in parts.")
        if self.__link and self.__state is TcpNodeState.CONNECTED:
            self.__link.send(data + wire.CRLF)
            self.__note_cost(data)

    def __note_cost(self, data: bytes) -> None:
        """Keep the account that the relay keeps of us."""
        lines = data.count(b"\n") + 1
        size = len(data) + lines * (len(self.__personal_name.encode()) + 3)
        if not data.startswith(wire.ESC):
            size *= crowd_factor(len(self.__others) + 1)
        self.__paid_at = max(self.__paid_at, now()) + 1000 * cost_of(_USUAL_LIMITS, lines, size)

    def __receive(self, mail: _Mail, lines: list[str], *, muted: bool) -> None:
        if self.__state is TcpNodeState.CONNECTING:
            self.__change_state(TcpNodeState.CONNECTED)
            self.__joined = muted
        for line in lines:
            if line.startswith("\x02"):
                self.__note_status(*wire.parse_status(wire.status_text(line)))
        mail.add(lines)
        if not mail.is_due:
            mail.is_due = True
            self.__lane.submit(self.__read, mail)
        overflowed = mail.has_overflowed or (self.__link and self.__link.inbox.has_overflowed)
        if overflowed and not self.__warned:
            self.__warned = True
            log.warning("Too many messages are waiting. Those of the busiest senders are dropped.")
        if self.__joined:
            self.__settled.notify()

    def __note_status(self, kind: str, names: list[str]) -> None:
        self.__joined |= kind == wire.IN_SESSION
        for name in names:
            if kind == wire.PERSONAL:
                self.__personal_name = name
            elif kind in (wire.IN_SESSION, wire.NEW_NODE):
                self.__others[name] = None
            elif kind == wire.GONE:
                self.__others.pop(name, None)

    def __read(self, mail: _Mail) -> None:
        while mail.lines and not self.__lane.scheduler.stopped:
            line, paid_at = mail.pop(), self.__paid_at
            if line.startswith("\x02"):
                self.__tell(mail, "status_received", text := wire.status_text(line))
                kind, names = wire.parse_status(text)
                for name in names if kind in _CALLBACKS else ():
                    self.__tell(mail, _CALLBACKS[kind], name)
            elif "\x1b" in line:
                self.__tell(mail, "message_received", *line.split("\x1b", 1))
            if self.__paid_at > paid_at:
                self.__keep_pace()
        mail.is_due = False

    def __tell(self, mail: _Mail, method: str, *args: str) -> None:
        if mail.disconnects == self.__disconnects:
            self.__listener.tell(method, *args)

    def __keep_pace(self) -> None:
        """Or others could ask so much that our answers get us dropped for flooding."""
        debt = self.__paid_at - now()
        # A relay that has let us get further than that has limits of its own.
        if _ANSWERING_DEBT_MS < debt < 1000 * _USUAL_LIMITS.burst_seconds and self.__link:
            delay(debt - _ANSWERING_DEBT_MS + 10)

    def __report(self, error: str) -> None:
        """A program that never asks for the cause must not fail in silence."""
        if not self.__error_read:
            log.warning("%s", error)

    def __change_state(self, state: TcpNodeState) -> None:
        self.__state = state
        self.__lane.submit(lambda: self.__listener.tell("node_state_changed", state))

    def __end(self, error: str | None) -> None:
        if self.__link:
            self.__link.close()
        self.__link, self.__joined, self.__others = None, False, {}
        self.__error, self.__error_read = error, False
        self.__change_state(TcpNodeState.DISCONNECTED)
        if error:
            self.__lane.submit(self.__report, error)
        self.__settled.notify()


def _checked_name(what: str, text: str, longest: int) -> str:
    if not isinstance(text, str):
        raise TypeError(f"The {what} must be text, not {text!r}.")
    if len(text := wire.tidy(text)) > longest:
        raise ValueError(f"The {what} has {len(text)} characters, but at most {longest} fit.")
    return text
