"""The players' clocks at one table."""

from ...runtime._waiting import now

TICK_MS = 250


class Clocks:
    """At most one runs. Whoever starts it must read it at each tick."""

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        """The setting: what each player has for a whole game."""
        self.left: list[float] = []
        """The milliseconds that each side had at the last reading; none if nobody is timed."""
        self.running: int | None = None
        self._read_at = 0.0

    def wind(self, players: int) -> None:
        """Give so many sides the full time."""
        self.left, self.running = [1000.0 * self.seconds] * players if self.seconds else [], None

    def run(self, side: int | None) -> None:
        """Let a side's time run, or nobody's."""
        self.read()
        self.running = side

    def read(self) -> list[float]:
        """A reading far too late means that the server was stopped, which is not counted."""
        if (side := self.running) is not None:
            self.left[side] = max(self.left[side] - min(now() - self._read_at, 4 * TICK_MS), 0)
        self._read_at = now()
        return self.left
