"""What nodes and relays need of a network, be it sockets or a test's memory.

Code runs on one of two sides: the game's, which is the fibers' thread, or the network's, where
the asyncio protocols live. `Network.call` and `Scheduler.post` cross between them.
"""

import asyncio
import errno
import os
import socket
from abc import ABC, abstractmethod
from collections.abc import Callable, Sized
from typing import TYPE_CHECKING, Protocol

from ..runtime._scheduler import Action, Scheduler
from ._address import Address
from ._texts import N_

if TYPE_CHECKING:
    from ._link import Link

Factory = Callable[[], asyncio.Protocol]

# A sleep is noticed by a timer that comes late, so no timer of a time-out may be long.
_GLANCE_SECONDS, _LATE_SECONDS = 2, 0.5

# Python turns these numbers of Windows into "invalid argument" or "unknown error".
_WINDOWS_ERRORS = {
    64: N_("the connection was broken off"),
    121: N_("it does not answer"),
    **dict.fromkeys([1231, 10050, 10051], N_("network is unreachable")),
    **dict.fromkeys([1232, 10064, 10065], N_("no route to host")),
}


class Cancellable(Protocol):
    """A timer, or an attempt to connect."""

    def cancel(self) -> object:
        """Call it off."""


class Network(ABC):
    """One run's access to the network."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.links: dict[Link, Action] = {}
        self.relays: dict[object, Action] = {}
        """Each with its way to finish sending, end, and leave the list, for the game's side."""
        scheduler.on_close.append(self.close)

    def close(self) -> None:
        """End the links before the relays, so that last words still get through."""
        for group in (self.links, self.relays):
            for close in list(group.values()):
                close()
            self._wait_until_empty(group)
            group.clear()

    @abstractmethod
    def call(self, action: Action) -> None:
        """From the game's side, run an action on the network's."""

    @abstractmethod
    def listen(self, address: Address, factory: Factory) -> tuple[int, Action]:
        """On the game's side, open a port: its number, and how to shut it. Raises OSError."""

    @abstractmethod
    def connect(self, address: Address, protocol: asyncio.Protocol) -> Cancellable:
        """Start to connect. A failure goes to the protocol's `connection_lost`."""

    @abstractmethod
    def call_later(self, seconds: float, action: Action) -> Cancellable:
        """Start a timer on the network's side."""

    @abstractmethod
    def time(self) -> float:
        """Seconds from any origin."""

    @abstractmethod
    def own_host(self) -> str | None:
        """This computer's address in the local network, if it is in one."""

    @abstractmethod
    def default_relay(self) -> tuple[Address, str]:
        """The address and the relay id for a node that names none."""

    @abstractmethod
    def _wait_until_empty(self, group: Sized) -> None: ...


class Patience:
    """A time-out that counts only the time in which this process was there to listen.

    A lid, a debugger or Ctrl-Z stops the process but not the clock. On waking, a plain timer
    would fire before the bytes that came meanwhile are read.
    """

    def __init__(self, network: Network, seconds: float, on_end: Action) -> None:
        self._network, self._on_end = network, on_end
        self.renew(seconds)
        self._look_again()

    def renew(self, seconds: float) -> None:
        """Allow that long from now."""
        self._deadline = self._network.time() + seconds
        self._seconds = seconds

    def cancel(self) -> None:
        """Call it off."""
        self._timer.cancel()

    def _look_again(self) -> None:
        now = self._network.time()
        self._due = min(self._deadline, now + _GLANCE_SECONDS)
        self._timer = self._network.call_later(self._due - now, self._look)

    def _look(self) -> None:
        now = self._network.time()
        if now > self._due + _LATE_SECONDS:
            self.renew(self._seconds)
        if now < self._deadline - 0.001:
            self._look_again()
        else:
            self._on_end()


def explain(error: BaseException) -> str:
    """The cause of a network error in plain words, to follow a colon."""
    if isinstance(error, ConnectionRefusedError):
        return N_("no relay is running there")
    if isinstance(error, socket.gaierror):
        return N_("no computer of that name was found")
    if isinstance(error, TimeoutError):
        return N_("it does not answer")
    if isinstance(error, ConnectionError):
        return N_("the connection was broken off")
    if isinstance(error, OSError) and (number := getattr(error, "winerror", None)):
        return _WINDOWS_ERRORS.get(number, str(error.strerror).rstrip(".").lower())
    if isinstance(error, OSError) and error.errno and error.errno in errno.errorcode:
        return os.strerror(error.errno).lower()
    return str(error)
