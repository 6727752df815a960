"""`run`: a program starts at the console, and gets windows when it first shows something."""

from __future__ import annotations

import atexit
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .runtime._host import Host, Playback
from .runtime._mistakes import checked_program, report
from .runtime._scheduler import Scheduler, activated, outside_run, running_fiber
from .runtime._waiting import Signal
from .runtime._watchdog import watched
from .world._grid import GameGrid
from .world._sound import Speaker
from .world._stage import Stage, stage_of

if TYPE_CHECKING:
    from .view._loop import Loop

_INTERRUPTED = 130
_NO_WINDOW = """\
actorgrid cannot open a window ({}).
It needs a desktop with OpenGL 3.3: update the graphics driver, or on Linux install Mesa and set
DISPLAY. actorgrid.testing.play runs a game without a window."""


class _DesktopHost(Host):
    """Real time, the console, sound and, once `loop` is set, real windows."""

    def __init__(self) -> None:
        super().__init__()
        self.scheduler = Scheduler(self)
        self.loop: Loop | None = None

    def wake(self) -> None:
        if loop := self.loop:
            loop.wake()
        super().wake()

    def can_ask(self) -> bool:
        return True

    def read_line(self, prompt: str) -> str | None:
        lines: list[str | None] = []
        done = Signal()

        def read() -> None:
            lines.append(_read_unbuffered())
            self.scheduler.post(done.notify)

        print(prompt, end="", flush=True)
        self.scheduler.holds += 1
        threading.Thread(target=read, daemon=True).start()
        try:
            done.wait()
        finally:
            self.scheduler.holds -= 1
        return lines[0]

    def play(self, file: Path, volume: float, loop: bool) -> Playback:
        try:
            from .view._audio import Audio

            return Audio(file, volume, loop)
        except Exception:  # The file is known to be good, so the machine has no sound.
            return Playback()

    def get_clipboard(self) -> str:
        return next(iter(self.loop.windows.values())).get_clipboard_text() if self.loop else ""

    def set_clipboard(self, text: str) -> None:
        if self.loop:
            next(iter(self.loop.windows.values())).set_clipboard_text(text)


def _read_unbuffered() -> str | None:
    """A thread that still waits inside the buffered stdin would crash Python's shutdown."""
    raw = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    line = raw.readline().decode(sys.stdin.encoding, "replace") if raw else sys.stdin.readline()
    return line.rstrip("\r\n").removeprefix("\ufeff") if line else None


def run(program: Callable[..., object], *args: Any) -> None:
    """Start a game: call a class or function with `args`, like Java's `main`.

    Returns when the last window is closed or, with no window, when nothing is left to do.
    An error in the program is printed and, like `sys.exit` and Ctrl-C, raises SystemExit.
    """
    if running_fiber():
        raise RuntimeError("The program is running already. Make the object directly: MyGame().")
    host = _DesktopHost()
    scheduler = host.scheduler
    scheduler.spawn(partial(_start, checked_program(program), args), may_poll=True)
    try:
        with activated(scheduler), watched(scheduler):
            _run_at_console(host)
            if host.shown and not scheduler.stopped:
                _run_with_windows(host)
    except BaseException as error:
        scheduler.stop(error)
    finally:
        host.loop = None
        scheduler.close()
        for player in list(scheduler.local(Speaker).playing):
            player.stop()
    if isinstance(scheduler.error, SystemExit):
        raise scheduler.error
    if isinstance(scheduler.error, KeyboardInterrupt):
        raise SystemExit(_INTERRUPTED)
    if scheduler.error:
        report(scheduler.error)
        raise SystemExit(1)


def _start(program: Callable[..., object], args: tuple[Any, ...]) -> None:
    made = program(*args)
    if isinstance(made, GameGrid):
        for doubt in _doubts(stage_of(made)):
            print(type(made).__name__, doubt, file=sys.stderr)


def _doubts(stage: Stage) -> Iterator[str]:
    """What is allowed, but seldom meant."""
    window, geometry = stage.window, stage.geometry
    if not window.ever_shown:
        yield "has no window. End its __init__ with self.show(). Ctrl-C stops it."
    if window.status_text and not window.status_height:
        yield "has a status text but no bar for it. Call self.add_status_bar(30)."
    if geometry.cell_size == 1 and max(geometry.width, geometry.height) < 50:
        yield "is tiny. Give a cell size in pixels too: super().__init__(8, 8, 60)."
    if 0 < stage.cycle.period < 1:
        yield f"has a period of {stage.cycle.period} milliseconds. A second is 1000."


def _run_at_console(host: _DesktopHost) -> None:
    scheduler = host.scheduler
    while True:
        scheduler.run_due()
        if scheduler.stopped or host.shown or scheduler.is_idle():
            return
        host.sleep(max(0.0, scheduler.next_due() - host.now()))


def _run_with_windows(host: _DesktopHost) -> None:
    try:
        from .view._loop import Loop, NoWindowError
    except Exception as error:  # Importing Arcade loads the system's libraries.
        sys.exit(_NO_WINDOW.format(error))
    host.loop = Loop(host.scheduler)
    try:
        host.loop.run()
    except NoWindowError as error:
        sys.exit(_NO_WINDOW.format(error))


@atexit.register
def _mention_run() -> None:
    crashed = hasattr(sys, "last_value")
    if outside_run.host.shown and not crashed and "pytest" not in sys.modules:
        name = type(outside_run.host.shown[0].grid).__name__
        print(
            f"No window opened, because {name} was shown outside run. Write run({name}) in place "
            f"of {name}(), or put the code in a function and write run(main).",
            file=sys.stderr,
        )
