"""Names the line of a loop that never waits, since all it shows is a frozen window."""

import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from ..runtime._scheduler import Scheduler
from ._mistakes import users_frames

_PATIENCE_SECONDS = 3


@contextmanager
def watched(scheduler: Scheduler) -> Iterator[None]:
    """Watch a scheduler of this thread from another one."""
    done = threading.Event()
    thread = threading.get_ident()
    threading.Thread(target=_watch, args=(scheduler, thread, done), daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _watch(scheduler: Scheduler, thread: int, done: threading.Event) -> None:
    turn, seconds = None, 0
    while not done.wait(1):
        seconds = seconds + 1 if scheduler.turn is not None and scheduler.turn == turn else 0
        turn = scheduler.turn
        if seconds == _PATIENCE_SECONDS and scheduler.host.shown:
            stack = traceback.extract_stack(sys._current_frames()[thread])
            debugging = any(frame.filename.endswith(("bdb.py", "pydevd.py")) for frame in stack)
            if not debugging and (frames := users_frames(stack)):
                print(
                    f"The window is frozen, because this code has run for {seconds} seconds "
                    f"without waiting:\n{frames.format()[-1]}Put delay(10) into the loop, use "
                    "delay for time.sleep and read_line for input, or press Ctrl-C to stop.",
                    file=sys.stderr,
                )
