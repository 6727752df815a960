"""`run`: a program starts at the console, and gets windows when it first shows something."""

from __future__ import annotations

import atexit
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from .advice._hints import report
from .advice._mistakes import checked_program
from .advice._shadows import shadow_hint
from .advice._watchdog import watched
from .runtime._scheduler import activated, outside_run, running_fiber
from .window.desktop._host import DesktopHost, signals_kept
from .world._grid import GameGrid
from .world._sound import Speaker
from .world._stage import stage_of

_INTERRUPTED = 130
_NO_WINDOW = """\
actorgrid cannot open a window ({}).
It needs a desktop with OpenGL 3.3: update the graphics driver, or on Linux install Mesa and set
DISPLAY. actorgrid.testing.play runs a game without a window."""


def run(program: Callable[..., object], *args: Any) -> None:
    """Start a game: call a class or function with `args`, like Java's `main`.

    Returns when the last window is closed or, with no window, when nothing is left to do.
    An error in the program is printed and, like `sys.exit` and Ctrl-C, raises SystemExit.
    """
    if running_fiber():
        raise RuntimeError("The program is running already. Make the object directly: MyGame().")
    host = DesktopHost()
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
        scheduler.local(Speaker).stop_all(host.now())
    if isinstance(scheduler.error, SystemExit):
        raise scheduler.error
    if isinstance(scheduler.error, KeyboardInterrupt):
        raise SystemExit(_INTERRUPTED)
    if scheduler.error:
        report(scheduler.error)
        raise SystemExit(1)


def _start(program: Callable[..., object], args: tuple[Any, ...]) -> None:
    made = program(*args)
    if isinstance(made, GameGrid) and not stage_of(made).window.ever_shown:
        fix = "End its __init__ with self.show(). Ctrl-C stops it."
        print(f"{type(made).__name__} has no window. {fix}", file=sys.stderr)


def _run_at_console(host: DesktopHost) -> None:
    scheduler = host.scheduler
    while True:
        scheduler.run_due()
        if scheduler.stopped or host.shown or scheduler.is_idle():
            return
        host.sleep(max(0.0, scheduler.next_due() - host.now()))


def _run_with_windows(host: DesktopHost) -> None:
    try:
        with signals_kept():
            from .window.desktop._loop import Loop, NoWindowError
    except Exception as error:  # Importing Arcade loads the system's libraries.
        sys.exit(shadow_hint(error) or _NO_WINDOW.format(error))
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
