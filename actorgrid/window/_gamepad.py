"""Makes keys out of a gamepad, under any host."""

from collections.abc import Iterable

from ..values._events import KeyEvent
from ._frame import Frame

KEYS = {
    "left": KeyEvent(KeyEvent.VK_LEFT),
    "right": KeyEvent(KeyEvent.VK_RIGHT),
    "up": KeyEvent(KeyEvent.VK_UP),
    "down": KeyEvent(KeyEvent.VK_DOWN),
    "a": KeyEvent(KeyEvent.VK_SPACE, " "),
    "b": KeyEvent(KeyEvent.VK_ESCAPE, "\x1b"),
    "start": KeyEvent(KeyEvent.VK_ENTER, "\n"),
    "back": KeyEvent(KeyEvent.VK_ESCAPE, "\x1b"),
}
_PRESS, _RELEASE = 0.5, 0.35
"""How far the stick is tilted. With one limit for both, a trembling thumb would type."""


def directions(x: float, y: float, held: Iterable[str] = ()) -> set[str]:
    """Where a stick or a d-pad points, with y downward, if it pointed at `held` before."""
    tilts = {"left": -x, "right": x, "up": -y, "down": y}
    return {name for name, tilt in tilts.items() if tilt >= (_RELEASE if name in held else _PRESS)}


class Gamepad:
    """Holds a key for as long as a button or the stick stands for it."""

    def __init__(self) -> None:
        self._tilted: set[str] = set()
        self._down: dict[KeyEvent, Frame | None] = {}
        """The keys that are held, each with the frame that was told."""

    def take(self, frame: Frame | None, buttons: Iterable[str], stick: tuple[float, float]) -> bool:
        """Take the whole state, and tell whether any key has changed. Presses go to `frame`."""
        self._tilted = directions(*stick, self._tilted)
        held = {*buttons, *self._tilted}
        wanted = [key for name, key in KEYS.items() if name in held]
        changed = self._down.keys() != {*wanted}
        for key in [key for key in self._down if key not in wanted]:
            if told := self._down.pop(key):
                told.release_key((self, key))
        for key in wanted:
            if key not in self._down:
                self._down[key] = frame
                if frame and not frame.enter_widgets(key):
                    frame.press_key(key, (self, key))
        return changed
