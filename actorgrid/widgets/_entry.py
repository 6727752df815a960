"""A field for one line of text."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable

from ..graphics._canvas import Canvas
from ..graphics._fonts import shortened, text_width
from ..graphics._pictures import painted
from ..values._awt import Point
from ..values._events import KEY_NAMES, GGMouse, KeyEvent
from ..values._location import whole
from ..world._actor import Actor
from ._base import RADIUS, Theme, Widget

_HEIGHT, _PADDING = 34, 10


class TextEntry(Actor):
    """A field to type or paste one line into, in any script. A click gives it the keyboard."""

    def __init__(
        self, width: int = 240, text: str = "", *, placeholder: str = "", max_length: int = 500
    ) -> None:
        super().__init__()
        self.__editor = Editor(
            self, whole(width, "An entry's first argument, its width,"), placeholder, max_length
        )
        self.__editor.set(text)

    def get_text(self) -> str:
        """What is in the field."""
        return self.__editor.text

    def set_text(self, text: str) -> None:
        """Replace what is in the field."""
        self.__editor.set(text)

    def focus(self) -> None:
        """Take the keyboard, with the text selected so that typing replaces it."""
        self.__editor.take_focus()

    def add_entry_listener(self, listener: Callable[[str], object]) -> None:
        """Have `listener(text)` called when Enter is pressed."""
        if not callable(listener):
            raise TypeError(f"An entry's listener is a function of the text, not {listener!r}.")
        self.__editor.on_enter = listener


class Editor(Widget):
    """An entry's text, caret and selection."""

    takes_text = True

    def __init__(self, entry: TextEntry, width: int, placeholder: str, max_length: int) -> None:
        super().__init__(
            entry, self._on_mouse, GGMouse.l_press | GGMouse.l_drag | GGMouse.l_d_click
        )
        self.width, self.placeholder, self.max_length = width, placeholder, max_length
        self.text = ""
        self.caret = self.anchor = 0
        """The selection lies between these two."""
        self.scroll = 0.0
        self.on_enter: Callable[[str], object] | None = None

    def set(self, text: str) -> None:
        """Replace the text."""
        self.anchor, self.caret = 0, len(self.text)
        self.type(str(text))

    def take_focus(self) -> None:
        """Take the keyboard and select everything."""
        self.state.placed().keyboard.focus = self
        self.arrive()

    def arrive(self) -> None:
        """Select everything, so that typing replaces it."""
        self._select(0, len(self.text))

    def is_usable(self) -> bool:
        """An entry takes keys even while the mouse is locked out."""
        return super().is_usable() if self.state.placed().mouse.enabled else self.is_present()

    def type(self, text: str) -> None:
        """Put text in place of the selection, as far as there is room."""
        start, end = sorted((self.anchor, self.caret))
        room = self.max_length - len(self.text) + end - start
        text = re.sub(r"[\r\n\t\u2028\u2029]+", " ", text[: 2 * self.max_length].strip("\r\n"))
        text = re.sub(r"[\x00-\x1f\x7f-\x9f\ufeff\ud800-\udfff]", "", text)[:room]
        head = unicodedata.normalize("NFC", self.text[:start] + text)
        self.text = head + self.text[end:]
        self._select(len(head), len(head))

    def wants(self, event: KeyEvent) -> bool:
        """Escape and an Enter that nobody listens to are left to the game."""
        code = event.get_key_code()
        return bool(self.on_enter) if code == KeyEvent.VK_ENTER else code != KeyEvent.VK_ESCAPE

    def press(self, event: KeyEvent) -> None:
        """Handle a key."""
        key = KEY_NAMES.get(event.get_key_code(), "")
        start, end = sorted((self.anchor, self.caret))
        moves = {"LEFT": self.caret - 1, "RIGHT": self.caret + 1, "HOME": 0, "END": len(self.text)}
        if key in moves and event.is_shift_down():
            self._select(self.anchor, moves[key])
        elif key in moves:
            caret = ({"LEFT": start, "RIGHT": end} if start < end else {}).get(key, moves[key])
            self._select(caret, caret)
        elif key in ("BACK_SPACE", "DELETE"):
            if start == end:
                self._select(start, start + (1 if key == "DELETE" else -1))
            self.type("")
        elif event.is_control_down() and key in ("A", "C", "V", "X"):
            self._command(key, self.text[start:end])
        elif key == "ENTER" and self.on_enter:
            self.on_enter(self.text)

    def refresh(self) -> None:
        """Show the present text and caret."""
        text, width, font = self.text, self.width, Theme.FONT
        focused = self.focused
        room = width - 2 * _PADDING
        caret, anchor = self._offset(self.caret), self._offset(self.anchor)
        self.scroll = max(0, caret - room, min(self.scroll, caret, self._offset(len(text)) - room))
        left = _PADDING - self.scroll

        def paint(canvas: Canvas) -> None:
            border = Theme.ACCENT if focused else Theme.BORDER
            canvas.box((0, 0, width, _HEIGHT), Theme.FIELD, RADIUS, border)
            line = Canvas(canvas.image.copy(), canvas.scale)
            if focused and caret != anchor:
                line.box((left + min(caret, anchor), 7, abs(caret - anchor), 20), Theme.ACCENT, 2)
            shown = text or shortened(self.placeholder, font, room)
            line.label(shown, left, _HEIGHT / 2, Theme.TEXT if text else Theme.MUTED, font)
            if focused and caret == anchor:
                line.box((round(left + caret) - 1, 8, 1.5, 18), Theme.TEXT)
            margin = round((_PADDING - 3) * canvas.scale)
            inside = (margin, 0, canvas.image.width - margin, canvas.image.height)
            canvas.image.paste(line.image.crop(inside), inside)

        self.state.dress(painted(width, _HEIGHT, paint))

    def _offset(self, index: int) -> float:
        return text_width(self.text[:index], Theme.FONT)

    def _select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret = (min(max(i, 0), len(self.text)) for i in (anchor, caret))
        self.refresh()

    def _command(self, key: str, selected: str) -> None:
        host = self.state.placed().scheduler.host
        if key == "A":
            self._select(0, len(self.text))
        elif key == "V":
            self.type(host.get_clipboard())
        elif selected:
            host.set_clipboard(selected)
            if key == "X":
                self.type("")

    def _on_mouse(self, event: int, spot: Point) -> None:
        self.state.placed().keyboard.focus = self
        x = spot.x + self.width // 2 - _PADDING + self.scroll
        gaps = range(len(self.text))
        index = bisect(gaps, x, key=lambda i: (self._offset(i) + self._offset(i + 1)) / 2)
        if event == GGMouse.l_d_click:
            self._select(0, len(self.text))
        else:
            self._select(index if event == GGMouse.l_press else self.anchor, index)
