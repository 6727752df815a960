"""Threads and timers. They take turns on one thread, and are interrupted only where they wait."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from weakref import WeakKeyDictionary

from greenlet import GreenletExit, getcurrent

from .. import Monitor, delay, now, spawn
from ..runtime._scheduler import Fiber

_threads: WeakKeyDictionary[object, Thread] = WeakKeyDictionary()
_holders: dict[int, object] = {}
"""Who has each lock, by the identity of its object."""
_EPOCH_MS = (time.time() - time.perf_counter()) * 1000


def clock() -> datetime:
    """The date and time. In a test they pass with the virtual time."""
    return datetime.fromtimestamp((round(_EPOCH_MS) + int(now())) / 1000).astimezone()


@contextmanager
def synchronized(lock: object) -> Iterator[None]:
    """Keeps others out of their blocks for the same object, also while this one waits."""
    is_nested = _holders.get(id(lock)) is getcurrent()
    if not is_nested:
        _take(lock)
    try:
        yield
    finally:
        if not is_nested:
            _give_up(lock)


def wait(lock: object, ms: float = 0) -> None:
    """`Monitor.put_sleep`, which lets go of the lock meanwhile."""
    _give_up(lock)
    Monitor.put_sleep(lock, ms)
    _take(lock)


def _take(lock: object) -> None:
    while id(lock) in _holders:
        Monitor.put_sleep(_holders)
    _holders[id(lock)] = getcurrent()


def _give_up(lock: object) -> None:
    if _holders.get(id(lock)) is getcurrent():
        del _holders[id(lock)]
        Monitor.wake_up(_holders)


class Thread:
    """Runs a function, or its own `run`, beside the caller."""

    def __init__(self, action: Callable[[], object] | None = None, name: str = "Thread") -> None:
        self.__action, self.__name = action, name
        self.__alive = self.__interrupted = False
        self.__sleeping, self.__ending = object(), object()

    def run(self) -> None:
        """What the thread does."""
        if self.__action:
            self.__action()

    def start(self) -> None:
        """Begin, once the caller waits."""
        self.__alive = True
        spawn(self.__live)

    def get_name(self) -> str:
        """Its name."""
        return self.__name

    def set_name(self, name: str) -> None:
        """Give it another name."""
        self.__name = name

    def is_alive(self) -> bool:
        """Whether it has been started, and has not ended."""
        return self.__alive

    def join(self, ms: float = 0) -> None:
        """Wait for its end, but no longer than `ms` unless that is 0."""
        if self.__alive:
            Monitor.put_sleep(self.__ending, ms)

    def interrupt(self) -> None:
        """Have its `Thread.sleep` raise InterruptedError."""
        self.__interrupted = True
        Monitor.wake_up(self.__sleeping)

    def force_stop(self) -> None:
        """End it where it is waiting, or at once if it is the caller's."""
        self.__alive = False
        Monitor.wake_up(self.__ending)
        for lane, thread in list(_threads.items()):
            if thread is self and lane is getcurrent():
                raise GreenletExit
            if thread is self and isinstance(lane, Fiber) and not lane.dead:
                lane.cancel()

    def is_interrupted(self) -> bool:
        """Whether an interruption has not been raised yet."""
        return self.__interrupted

    @staticmethod
    def interrupted() -> bool:
        """Whether the caller's thread has been interrupted, which is then forgotten."""
        thread = Thread.current_thread()
        was, thread.__interrupted = thread.__interrupted, False
        return was

    @staticmethod
    def current_thread() -> Thread:
        """The caller's thread."""
        return _threads.setdefault(getcurrent(), Thread(name="main"))

    @staticmethod
    def sleep(ms: float) -> None:
        """`delay`, which `interrupt` can end."""
        thread = Thread.current_thread()
        if not thread.__interrupted:
            Monitor.put_sleep(thread.__sleeping, ms or 0.1)
        if thread.__interrupted:
            thread.__interrupted = False
            raise InterruptedError("sleep interrupted")

    def __live(self) -> None:
        _threads[getcurrent()] = self
        if self.__alive:
            self.run()
        self.__alive = False
        Monitor.wake_up(self.__ending)


class TimerTask:
    """What a Timer runs."""

    _cancelled = False

    def run(self) -> None:
        """What the task does."""

    def cancel(self) -> None:
        """Never run again."""
        self._cancelled = True


class Timer:
    """Runs tasks after a while, or again and again."""

    def __init__(self) -> None:
        self._cancelled = False

    def schedule(
        self, task: TimerTask | Callable[[], object], ms: float, period: float = 0
    ) -> None:
        """Run a task or function in `ms`, and then every `period` unless that is 0."""
        spawn(self._repeat, task, now() + ms, period)

    def cancel(self) -> None:
        """Run nothing more."""
        self._cancelled = True
        Monitor.wake_up(self)

    def _repeat(self, task: TimerTask | Callable[[], object], due: float, period: float) -> None:
        while not self._cancelled:
            Monitor.put_sleep(self, max(due - now(), 0.1))
            if self._cancelled or getattr(task, "_cancelled", False):
                return
            (task.run if isinstance(task, TimerTask) else task)()
            if not period:
                return
            due += period


class SwingTimer:
    """Calls `listener(self)` every `ms`, from `start` until `stop`."""

    def __init__(self, ms: float, listener: Callable[[SwingTimer], object] | None) -> None:
        self._ms = self._first_ms = ms
        self._listeners, self._repeats = [listener] if listener else [], True
        self._timer: Timer | None = None

    def start(self) -> None:
        """Begin, unless it is running."""
        if not self._timer:
            self._fire_in(self._first_ms)

    def add_action_listener(self, listener: Callable[[SwingTimer], object]) -> None:
        """Have another function called, before the others."""
        self._listeners.insert(0, listener)

    def set_initial_delay(self, ms: float) -> None:
        """Set the time until the first call."""
        self._first_ms = ms

    def stop(self) -> None:
        """End."""
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def is_running(self) -> bool:
        """Whether another call is due."""
        return self._timer is not None

    def set_repeats(self, repeats: bool) -> None:
        """With False, there is only one call."""
        self._repeats = repeats

    def get_delay(self) -> float:
        """The time between two calls."""
        return self._ms

    def set_delay(self, ms: float) -> None:
        """Set the time between two calls."""
        self._ms = ms

    def _fire(self) -> None:
        self._timer = None
        if self._repeats:
            self._fire_in(self._ms)
        for listener in self._listeners[:]:
            listener(self)

    def _fire_in(self, ms: float) -> None:
        self._timer = Timer()
        self._timer.schedule(self._fire, ms)


class Stopwatch:
    """Counts microseconds."""

    def __init__(self, running: bool = False) -> None:
        self._counted = 0.0
        self._since = now() if running else None

    def get_time(self) -> int:
        """The microseconds for which it has run."""
        delay(0)  # Java's gives way here, which lets a loop wait for a time.
        return int(1000 * (self._counted + (0 if self._since is None else now() - self._since)))

    def is_running(self) -> bool:
        """Whether it is counting."""
        return self._since is not None

    def start(self) -> None:
        """Count from 0."""
        self._counted, self._since = 0, now()

    def stop(self) -> None:
        """Hold the count."""
        if self._since is not None:
            self._counted, self._since = self._counted + now() - self._since, None

    def resume(self) -> None:
        """Count on."""
        self._since = now() if self._since is None else self._since

    def reset(self) -> None:
        """Stop at 0."""
        self._counted, self._since = 0, None


class Countdown(Stopwatch):
    """Counts microseconds down to 0."""

    def __init__(self, microseconds: int, running: bool = False) -> None:
        super().__init__(running)
        self._length = microseconds

    def get_time(self) -> int:
        """The microseconds that are left."""
        return max(self._length - super().get_time(), 0)

    def is_running(self) -> bool:
        """Whether it is counting, and has time left."""
        return self.get_time() > 0 and super().is_running()
