"""The ways in which game code waits."""

import math
from collections import deque
from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import TypeVarTuple

from ._scheduler import Action, Scheduler, current, running_fiber

Args = TypeVarTuple("Args")

# Even delay(0) takes some time, or a loop around it would stop a virtual clock.
_SHORTEST_WAIT_MS = 0.1
_POLLS_PER_WAIT = 20
_POLLING_WAIT_MS = 4


def now() -> float:
    """The time in milliseconds, from an arbitrary origin. In a test it is virtual."""
    return current().host.now()


def delay(ms: float) -> None:
    """Wait for `ms` milliseconds while everything else goes on."""
    Signal().wait(ms)


def spawn(function: Callable[[*Args], object], *args: *Args) -> None:
    """Run `function(*args)` beside the caller, like a Java thread but with no need for locks."""
    if not callable(function):
        raise TypeError(
            f"spawn needs a function, but got {function!r}. "
            "Write spawn(work, 1, 2), not spawn(work(1, 2))."
        )
    current().spawn(partial(function, *args), may_poll=True)


def read_line(prompt: str = "") -> str | None:
    """Wait for a line typed at the console while everything else goes on; None at its end."""
    return current().host.read_line(prompt)


def checked_ms(ms: float) -> float:
    """`ms` itself, if it is a usable time span."""
    if not isinstance(ms, int | float | Real):
        raise TypeError(f"A time is a number of milliseconds, such as 500, not {ms!r}.")
    if not ms >= 0:
        raise ValueError(f"A time must be 0 or more milliseconds, not {ms!r}.")
    return ms if ms < 1e300 else math.inf  # A larger int could not be added to the time.


def polled() -> None:
    """Count a polling call, so that a loop of nothing else still lets the program run."""
    fiber = running_fiber()
    if fiber and fiber.may_poll:
        fiber.polls += 1
        if fiber.polls >= _POLLS_PER_WAIT:
            delay(_POLLING_WAIT_MS)


class Signal:
    """Something to wait for. It has no memory: only those who wait right now are woken."""

    def __init__(self) -> None:
        self.waiters: list[Action] = []

    def wait(self, ms: float | None = None) -> bool:
        """Wait for `notify` (True), but no longer than `ms` (False)."""
        until = math.inf if ms is None else now() + max(checked_ms(ms), _SHORTEST_WAIT_MS)
        return current().wait(self.waiters, until)

    def notify(self) -> None:
        """Wake all who wait."""
        while self.waiters:
            self.waiters.pop(0)()


class Lane:
    """Runs calls one after another in a fiber, so that each may wait and order is kept."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.busy = self.started = False
        """Whether there are calls to run, and whether one is under way."""
        self._queue: deque[Action] = deque()

    def __len__(self) -> int:
        return len(self._queue)

    def submit(self, function: Callable[[*Args], object], *args: *Args) -> None:
        """Queue `function(*args)`."""
        self._queue.append(partial(function, *args))
        if not self.busy:
            self.busy = True
            self.scheduler.spawn(self._work)

    def _work(self) -> None:
        self.started = True
        try:
            while self._queue and not self.scheduler.stopped:
                self._queue.popleft()()
        finally:
            self.busy = self.started = False


class _MonitorSignals(dict[int, Signal]):
    """The signals that someone waits for in one run, by the identity of their object."""


class Monitor:
    """Lets one part of a program sleep until another wakes it."""

    @staticmethod
    def put_sleep(monitor: object = None, timeout: float | None = None) -> bool:
        """Sleep until `wake_up` (True) or until the timeout in milliseconds (False).

        Takes nothing, a timeout, an object that selects a separate signal, or both.
        """
        if isinstance(monitor, int | float) and timeout is None:
            monitor, timeout = None, monitor
        signals = current().local(_MonitorSignals)
        signal = signals.setdefault(id(monitor), Signal())
        try:
            return signal.wait(timeout or None)  # As in Java, 0 means no timeout.
        finally:
            if not signal.waiters and signals.get(id(monitor)) is signal:
                del signals[id(monitor)]

    @staticmethod
    def wake_up(monitor: object = None) -> None:
        """Wake all who sleep on that signal. With nobody asleep, nothing is remembered."""
        if signal := current().local(_MonitorSignals).get(id(monitor)):
            signal.notify()
