"""Listens to the gamepads that are plugged in, now or later."""

import os
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet
from pyglet.math import Vec2

from .._frame import Frame
from .._gamepad import Gamepad, directions

_LINUX_NEEDS = ("/proc/bus/input/devices", "/dev/input")


def new_manager() -> Any:
    """pyglet's watch on the gamepads, or None if the system has no such thing."""
    # Half made, pyglet's would complain at the console when it is thrown away.
    if pyglet.compat_platform.startswith("linux") and not all(
        os.access(path, os.R_OK) for path in _LINUX_NEEDS
    ):
        return None
    return pyglet.input.ControllerManager()


class Gamepads:
    """All of them steer the window that has the keyboard. The system reports, so nothing polls."""

    def __init__(self, target: Callable[[], Frame | None], wake: Callable[[], None]) -> None:
        self._target, self._wake = target, wake
        self._manager: Any = None
        self._pads: dict[Any, _Pad] = {}

    def start(self, elapsed: float = 0) -> None:
        """Look for gamepads. A driver's trouble is no reason to end a game."""
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            self._manager = new_manager()
            if self._manager:
                self._manager.push_handlers(self)
                for controller in self._manager.get_controllers():
                    self.on_connect(controller)

    def stop(self) -> None:
        """Let all of them go."""
        if self._manager:
            self._manager.remove_handlers(self)
        for controller in list(self._pads):
            self.on_disconnect(controller)

    def on_connect(self, controller: Any) -> None:
        """One that cannot be opened, as when another program has it, is left out."""
        if controller not in self._pads:
            with suppress(Exception):
                controller.open()
                self._pads[controller] = pad = _Pad(self._target, self._wake)
                controller.push_handlers(pad)

    def on_disconnect(self, controller: Any) -> None:
        """Its keys come up."""
        if pad := self._pads.pop(controller, None):
            controller.remove_handlers(pad)
            pad.let_go()
            with suppress(Exception):
                controller.close()


class _Pad:
    """Gathers pyglet's events, whose y counts upward, into one gamepad's state."""

    def __init__(self, target: Callable[[], Frame | None], wake: Callable[[], None]) -> None:
        self._target, self._wake, self._gamepad = target, wake, Gamepad()
        self._buttons: set[str] = set()
        self._dpad = self._stick = (0.0, 0.0)

    def on_button_press(self, controller: object, button: str) -> None:
        self._buttons.add(button)
        self._report()

    def on_button_release(self, controller: object, button: str) -> None:
        self._buttons.discard(button)
        self._report()

    def on_dpad_motion(self, controller: object, vector: Vec2) -> None:
        self._dpad = (vector.x, -vector.y)
        self._report()

    def on_stick_motion(self, controller: object, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._stick = (vector.x, -vector.y)
            self._report()

    def let_go(self) -> None:
        self._gamepad.take(None, (), (0, 0))
        self._wake()

    def _report(self) -> None:
        if self._gamepad.take(self._target(), self._buttons | directions(*self._dpad), self._stick):
            self._wake()
