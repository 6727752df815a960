"""The host under `run`."""

from __future__ import annotations

import sys
import threading
from typing import TYPE_CHECKING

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
        return next(iter(self.loop.windows.values())).get_clipboard_text() if self.loop else ""

    def set_clipboard(self, text: str) -> None:
        """Put text on the system's clipboard."""
        if self.loop:
            next(iter(self.loop.windows.values())).set_clipboard_text(text)


def _read_unbuffered() -> str | None:
    """A thread that still waits inside the buffered stdin would crash Python's shutdown."""
    raw = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    line = raw.readline().decode(sys.stdin.encoding, "replace") if raw else sys.stdin.readline()
    return line.rstrip("\r\n").removeprefix("\ufeff") if line else None
