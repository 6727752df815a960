"""Runs a scheduler inside pyglet's loop, and keeps a window for each shown stage."""

import math

import pyglet
import pyglet.app

from ...runtime._scheduler import Scheduler
from ...world._stage import Stage
from .._frame import Frame
from ._gamepads import Gamepads
from ._window import GridWindow, ThisSystem

_LONGEST_SLEEP_MS = 250
"""Windows notices Ctrl-C only between sleeps."""
_GAMEPADS_AFTER_S = 0.5
"""The first frame does not wait for the search."""


class NoWindowError(Exception):
    """The system cannot give us a window."""


class Loop(pyglet.event.EventDispatcher):
    """One clock callback does everything: fibers first, then the frames that are needed."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.windows: dict[object, GridWindow] = {}
        """By their slots."""
        self._frame_ms = 1000 / 60
        self._next_frame = -math.inf
        self._woken = False
        self._focused: GridWindow | None = None
        self._gamepads = Gamepads(self._focused_frame, self.on_wake)

    def run(self) -> None:
        """Return when the program has ended."""
        # pyglet would end its loop with the last window, but a dialog may come before the game.
        pyglet.app.event_loop.push_handlers(on_window_close=lambda window: True)
        try:
            with ThisSystem.running(self.scheduler, self._quit):
                self._follow()
                self._frame_ms = 1000 / _refresh_rate()
                self.on_wake()
                pyglet.clock.schedule_once(self._gamepads.start, _GAMEPADS_AFTER_S)
                pyglet.app.run(None)
        finally:
            pyglet.clock.unschedule(self._gamepads.start)
            self._gamepads.stop()
            pyglet.app.event_loop.pop_handlers()
            pyglet.clock.unschedule(self._tick)
            while self.windows:
                self.windows.popitem()[1].dispose()

    def wake(self) -> None:
        """Have a look soon. Any thread may call this."""
        pyglet.app.platform_event_loop.post_event(self, "on_wake")

    def on_wake(self) -> None:
        """Have a look as soon as the events at hand are through."""
        if not self._woken:
            self._woken = True
            self._tick_after(0)

    def _quit(self) -> None:
        """The system's Quit presses every close button."""
        for window in self.windows.values():
            window.dispatch_event("on_close")

    def _tick_after(self, ms: float) -> None:
        pyglet.clock.unschedule(self._tick)
        # With no delay at all, pyglet would call us again without looking for events.
        pyglet.clock.schedule_once(self._tick, max(ms / 1000, 1e-6))

    def _tick(self, elapsed: float) -> None:
        scheduler, clock = self.scheduler, self.scheduler.host.now
        began, self._woken = clock(), False
        self._follow()
        now = scheduler.run_due()
        self._follow()
        if scheduler.stopped or (not self.windows and scheduler.is_idle()):
            pyglet.app.exit()
            return
        behind = [window for window in self.windows.values() if window.needs_frame()]
        if behind and clock() >= self._next_frame:
            # Keeps the beat, unless a whole frame has been missed.
            on_beat = clock() - self._next_frame < self._frame_ms
            self._next_frame = (self._next_frame if on_beat else clock()) + self._frame_ms
            for window in behind:
                window.draw_frame(now)
            behind = [window for window in behind if window.needs_frame()]
        due = min(scheduler.next_due(), self._next_frame if behind else math.inf)
        if not self._woken:
            self._tick_after(min(due - began, _LONGEST_SLEEP_MS))  # pyglet counts from `began`.

    def _follow(self) -> None:
        shown = self.scheduler.host.shown
        for slot in self.windows.keys() - {stage.window.slot for stage in shown}:
            (window := self.windows.pop(slot)).dispose()
            if window.frame.stage.window.is_dialog and shown:
                shown[-1].window.wants_focus = True
        for stage in shown:
            if (slot := stage.window.slot) not in self.windows:
                self.windows[slot] = self._open(stage)
                self._watch_focus(self.windows[slot])
            self.windows[slot].follow(stage)

    def _watch_focus(self, window: GridWindow) -> None:
        def on_activate() -> None:
            self._focused = window

        def on_deactivate() -> None:
            if self._focused is window:
                self._focused = None

        window.push_handlers(on_activate, on_deactivate)
        if not window.frame.stage.window.is_message:
            on_activate()

    def _focused_frame(self) -> Frame | None:
        """For the gamepads, which the system does not keep from a window in the background."""
        window = self._focused
        return window.frame if window and window in self.windows.values() else None

    def _open(self, stage: Stage) -> GridWindow:
        others = [w for w in self.windows.values() if not w.frame.stage.window.is_message]
        try:
            return GridWindow(stage, self.on_wake, others[-1] if others else None)
        except Exception as error:
            # pyglet and Arcade have many errors for this, and which depends on the system.
            if type(error).__module__.startswith(("pyglet", "arcade")):
                raise NoWindowError(error) from error
            raise


Loop.register_event_type("on_wake")


def _refresh_rate() -> float:
    try:
        rate = pyglet.display.get_display().get_default_screen().get_mode().rate
    except Exception:  # Not every display knows its mode.
        return 60
    return rate if rate and 30 <= rate <= 360 else 60
