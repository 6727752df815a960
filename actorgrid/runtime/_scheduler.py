"""Fibers, and the scheduler that takes turns between them on one thread."""

from __future__ import annotations

import heapq
import itertools
import math
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, NoReturn, TypeVar, cast

from greenlet import GreenletExit, getcurrent, greenlet

from ._host import Host

T = TypeVar("T")
Action = Callable[[], object]
_MOST_LAST_WAITS = 20


class Reaction(NamedTuple):
    """What kind of input a handler answers."""

    ms: float = 0
    """How long its steps may take to show."""
    is_key: bool = False


class Timer:
    """An action that is due at some time."""

    __slots__ = ("action",)

    def __init__(self, action: Action) -> None:
        self.action: Action | None = action

    def cancel(self) -> None:
        """Never run the action."""
        self.action = None


class Fiber(greenlet):  # type: ignore[misc]
    """A line of user code that can wait without holding up the others."""

    def __init__(self, scheduler: Scheduler, action: Action, *, may_poll: bool) -> None:
        super().__init__()
        self.scheduler = scheduler
        self.action = action
        self.may_poll = may_poll
        self.polls = 0
        self.cancelled = False
        self.suspended = False
        self._ended_at: tuple[object, ...] = ()
        self.reaction: Reaction | None = None
        """Set in a mouse or key handler, until it first waits."""

    def run(self) -> None:
        """The fiber's whole life. Whatever escapes from it ends the program."""
        try:
            if not self.cancelled:
                self.action()
        except GreenletExit:
            pass
        except BaseException as error:
            self.scheduler.stop(error)
        finally:
            self.scheduler.fibers.pop(self, None)
            del self.action

    def resume(self) -> None:
        """Let the fiber go on at its next turn."""
        if self.suspended:
            self.suspended = False
            self.scheduler.ready.append(self)

    def cancel(self) -> None:
        """End the fiber at the wait that it is in, running its `finally` blocks."""
        self.cancelled = True
        self.resume()

    def unwind(self) -> NoReturn:
        """End a cancelled fiber from within. A loop that swallows that is left where it is."""
        stack = traceback.walk_stack(sys._getframe(1))
        place = [(frame.f_code, frame.f_lasti) for frame, _ in stack]
        if place in self._ended_at or len(self._ended_at) >= _MOST_LAST_WAITS:
            self.scheduler.fibers.pop(self, None)
            while True:
                self.parent.switch()
        self._ended_at += (place,)
        raise GreenletExit


class Scheduler:
    """One run of a program: its fibers, its timers and how it ended."""

    def __init__(self, host: Host) -> None:
        self.host = host  # First, so that the host explains why a run cannot be copied.
        self.fibers: dict[Fiber, None] = {}
        self.ready: deque[Fiber] = deque()
        self.stopped = False
        self.error: BaseException | None = None
        self.turn: int | None = None
        """Numbers the stretch of user code that is running, if one is."""
        self.rounds = 0
        """Counts the calls of `run_due`, as a sign of life."""
        self.holds = 0
        """How many things outside, such as sockets, can still bring work."""
        self.on_close: list[Action] = []
        self.before_switch: list[Callable[[float | None], None]] = []
        """Called once when the running fiber next gives way, with how long it means to sleep."""
        self._thread = threading.get_ident()
        self._timers: list[tuple[float, int, Timer]] = []
        self._serial = itertools.count()
        self._posted: deque[Action] = deque()
        self.locals: dict[object, Any] = {}

    def local(self, make: Callable[[], T]) -> T:
        """This run's own result of `make()`, made at the first call."""
        if make not in self.locals:
            self.locals[make] = make()
        return cast(T, self.locals[make])

    def spawn(self, action: Action, *, may_poll: bool = False) -> Fiber:
        """Start a fiber once the running one has given way."""
        fiber = Fiber(self, action, may_poll=may_poll)
        self.fibers[fiber] = None
        self.ready.append(fiber)
        return fiber

    def call_at(self, due: float, action: Action) -> Timer:
        """Run an action that does not wait, at a time on the host's clock."""
        timer = Timer(action)
        heapq.heappush(self._timers, (due, next(self._serial), timer))
        return timer

    def call_later(self, ms: float, action: Action) -> Timer:
        """Run an action that does not wait, `ms` from now."""
        return self.call_at(self.host.now() + ms, action)

    def post(self, action: Action) -> None:
        """Hand over an action that does not wait. Any thread may call this."""
        self._posted.append(action)
        self.host.wake()

    def next_due(self) -> float:
        """When `run_due` next has work: infinite if only input can bring any."""
        if self.ready or self._posted or self.before_switch:
            return -math.inf
        while self._timers and self._timers[0][2].action is None:
            heapq.heappop(self._timers)
        return self._timers[0][0] if self._timers else math.inf

    def run_due(self) -> float:
        """Give a turn to everything that is due by now, and tell which time that was."""
        now, self.rounds = self.host.now(), self.rounds + 1
        with activated(self):
            self.announce_switch(None)
            for _ in range(len(self._posted)):
                self._posted.popleft()()
            while not self.stopped:
                if self.ready:
                    self._switch_to(self.ready.popleft())
                elif self._timers and self._timers[0][0] <= now:
                    action = heapq.heappop(self._timers)[2].action
                    if action:
                        action()
                else:
                    break
            self.announce_switch(None)
        return now

    def wait(self, waiters: list[Action], until: float = math.inf) -> bool:
        """Wait until someone calls our entry in `waiters` (True), or until a time (False)."""
        if threading.get_ident() != self._thread:
            raise RuntimeError(
                "A thread cannot wait in actorgrid, because all game code shares one thread. "
                "Start this function with spawn(function, *args) instead of threading.Thread."
            )
        fiber = running_fiber()
        if fiber and fiber.cancelled:
            fiber.unwind()
        outcome: list[bool] = []

        def finish(woken: bool = True) -> None:
            outcome.append(woken)
            if fiber:
                fiber.resume()

        waiters.append(finish)
        timer = self.call_at(until, lambda: finish(False)) if until < math.inf else None
        try:
            self.announce_switch(until - self.host.now() if timer else None)
            if fiber:
                self._suspend(fiber)
            else:
                self._drive_until(outcome)
        finally:
            if timer:
                timer.cancel()
            if finish in waiters:
                waiters.remove(finish)
        return outcome[0]

    def is_idle(self) -> bool:
        """Whether nothing but a window could ever bring more work."""
        return self.next_due() == math.inf and not self.holds

    def stop(self, error: BaseException | None = None) -> None:
        """End the run. The first error counts; `SystemExit` is one of them."""
        self.stopped = True
        self.error = self.error or error

    def close(self) -> None:
        """Unwind every fiber and release what the run holds."""
        self.stop()
        with activated(self):
            while self.fibers:
                fiber = next(iter(self.fibers))
                del self.fibers[fiber]
                fiber.cancelled = True
                self._switch_to(fiber)
            while self.on_close:
                self.on_close.pop()()
        self.ready.clear()
        self._timers.clear()
        self.host.shown.clear()

    def _switch_to(self, fiber: Fiber) -> None:
        fiber.parent = getcurrent()
        self.turn = next(self._serial)
        fiber.switch()
        self.turn = None
        self.announce_switch(None)

    def _suspend(self, fiber: Fiber) -> None:
        if not fiber.cancelled:
            fiber.suspended, fiber.reaction, fiber.polls = True, None, 0
            fiber.parent.switch()
        if fiber.cancelled:
            raise GreenletExit

    def _drive_until(self, outcome: list[bool]) -> None:
        """Outside a fiber nobody else runs the scheduler, so the waiting code does."""
        while True:
            self.run_due()
            if self.error:
                error, self.error, self.stopped = self.error, None, False
                raise error
            if outcome:
                return
            if self.stopped or self.is_idle():
                raise RuntimeError(
                    "This wait can never end, because nothing else is running. "
                    "Start the program with run(MyGame)."
                )
            self.host.sleep(max(0.0, self.next_due() - self.host.now()))

    def announce_switch(self, sleep_ms: float | None) -> None:
        """Tell `before_switch` that a stretch of user code has ended."""
        while self.before_switch:
            self.before_switch.pop()(sleep_ms)


outside_run = Scheduler(Host())
_active: list[Scheduler] = []


def current() -> Scheduler:
    """The scheduler of the run that the caller belongs to."""
    return _active[-1] if _active else outside_run


def present_run(scheduler: Scheduler) -> Scheduler:
    """For a grid or node: the run that made it or, if it has none or that is over, this one."""
    return current() if scheduler is outside_run or scheduler.stopped else scheduler


def running_fiber() -> Fiber | None:
    """The caller's fiber, if it is in one."""
    fiber = getcurrent()
    return fiber if isinstance(fiber, Fiber) else None


@contextmanager
def activated(scheduler: Scheduler) -> Iterator[None]:
    """Make a scheduler the current one for a while."""
    _active.append(scheduler)
    try:
        yield
    finally:
        # Test sessions need not end in the order in which they began.
        del _active[len(_active) - 1 - _active[::-1].index(scheduler)]
