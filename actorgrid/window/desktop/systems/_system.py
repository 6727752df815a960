"""The seam between a window and the system that shows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ....runtime._scheduler import Scheduler
from .._keys import Keys


class System:
    """One window's dealings with its system. pyglet has no public way for most of them."""

    def __init__(self, window: Any, keys: Keys) -> None:
        self.window, self.keys = window, keys

    @classmethod
    @contextmanager
    def running(cls, scheduler: Scheduler, on_quit: Callable[[], None]) -> Iterator[None]:
        """Set the system up for as long as a program has windows."""
        yield

    def key_down(self, symbol: int | None, modifiers: int) -> None:
        """pyglet reports a press."""

    def key_up(self, symbol: int | None) -> None:
        """pyglet reports a release."""

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        """Correct pyglet's report of the wheel."""
        return x, y, notches

    def expect_text(self, expected: bool) -> None:
        """Hear whether an entry has the keyboard."""

    def stay_over(self, other: Any) -> None:
        """Keep a dialog in front of its game."""

    def come_to_front(self) -> None:
        """Raise the window, and take the keyboard."""
        self.window.activate()

    def resize(self, width: int, height: int) -> None:
        """Take a size in a window's units."""
        self.window.set_size(width, height)

    def toggle_full_screen(self) -> None:
        """Fill the screen, or be a window again."""
        self.window.set_fullscreen(not self.window.fullscreen)
