"""A window's content, a grid and its bars, and the way that input takes into it under any host."""

from typing import NamedTuple

from ..runtime._scheduler import activated
from ..values._events import KeyEvent
from ..values._geometry import MAX_SIDE
from ..world._sound import Speaker
from ..world._stage import Stage, stage_of
from ._bars import NAVIGATION_SIZE, Bar, NavigationBar, StatusBar
from ._compose import save_screenshot
from ._inspector import Inspector

_WIDEST_MARGIN = 600


class Pane(NamedTuple):
    """A stage, and the place of its top left corner in the frame."""

    stage: Stage
    x: int
    y: int


class Frame:
    """Lays a grid and its bars out, and hands each the input that is meant for it."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.width = self.height = 0
        self.panes: list[Pane] = []
        self.bars: list[Bar] = []
        self.inspector: Inspector | None = None
        self._layout: object = None
        self._aspect = 0.0
        self._pointer = (-1, -1)
        self._paused_to_inspect = False
        self._stale = True
        self._pressed: dict[bool, Pane] = {}
        self._speaker = stage.scheduler.local(Speaker)
        self._speaker.on_change[self._changed] = None
        stage.window.on_change = self._changed
        self.update()

    def close(self) -> None:
        """The window is gone."""
        self._let_go()
        self._inspect(False)
        del self._speaker.on_change[self._changed]
        self.stage.window.on_change = None

    def widen(self, aspect: float) -> None:
        """Let the status bar fill a window that is this many times as wide as it is high."""
        self._aspect, self._stale = aspect, True

    def update(self) -> None:
        """Bring the layout and the bars up to date."""
        if self._is_blocked():
            self._let_go()
        if not self._stale and not (self.inspector and self.stage.redraw):
            return
        self._stale = False
        window = self.stage.window
        with activated(self.stage.scheduler):
            layout = (self.stage.geometry, window.navigation, window.status_height)
            if layout != self._layout:
                self._layout = layout
                self._lay_out()
            self._fit_status_bar()
            for bar in self.bars:
                bar.follow()
            if self.inspector:
                # Once the game has run again, a later pause is the game's own.
                self._paused_to_inspect &= not self.stage.cycle.running
                self.inspector.follow(self._pointer)
            self.stage.scheduler.announce_switch(None)

    def move(self, x: int, y: int) -> None:
        """The pointer is at a pixel of the frame, or beyond it."""
        self._pointer = (x - self.panes[0].x, y)
        self._stale |= bool(self.inspector)
        if not self._is_blocked():
            for pane in dict.fromkeys(self._pressed.values() or self._input_panes()):
                pane.stage.mouse.move(x - pane.x, y - pane.y)

    def leave(self) -> None:
        """The pointer has left the window."""
        self._pointer = (-1, -1)
        for pane in self.panes:
            pane.stage.mouse.leave()

    def press(self, x: int, y: int, right: bool) -> None:
        """A mouse button goes down."""
        if self._is_blocked():
            self._dialogs()[-1].window.wants_focus = True
        if pane := self._pane_at(y):
            self._pressed[right] = pane
            pane.stage.mouse.press(x - pane.x, y - pane.y, right)

    def release(self, x: int, y: int, right: bool) -> None:
        """A mouse button comes up."""
        if pane := self._pressed.pop(right, None):
            pane.stage.mouse.release(x - pane.x, y - pane.y, right)

    def scroll(self, x: int, y: int, notches: float) -> None:
        """The wheel turns; up is positive."""
        if pane := self._pane_at(y):
            pane.stage.mouse.scroll(x - pane.x, y - pane.y, notches)

    def press_key(self, event: KeyEvent) -> None:
        """A key goes down."""
        code, cycle = event.get_key_code(), self.stage.cycle
        if code == KeyEvent.VK_F6 and self.inspector:
            self._paused_to_inspect = cycle.running
            (cycle.pause if cycle.running else cycle.run)()
        elif code == KeyEvent.VK_F7:
            if self._paused_to_inspect:  # Without the inspector, the game would seem to hang.
                self._paused_to_inspect = False
                cycle.run()
            self._inspect(not self.inspector)
        elif code == KeyEvent.VK_F8:
            save_screenshot(self)
        elif code == KeyEvent.VK_F9:
            self._speaker.toggle()
        if not self._is_blocked():
            self.stage.keyboard.press(event)

    def release_key(self, code: int) -> None:
        """A key comes up."""
        self.stage.keyboard.release(code)

    def type(self, text: str) -> None:
        """Text arrives."""
        if not self._is_blocked():
            self.stage.keyboard.type(text)

    def set_focus(self, focused: bool) -> None:
        """The window gains or loses the keyboard. Releases that happen elsewhere never arrive."""
        if not focused:
            self._let_go()
        self.stage.window.report("window_activated" if focused else "window_deactivated")

    def _changed(self) -> None:
        self._stale = True

    def _is_blocked(self) -> bool:
        """While a dialog is open, only the newest one takes input."""
        dialogs = self._dialogs()
        return bool(dialogs) and dialogs[-1] is not self.stage

    def _dialogs(self) -> list[Stage]:
        return [stage for stage in self.stage.scheduler.host.shown if stage.window.is_dialog]

    def _let_go(self) -> None:
        self.stage.keyboard.let_go()
        while self._pressed:
            self._pressed.popitem()[1].stage.mouse.let_go()

    def _pane_at(self, y: int) -> Pane | None:
        if self._is_blocked():
            return None
        return next((pane for pane in reversed(self._input_panes()) if y >= pane.y), None)

    def _input_panes(self) -> list[Pane]:
        """The inspector has the mouse in place of a paused game, and else leaves it alone."""
        if not self.inspector:
            return self.panes
        left_out = self.inspector.stage if self.stage.cycle.running else self.stage
        return [pane for pane in self.panes if pane.stage is not left_out]

    def _inspect(self, wanted: bool) -> None:
        if self.inspector:
            self.inspector.timer.cancel()
            del self.panes[1]
        with activated(self.stage.scheduler):
            self.inspector = Inspector(self.stage) if wanted else None
        if self.inspector:
            self.panes.insert(1, self.panes[0]._replace(stage=self.inspector.stage))
        self.stage.changed()

    def _lay_out(self) -> None:
        geometry, window = self.stage.geometry, self.stage.window
        inspecting = bool(self.inspector)
        self._inspect(False)
        self.width = max(geometry.width, NAVIGATION_SIZE[0] if window.navigation else 0)
        self.bars = [NavigationBar(self.stage, self.width)] if window.navigation else []
        if window.status_height:
            self.bars.append(StatusBar(self.stage, self.width, window.status_height))
        self.panes = [Pane(self.stage, (self.width - geometry.width) // 2, 0)]
        self.height = geometry.height
        for bar in self.bars:
            self.panes.append(Pane(stage_of(bar), 0, self.height))
            self.height += bar.height
        self._inspect(inspecting)

    def _fit_status_bar(self) -> None:
        spare = min(self._aspect * self.height, MAX_SIDE) - self.width
        margin = min(max(int(spare) // 2, 0), _WIDEST_MARGIN)
        if self.bars and isinstance(bar := self.bars[-1], StatusBar) and bar.margin != margin:
            self.bars[-1] = StatusBar(self.stage, self.width, bar.height, margin)
            self.panes[-1] = Pane(stage_of(self.bars[-1]), -margin, self.panes[-1].y)
