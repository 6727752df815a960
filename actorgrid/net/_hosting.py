"""A relay inside any program."""

import errno
import sys
from contextlib import suppress
from functools import partial
from typing import Self

from ..advice._mistakes import refuse_copy
from ..runtime._scheduler import current
from ._address import DEFAULT_PORT, EVERYWHERE, LOOPBACK, Address, checked_port
from ._network import explain
from ._sockets import network_of
from ._switchboard import Peer, RelayLimits, Switchboard
from ._texts import N_, _
from ._wire import tidy

_POLL_SECONDS = 0.005
_MOST_POLLS = 400
_SPARE_FILES = 64


class Relay:
    """Forwards messages between the nodes in each room, until `close` or the program's end.

    By default only this computer can reach it; pass `Relay.NETWORK` as the host to let others
    in. Port 0 takes any free one. Raises OSError with a plain message if it cannot listen.
    """

    NETWORK = "0.0.0.0"

    __getstate__ = refuse_copy

    def __init__(
        self,
        host: str | Address = LOOPBACK,
        port: int = DEFAULT_PORT,
        *,
        relay_id: str | None = None,
        limits: RelayLimits | None = None,
    ) -> None:
        address = Address.parse(str(host), checked_port(port, lowest=0))
        self.__scheduler = current()
        self.__network = network_of(self.__scheduler)
        self.__board = Switchboard(self.__network, limits or RelayLimits(), tidy(relay_id or ""))
        try:
            port, self.__shut_port = self.__network.listen(address, partial(Peer, self.__board))
        except OSError as error:
            cause = {
                errno.EADDRINUSE: N_(
                    "the port is in use. Stop the program that has it, or choose another port"
                ),
                errno.EACCES: N_(
                    "this user may not open that port. Choose one above 1023, "
                    "or ask an administrator"
                ),
                errno.EADDRNOTAVAIL: N_("that is not an address of this computer"),
            }.get(error.errno or 0, explain(error))
            text = _("Cannot start a relay at {address}: {cause}.")
            plain = OSError(text.format(address=address, cause=_(cause)))
            plain.errno = error.errno
            raise plain from None
        self.__address = address._replace(port=port)
        self.__closing = False
        self.__network.relays[self.__board] = partial(Relay.close, self)
        self.__scheduler.holds += 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        Relay.close(self)

    def get_address(self) -> Address:
        """The address for nodes on this computer."""
        address = self.__address
        return address._replace(host=LOOPBACK) if address.host in EVERYWHERE else address

    def get_partner_address(self) -> Address:
        """The address to tell a partner. It is a loopback one if no other computer can come."""
        if self.__address.host in EVERYWHERE:
            return self.__address._replace(host=self.__network.own_host() or LOOPBACK)
        return self.__address

    def close(self) -> None:
        """Free the port and end all links. What a node of ours sent before `disconnect` arrives."""
        if not self.__closing:
            self.__closing = True
            self.__shut_port()
            self.__network.call(partial(self.__wind_down, _MOST_POLLS))

    def _keep_for(self, room: str, name: str) -> None:
        self.__board.keeper = tidy(room).encode(), name.encode()

    def __wind_down(self, polls: int) -> None:
        """Let our own nodes finish leaving, then let the others' queues drain."""
        leaving = any(link.closing for link in list(self.__network.links))
        if self.__board.open and (not leaving or polls <= 0):
            self.__board.close()
        if self.__board.open or self.__board.peers:
            self.__network.call_later(_POLL_SECONDS, partial(self.__wind_down, polls - 1))
        else:
            self.__network.relays.pop(self.__board, None)
            self.__scheduler.post(self.__release)

    def __release(self) -> None:
        self.__scheduler.holds -= 1


def make_room_for(connections: int) -> int:
    """Raise the limit on open files, which is often 256 or 1024; give how many now fit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = connections + _SPARE_FILES
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                raised = min(wanted, hard) if hard >= 0 else wanted
                resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
                soft = raised
            return max(1, soft - _SPARE_FILES)
    return connections
