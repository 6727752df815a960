"""Names the line of a loop that never waits, since all it shows is a frozen window, or nothing."""

import linecache
import sys
import sysconfig
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from ..runtime._scheduler import Scheduler
from ._mistakes import PACKAGE

_PATIENCE, _LOOK_SECONDS = 3, 1.0


class _Watcher(threading.Thread):
    """Watches all the schedulers of the thread that made it: a test may have hundreds."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.thread, self.done = threading.get_ident(), threading.Event()
        self.schedulers: list[Scheduler] = []

    def run(self) -> None:
        before, looks = None, 0
        lasting: list[FrameType] = []
        while not self.done.wait(_LOOK_SECONDS):
            schedulers = list(self.schedulers)
            # Reading a busy thread's frames can crash Python 3.11, so a healthy one is left alone.
            if (pulse := [(each.rounds, each.turn) for each in schedulers]) != before:
                before, lasting = pulse, []
                continue
            in_turn = [each for each in schedulers if each.turn is not None]
            frames = _called_by_us(sys._current_frames().get(self.thread), bool(in_turn))
            # The loop is in the innermost call that has lasted; what it calls comes and goes.
            lasting = [frame for frame in lasting if frame in frames]
            looks, lasting = looks + 1 if lasting else 1, lasting or frames
            if looks == _PATIENCE:
                _name(lasting[0], any(each.host.shown for each in in_turn or schedulers))


_watchers: dict[int, _Watcher] = {}


@contextmanager
def watched(scheduler: Scheduler) -> Iterator[None]:
    """Watch a scheduler of this thread from another one."""
    if not (watcher := _watchers.get(threading.get_ident())):
        watcher = _watchers[threading.get_ident()] = _Watcher()
        watcher.start()
    watcher.schedulers.append(scheduler)
    try:
        yield
    finally:
        watcher.schedulers.remove(scheduler)
        if not watcher.schedulers:
            _watchers.pop(watcher.thread).done.set()
            watcher.join()


def _called_by_us(innermost: FrameType | None, in_fiber: bool) -> list[FrameType]:
    """The user's calls that are under way in a fiber or, like an easing, in a frame."""
    frames = [frame for frame, _ in traceback.walk_stack(innermost)] if innermost else []
    files = [frame.f_code.co_filename for frame in frames]
    ours = [index for index, file in enumerate(files) if file.startswith(PACKAGE)]
    if not ours or any(file.endswith(("bdb.py", "pydevd.py")) for file in files):
        return []
    if any(index and files[index - 1].startswith("<frozen importlib") for index in ours):
        return []  # We are loading a library, which is slow on some computers.

    def outside(folders: tuple[str, ...]) -> list[FrameType]:
        return [f for f in frames[: ours[-1]] if not f.f_code.co_filename.startswith(folders)]

    paths = sysconfig.get_paths()
    libraries = (PACKAGE, "<frozen", paths["stdlib"], paths["purelib"], paths["platlib"])
    # An installed game lies among the libraries.
    return outside(libraries) or (outside((PACKAGE, "<frozen")) if in_fiber else [])


def _name(frame: FrameType, has_window: bool) -> None:
    place = traceback.format_stack(frame, 1)[0]
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno or 0)
    if has_window or not ("input(" in line or "stdin" in line):  # At a console, that is no fault.
        effect = "The window is frozen" if has_window else "Nothing else can happen"
        print(
            f"{effect}, because this code has run for {_PATIENCE} seconds without waiting:\n"
            f"{place}Put delay(10) into the loop, use delay for time.sleep and read_line for "
            "input, or press Ctrl-C to stop.",
            file=sys.stderr,
        )
