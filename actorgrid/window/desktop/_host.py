"""The host under `run`."""

from __future__ import annotations

import io
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from ...graphics._fonts import has_glyphs
from ...runtime._host import Host
from ...runtime._scheduler import Scheduler
from ...runtime._waiting import Signal

if TYPE_CHECKING:
    from ._loop import Loop


class DesktopHost(Host):
    """Real time, sound, the console and, once `loop` is set, real windows."""

    can_ask = True  # The player answers.

    def __init__(self) -> None:
        super().__init__()
        self.scheduler = Scheduler(self)
        self.loop: Loop | None = None

    def wake(self) -> None:
        """End a sleep of the console or of the windows."""
        if loop := self.loop:
            loop.wake()
        super().wake()

    def can_write(self, text: str) -> bool:
        """Ask the installed fonts."""
        return has_glyphs(text)

    def locate(self, stage: Any) -> None:
        """Ask the screen now, so that the program need not wait for the window."""
        with suppress(Exception):  # With no screen, opening the window tells the reason.
            with signals_kept():
                from . import _loop, _screen  # noqa: F401  Arcade must set pyglet up first.

            _screen.locate(stage)

    def read_line(self, prompt: str) -> str | None:
        """Wait for a line, which a thread reads."""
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

    def get_clipboard(self) -> str:
        """The text on the system's clipboard."""
        if not (self.loop and self.loop.windows):
            return super().get_clipboard()
        try:
            return str(next(iter(self.loop.windows.values())).get_clipboard_text())
        except UnicodeDecodeError:  # Under X11, a program can offer any bytes as text.
            return ""

    def set_clipboard(self, text: str) -> None:
        """Put text on the system's clipboard, which only a window can."""
        super().set_clipboard(text)
        if self.loop and self.loop.windows:
            next(iter(self.loop.windows.values())).set_clipboard_text(text)


@contextmanager
def signals_kept() -> Iterator[None]:
    """For importing pyglet, which on macOS makes Ctrl-C and SIGTERM end the process at once."""
    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            if handler is not None and signal.getsignal(number) != handler:
                signal.signal(number, handler)


def _read_unbuffered() -> str | None:
    """A thread that still waits inside the buffered stdin would crash Python's shutdown."""
    stdin = sys.stdin
    # An editor puts its own object there, and Thonny's lets its command pipe show through.
    raw = getattr(stdin.buffer, "raw", None) if type(stdin) is io.TextIOWrapper else None
    if raw:
        line = raw.readline().decode(stdin.encoding, "replace")
    else:
        line = stdin.readline() if stdin else ""  # A program built without a console has none.
    return line.rstrip("\r\n").removeprefix("\ufeff") if line else None
