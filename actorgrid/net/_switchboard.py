"""The relay's logic: rooms, names, forwarding and limits. It runs on the network's side."""

from __future__ import annotations

import asyncio
import hmac
import itertools
import logging
import math
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import cast

from . import _wire as wire
from ._address import Address
from ._network import Cancellable, Network, Patience, explain
from ._sockets import give_up_when_dead
from ._texts import N_
from ._wire import CRLF, ENQ, ESC, NUL, ProtocolError

log = logging.getLogger("actorgrid.relay")

FORGET = "forget"
"""With a name after it, the keeper's word that it has sent its last line to a node that left."""

_FLUSH_SECONDS = 2
_RECEIVERS_PER_CHARGE = 10
_is_one_broadcast = re.compile(
    rb"(?![%s%s])[^\r\n]{1,%d}\r\n" % (ESC, ENQ, wire.LINE_BYTES)
).fullmatch


@dataclass(frozen=True, kw_only=True)
class RelayLimits:
    """What a relay allows. A node that goes beyond is refused or dropped."""

    connections: int = 5000
    connections_per_address: int = 1000
    nodes_per_room: int = 1000
    head_seconds: float = 10
    messages_per_second: float = 10_000
    bytes_per_second: float = 500_000
    burst_seconds: float = 10
    # More than a burst, so that a flooder is dropped before those who must read the flood.
    queue_bytes: int = 8_000_000
    all_queues_bytes: int = 64_000_000

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not value > 0:
                raise ValueError(f"The limit {name} must be more than 0, not {value!r}.")


def cost_of(limits: RelayLimits, messages: int, size: float) -> float:
    """The seconds that some traffic takes at the allowed rates."""
    for_count, for_size = messages / limits.messages_per_second, size / limits.bytes_per_second
    return for_count if for_count > for_size else for_size


def crowd_factor(nodes: int) -> int:
    """How many times the bytes of a broadcast count in a room of that size."""
    return 1 + nodes // _RECEIVERS_PER_CHARGE


@dataclass
class _Jam:
    """What is known of a node's queue since it was last empty."""

    sent: Counter[Peer] = field(default_factory=Counter)
    total: int = 0
    is_flood: bool = False
    is_moving: bool = False


class Switchboard:
    """All the connections of one relay."""

    def __init__(self, network: Network, limits: RelayLimits, relay_id: str | None) -> None:
        self.network, self.limits, self.relay_id = network, limits, relay_id
        self.peers: dict[Peer, None] = {}
        self.rooms: dict[bytes, dict[bytes, Peer]] = {}
        self.per_address: Counter[str] = Counter()
        self.queued = 0
        """The bytes that wait for slow readers: never too few, but it may be out of date."""
        self.open = True
        self.keeper: tuple[bytes, bytes] | None = None
        """The room and name of a server's own node. It gets in first, and has no rate."""
        # Left to itself, asyncio allocates 256 KB for every read, which more than halves our speed.
        self.buffer = memoryview(bytearray(65536))
        self.origin = network.time()

    def close(self) -> None:
        """End every connection once its queue is sent."""
        self.open = False
        for peer in list(self.peers):
            peer.dismiss(N_("the relay was stopped"))

    def shed(self) -> None:
        """Drop readers until the queues fit: first those that read nothing, the longest first."""
        for peer in self.peers:
            peer.count_queue()
        jammed = [peer for peer in self.peers if peer.queued]
        # Well below the limit, so that this is not needed again at the next message.
        for peer in sorted(jammed, key=lambda peer: (peer.jam.is_moving, -peer.queued)):
            if self.queued <= self.limits.all_queues_bytes * 0.9:
                break
            peer.drop_as_slow()


class Peer(asyncio.BufferedProtocol, asyncio.Protocol):
    """The relay's end of one connection."""

    def __init__(self, board: Switchboard) -> None:
        self.board = board
        self.reader = wire.Reader(wire.LINE_BYTES)
        self.room: dict[bytes, Peer] | None = None
        self.room_key = self.name = b""
        self.tags: dict[bytes, bytes] = {}
        self.queued = 0
        self.jam = _Jam()
        self.paid_until = 0.0
        """Minus infinity for the keeper."""
        self.keep_alive_due = math.inf
        self.overslept = 0.0
        """How late the last keep-alive was, which is how long we did not read."""
        self.departed: Counter[bytes] = Counter()
        """For the keeper: the nodes that it may still be writing to, though they have left.

        Whoever takes such a name must not get those lines, which may tell a hand of cards."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Admit the connection, if there is space, and wait for its head."""
        board, limits = self.board, self.board.limits
        self.transport = cast(asyncio.Transport, transport)
        self.address = Address(*(transport.get_extra_info("peername") or ("unknown", 0))[:2])
        # Within one computer no link dies in silence, and a stopped process must keep its own.
        own_host = (transport.get_extra_info("sockname") or ("",))[0]
        if not self.address.is_loopback() and self.address.host != own_host:
            give_up_when_dead(transport)
        board.peers[self] = None
        board.per_address[self.address.host] += 1
        self.timer: Cancellable = Patience(
            board.network, limits.head_seconds, lambda: self.dismiss("the head took too long", 408)
        )
        crowded = board.per_address[self.address.host] > limits.connections_per_address
        if not board.open:
            self.dismiss(N_("the relay was stopped"), 503)
        elif len(board.peers) > limits.connections:
            self.dismiss(N_("the relay is full"), 503)
        elif crowded and not self.address.is_loopback():
            self.dismiss(N_("too many connections come from one address"), 503)

    def get_buffer(self, sizehint: int) -> memoryview:
        """Where a socket's bytes go. They are copied at once, so all peers share it."""
        return self.board.buffer

    def buffer_updated(self, nbytes: int) -> None:
        """Bytes have come from a socket."""
        self.data_received(self.board.buffer[:nbytes].tobytes())

    def data_received(self, data: bytes) -> None:
        """Read the head, then forward lines."""
        try:
            # A short cut for what nearly always comes: one whole line for the room.
            if self.room is not None and not self.reader.rest and _is_one_broadcast(data):
                self._deliver(self.room, None, self.name + ESC + data, 1)
                return
            if self.room is None:
                if (head := self.reader.head(data)) is not None:
                    self._answer(*wire.parse_request(head))
                data = b""
            if self.room is not None:
                self._forward(self.room, self.reader.lines(data))
        except ProtocolError as error:
            self.dismiss(str(error))

    def eof_received(self) -> None:
        """The node has said all that it had to say."""
        self._hang_up()

    def connection_lost(self, exc: Exception | None) -> None:
        """Forget the connection."""
        board = self.board
        self.timer.cancel()
        del board.peers[self]
        board.queued -= self.queued
        board.per_address[self.address.host] -= 1
        if not board.per_address[self.address.host]:
            del board.per_address[self.address.host]
        if exc:
            log.info("%s is lost: %s", self.address, explain(exc))
        self._leave_room()

    def send(self, data: bytes, sender: Peer | None = None) -> None:
        """Write whole lines to the node, unless too much is waiting for it already."""
        if self.transport.is_closing():
            return
        if self.queued and sender and not self._has_place_for(sender, len(data)):
            return
        self.transport.write(data)
        if self.transport.get_write_buffer_size():
            self.count_queue()
            if sender:
                self.jam.sent[sender] += len(data)
                self.jam.total += len(data)
            if self.queued > self.board.limits.queue_bytes:
                self.drop_as_slow()
            elif self.board.queued > self.board.limits.all_queues_bytes:
                self.board.shed()

    def count_queue(self) -> None:
        """Bring this node's share of the waiting bytes up to date."""
        before, self.queued = self.queued, self.transport.get_write_buffer_size()
        self.board.queued += self.queued - before
        if before and not self.queued:
            self.jam = _Jam()
        elif self.queued < before:
            self.jam.is_moving = True

    def _has_place_for(self, sender: Peer, size: int) -> bool:
        """When several senders fill the queue together, each gets a share and loses the rest.

        The queue holds more than one node may send at once, so if one alone fills it, the reader
        is at fault.
        """
        self.count_queue()
        jam, limits = self.jam, self.board.limits
        if (
            self.queued + size <= limits.queue_bytes / 2
            and self.board.queued + size <= limits.all_queues_bytes / 2
        ):
            if jam.is_flood or len(jam.sent) > limits.nodes_per_room:
                jam.sent, jam.total = Counter(), 0
            return True
        nodes = max(len(self.room or ()), len(jam.sent), 1)
        share = min(limits.queue_bytes, limits.all_queues_bytes / nodes) / 8 / nodes
        is_greedy = jam.sent[sender] + size > share
        if is_greedy and not jam.is_flood and jam.total - jam.sent[sender] > share:
            log.info("%s is flooded: the busiest senders' lines are dropped", self.address)
            jam.is_flood = True
        # The last tenth is kept for statuses and keep-alives.
        return not jam.is_flood or not (is_greedy or self.queued + size > limits.queue_bytes * 0.9)

    def drop_as_slow(self) -> None:
        """End the connection and throw its queue away."""
        log.info("%s is dropped: it reads too slowly", self.address)
        self.transport.abort()
        self.count_queue()

    def dismiss(self, reason: str, code: int = 400) -> None:
        """End the connection and say why, in a way that Java clients pass over."""
        if self.transport.is_closing():
            return
        log.info("%s is sent away: %s", self.address, reason)
        text = reason.encode() + CRLF
        self.send(NUL + text if self.name else b"HTTP/1.1 %d %s\r\n%s" % (code, text, text))
        self._hang_up()

    def _hang_up(self) -> None:
        self.timer.cancel()
        self.timer = self.board.network.call_later(_FLUSH_SECONDS, self.transport.abort)
        self.transport.close()
        self._leave_room()

    def _answer(self, path: bytes, fields: dict[bytes, bytes]) -> None:
        board, given_id = self.board, fields.get(b"id", b"").strip()
        if board.relay_id and not hmac.compare_digest(given_id, board.relay_id.encode()):
            self.dismiss(N_("the relay id is wrong"), 403)
        elif path == wire.CLOCK_PATH:
            ms = 1 + (board.network.time() - board.origin) * 1000  # 0 means "no time" to a node.
            self.send(wire.ACCEPTED + b"%d\r\n" % ms)
            self._hang_up()
        elif b"pw" not in fields:
            self.dismiss("the head names no room")
        else:
            self.tags = {tag: fields.get(tag, b"1") for tag in wire.TAGS}
            name = wire.safe_name(fields.get(b"nickname", b"").decode(errors="replace"))
            self._join(fields[b"pw"].strip(), name or "anonymous")

    def _join(self, key: bytes, wish: str) -> None:
        if len(wish) > wire.NAME_LENGTH:
            raise ProtocolError(f"the nickname is longer than {wire.NAME_LENGTH} characters")
        if len(key.decode(errors="replace")) > wire.ROOM_LENGTH:
            raise ProtocolError(f"the room name is longer than {wire.ROOM_LENGTH} characters")
        if len(self.board.rooms.get(key, ())) >= self.board.limits.nodes_per_room:
            self.dismiss(N_("the room is full"), 503)
            return
        if self.board.keeper and self.board.keeper[0] not in self.board.rooms:
            if (key, wish.encode()) != self.board.keeper:
                self.dismiss(N_("the server is not ready yet"), 503)
                return
            self.paid_until = -math.inf
        room = self.board.rooms.setdefault(key, {})
        names = ((f"{wish}({n})" if n else wish).encode() for n in itertools.count())
        self.name = next(name for name in names if name not in room)
        greeting = wire.ACCEPTED
        if own := self._label(self, b"connecttag"):
            others = "".join(f"&{self._label(peer, b'connecttag')}" for peer in room.values())
            greeting += wire.status_line(wire.PERSONAL, own)
            greeting += wire.status_line(wire.IN_SESSION, f"({len(room)}){others}")
        self.send(greeting)
        self._announce(room, wire.NEW_NODE, b"newnodetag")
        self.room, self.room_key, room[self.name] = room, key, self
        self.timer.cancel()
        self._plan_keep_alive()
        log.info("%s joins a room, which now holds %d", self.address, len(room))

    def _leave_room(self) -> None:
        room, self.room = self.room, None
        if room is None:
            return
        del room[self.name]
        if (kept := self.board.keeper) and kept[0] == self.room_key and kept[1] in room:
            room[kept[1]].departed[self.name] += 1
        if not room:
            del self.board.rooms[self.room_key]
        if self.board.open:
            self._announce(room, wire.GONE, b"disconnecttag")
            log.info("%s leaves a room, which now holds %d", self.address, len(room))

    def _label(self, peer: Peer, tag: bytes) -> str:
        """A node's name in the detail that we asked for. Nobody's real address is given out."""
        level, name = self.tags[tag], peer.name.decode()
        return name if level == b"1" else f"0.0.0.0;{name}" if level == b"2" else ""

    def _announce(self, room: dict[bytes, Peer], kind: str, tag: bytes) -> None:
        for peer in room.values():
            if label := peer._label(self, tag):
                peer.send(wire.status_line(kind, label))

    def _plan_keep_alive(self) -> None:
        self.keep_alive_due = self.board.network.time() + wire.KEEP_ALIVE_SECONDS
        self.timer = self.board.network.call_later(wire.KEEP_ALIVE_SECONDS, self._keep_alive)

    def _keep_alive(self) -> None:
        self.paid_until -= self.overslept
        self.overslept = max(self.board.network.time() - self.keep_alive_due, 0)
        self._plan_keep_alive()
        self.count_queue()
        self.send(NUL + CRLF)

    def _forward(self, room: dict[bytes, Peer], lines: list[bytes]) -> None:
        """Pass lines on in order. Neighbours with the same target go in one write."""
        prefix = self.name + ESC
        run: list[bytes] = []
        run_target = None
        for line in lines:
            target, start = None, line[:1]
            if start == ESC:
                name, _, text = line[1:].partition(ESC)
                target = None if name in self.departed else room.get(name)
                out = prefix + text + CRLF if target and text else b""
            elif start == ENQ:
                target, out = self, self._reply(room, line[1:])
            else:
                out = prefix + line + CRLF if line else b""
            if not out:
                self._charge(1, len(line))
                continue
            if run and target is not run_target:
                self._deliver(room, run_target, b"".join(run), len(run))
                run = []
            run.append(out)
            run_target = target
        if run:
            self._deliver(room, run_target, b"".join(run), len(run))

    def _deliver(
        self, room: dict[bytes, Peer], target: Peer | None, data: bytes, lines: int
    ) -> None:
        if target:
            self._charge(lines, len(data))
            target.send(data, self)
            return
        self._charge(lines, len(data) * crowd_factor(len(room)))
        for peer in room.values():
            if peer is not self:
                peer.send(data, self)

    def _reply(self, room: dict[bytes, Peer], request: bytes) -> bytes:
        if request == b"get_personal_node":
            return wire.status_line(wire.PERSONAL, self.name.decode())
        if request == b"get_server_status":
            return wire.status_line("Server status", f"{len(room)} in this room")
        verb, _, name = request.partition(b" ")
        if verb == FORGET.encode() and name in self.departed:
            self.departed[name] -= 1
            if not self.departed[name]:
                del self.departed[name]
        return b""

    def _charge(self, messages: int, size: float) -> None:
        """Traffic costs time at the allowed rates, and a node may run up a burst's debt."""
        limits, now = self.board.limits, self.board.network.time()
        if self.paid_until < now:
            if self.paid_until == -math.inf:
                return
            self.paid_until = now
        self.paid_until += cost_of(limits, messages, size)
        excess = self.paid_until - now - limits.burst_seconds
        # What has piled up while this process was stopped comes all at once, and is no flood.
        if excess > 0 and excess > self.overslept + max(now - self.keep_alive_due, 0):
            raise ProtocolError(N_("this node sent too much too fast"))
