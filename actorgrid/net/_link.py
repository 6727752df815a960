"""A node's end of one connection to the relay."""

import asyncio
import re
import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import cast

from ..runtime._scheduler import Scheduler
from ._address import Address
from ._backlog import Backlog
from ._network import Patience, explain
from ._sockets import network_of
from ._texts import N_, _
from ._wire import DEAD_SECONDS, NUL, ProtocolError, Reader, tidy

_ANSWER_SECONDS = 10
_LINE_BYTES = 1_000_000  # The list of a full room is one line.
_REASON_LENGTH = 200


class Link(asyncio.Protocol):
    """Sends a head, then lines. `send`, `close` and the two callbacks are on the game's side.

    `on_lines` is first called when the relay has accepted the head, and `on_end` gets a sentence
    that says what went wrong. Neither is called after `close`.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        address: Address,
        head: bytes,
        on_lines: Callable[[list[str]], None],
        on_end: Callable[[str], None],
    ) -> None:
        self.closing = False
        self._scheduler, self._address, self._head = scheduler, address, head
        self._on_lines, self._on_end = on_lines, on_end
        self._network = network_of(scheduler)
        self._transport: asyncio.Transport | None = None
        self._reader = Reader(_LINE_BYTES)
        self._outbox: deque[bytes] = deque()
        self.inbox = Backlog()
        """What the game's side has yet to fetch. It may be busy for any length of time."""
        self._inbox_lock = threading.Lock()
        self._flush_due = self._fetch_due = self._accepted = False
        self._farewell = ""
        self._network.links[self] = self.close
        scheduler.holds += 1
        self._network.call(self._open)

    def send(self, data: bytes) -> None:
        """Queue whole lines. Those of one turn share one trip to the network's side."""
        self._outbox.append(data)
        if not self._flush_due:
            self._flush_due = True
            self._network.call(self._flush)

    def close(self) -> None:
        """Leave, once the relay has read everything that was sent."""
        if not self.closing:
            self.closing = True
            self._network.call(self._leave)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Ask to be let in."""
        self._transport = cast(asyncio.Transport, transport)
        if self in self._network.links:
            self._transport.write(self._head)
        else:
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        """Hand lines to the game's side."""
        if self.closing:
            return
        try:
            just_accepted = not self._accepted
            if just_accepted:
                if (answer := self._reader.head(data)) is None:
                    return
                self._check(answer.decode(errors="replace"))
                self._accepted, data = True, b""
            self._patience.renew(DEAD_SECONDS)
            lines = []
            for line in self._reader.lines(data):
                if line.startswith(NUL):
                    self._farewell = tidy(line[:_REASON_LENGTH].decode(errors="replace"))
                elif line:
                    lines.append(line.decode(errors="replace"))
            if lines or just_accepted:
                self._hand_over(lines)
        except ProtocolError as error:
            self._end(str(error))

    def connection_lost(self, exc: Exception | None) -> None:
        """Report the end, with the relay's own reason if it gave one."""
        self._end(self._farewell or (explain(exc) if exc else N_("it closed the connection")))

    def _check(self, answer: str) -> None:
        match = re.fullmatch(r"HTTP/1\.[01] (\d{3}) ?(.*)", answer)
        if not match:
            raise ProtocolError(N_("the program at that address is not a relay"))
        if match[1] != "200":
            raise ProtocolError(tidy(match[2][:_REASON_LENGTH]) or N_("it refused this node"))

    def _hand_over(self, lines: list[str]) -> None:
        with self._inbox_lock:
            self.inbox.add(lines)
            was_due, self._fetch_due = self._fetch_due, True
        if not was_due:
            self._scheduler.post(self._fetch)

    def _fetch(self) -> None:
        with self._inbox_lock:
            lines, self._fetch_due = self.inbox.pop_all(), False
        if not self.closing:
            self._on_lines(lines)

    def _open(self) -> None:
        give_up = partial(self._end, explain(TimeoutError()))
        self._patience = Patience(self._network, _ANSWER_SECONDS, give_up)
        self._attempt = self._network.connect(self._address, self)

    def _flush(self) -> None:
        self._flush_due = False
        data = b"".join([self._outbox.popleft() for _line in range(len(self._outbox))])
        if data and self._transport and not self._transport.is_closing():
            self._transport.write(data)

    def _leave(self) -> None:
        if not (self._accepted and self._transport) or self._transport.is_closing():
            self._end("")
            return
        # Only half: closing a socket with unread data resets it, and that can lose what we sent.
        try:
            self._transport.write_eof()
        except OSError:
            self._end("")

    def _end(self, cause: str) -> None:
        if self not in self._network.links:
            return
        del self._network.links[self]
        self._patience.cancel()
        self._attempt.cancel()
        if self._transport:
            self._transport.abort()
        self._scheduler.post(partial(self._ended, cause))

    def _ended(self, cause: str) -> None:
        self._scheduler.holds -= 1
        if not self.closing:
            self.closing = True
            text = _(
                "Lost the relay at {address}: {cause}."
                if self._accepted
                else "Cannot join the relay at {address}: {cause}."
            )
            self._on_end(text.format(address=self._address, cause=_(cause)))
