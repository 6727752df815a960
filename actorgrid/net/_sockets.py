"""The real network: sockets on an asyncio thread."""

import asyncio
import atexit
import errno
import logging
import math
import socket
import sys
import threading
import time
from collections.abc import Callable, Coroutine, Sized
from contextlib import suppress
from typing import Any

from ..runtime._scheduler import Action, Scheduler, activated, current
from ._address import EVERYWHERE, LOOPBACK, Address
from ._network import Cancellable, Factory, Network, explain
from ._settings import configured_relay
from ._wire import DEAD_SECONDS

log = logging.getLogger("actorgrid.relay")

_FAREWELL_SECONDS = 3
_QUIET_SECONDS = 60
_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
_BACKLOG = 1024
# How long sent bytes may go unacknowledged: TCP_USER_TIMEOUT, TCP_RXT_CONNDROPTIME, TCP_MAXRT.
_GIVE_UP_OPTION = {
    "linux": (18, DEAD_SECONDS * 1000),
    "darwin": (0x80, DEAD_SECONDS),
    "win32": (5, DEAD_SECONDS),
}

_Shut = Callable[[], Coroutine[None, None, None]]


class SocketNetwork(Network):
    """The current run's sockets. Their thread starts when the first one is opened."""

    def __init__(self) -> None:
        super().__init__(current())
        self._loop: asyncio.AbstractEventLoop | None = None
        self._quiet_until = -math.inf

    @property
    def loop(self) -> asyncio.AbstractEventLoop:
        """The running event loop."""
        if self._loop is None:
            self._loop = asyncio.new_event_loop()
            self._loop.set_exception_handler(self._report)
            threading.Thread(target=_serve, args=[self._loop], name="network", daemon=True).start()
            atexit.register(self.close)  # A script without run() has no other end.
        return self._loop

    def close(self) -> None:
        """Deliver what is left, then end the thread."""
        super().close()
        if self._loop:
            atexit.unregister(self.close)
            self.call(self._loop.stop)

    def call(self, action: Action) -> None:
        """See `Network`."""
        with suppress(RuntimeError):  # The run is over and the loop closed.
            self.loop.call_soon_threadsafe(action)

    def listen(self, address: Address, factory: Factory) -> tuple[int, Action]:
        """See `Network`."""
        _refuse_if_shared(address)
        listener = socket.create_server(
            address,
            family=socket.AF_INET6 if ":" in address.host else socket.AF_INET,
            dualstack_ipv6=address.host == "::" and socket.has_dualstack_ipv6(),
        )
        opening = (_accept_on_windows if sys.platform == "win32" else _accept)(listener, factory)
        shut = asyncio.run_coroutine_threadsafe(opening, self.loop).result()
        # Waiting for the result frees the port at once, for whoever takes over.
        port = listener.getsockname()[1]
        return port, lambda: asyncio.run_coroutine_threadsafe(shut(), self.loop).result()

    def connect(self, address: Address, protocol: asyncio.Protocol) -> Cancellable:
        """See `Network`."""

        async def attempt() -> None:
            try:
                await self.loop.create_connection(lambda: protocol, *address)
            except OSError as error:
                # A name with several addresses, all of which failed, comes with no number.
                protocol.connection_lost(error if error.errno else ConnectionRefusedError())

        return self.loop.create_task(attempt())

    def call_later(self, seconds: float, action: Action) -> Cancellable:
        """See `Network`."""
        return self.loop.call_later(seconds, action)

    time = staticmethod(time.monotonic)
    default_relay = staticmethod(configured_relay)

    def own_host(self) -> str | None:
        """See `Network`."""
        # Connecting a UDP socket sends nothing: it only looks up the route.
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
        return None

    def _report(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Out of file handles, asyncio fails a thousand times a second, and recovers by itself."""
        error = context.get("exception")
        if isinstance(error, OSError) and error.errno in _SHORTAGES:
            if self.time() >= self._quiet_until:
                self._quiet_until = self.time() + _QUIET_SECONDS
                log.warning("New connections have to wait: %s.", explain(error))
        elif isinstance(error, OSError) and sys.platform == "win32":
            log.debug("A connection has failed: %s.", explain(error))  # Its owner is told too.
        elif not (isinstance(error, ValueError) and "_start_serving" in context["message"]):
            loop.default_exception_handler(context)  # The other is its retry at a closed port.

    def _wait_until_empty(self, group: Sized) -> None:
        deadline = time.monotonic() + _FAREWELL_SECONDS
        while group and time.monotonic() < deadline:
            time.sleep(0.002)


def network_of(scheduler: Scheduler) -> Network:
    """A run's sockets, or what a test has put in their place."""
    with activated(scheduler):
        return scheduler.local(SocketNetwork)


def _refuse_if_shared(address: Address) -> None:
    """Windows and macOS let one program have a port at every address, and another at loopback."""
    if sys.platform != "linux" and address.port and ":" not in address.host:
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
            probe.bind((LOOPBACK if address.host in EVERYWHERE else "", address.port))


async def _accept(listener: socket.socket, factory: Factory) -> _Shut:
    server = await asyncio.get_running_loop().create_server(
        factory, sock=listener, backlog=_BACKLOG
    )

    async def shut() -> None:
        server.close()

    return shut


async def _accept_on_windows(listener: socket.socket, factory: Factory) -> _Shut:
    """There, asyncio's server closes its port for good when a client resets while connecting."""
    loop = asyncio.get_running_loop()

    async def serve() -> None:
        failures = 0
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(factory, connection)
            except OSError:
                # A client that is gone must not hold up the next, nor a lasting error spin.
                failures += 1
                await asyncio.sleep(0 if failures % 100 else 0.05)

    async def shut() -> None:
        serving.cancel()
        await asyncio.wait([serving])
        listener.close()

    listener.setblocking(False)
    listener.listen(_BACKLOG)
    serving = loop.create_task(serve())
    return shut


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    loop.run_forever()
    loop.close()


def give_up_when_dead(transport: asyncio.BaseTransport) -> None:
    """Have the system end a connection whose keep-alives are no longer acknowledged.

    Silence proves nothing, because Java clients send no keep-alives of their own.
    """
    if (connection := transport.get_extra_info("socket")) and sys.platform in _GIVE_UP_OPTION:
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, *_GIVE_UP_OPTION[sys.platform])
