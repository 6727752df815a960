"""Makes one sequence of presses, releases and text out of what any system reports.

A key is known by its place on the keyboard, because its meaning may change while it is down.
"""

from collections.abc import Hashable
from dataclasses import replace

from pyglet.window import key

from ...values._events import KEY_CODES, KeyEvent
from .._frame import Frame

_AWT_NAMES = {
    **{"BACKSPACE": "BACK_SPACE", "RETURN": "ENTER", "CAPSLOCK": "CAPS_LOCK", "EQUAL": "EQUALS"},
    **{"PAGEUP": "PAGE_UP", "PAGEDOWN": "PAGE_DOWN", "LSHIFT": "SHIFT", "RSHIFT": "SHIFT"},
    **{"LCTRL": "CONTROL", "RCTRL": "CONTROL", "LALT": "ALT", "RALT": "ALT"},
    **{"LOPTION": "ALT", "ROPTION": "ALT", "NUM_PRIOR": "PAGE_UP", "NUM_NEXT": "PAGE_DOWN"},
    **{f"NUM_{n}": f"NUMPAD{n}" for n in range(10)},
}
_CONTROL_CHARS = {KEY_CODES[name] for name in ("BACK_SPACE", "TAB", "ENTER", "ESCAPE", "DELETE")}


def key_code(symbol: int | None, us_label: str = "", latin: bool = True) -> int:
    """AWT's code for one of pyglet's symbols, on a key that a US keyboard labels `us_label`.

    As on Windows, the digit row always counts as digits, and another script's letters as US ones.
    """
    if us_label.isdigit() or (us_label.isalpha() and not latin):
        return ord(us_label)
    name = key.symbol_string(symbol or 0) if (symbol or 0) in key._key_names else ""
    return KEY_CODES.get(_AWT_NAMES.get(name, name.removeprefix("NUM_").removeprefix("_")), 0)


class Keys:
    """Joins each press with its character, and drops the system's own repeats."""

    def __init__(self, frame: Frame) -> None:
        self.down: dict[Hashable, int] = {}
        """The codes of the keys that are down, by their places."""
        self.text_comes_first = False
        self._frame = frame
        self._press: tuple[KeyEvent, Hashable] | None = None
        self._text = ""

    def press(self, place: Hashable, code: int, modifiers: int) -> None:
        """A key goes down, or repeats."""
        if self._press:
            self.flush()
        if place not in self.down:
            self.down[place] = code
            # Windows reports AltGr, which types characters, as Control and Alt.
            control = modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and not modifiers & key.MOD_ALT
            event = KeyEvent(code, _shift=bool(modifiers & key.MOD_SHIFT), _control=bool(control))
            self._press = event, place
        if self.text_comes_first:
            self.flush()

    def type(self, text: str) -> None:
        """Text arrives: from a key, from several with a dead one, or from an input method."""
        if self.text_comes_first:
            self.flush()
        self._text = text if text >= " " and text != "\x7f" else ""
        if not self.text_comes_first:
            self.flush()

    def release(self, place: Hashable) -> None:
        """A key comes up. One that never went down here is ignored."""
        self.flush()
        if self.down.pop(place, None) is not None:
            self._frame.release_key(place)

    def let_go(self) -> None:
        """Release all keys, because their releases will not arrive."""
        for place in list(self.down):
            self.release(place)

    def flush(self) -> None:
        """Hand over a press or a text that has waited for its other half."""
        press, text, self._press, self._text = self._press, self._text, None, ""
        if press:
            event, place = press
            code = event.get_key_code()
            char = chr(code) if code in _CONTROL_CHARS else text[-1:]
            self._frame.press_key(replace(event, _char=char) if char else event, place)
        if text:
            self._frame.type(text)
