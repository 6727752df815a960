"""Text as an actor."""

import math
from functools import lru_cache
from typing import Any, overload

from ..graphics._canvas import Canvas
from ..graphics._font_files import located
from ..graphics._fonts import LINE_HEIGHT, shortened, text_width
from ..graphics._pictures import Picture, painted
from ..values._awt import TRANSPARENT, Color, ColorLike, Font, FontLike, to_color, to_font
from ._actor import Actor
from ._state import state_of

ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
_DEFAULT_FONT = Font()


class TextActor(Actor):
    """Text, black unless told otherwise, at its location: `align` is "left", "center" or "right".

    It is centred vertically. Without a `bg_color` its ground is transparent. A line that would
    be wider than `max_width` ends in an ellipsis.
    """

    @overload
    def __init__(
        self,
        text: object,
        text_color: ColorLike = ...,
        bg_color: ColorLike | None = ...,
        font: FontLike = ...,
        *,
        align: str = ...,
        max_width: float = ...,
        rotatable: bool = ...,
    ) -> None: ...
    @overload
    def __init__(
        self,
        rotatable: bool,
        text: str,
        text_color: ColorLike,
        bg_color: ColorLike | None,
        font: FontLike,
        /,
    ) -> None: ...
    def __init__(self, *args: Any, rotatable: bool = False, **options: Any) -> None:
        if len(args) > 1 and isinstance(args[0], bool):
            rotatable, args = args[0], args[1:]
        super().__init__(rotatable=rotatable)
        self.__set_up(*args, **options)

    def set_text(self, text: object) -> None:
        """Show another text."""
        self.__text = str(text)
        self.__picture = _text_picture(self.__text, *self.__style)
        state_of(self).dress(self.__picture)

    def get_text(self) -> str:
        """The text."""
        return self.__text

    def get_text_width(self) -> int:
        """The width of the text in pixels."""
        return self.__picture.width

    def get_text_height(self) -> int:
        """The height of the text in pixels."""
        return self.__picture.height

    def get_width(self, sprite_id: int = 0) -> int:
        """The width of an image centred on the location: in Java, twice that of the text."""
        return 2 * max(-self.__picture.left, self.__picture.left + self.__picture.width)

    def __set_up(
        self,
        text: object,
        text_color: ColorLike = Color.black,
        bg_color: ColorLike | None = None,
        font: FontLike = _DEFAULT_FONT,
        align: str = "left",
        max_width: float = math.inf,
    ) -> None:
        if align not in ALIGNMENTS:
            raise ValueError(f'align is "left", "center" or "right", not {align!r}.')
        ground, font = to_color(bg_color or TRANSPARENT), located(to_font(font), type(self))
        self.__style = (to_color(text_color), ground, font, ALIGNMENTS[align], max_width)
        TextActor.set_text(self, text)


@lru_cache(maxsize=64)
def _text_picture(
    text: str, color: Color, ground: Color, font: Font, align: float, room: float
) -> Picture:
    """Lines of text, with the actor's position at the share `align` of their width."""
    lines = [shortened(line, font, room) for line in text.splitlines() or [""]]
    overhang = font.size / 6 if font.style & Font.ITALIC else 0
    width = math.ceil(max(text_width(line, font) for line in lines) + overhang) or 1
    line_height = math.ceil(font.size * LINE_HEIGHT)

    def paint(canvas: Canvas) -> None:
        canvas.image.paste(ground, (0, 0, *canvas.image.size))
        for row, line in enumerate(lines):
            canvas.label(line, width * align, (row + 0.5) * line_height, color, font, align)

    picture = painted(width, line_height * len(lines), paint)
    picture.left = -int(width * align)
    return picture
