"""macOS. Written from pyglet's source and tested with replayed events, never on a Mac."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Any

import pyglet
from pyglet.window import key

from ....runtime._scheduler import Scheduler, running_fiber
from ....values._events import KeyEvent
from .._keys import Keys, key_code
from ._system import System

_US_LABELS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_MODIFIER_CODES = (KeyEvent.VK_SHIFT, KeyEvent.VK_CONTROL, KeyEvent.VK_ALT)
_KEY_EVENT_TYPES = (10, 11, 12)
_MAY_FILL_THE_SCREEN = 1 << 7
_CANCEL = 0
_POLL_SECONDS = 0.004


class Cocoa(System):
    """Text comes before its key, and some keys never come up."""

    def __init__(self, window: Any, keys: Keys) -> None:
        super().__init__(window, keys)
        keys.text_comes_first = True

    @classmethod
    @contextmanager
    def running(cls, scheduler: Scheduler, on_quit: Callable[[], None]) -> Iterator[None]:
        """Lead Quit and Ctrl-C to an orderly end, and slow the timer that pyglet uses on an M1."""

        def interrupt(*_: object) -> None:
            if running_fiber():
                raise KeyboardInterrupt
            scheduler.stop(KeyboardInterrupt())  # Raised in a call from Cocoa, it would be lost.

        loop: Any = pyglet.app.platform_event_loop
        loop.on_quit = on_quit
        _catch_quit()
        loop.nsapp_start = lambda interval: type(loop).nsapp_start(loop, _POLL_SECONDS)
        before = signal.getsignal(signal.SIGINT)
        if before is signal.default_int_handler:
            signal.signal(signal.SIGINT, interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)

    def key_down(self, symbol: int | None, modifiers: int) -> None:
        """No release is sent while Command is held, or for Caps Lock until it is switched off."""
        keys, place = self.keys, self._place()
        if symbol in (key.LCOMMAND, key.RCOMMAND):
            for held in [held for held, code in keys.down.items() if code not in _MODIFIER_CODES]:
                keys.release(held)
        code = key_code(symbol, _US_LABELS.get(place, ""), latin=symbol is not None)
        keys.press(place, code, modifiers)
        if symbol == key.CAPSLOCK or (modifiers & key.MOD_COMMAND and code not in _MODIFIER_CODES):
            keys.release(place)

    def key_up(self, symbol: int | None) -> None:
        """Switching Caps Lock off is a stroke of its own."""
        if symbol == key.CAPSLOCK:
            self.key_down(symbol, 0)
        self.keys.release(self._place())

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        """pyglet turns the sign round as it does for the pointer, which makes up negative."""
        return x, y, -notches

    def toggle_full_screen(self) -> None:
        """As the green button does. pyglet would capture the display and hide all dialogs."""
        self.window._nswindow.setCollectionBehavior_(_MAY_FILL_THE_SCREEN)
        self.window._nswindow.toggleFullScreen_(None)

    def _place(self) -> int:
        loop: Any = pyglet.app.platform_event_loop
        event = loop.NSApp.currentEvent()
        return int(event.keyCode()) if event and event.type() in _KEY_EVENT_TYPES else -1


@cache
def _catch_quit() -> None:
    """Give pyglet's delegate the method that Cocoa asks before it ends the process."""

    def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:
        delegate._pyglet_loop.on_quit()
        return _CANCEL

    delegate_class = import_module("pyglet.app.cocoa")._AppDelegate_Implementation._AppDelegate
    delegate_class.method("Q@")(applicationShouldTerminate_)
