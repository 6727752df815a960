"""A scrolling list of messages."""

import math
from collections import deque
from functools import lru_cache

from PIL import Image

from ..graphics._canvas import Canvas
from ..graphics._fonts import wrap
from ..graphics._pictures import painted
from ..values._awt import Color, ColorLike, Font, Point, to_color
from ..values._events import GGMouse, KeyEvent
from ..world._actor import Actor
from ._base import RADIUS, Theme, Widget, ringed

_FONT = Font("SansSerif", Font.PLAIN, 14)
_LINE, _PADDING, _BAR = 19, 9, 8
_MAX_MESSAGES, _MAX_LENGTH = 500, 2000


class MessageLog(Actor):
    """Shows the latest messages, wrapped to its width. The wheel, its bar or keys scroll.

    It keeps 500 messages, and 2000 characters of each.
    """

    def __init__(self, width: int = 240, height: int = 160) -> None:
        super().__init__()
        self.__scroller = _Scroller(self, width, height)

    def add_message(self, text: object, color: ColorLike = Theme.TEXT) -> None:
        """Append a message. A reader who has scrolled back stays where they are."""
        scroller = self.__scroller
        message = str(text) if len(str(text)) <= _MAX_LENGTH else str(text)[:_MAX_LENGTH] + "…"
        lines = wrap(message, _FONT, scroller.width - 2 * _PADDING - _BAR)
        scroller.messages.append((message, lines, to_color(color)))
        scroller.scroll(scroller.back and scroller.back + len(lines))

    def get_messages(self) -> list[str]:
        """The messages, oldest first."""
        return [message for message, _, _ in self.__scroller.messages]

    def clear(self) -> None:
        """Forget all messages."""
        self.__scroller.messages.clear()
        self.__scroller.scroll(0)


class _Scroller(Widget):
    """A log's lines, and how far the reader has gone back in them."""

    def __init__(self, log: MessageLog, width: int, height: int) -> None:
        super().__init__(log, self._on_mouse, GGMouse.l_press | GGMouse.l_drag)
        self.width, self.height = width, height
        self.rows = rows = max((height - _PADDING) // _LINE, 1)
        self.messages: deque[tuple[str, list[str], Color]] = deque(maxlen=_MAX_MESSAGES)
        self.back = 0.0
        self.steps = {
            **{KeyEvent.VK_UP: 1, KeyEvent.VK_PAGE_UP: rows, KeyEvent.VK_HOME: math.inf},
            **{KeyEvent.VK_DOWN: -1, KeyEvent.VK_PAGE_DOWN: -rows, KeyEvent.VK_END: -math.inf},
        }
        self.touch.on_wheel = lambda turn: self.scroll(self.back + 3 * turn)
        self.refresh()

    def wants(self, event: KeyEvent) -> bool:
        return event.get_key_code() in self.steps or super().wants(event)

    def press(self, event: KeyEvent) -> None:
        self.scroll(self.back + self.steps.get(event.get_key_code(), 0))

    def refresh(self) -> None:
        self.scroll(self.back)

    def _on_mouse(self, event: int, spot: Point) -> None:
        if spot.x > self.width / 2 - 3 * _BAR:
            total = sum(len(lines) for _, lines, _ in self.messages)
            self.scroll((0.5 - spot.y / (self.height - 2 * _PADDING)) * total - self.rows / 2)

    def scroll(self, back: float) -> None:
        width, height, rows = self.width, self.height, self.rows
        lines = [(line, color) for _, wrapped, color in self.messages for line in wrapped]
        total, hidden = len(lines), max(len(lines) - rows, 0)
        self.back = min(max(back, 0), hidden)
        first = hidden - round(self.back)
        shown = lines[first : first + rows]

        def paint(canvas: Canvas) -> None:
            canvas.image.paste(_ground(width, height, canvas.scale))
            for row, (line, color) in enumerate(shown):
                canvas.label(
                    line, _PADDING, height / 2 + (row - (rows - 1) / 2) * _LINE, color, _FONT
                )
            if hidden:
                track = height - 2 * _PADDING
                thumb = max(track * rows / total, 16)
                top = _PADDING + (track - thumb) * first / hidden
                canvas.box((width - _BAR - 2, top, 5, thumb), Theme.BORDER, 2.5)

        picture = painted(width, height, paint)
        self.state.dress(ringed(picture) if self.focused else picture)


@lru_cache(maxsize=4)
def _ground(width: int, height: int, scale: float) -> Image.Image:
    """Kept, because painting it takes longer than writing all the lines."""
    area = (0, 0, width, height)
    ground = painted(width, height, lambda c: c.box(area, Theme.FIELD, RADIUS, Theme.SURFACE))
    return ground.render(scale)
