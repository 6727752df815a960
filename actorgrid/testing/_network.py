"""The network of tests: links in memory, on the virtual clock, with no thread or socket."""

from __future__ import annotations

import asyncio
import errno
import itertools
from collections import deque
from collections.abc import Sized
from functools import partial
from typing import Any

from ..net._address import DEFAULT_ID, DEFAULT_PORT, EVERYWHERE, LOOPBACK, Address
from ..net._network import Cancellable, Factory, Network
from ..net._sockets import SocketNetwork
from ..net._wire import DEAD_SECONDS
from ..runtime._scheduler import Action, Scheduler

_OWN_HOST = "192.0.2.10"
_FIRST_FREE_PORT = 49152
# Even a perfect link takes some time, or two nodes that answer each other would stop the clock.
_SHORTEST_TRIP_MS = 0.1


Ports = dict[int, tuple[str, "VirtualNetwork", Factory]]
"""Each open port's host, owner and protocol."""


class VirtualNetwork(Network):
    """Takes the place of one session's sockets. All sessions are programs on one computer."""

    def __init__(self, scheduler: Scheduler, ports: Ports) -> None:
        super().__init__(scheduler)
        scheduler.locals[SocketNetwork] = self
        self.scheduler = scheduler
        self.latency = 0.0
        """The milliseconds by which traffic with other sessions is delayed, each way."""
        self.ends: dict[_End, None] = {}
        self._ports = ports

    def cut_links(self, *, silently: bool = False) -> None:
        """Break this session's links to others, and lose what is under way.

        Both ends are told at once, or `silently` left to find out by their time-outs.
        """
        for near in [end for end in self.ends if end.other.network is not self]:
            for end in (near, near.other):
                end.severed = True
                end.inbox.clear()
                if not silently:
                    end.end(ConnectionResetError())

    def close(self) -> None:
        """See `Network`."""
        super().close()
        for end in list(self.ends):
            end.close()

    def call(self, action: Action) -> None:
        """See `Network`."""
        action()

    def listen(self, address: Address, factory: Factory) -> tuple[int, Action]:
        """See `Network`."""
        free = (port for port in itertools.count(_FIRST_FREE_PORT) if port not in self._ports)
        port = address.port or next(free)
        if port in self._ports:
            raise OSError(errno.EADDRINUSE, "in use")
        self._ports[port] = (LOOPBACK if address.is_loopback() else address.host, self, factory)
        return port, partial(self._ports.pop, port)

    def connect(self, address: Address, protocol: asyncio.Protocol) -> Cancellable:
        """See `Network`."""

        def arrive() -> None:
            wanted = LOOPBACK if address.is_loopback() else address.host
            hosts = (wanted, *EVERYWHERE) if wanted in (LOOPBACK, _OWN_HOST) else (wanted,)
            if address.port not in self._ports or self._ports[address.port][0] not in hosts:
                protocol.connection_lost(ConnectionRefusedError())
                return
            _, server, factory = self._ports[address.port]
            near, far = _End(self, protocol), _End(server, factory())
            near.other, far.other = far, near
            far.protocol.connection_made(far)
            protocol.connection_made(near)

        return self.scheduler.call_later(max(self.latency, _SHORTEST_TRIP_MS), arrive)

    def call_later(self, seconds: float, action: Action) -> Cancellable:
        """See `Network`."""
        return self.scheduler.call_later(seconds * 1000, action)

    def time(self) -> float:
        """See `Network`."""
        return self.scheduler.host.now() / 1000

    def own_host(self) -> str:
        """See `Network`."""
        return _OWN_HOST

    def default_relay(self) -> tuple[Address, str]:
        """The settings of the real computer must not change a test."""
        return Address(LOOPBACK, DEFAULT_PORT), DEFAULT_ID

    def _wait_until_empty(self, group: Sized) -> None:
        # The session's clock has stopped, so what it sent to itself is handed over directly.
        while waiting := [end for end in self.ends if end.inbox and end.other.network is self]:
            for end in waiting:
                end.receive()


class _End(asyncio.Transport):
    """One end of a link."""

    other: _End

    def __init__(self, network: VirtualNetwork, protocol: asyncio.Protocol) -> None:
        super().__init__({"peername": (LOOPBACK, 0)})
        self.network, self.protocol = network, protocol
        self.inbox: deque[bytes] = deque()
        self.severed = False
        self._last_arrival = 0.0
        network.ends[self] = None

    def write(self, data: Any) -> None:
        if self.severed:
            self.network.call_later(DEAD_SECONDS, partial(self.end, TimeoutError()))
            return
        near, far = self.network, self.other.network
        trip = max(0 if near is far else near.latency + far.latency, _SHORTEST_TRIP_MS)
        self._last_arrival = max(self._last_arrival, near.scheduler.host.now() + trip)
        self.other.inbox.append(data)
        far.scheduler.call_at(self._last_arrival, self.other.receive)

    def receive(self) -> None:
        data = self.inbox.popleft() if self.inbox else None
        if data is None or self.is_closing():
            return
        if data:
            self.protocol.data_received(data)
        else:
            self.protocol.eof_received()
            self.close()

    def write_eof(self) -> None:
        self.write(b"")

    def close(self) -> None:
        if not self.is_closing():
            self.write_eof()
            self.end(None)

    abort = close

    def end(self, error: Exception | None) -> None:
        if not self.is_closing():
            del self.network.ends[self]
            self.network.call_later(0, partial(self.protocol.connection_lost, error))

    def is_closing(self) -> bool:
        return self not in self.network.ends

    def get_write_buffer_size(self) -> int:
        return 0
