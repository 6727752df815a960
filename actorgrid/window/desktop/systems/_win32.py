"""Windows. It gives Latin codes on every layout by itself."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

from .._keys import Keys, key_code
from ._system import System

_KEY_MESSAGES = _KEY_DOWN, _KEY_UP, _ALT_KEY_DOWN, _ALT_KEY_UP = 0x100, 0x101, 0x104, 0x105
_STAND_INS = (0xE5, 0xFC)
"""VK_PROCESSKEY and VK_NONAME go down for a key that composes text, and never come up."""
_DEFAULT_CONTEXT = 0x10


class Win32(System):
    """Looks at each key message before pyglet does, for the scan code in it."""

    def __init__(self, window: Any, keys: Keys) -> None:
        super().__init__(window, keys)
        self._place = 0
        self._expected: bool | None = None
        self._size = window.get_size()
        handlers = window._event_handlers
        for message in _KEY_MESSAGES:
            handlers[message] = partial(self._on_key, handlers[message])

    def key_down(self, symbol: int | None, modifiers: int) -> None:
        """Shift comes by another way, with no scan code; so do the keys that programs send."""
        self.keys.press(self._place or ("symbol", symbol), key_code(symbol), modifiers)

    def key_up(self, symbol: int | None) -> None:
        """Release what went down at this place."""
        self.keys.release(self._place or ("symbol", symbol))

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        """pyglet does not scale the wheel's place as it does the pointer's."""
        x, y = self.window.pointer or (x, y)
        return x, y, notches

    def expect_text(self, expected: bool) -> None:
        """Outside an entry, an input method would take the keys that steer."""
        if expected != self._expected:
            self._expected = expected
            self._use_input_method(expected)

    def toggle_full_screen(self) -> None:
        """pyglet forgets the size that the player has chosen."""
        if not self.window.fullscreen:
            self._size = self.window.get_size()
        super().toggle_full_screen()
        if not self.window.fullscreen:
            self.resize(*self._size)

    def _use_input_method(self, used: bool) -> None:
        imm32, handle = getattr(ctypes, "windll").imm32, ctypes.c_void_p(self.window._hwnd)  # noqa: B009
        imm32.ImmAssociateContextEx(handle, None, _DEFAULT_CONTEXT if used else 0)

    def _on_key(self, handler: Callable[..., Any], message: int, key: int, details: int) -> Any:
        self._place = details >> 16 & 0x1FF  # The scan code, and the bit for a key's right twin.
        try:
            if key in _STAND_INS and message in (_KEY_DOWN, _ALT_KEY_DOWN):
                return None
            return handler(message, key, details)
        finally:
            self._place = 0
