"""A window's content, a grid and its bars, and the way that input takes into it under any host."""

from collections.abc import Hashable

from PIL import Image

from ..runtime._scheduler import activated
from ..values._events import KeyEvent
from ..values._geometry import MAX_SIDE
from ..world._sound import Speaker
from ..world._stage import Stage, stage_of
from ._bars import NAVIGATION_SIZE, Bar, NavigationBar, StatusBar
from ._compose import compose, save_screenshot
from ._inspector import Inspector
from ._layers import Layer, layers_of

_WIDEST_MARGIN = 600


def frame_size(stage: Stage) -> tuple[int, int]:
    """The size of a grid with its bars."""
    width, height = NAVIGATION_SIZE if stage.window.navigation else (0, 0)
    across, down = stage.view.size
    return max(across, width), down + height + stage.window.status_height


class Frame:
    """Lays a grid and its bars out, and hands each the input that is meant for it."""

    game: Layer
    """The layer of the game's actors."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.width = self.height = 0
        self.layers: list[Layer] = []
        """Bottom first."""
        self.bars: list[Bar] = []
        self.inspector: Inspector | None = None
        self._layout: object = None
        self._shown: object = None
        """What the layers and the bars were last made for."""
        self._aspect = 0.0
        self._pointer: tuple[float, float] = (-1, -1)
        self._paused_to_inspect = False
        self._pressed: dict[bool, Layer] = {}
        self._speaker = stage.scheduler.local(Speaker)
        self.update()

    def close(self) -> None:
        """The window is gone."""
        self._let_go()
        self._inspect(False)

    def show(self, stage: Stage) -> None:
        """Another grid takes the window over."""
        inspecting = bool(self.inspector)
        self.leave()
        self.close()
        self.stage, self._layout, self._shown, self._paused_to_inspect = stage, None, None, False
        self._inspect(inspecting)
        self.update()

    def widen(self, aspect: float) -> None:
        """Let the status bar fill a window that is this many times as wide as it is high."""
        self._aspect = aspect

    def update(self) -> None:
        """Bring the layout and the bars up to date."""
        if self._blocker():
            self._let_go()
        stage, window, speaker = self.stage, self.stage.window, self._speaker
        layout = (
            stage.geometry,
            stage.view.size,
            stage.view.camera_size,
            window.navigation,
            window.status_height,
        )
        status = (window.status_text, speaker.used, speaker.muted, self._aspect)
        pointer = self.inspector and (self._pointer, self.inspector.region())
        parts = (stage.tiles, *stage.easels)
        shown = (layout, status, stage.cycle.running, stage.cycle.period, parts, pointer)
        if shown == self._shown and not (self.inspector and stage.scene.redraw):
            return
        self._shown = shown
        with activated(stage.scheduler):
            if layout != self._layout:
                self._layout = layout
                self._lay_out()
            self._fit_status_bar()
            self._list_layers()
            for bar in self.bars:
                bar.follow()
            if self.inspector:
                # Once the game has run again, a later pause is the game's own.
                self._paused_to_inspect &= not stage.cycle.running
                self.inspector.follow(self._pointer)
            stage.scheduler.announce_switch(None)

    def picture(self) -> Image.Image:
        """The grid and its bars as they are drawn now."""
        self.update()
        return compose(self.layers, (self.width, self.height))

    def move(self, x: float, y: float) -> None:
        """The pointer is at a pixel of the frame, or beyond it."""
        self._pointer = self.game.to_box(x, y)
        if not self._blocker():
            for layer in dict.fromkeys(self._pressed.values() or self._input_layers()):
                layer.stage.mouse.move(*layer.to_box(x, y))

    def leave(self) -> None:
        """The pointer has left the window."""
        self._pointer = (-1, -1)
        for layer in self.layers:
            layer.stage.mouse.leave()

    def press(self, x: float, y: float, right: bool) -> None:
        """A mouse button goes down."""
        if dialog := self._blocker():
            dialog.window.wants_focus = True
        if layer := self._layer_at(y):
            self._pressed[right] = layer
            layer.stage.mouse.press(*layer.to_box(x, y), right)

    def release(self, x: float, y: float, right: bool) -> None:
        """A mouse button comes up."""
        if layer := self._pressed.pop(right, None):
            layer.stage.mouse.release(*layer.to_box(x, y), right)

    def scroll(self, x: float, y: float, notches: float) -> None:
        """The wheel turns; up is positive."""
        if layer := self._layer_at(y):
            layer.stage.mouse.scroll(*layer.to_box(x, y), notches)

    def press_key(self, event: KeyEvent, place: Hashable = None) -> None:
        """A key goes down. Its release names it by its place, or without one by its code."""
        code, cycle = event.get_key_code(), self.stage.cycle
        if code == KeyEvent.VK_F6 and self.inspector:
            self._paused_to_inspect = cycle.running
            (cycle.pause if cycle.running else cycle.run)()
        elif code == KeyEvent.VK_F7:
            if self._paused_to_inspect:  # Without the inspector, the game would seem to hang.
                self._paused_to_inspect = False
                cycle.run()
            self._inspect(not self.inspector)
            self._list_layers()
        elif code == KeyEvent.VK_F8:
            save_screenshot(self.picture())
        elif code == KeyEvent.VK_F9:
            self._speaker.toggle()
        elif code == KeyEvent.VK_F11 and self.stage.window.is_game:
            self.stage.window.wants_screen_toggled ^= True
        if dialog := self._blocker():
            dialog.window.wants_focus = True
        else:
            self.stage.doubts.about_unheard("key_pressed")
            self.stage.keyboard.press(event, code if place is None else place)

    def enter_widgets(self, event: KeyEvent) -> bool:
        """Whether a gamepad's key is spent on giving the first widget the focus."""
        with activated(self.stage.scheduler):
            entered = not self._blocker() and self.stage.keyboard.round.enter(event)
            self.stage.scheduler.announce_switch(None)
        return entered

    def release_key(self, place: Hashable) -> None:
        """A key comes up."""
        self.stage.keyboard.release(place)

    def type(self, text: str) -> None:
        """Text arrives."""
        if not self._blocker():
            self.stage.keyboard.type(text)

    def set_focus(self, focused: bool) -> None:
        """The window gains or loses the keyboard. Releases that happen elsewhere never arrive."""
        if not focused:
            self._let_go()
        self.report("window_activated" if focused else "window_deactivated")

    def report(self, event: str, *args: int) -> None:
        """Pass a change of the window's state on to its listener."""
        self.stage.clock.react(self.stage.window.state_listener.tell, event, *args)

    def request_close(self) -> None:
        """The player has pressed the close button."""
        if ask := self.stage.window.on_exit:
            self.stage.scheduler.spawn(lambda: self._hide() if ask() is not False else None)
        else:
            self._hide()

    def _hide(self) -> None:
        scheduler = self.stage.scheduler
        scheduler.host.hide(self.stage)
        if not self.stage.window.is_dialog:
            self.stage.cycle.pause()
            if not any(stage.window.is_game for stage in scheduler.host.shown):
                scheduler.stop()

    def _blocker(self) -> Stage | None:
        """While a dialog is open, only the newest one takes input."""
        dialogs = [stage for stage in self.stage.scheduler.host.shown if stage.window.is_dialog]
        return dialogs[-1] if dialogs and dialogs[-1] is not self.stage else None

    def _let_go(self) -> None:
        self.stage.keyboard.let_go()
        while self._pressed:
            self._pressed.popitem()[1].stage.mouse.let_go()

    def _layer_at(self, y: float) -> Layer | None:
        layers = [] if self._blocker() else self._input_layers()
        return next((layer for layer in reversed(layers) if y + 0.5 >= layer.top), None)

    def _input_layers(self) -> list[Layer]:
        """The inspector has the mouse in place of a paused game, and else leaves it alone."""
        inspector = self.inspector
        left_out = inspector and (inspector.stage if self.stage.cycle.running else self.stage)
        scenes = (x for x in self.layers if x.content is x.stage.scene and not x.pinned)
        return [layer for layer in scenes if layer.stage is not left_out]

    def _inspect(self, wanted: bool) -> None:
        if self.inspector:
            self.inspector.timer.cancel()
        with activated(self.stage.scheduler):
            self.inspector = Inspector(self.stage) if wanted else None
        self.stage.scene.changed()

    def _lay_out(self) -> None:
        window = self.stage.window
        self.width, self.height = frame_size(self.stage)
        self.bars = [NavigationBar(self.stage, self.width)] if window.navigation else []
        if window.status_height:
            self.bars.append(StatusBar(self.stage, self.width, window.status_height))
        self._inspect(bool(self.inspector))

    def _list_layers(self) -> None:
        left, top = (self.width - self.stage.view.size[0]) // 2, self.stage.view.size[1]
        self.layers = layers_of(self.stage, left, 0)
        self.game = Layer(self.stage, self.stage.scene, left, 0)
        if self.inspector:  # With no background, it lets the game show through.
            self.layers += layers_of(self.inspector.stage, left, 0)[1:]
        for bar in self.bars:
            self.layers += layers_of(stage_of(bar), (self.width - bar.width) // 2, top)
            top += bar.height

    def _fit_status_bar(self) -> None:
        spare = min(self._aspect * self.height, MAX_SIDE) - self.width
        margin = min(max(int(spare) // 2, 0), _WIDEST_MARGIN)
        if self.bars and isinstance(bar := self.bars[-1], StatusBar) and bar.margin != margin:
            self.bars[-1] = StatusBar(self.stage, self.width, bar.height, margin)
