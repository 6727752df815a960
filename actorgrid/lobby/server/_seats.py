"""Who is connected, and who sits where."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from ...runtime._waiting import now
from .._messages import SECOND_VERSION

_LOG_LINES = 30


class Debt:
    """Traffic, counted as the time that it takes at the allowed rate."""

    paid_at = float("-inf")

    def add(self, ms: float) -> None:
        """Count more."""
        self.paid_at = max(self.paid_at, now()) + ms

    def ms(self) -> float:
        """How long until all is paid."""
        return max(self.paid_at - now(), 0)


@dataclass(eq=False)
class Guest:
    """One link to the server."""

    node: str
    key: str = ""
    """The same for every process of one player."""
    run: str = ""
    """The same for every link of one process."""
    page: int | None = None
    seat: Seat | None = None
    debt: Debt = field(default_factory=Debt)
    is_in_doubt: bool = False
    """We have asked whether the process is still there, and have no answer yet."""

    @property
    def is_old(self) -> bool:
        """Whether it knows only the messages of version 1.0.0."""
        return not self.run.startswith(SECOND_VERSION)


@dataclass(eq=False)
class Seat:
    """A player's place at a table, or with no side a spectator's."""

    table: int
    side: int | None
    name: str
    guest: Guest | None = None
    """None for the computer. A guest who is away keeps the seat."""
    level: str = ""
    """Set while the computer makes the moves, be it for a guest."""
    is_ready: bool = False
    is_away: bool = False
    is_out: bool = False
    """The guest has resigned or run out of time, and the others play on."""
    is_contested: bool = False
    """The key had another seat, whose player may yet come back, to find only this one."""
    log: deque[list[Any]] = field(default_factory=lambda: deque(maxlen=_LOG_LINES))

    @property
    def state(self) -> str:
        """The word for it in a `LobbyTable`."""
        if self.level:
            return "computer"
        return "away" if self.is_away else "ready" if self.is_ready else "taken"

    @property
    def listener(self) -> Guest | None:
        """The guest, if there is a link."""
        return None if self.is_away else self.guest

    def saved(self) -> dict[str, Any]:
        """What outlives the server."""
        return {
            "name": self.name,
            "guest": [self.guest.key, self.guest.run] if self.guest else None,
            "level": self.level,
            "ready": self.is_ready,
            "out": self.is_out,
            "log": list(self.log),
        }

    @staticmethod
    def restored(table: int, side: int, saved: dict[str, Any]) -> Seat:
        """The seat again, held for its player."""
        seat = Seat(table, side, saved["name"], level=saved["level"])
        seat.is_ready, seat.is_out = saved["ready"], saved["out"]
        seat.log.extend(saved["log"])
        if saved["guest"]:
            key, run = saved["guest"]
            seat.guest, seat.is_away = Guest("", key, run, seat=seat), True
        return seat
