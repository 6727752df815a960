"""X11. Keys are read here, since pyglet pairs them by their meaning and loses accents."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, c_int, create_string_buffer
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window import xlib as pyglet_window

from ....runtime._scheduler import Scheduler
from .._keys import Keys, key_code
from .._screen import screen_units
from ._system import System

_ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_US_LABELS = {first + n: label for first, row in _ROWS.items() for n, label in enumerate(row)}
_PLACE_OF_A = 38
_KEYPAD = range(key.NUM_SPACE, key.NUM_EQUAL + 1)
_LAYOUT_BITS = 0x6000
"""The part of an event's state that tells which of several layouts is in use."""
_TOGGLE = 2


class X11(System):
    """Linux, be it with Wayland's X server."""

    def __init__(self, window: Any, keys: Keys) -> None:
        super().__init__(window, keys)
        self._display, self._id = window._x_display, window._window
        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers[xlib.KeyPress] = handlers[xlib.KeyRelease] = self._on_key
        # pyglet's own throw away the other windows' events while they wait, key releases too.
        window._map, window._unmap = self._map, lambda: None

    @classmethod
    @contextmanager
    def running(cls, scheduler: Scheduler, on_quit: Callable[[], None]) -> Iterator[None]:
        """Xlib speaks UTF-8 in every locale that it knows, but pyglet asks only in some."""
        pyglet_window._have_utf8 = bool(xlib.XSupportsLocale())
        yield

    def stay_over(self, other: Any) -> None:
        """Tell the window manager."""
        xlib.XSetTransientForHint(self._display, self._id, other._window)

    def come_to_front(self) -> None:
        """Here pyglet only takes the keyboard."""
        xlib.XRaiseWindow(self._display, self._id)
        self.window.activate()

    def resize(self, width: int, height: int) -> None:
        """Here pyglet counts in the screen's units."""
        self.window.set_size(round(width * screen_units()), round(height * screen_units()))

    def toggle_full_screen(self) -> None:
        """Ask the window manager. pyglet would make a new window and capture the pointer."""
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, self._id, 32
        message.message_type = xlib.XInternAtom(self._display, b"_NET_WM_STATE", False)
        message.data.l[0] = _TOGGLE
        message.data.l[1] = xlib.XInternAtom(self._display, b"_NET_WM_STATE_FULLSCREEN", False)
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._display, self.window._get_root(), False, mask, byref(event))

    def _map(self) -> None:
        window, event = self.window, xlib.XEvent()
        xlib.XSelectInput(self._display, self._id, window._default_event_mask)
        xlib.XMapRaised(self._display, self._id)
        while event.type != xlib.MapNotify:
            xlib.XWindowEvent(self._display, self._id, xlib.StructureNotifyMask, byref(event))
            window.dispatch_platform_event(event)
        window.dispatch_event("_on_internal_resize", *window.get_framebuffer_size())

    def _on_key(self, event: Any) -> None:
        self.window.wake()
        place, state = event.xkey.keycode, event.xkey.state
        modifiers = self.window._translate_modifiers(state)
        if event.type == xlib.KeyRelease:
            self.keys.release(place)
        elif place:  # Composed text comes as a press of no key.
            self.keys.press(place, _code(event.xkey), modifiers)
        # Dead keys compose for the outer window, though the one under the pointer gets the event.
        composing = xlib.XFilterEvent(event, self._id)
        is_command = modifiers & (key.MOD_CTRL | key.MOD_ALT)
        if event.type == xlib.KeyPress and not composing and not is_command:
            self.keys.type(self._text(event.xkey))

    def _text(self, event: Any) -> str:
        text = create_string_buffer(256)
        if context := self.window._x_ic:
            xlib.Xutf8LookupString(context, event, text, len(text) - 1, None, byref(c_int()))
        else:
            xlib.XLookupString(event, text, len(text) - 1, None, None)
        return text.value.decode(errors="ignore")


def _code(event: Any) -> int:
    """By the key's plain meaning, so that Shift does not change it; on the keypad it may."""
    symbol = _symbol(event, event.keycode, event.state)
    if symbol in _KEYPAD:
        return key_code(symbol)
    layout = event.state & _LAYOUT_BITS
    latin = _symbol(event, _PLACE_OF_A, layout) <= 0xFF
    return key_code(_symbol(event, event.keycode, layout), _US_LABELS.get(event.keycode, ""), latin)


def _symbol(event: Any, place: int, state: int) -> int:
    asked, symbol = type(event).from_buffer_copy(event), xlib.KeySym()
    asked.keycode, asked.state = place, state
    xlib.XLookupString(asked, create_string_buffer(16), 15, byref(symbol), None)
    return int(symbol.value)
