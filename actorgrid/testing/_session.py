"""A test's hands and eyes."""

from __future__ import annotations

import itertools
import math
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image

from ..advice._hints import explain
from ..advice._mistakes import checked_program
from ..advice._watchdog import watched
from ..cards import Card
from ..graphics._pose import glide_at
from ..runtime._scheduler import activated
from ..values._awt import Point, PointLike, to_xy
from ..values._events import KEY_CODES, KeyEvent
from ..values._location import Location, to_cell
from ..values._numbers import duration
from ..widgets._control import GGButtonBase, control_of
from ..widgets._dialogs import Dialog
from ..window._frame import Frame
from ..window._gamepad import KEYS, Gamepad
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import Stage, stage_of
from ..world._state import state_of
from ..world.scene._view import UNMOVED
from ._gif import FRAME_MS, save_gif
from ._host import Universe, VirtualHost

Target = Location | Point | Actor | Card

_open: list[Universe] = []


@contextmanager
def play(
    program: Callable[..., object],
    *args: Any,
    seed: int = 0,
    home: str | os.PathLike[str] | None = None,
) -> Iterator[Session]:
    """Start what `run` would start, and give a Session. An error in the game fails the test.

    Sessions that are open together share their clock and a virtual network. What the game
    stores is gone afterwards, unless `home` names a folder that stands in for the user's.
    """
    universe = _open[-1] if _open else Universe()
    host = VirtualHost(universe, seed, None if home is None else Path(home).absolute())
    session = Session(host, checked_program(program), args)
    _open.append(universe)
    universe.hosts.append(host)
    try:
        with activated(host.scheduler), watched(host.scheduler):
            session.advance(0)
            yield session
    except Exception as error:
        explain(error)
        raise
    finally:
        _open.remove(universe)
        try:
            host.end()
        finally:
            if not _open:
                universe.close()


class Session:
    """A running game. Input goes to an open dialog, or else to `grid`; places are its pixels.

    Time passes only in `advance` and `advance_until`.
    """

    def __init__(
        self, host: VirtualHost, program: Callable[..., object], args: tuple[Any, ...]
    ) -> None:
        self._host = host
        self._made: object = None
        self._chosen: Stage | None = None
        host.scheduler.spawn(lambda: setattr(self, "_made", program(*args)), may_poll=True)

    # What there is to see

    @property
    def grid(self) -> Any:
        """The grid that was shown last, even while its constructor still runs. May be set."""
        return self._stage().grid

    @grid.setter
    def grid(self, grid: GameGrid) -> None:
        self._chosen = stage_of(grid)

    @property
    def status_text(self) -> str:
        """The text in the grid's status bar."""
        return self._stage().window.status_text

    @property
    def dialog_text(self) -> str | None:
        """The prompt of the open dialog, if there is one."""
        dialog = self._dialog()
        return dialog.prompt if dialog else None

    @property
    def exit_code(self) -> int | None:
        """None while the program runs."""
        scheduler = self._host.scheduler
        finished = not self._host.shown and scheduler.is_idle() and not scheduler.stopped
        return 0 if finished else self._host.exit_code

    @property
    def sounds(self) -> list[str]:
        """The sounds heard so far, by their file names without the ending."""
        return list(self._host.sounds)

    def drawn_position(self, actor: Actor) -> Point:
        """Where an actor's picture is now: between cells in a glide, in the window if pinned."""
        self.advance(0)
        state = state_of(actor)
        return Point(*glide_at(state, state.placed().now())[:2])

    def point_at(self, target: Target) -> Point:
        """A pixel for the mouse: a cell's centre, or where an actor or card is not covered."""
        self.advance(0)
        if isinstance(target, Card):
            if not (actor := target.get_card_actor()) or not state_of(actor).stage:
                raise LookupError(f"{target!r} has not been drawn, so nobody could click it.")
            return self.point_at(actor)
        if isinstance(target, Point):
            return target
        if not isinstance(target, Actor):
            return Point(*self._stage().geometry.centre(*to_cell(target)))
        state, (x, y) = state_of(target), map(round, self.drawn_position(target))
        stage = state.placed()
        to_grid = stage.view.transform(stage.now()).snapped() if state.in_window else UNMOVED
        reach = max(target.get_width(), target.get_height())
        spots = itertools.product(range(-reach // 2 * 2, reach, 2), repeat=2)
        for dx, dy in sorted(spots, key=lambda spot: math.hypot(*spot)):
            spot = to_grid.inward(x + dx, y + dy)
            if stage.topmost_at(*spot) is state:
                return Point(*spot)
        raise LookupError(f"{target!r} is hidden or covered, so nobody could click it.")

    def screenshot(self) -> Image.Image:
        """What the window would show, bars included."""
        self.advance(0)
        with activated(self._host.scheduler):
            return self._frame().picture()

    def record(
        self,
        path: str | os.PathLike[str],
        ms: float,
        script: Callable[[float], object] | None = None,
    ) -> None:
        """Let `ms` pass and save that as an animated GIF. `script(time)` runs before each frame."""
        frames = []
        for time in range(0, max(int(duration(ms)), 1), FRAME_MS):
            if script:
                script(time)
            frames.append(self.screenshot())
            self.advance(FRAME_MS)
        save_gif(frames, path)

    # Time

    def advance(self, ms: float) -> None:
        """Let some milliseconds pass, for all open sessions."""
        self._host.universe.advance(duration(ms))

    def advance_until(self, condition: Callable[[], object], timeout: float = 60_000) -> None:
        """Let time pass until `condition()` holds. Raises TimeoutError after `timeout` ms."""
        end = self._host.now() + timeout
        self.advance(0)
        while not condition():
            if self._host.now() >= end:
                raise TimeoutError(f"The condition did not hold within {timeout} ms of game time.")
            self.advance(10)

    # Mouse

    def move_mouse(self, x: float, y: float) -> None:
        """Move the pointer, which is a drag while a button is down."""
        self._point(Frame.move, x, y)

    def press_mouse(self, x: float, y: float, *, right: bool = False) -> None:
        """Go to a pixel and hold a button down."""
        self.move_mouse(x, y)
        if self._is_seen(x, y):
            self._point(Frame.press, x, y, right)

    def release_mouse(self, x: float, y: float, *, right: bool = False) -> None:
        """Go to a pixel and let the button go."""
        self.move_mouse(x, y)
        self._point(Frame.release, x, y, right)

    def click(self, x: float | Target, y: float | None = None, *, right: bool = False) -> None:
        """Click a pixel, or a Location, actor or card. It never counts as a double click."""
        self._click(x, y, right, 1)

    def double_click(
        self, x: float | Target, y: float | None = None, *, right: bool = False
    ) -> None:
        """Click twice in quick succession."""
        self._click(x, y, right, 2)

    def drag(self, x1: float, y1: float, x2: float, y2: float, *, right: bool = False) -> None:
        """Press, move in small steps, and release."""
        self.press_mouse(x1, y1, right=right)
        steps = int(max(abs(x2 - x1), abs(y2 - y1)) / 4) + 1
        for step in range(1, steps):
            self.move_mouse(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps)
        self.release_mouse(x2, y2, right=right)

    def scroll(self, x: float, y: float, notches: float) -> None:
        """Turn the wheel over a pixel; up is positive."""
        self._point(Frame.scroll, x, y, notches)

    def click_button(self, label: str) -> None:
        """Click the first visible button with this label: in the game, its bar or a pane."""
        chosen, labels = self._chosen, set[str]()
        try:
            for window in (chosen, *self._messages()):
                self._chosen = window
                buttons = self._buttons()
                if spot := buttons.get(label):
                    return self._click_frame(spot)
                if label in buttons:
                    raise LookupError(f"The button {label!r} lies outside the camera's window.")
                labels.update(buttons)
        finally:
            self._chosen = chosen
        raise LookupError(f"There is no button {label!r}. There are: {sorted(labels)}.")

    # Keys

    def hold_key(self, key: int | str, *, shift: bool = False, control: bool = False) -> None:
        """Hold a key down: a code such as `KeyEvent.VK_LEFT`, a name such as "left", or "a"."""
        code, char = _key(key)
        event = KeyEvent(code, char or chr(65535), shift or char.isupper(), control)
        self._send(Frame.press_key, event)
        if char.isprintable() and char and not control:
            self._send(Frame.type, char)

    def release_key(self, key: int | str) -> None:
        """Let a key go."""
        self._send(Frame.release_key, _key(key)[0])

    def press_key(self, key: int | str, *, shift: bool = False, control: bool = False) -> None:
        """Press and release a key."""
        self.hold_key(key, shift=shift, control=control)
        self.release_key(key)

    def type_text(self, text: str) -> None:
        """Type text in any script; a newline is Enter."""
        for char in text:
            self.press_key(char)

    def set_gamepad(self, *buttons: str, stick: PointLike = (0, 0)) -> None:
        """Hold just these buttons, such as "left" or "a", and tilt the stick by -1 to 1, y down."""
        if not all(isinstance(button, str) for button in buttons):
            raise TypeError('Name buttons one by one: set_gamepad("left", "a", stick=(1, 0)).')
        names, tilt = [button.strip().lower() for button in buttons], to_xy(stick)
        if unknown := set(names) - KEYS.keys():
            raise ValueError(f"A gamepad has no {min(unknown)!r}. It has: {', '.join(KEYS)}.")
        self._send(self._host.scheduler.local(Gamepad).take, names, tilt)

    # Dialogs, console, window and network

    def answer(self, value: str | int | bool | None = True) -> None:
        """Answer the open dialog: a text or number, True for OK or Yes, False or None to decline.

        With no dialog open, a text goes to `read_line`, and None ends the console's input.
        """
        self.advance(0)
        if not self._dialog():
            if not self._host.line_typed.waiters:
                raise RuntimeError("Nothing waits for an answer: no dialog, and no read_line.")
            self._host.lines.append(None if value is None else str(value))
            self._host.line_typed.notify()
            self.advance(0)
            return
        if value is not None and not isinstance(value, bool):
            self.press_key("a", control=True)
            self._send(Frame.type, str(value))
        self.press_key("escape" if value is None or value is False else "enter")

    def set_focus(self, focused: bool) -> None:
        """Switch to another program's window, or back."""
        self._send(Frame.set_focus, focused)

    def close_window(self) -> None:
        """Press the window's close button."""
        self._send(Frame.request_close)

    def close(self) -> None:
        """End the program at once, as if it were killed. Other sessions go on."""
        self._host.end()

    def set_latency(self, ms: float) -> None:
        """Delay this program's network traffic by some milliseconds each way."""
        self._host.network.latency = duration(ms)

    def cut_links(self, *, silently: bool = False) -> None:
        """Break this program's connections; `silently` is like a pulled cable."""
        self._host.network.cut_links(silently=silently)

    def _stage(self) -> Stage:
        host = self._host
        grids = [stage for stage in host.shown if stage.window.is_game]
        stage = self._chosen or (grids[-1] if grids else host.latest)
        stage = stage or next(self._messages(), None)
        if stage is None and not isinstance(self._made, GameGrid):
            raise RuntimeError("The program has not shown a grid yet.")
        return stage or stage_of(self._made)  # type: ignore[arg-type]

    def _messages(self) -> Iterator[Stage]:
        return (stage for stage in reversed(self._host.shown) if stage.window.is_message)

    def _dialog(self) -> Dialog | None:
        return next(
            (s.grid for s in reversed(self._host.shown) if isinstance(s.grid, Dialog)), None
        )

    def _buttons(self) -> dict[str, tuple[float, float] | None]:
        """Where in the frame they are, unless a camera leaves them out."""
        frame = self._frame()
        found: dict[str, tuple[float, float] | None] = {}
        for layer in (layer for layer in frame.layers if layer.content is layer.stage.scene):
            for button in GameGrid.get_actors(layer.stage.grid, GGButtonBase):
                state = (control := control_of(button)).state
                if state.sprite >= 0 and state.in_window == layer.pinned:
                    spot = None if layer.hides(*state.pixel()) else layer.to_frame(*state.pixel())
                    found[control.text] = found.get(control.text) or spot
        return found

    def _frame(self) -> Frame:
        dialog = self._dialog()
        return self._host.frame(stage_of(dialog) if dialog else self._stage())

    def _send(self, method: Callable[..., object], *args: object) -> None:
        self.advance(0)
        host = self._host
        # A press may end the program or close its only dialog, and the release then goes nowhere.
        if not host.scheduler.stopped and (
            host.shown or host.latest or isinstance(self._made, GameGrid)
        ):
            method(self._frame(), *args)
            self.advance(0)

    def _point(self, method: Callable[..., None], x: float, y: float, *args: object) -> None:
        self._send(lambda frame: method(frame, *frame.game.to_frame(x, y), *args))

    def _click(self, x: Any, y: float | None, right: bool, times: int) -> None:
        target, (x, y) = x, self.point_at(x) if y is None else (x, y)
        if self._is_seen(x, y):
            # The hand stays where it is, even if the press moves the camera.
            self._send(lambda frame: self._click_frame(frame.game.to_frame(x, y), right, times))
        elif isinstance(target, Location | Actor | Card):
            raise LookupError(f"The camera does not show {target!r}, so nobody could click it.")

    def _is_seen(self, x: float, y: float) -> bool:
        """Whether no camera leaves a pixel out."""
        hidden: list[bool] = []
        self._send(lambda frame: hidden.append(frame.game.hides(x, y)))
        return not any(hidden)

    def _click_frame(self, spot: tuple[float, float], right: bool = False, times: int = 1) -> None:
        x, y = spot
        self._send(lambda frame: frame.stage.mouse.forget_clicks())
        for _ in range(times):
            self._send(Frame.move, x, y)
            self._send(Frame.press, x, y, right)
            self._send(Frame.release, x, y, right)


def _key(key: int | str) -> tuple[int, str]:
    """A key's code, and the character that it types."""
    if isinstance(key, str) and len(key) == 1:
        plain = key.isascii() and (key.isalnum() or key in " ,-./;=\n\t\b")
        return ord(key.upper()) if plain else 0, key
    code = (
        KEY_CODES.get(key.upper().replace("BACKSPACE", "BACK_SPACE"))
        if isinstance(key, str)
        else key
    )
    if code is None:
        raise ValueError(f'There is no key {key!r}. Use a character, or a name such as "left".')
    types = code in (8, 9, 10, 27, 32) or (code < 91 and chr(code).isalnum())
    return code, chr(code).lower() if types else ""
