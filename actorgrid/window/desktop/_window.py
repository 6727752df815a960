"""A real window: it shows a frame and hands it the player's input."""

import math
from collections.abc import Callable
from typing import Any

import pyglet

pyglet.options.audio = ("silent",)  # Or importing Arcade would open a sound device of its own.

import arcade
from pyglet.window import mouse

from ...world._stage import Stage
from .._frame import Frame
from ._keys import Keys
from ._renderer import Renderer, fitted
from ._screen import fitted_size, make_room, screen_units

if pyglet.compat_platform == "darwin":
    from .systems._cocoa import Cocoa as ThisSystem
elif pyglet.compat_platform in ("win32", "cygwin"):
    from .systems._win32 import Win32 as ThisSystem  # type: ignore[assignment]
else:
    from .systems._x11 import X11 as ThisSystem  # type: ignore[assignment]

__all__ = ["GridWindow", "ThisSystem"]

_SMALLEST = (160, 120)


class GridWindow(arcade.Window):
    """Event handlers only queue input and call `wake`; fibers run from the clock alone."""

    def __init__(self, stage: Stage, wake: Callable[[], None], over: "GridWindow | None") -> None:
        self.frame, self.wake = Frame(stage), wake
        self._exposed, self._minimised = True, False
        self.pointer: tuple[float, float] | None = None
        self._keys = Keys(self.frame)
        self._content = (self.frame.width, self.frame.height)
        settings = stage.window
        if stage.view.is_partial and not stage.view.camera_size:
            stage.doubts.about_camera()
        make_room(stage)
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
        self.system = ThisSystem(self, self._keys)
        if over and settings.is_dialog:
            self.system.stay_over(over)
        self._limit_size()
        self.set_visible(True)
        settings.wants_focus |= settings.is_dialog

    def follow(self, stage: Stage) -> None:
        """Hand over a waiting key, and mirror a stage with its title, size and position."""
        self._keys.flush()
        if stage is not self.frame.stage:
            self.frame.show(stage)
            self._exposed = True
        self.frame.update()
        settings = self.frame.stage.window
        if self.caption != settings.title:
            self.set_caption(settings.title)
        if self._content != (self.frame.width, self.frame.height):
            self._refit()
        if settings.wants_move and settings.position:
            self.set_location(*(round(n * screen_units()) for n in settings.position))
        if settings.wants_focus and not self._minimised:
            self.system.come_to_front()
        if settings.wants_screen_toggled:
            settings.wants_screen_toggled = False
            self.system.toggle_full_screen()
        self.system.expect_text(self.frame.stage.keyboard.typing)
        settings.wants_move = settings.wants_focus = False

    def needs_frame(self) -> bool:
        """Whether drawing now would show anything new."""
        can_be_seen = not self._minimised and min(self.get_framebuffer_size()) > 0
        return can_be_seen and (self._exposed or self._renderer.is_behind())

    def draw(self, dt: float) -> None:
        """While a window is dragged on Windows, pyglet would flip to frames that nobody drew."""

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
        self.frame.stage.window.size = None
        self.switch_to()
        self.close()

    def dispatch_event(self, event_type: str, *args: Any) -> Any:
        """Whatever happens, the loop has a look."""
        self.wake()
        if event_type not in ("on_text", "on_key_press"):
            self._keys.flush()
        if event_type == "on_resize" and not all(args):
            return None  # Arcade would divide by the size.
        return super().dispatch_event(event_type, *args)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        """Arcade sends drags here too."""
        self.pointer = (x, y)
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
        left, up, notches = self.system.wheel(x, y, scroll_y)
        self.frame.scroll(*self._to_frame(left, up), notches)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        """The system knows which key it was."""
        self.system.key_down(symbol, modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """The system knows which key it was."""
        self.system.key_up(symbol)

    def on_text(self, text: str) -> None:
        """Pass the event on."""
        self._keys.type(text)

    def on_activate(self) -> None:
        """Pass the event on."""
        self.frame.set_focus(True)

    def on_deactivate(self) -> None:
        """Forget the held keys, whose releases will go elsewhere."""
        self._keys.let_go()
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
        if settings.wants_move:
            return
        left, top = (round(n / screen_units()) for n in self.get_location())
        if settings.position != (position := (left, top)):
            settings.position = position
            self.frame.report("window_moved", *position)

    def on_resize(self, width: int, height: int) -> None:
        """Draw again, with a status bar as wide as the window."""
        self.frame.stage.window.size = (width, height)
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
        self._limit_size()
        if untouched and not self.fullscreen:
            self.system.resize(*self._fitted_size())

    def _limit_size(self) -> None:
        if self.resizeable:
            smallest = map(min, _SMALLEST, self._fitted_size())
            self.set_minimum_size(*(round(n * screen_units()) for n in smallest))

    def _to_frame(self, x: float, y: float) -> tuple[int, int]:
        """From pyglet's window units, which count upward and on HiDPI are not device pixels."""
        size = [max(n, 1) for n in self.get_framebuffer_size()]
        ratio = size[0] / max(self.width, 1)
        top = self.height if pyglet.compat_platform == "win32" else self.height - 1
        return fitted(self.frame, *size).inward(x * ratio, (top - y) * ratio)

    def _fitted_size(self) -> tuple[int, int]:
        return fitted_size(*self._content)
