"""A real window: it shows a frame and hands it the player's input."""

import ctypes
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import arcade
import pyglet
from pyglet.window import key, mouse

from ...values._events import KEY_CODES, KeyEvent
from ...world._stage import Stage
from .._frame import Frame
from ._renderer import Renderer, fitted

_AWT_NAMES = {
    **{"BACKSPACE": "BACK_SPACE", "RETURN": "ENTER", "CAPSLOCK": "CAPS_LOCK", "EQUAL": "EQUALS"},
    **{"PAGEUP": "PAGE_UP", "PAGEDOWN": "PAGE_DOWN", "LSHIFT": "SHIFT", "RSHIFT": "SHIFT"},
    **{"LCTRL": "CONTROL", "RCTRL": "CONTROL", "LALT": "ALT", "RALT": "ALT"},
    **{f"NUM_{n}": f"NUMPAD{n}" for n in range(10)},
}
_CONTROL_CHARS = {KEY_CODES[name] for name in ("BACK_SPACE", "TAB", "ENTER", "ESCAPE", "DELETE")}
_FIRST_FUNCTION_KEY = 0xFD00
_SCREEN_SHARE = 0.88
"""Leaves room for the title bar and a task bar."""


def _key_code(symbol: int) -> int:
    name = key.symbol_string(symbol)
    name = _AWT_NAMES.get(name, name.removeprefix("NUM_").removeprefix("_"))
    return KEY_CODES.get(name, 0)


class GridWindow(arcade.Window):
    """Event handlers only queue input and call `wake`; fibers run from the clock alone."""

    def __init__(self, stage: Stage, wake: Callable[[], None], over: "GridWindow | None") -> None:
        self.frame, self._wake = Frame(stage), wake
        self._exposed, self._minimised = True, False
        self._key: KeyEvent | None = None
        self._printing: list[int] = []
        """The held keys that type something, by pyglet's symbols."""
        self._content = (self.frame.width, self.frame.height)
        settings = stage.window
        super().__init__(
            *self._fitted_size(),
            settings.title,
            resizable=not settings.is_dialog,
            antialiasing=False,
            style=self.WINDOW_STYLE_BORDERLESS if settings.undecorated else None,
            visible=False,
            vsync=True,
            enable_polling=False,
        )
        pyglet.clock.unschedule(self._dispatch_frame)  # Arcade would draw for ever.
        self._renderer = Renderer(self.ctx, self.frame)
        if over and settings.is_dialog:
            self._on_x11("XSetTransientForHint", getattr(over, "_window", None))
        self.set_visible(True)
        self._mend_size()
        if not settings.wants_move:
            settings.position, settings.wants_move = self._first_position(over), True
        settings.wants_focus |= settings.is_dialog

    def follow(self) -> None:
        """Hand over a waiting key, and mirror the title, size and position."""
        self._flush_key()
        self.frame.update()
        settings = self.frame.stage.window
        if self.caption != settings.title:
            self.set_caption(settings.title)
        if self._content != (self.frame.width, self.frame.height):
            self._refit()
        if settings.wants_move and settings.position:
            self.set_location(*settings.position)
        if settings.wants_focus and not self._minimised:
            self._on_x11("XRaiseWindow")  # Elsewhere, activate does that too.
            self.activate()
        settings.wants_move = settings.wants_focus = False

    def needs_frame(self) -> bool:
        """Whether drawing now would show anything new."""
        return not self._minimised and (self._exposed or self._renderer.is_behind())

    def draw_frame(self, now: float) -> None:
        """Draw and present."""
        self.switch_to()
        self._exposed = False
        self._renderer.draw(self.get_framebuffer_size(), now)
        self.flip()
        if self.frame.inspector:
            self.frame.inspector.frames += 1

    def dispose(self) -> None:
        """Close for good."""
        self.frame.close()
        self.switch_to()
        self.close()

    def dispatch_event(self, event_type: str, *args: Any) -> Any:
        """Whatever happens, the loop has a look."""
        self._wake()
        if event_type != "on_text":
            self._flush_key()
        return super().dispatch_event(event_type, *args)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        """Arcade sends drags here too."""
        self.frame.move(*self._to_frame(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        """Pass the event on."""
        self.frame.leave()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        """The middle button counts as the right one."""
        if button in (mouse.LEFT, mouse.MIDDLE, mouse.RIGHT):
            self.frame.press(*self._to_frame(x, y), button != mouse.LEFT)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        """Pass the event on."""
        self.frame.release(*self._to_frame(x, y), button != mouse.LEFT)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        """Pass the event on."""
        self.frame.scroll(*self._to_frame(x, y), scroll_y)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        """Hold the key back until its character, if it has one, has come with `on_text`."""
        code = _key_code(symbol)
        if symbol < _FIRST_FUNCTION_KEY and symbol not in self._printing:
            self._printing.append(symbol)
        # Windows reports AltGr, which types characters, as Control and Alt.
        control = bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND)) and not modifiers & key.MOD_ALT
        self._key = KeyEvent(code, _shift=bool(modifiers & key.MOD_SHIFT), _control=control)
        if code in _CONTROL_CHARS:
            self._key = replace(self._key, _char=chr(code))

    def on_text(self, text: str) -> None:
        """Complete the waiting key, and pass the text on."""
        printable = text >= " "
        if self._key and printable:
            self._key = replace(self._key, _char=text)
        self._flush_key()
        if printable:
            self.frame.type(text)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """On X11 a key that went down as "!" comes up as "1" if Shift is let go first."""
        if symbol < _FIRST_FUNCTION_KEY and self._printing:
            symbol = symbol if symbol in self._printing else self._printing[-1]
            self._printing.remove(symbol)
            getattr(self, "pressed_keys", set()).discard(symbol)  # Or pyglet drops its next press.
        self.frame.release_key(_key_code(symbol))

    def on_activate(self) -> None:
        """Pass the event on."""
        self.frame.set_focus(True)

    def on_deactivate(self) -> None:
        """Forget the held keys, whose releases will go elsewhere."""
        self._printing.clear()
        getattr(self, "pressed_keys", set()).clear()
        self.frame.set_focus(False)

    def on_hide(self) -> None:
        """The window is minimised."""
        self._minimised = True
        self.frame.report("window_iconified")

    def on_show(self) -> None:
        """The window is back, or new."""
        if self._minimised:
            self.frame.report("window_deiconified")
        self._minimised, self._exposed = False, True

    def on_move(self, x: int, y: int) -> None:
        """Note where the window is."""
        settings = self.frame.stage.window
        if not settings.wants_move and settings.position != (position := self.get_location()):
            settings.position = position
            self.frame.report("window_moved", *position)

    def on_resize(self, width: int, height: int) -> None:
        """Draw again, with a status bar as wide as the window."""
        self.frame.widen(width / max(height, 1))
        self._exposed = True

    def on_expose(self) -> None:
        """Draw again."""
        self._exposed = True

    def on_close(self) -> None:
        """The grid decides whether its window closes."""
        self.frame.request_close()

    def _refit(self) -> None:
        """Follow a grid of another size, unless the player has chosen the window's."""
        untouched = math.dist(self.get_size(), self._fitted_size()) < 3
        self._content, self._exposed = (self.frame.width, self.frame.height), True
        if untouched:
            # On X11 alone, pyglet's set_size counts in the screen's units.
            units = _screen_units() if pyglet.compat_platform.startswith("linux") else 1
            self.set_size(*(round(n * units) for n in self._fitted_size()))

    def _mend_size(self) -> None:
        """While it maps a window on X11, pyglet takes any window's news for this one's size."""
        if getattr(self, "_x_display", None):
            from pyglet.libs.x11 import xlib

            real = xlib.XWindowAttributes()
            self._on_x11("XGetWindowAttributes", ctypes.byref(real))
            if (real.width, real.height) != self.get_framebuffer_size():
                self.set_size(real.width, real.height)

    def _on_x11(self, function: str, *args: object) -> None:
        """Call Xlib for this window, where pyglet has no way of its own."""
        if display := getattr(self, "_x_display", None):
            from pyglet.libs.x11 import xlib

            getattr(xlib, function)(display, getattr(self, "_window"), *args)  # noqa: B009

    def _flush_key(self) -> None:
        event, self._key = self._key, None
        if event:
            self.frame.press_key(event)

    def _to_frame(self, x: float, y: float) -> tuple[int, int]:
        """From pyglet's window units, which count upward and on HiDPI are not device pixels."""
        size = self.get_framebuffer_size()
        ratio = size[0] / self.width
        top = self.height if pyglet.compat_platform == "win32" else self.height - 1
        return fitted(self.frame, *size).inward(x * ratio, (top - y) * ratio)

    def _fitted_size(self) -> tuple[int, int]:
        """In window units."""
        (width, height), screen = self._content, _screen()
        room = _SCREEN_SHARE / _screen_units()
        scale = min(1, room * screen.width / width, room * screen.height / height)
        return math.ceil(width * scale), math.ceil(height * scale)

    def _first_position(self, over: "GridWindow | None") -> tuple[int, int]:
        """In the middle of the screen; a dialog over its game, a second grid a little aside."""
        screen, units = _screen(), _screen_units()
        left, top, width, height = screen.x, screen.y, screen.width, screen.height
        if over:
            (left, top), width, height = (
                over.get_location(),
                over.width * units,
                over.height * units,
            )
        if over and not self.frame.stage.window.is_dialog:
            return left + 40, top + 40
        x, y = left + (width - self.width * units) / 2, top + (height - self.height * units) / 2
        return max(round(x), screen.x), max(round(y), screen.y)


def _screen() -> Any:
    return pyglet.display.get_display().get_default_screen()


def _screen_units() -> float:
    """How many of the screen's units make one of a window's. On macOS they are the same."""
    return 1 if pyglet.compat_platform == "darwin" else _screen().get_scale()
