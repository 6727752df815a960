"""A scrolling list of messages."""

from collections import deque
from functools import lru_cache

from PIL import Image

from ..graphics._canvas import Canvas
from ..graphics._fonts import wrap
from ..graphics._pictures import painted
from ..values._awt import Color, ColorLike, Font, Point, to_color
from ..values._events import GGMouse
from ..world._actor import Actor
from ._base import RADIUS, Theme, as_widget

_FONT = Font("SansSerif", Font.PLAIN, 14)
_LINE, _PADDING, _BAR = 19, 9, 8
_MAX_MESSAGES, _MAX_LENGTH = 500, 2000


class MessageLog(Actor):
    """Shows the latest messages, wrapped to its width. The wheel or its bar scrolls back.

    It keeps 500 messages, and 2000 characters of each.
    """

    def __init__(self, width: int = 240, height: int = 160) -> None:
        super().__init__()
        self.__size = (width, height)
        self.__rows = max((height - _PADDING) // _LINE, 1)
        self.__messages: deque[tuple[str, list[str], Color]] = deque(maxlen=_MAX_MESSAGES)
        self.__back = 0.0
        self.__state = as_widget(self, self.__on_mouse, GGMouse.l_press | GGMouse.l_drag)
        self.__state.with_touch().on_wheel = lambda turn: self.__scroll(self.__back + 3 * turn)
        self.__scroll(0)

    def add_message(self, text: object, color: ColorLike = Theme.TEXT) -> None:
        """Append a message. A reader who has scrolled back stays where they are."""
        message = str(text) if len(str(text)) <= _MAX_LENGTH else str(text)[:_MAX_LENGTH] + "…"
        lines = wrap(message, _FONT, self.__size[0] - 2 * _PADDING - _BAR)
        self.__messages.append((message, lines, to_color(color)))
        self.__scroll(self.__back and self.__back + len(lines))

    def get_messages(self) -> list[str]:
        """The messages, oldest first."""
        return [message for message, _, _ in self.__messages]

    def clear(self) -> None:
        """Forget all messages."""
        self.__messages.clear()
        self.__scroll(0)

    def __on_mouse(self, event: int, spot: Point) -> None:
        width, height = self.__size
        if spot.x > width / 2 - 3 * _BAR:
            total = sum(len(lines) for _, lines, _ in self.__messages)
            self.__scroll((0.5 - spot.y / (height - 2 * _PADDING)) * total - self.__rows / 2)

    def __scroll(self, back: float) -> None:
        (width, height), rows = self.__size, self.__rows
        lines = [(line, color) for _, wrapped, color in self.__messages for line in wrapped]
        total, hidden = len(lines), max(len(lines) - rows, 0)
        self.__back = min(max(back, 0), hidden)
        first = hidden - round(self.__back)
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

        self.__state.dress(painted(width, height, paint))


@lru_cache(maxsize=4)
def _ground(width: int, height: int, scale: float) -> Image.Image:
    """Kept, because painting it takes longer than writing all the lines."""
    area = (0, 0, width, height)
    ground = painted(width, height, lambda c: c.box(area, Theme.FIELD, RADIUS, Theme.SURFACE))
    return ground.render(scale)
