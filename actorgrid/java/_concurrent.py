"""What java.util.concurrent adds to threads."""

import math
from collections.abc import Callable
from contextlib import ExitStack

from .. import delay, now, spawn
from ._threads import TimerTask, synchronized


def wait_until(is_ready: Callable[[], object], ms: float = math.inf) -> bool:
    """Let the others run until something holds, but no longer than `ms`. Tells whether it does."""
    end = now() + ms
    while not is_ready() and now() < end:
        delay(1)
    return bool(is_ready())


class Lock:
    """`synchronized`, with a call for its start and one for its end."""

    def __init__(self) -> None:
        self._held: list[ExitStack] = []

    def lock(self) -> None:
        """Wait until no other thread has it, and take it."""
        hold = ExitStack()
        hold.enter_context(synchronized(self))
        self._held.append(hold)

    def unlock(self) -> None:
        """Undo one `lock`."""
        self._held.pop().close()


class Executor:
    """Runs functions beside the caller, but only so many at once."""

    def __init__(self, threads: int) -> None:
        self.jobs: dict[TimerTask, float] = {}
        """Those that have not ended, with their periods."""
        self._threads = threads
        self._due: list[TimerTask] = []

    def schedule(
        self, action: Callable[[], object], ms: float = 0, period: float = 0, rests: bool = False
    ) -> TimerTask:
        """Run in `ms`, and then every `period`. If it `rests`, that counts from each run's end."""
        job = TimerTask()
        self.jobs[job] = period
        spawn(self._work, job, action, now() + ms, rests)
        return job

    def shutdown(self) -> None:
        """Repeat nothing any more."""
        for job in filter(self.jobs.get, self.jobs):
            job.cancel()

    def shutdown_now(self) -> None:
        """Start nothing any more."""
        for job in self.jobs:
            job.cancel()

    def _work(self, job: TimerTask, action: Callable[[], object], due: float, rests: bool) -> None:
        while not job._cancelled:
            delay(max(due - now(), 0))
            self._due.append(job)
            wait_until(lambda: job in self._due[: self._threads])
            if not job._cancelled:
                action()
            self._due.remove(job)
            if not self.jobs[job]:
                break
            due = (now() if rests else due) + self.jobs[job]
        del self.jobs[job]
