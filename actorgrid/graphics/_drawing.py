"""The drawing calls that a background and a bitmap share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, overload

from PIL import Image

from ..values._awt import Color, ColorLike, Font, FontLike, PointLike, to_color, to_font, to_xy
from ..values._geometry import MAX_SIDE
from ..values._numbers import number
from ._canvas import XY, Canvas, arc
from ._font_files import located
from ._pictures import ImageLike, to_picture


@dataclass
class Pen:
    """How the next thing is drawn."""

    color: Color = Color.white
    width: int = 1
    font: Font = Font("SansSerif", Font.PLAIN, 24)  # noqa: RUF009 (frozen)
    located_font: Font = font
    xor: Color | None = None


class Surface:
    """Pixels and a pen. `owner` is the class beside which image files are looked for."""

    def __init__(self, image: Image.Image | None, color: Color, owner: type) -> None:
        self._image, self.color, self.owner = image, color, owner
        self.pen = Pen()

    def image(self) -> Image.Image:
        """The pixels, for reading."""
        assert self._image
        return self._image

    def canvas(self) -> Canvas:
        """The pixels, for drawing."""
        return Canvas(self.image(), xor=self.pen.xor)

    def fill(self, left: int, top: int, right: int, bottom: int, color: Color) -> None:
        """Fill whole pixels, up to but without `right` and `bottom`."""
        canvas = self.canvas()
        left, top = max(left, 0), max(top, 0)
        size = min(right, canvas.image.width) - left, min(bottom, canvas.image.height) - top
        if min(size) > 0:
            canvas.put(Image.new("RGBA", size, color), left, top)

    def stroke(self, *lines: list[XY]) -> None:
        """Draw lines with the pen."""
        self.canvas().strokes(lines, self.pen.color, self.pen.width)

    def fill_polygon(self, points: list[XY]) -> None:
        """Fill a polygon and its outline with the pen."""
        self.canvas().fill(points, self.pen.color, self.pen.width)

    def color_at(self, x: float, y: float) -> Color:
        """A pixel's colour without its alpha; black outside."""
        image = self.image()
        if not (0 <= x < image.width and 0 <= y < image.height):
            return Color.black
        return Color(*image.getpixel((int(x), int(y)))[:3])  # type: ignore[index]


class Drawing:
    """Draws on a surface, in pixels."""

    def __init__(self, surface: Surface) -> None:
        self.__surface = surface

    def set_paint_color(self, color: ColorLike) -> None:
        """Choose the colour of lines, fills and text. It is white at first."""
        self.__surface.pen.color = to_color(color)

    def get_paint_color(self) -> Color:
        """The colour of lines, fills and text."""
        return self.__surface.pen.color

    def set_line_width(self, width: int) -> None:
        """Choose the width of lines, in pixels."""
        self.__surface.pen.width = max(number(width, "A line width", most=MAX_SIDE), 1)  # type: ignore[assignment]

    def get_line_width(self) -> int:
        """The width of lines, in pixels."""
        return self.__surface.pen.width

    def set_font(self, font: FontLike) -> None:
        """Choose the font. It is sans-serif 24 at first."""
        pen, font = self.__surface.pen, to_font(font)
        pen.font, pen.located_font = font, located(font, self.__surface.owner)

    def get_font(self) -> Font:
        """The font of `draw_text`."""
        return self.__surface.pen.font

    def set_xor_mode(self, color: ColorLike) -> None:
        """From now on swap the paint colour with this one, so that drawing twice erases."""
        self.__surface.pen.xor = to_color(color)

    def set_paint_mode(self) -> None:
        """End `set_xor_mode`."""
        self.__surface.pen.xor = None

    def get_bg_color(self) -> Color:
        """The colour of the ground."""
        return self.__surface.color

    def draw_point(self, point: PointLike) -> None:
        """Draw a dot as wide as a line."""
        self.__surface.stroke([_centre(point)])

    @overload
    def draw_line(self, start: PointLike, end: PointLike, /) -> None: ...
    @overload
    def draw_line(self, x1: float, y1: float, x2: float, y2: float, /) -> None: ...
    def draw_line(self, *ends: Any) -> None:
        """Draw a line between two points, or from x1, y1 to x2, y2."""
        start, end = (ends[:2], ends[2:]) if len(ends) == 4 else ends
        self.__surface.stroke([_centre(start), _centre(end)])

    def draw_rectangle(self, corner: PointLike, opposite: PointLike) -> None:
        """Outline a rectangle; both corners belong to it."""
        (x0, y0), (x1, y1) = _centre(corner), _centre(opposite)
        sides = [[start, end] for start in ((x0, y0), (x1, y1)) for end in ((x0, y1), (x1, y0))]
        self.__surface.stroke(*sides)

    def fill_rectangle(self, corner: PointLike, opposite: PointLike) -> None:
        """Fill a rectangle; both corners belong to it."""
        (x0, x1), (y0, y1) = map(sorted, zip(to_xy(corner), to_xy(opposite), strict=True))
        pen = self.__surface.pen
        low, high = (pen.width - 1) // 2, pen.width // 2 + 1
        left, top, right, bottom = map(round, (x0 - low, y0 - low, x1 + high, y1 + high))
        self.__surface.fill(left, top, right, bottom, pen.color)

    def draw_circle(self, center: PointLike, radius: float) -> None:
        """Outline a circle."""
        self.__surface.stroke(arc(*_centre(center), radius))

    def fill_circle(self, center: PointLike, radius: float) -> None:
        """Fill a circle."""
        pen = self.__surface.pen
        self.__surface.canvas().fill(
            arc(*_centre(center), number(radius, "A radius") + pen.width / 2), pen.color
        )

    def draw_arc(self, center: PointLike, radius: float, start: float, extent: float) -> None:
        """Draw part of a circle; the angles are degrees anticlockwise from east."""
        self.__surface.stroke(arc(*_centre(center), radius, start, extent))

    def fill_arc(self, center: PointLike, radius: float, start: float, extent: float) -> None:
        """Fill between an arc and its chord."""
        self.__surface.fill_polygon(arc(*_centre(center), radius, start, extent))

    def draw_general_path(self, points: Sequence[PointLike]) -> None:
        """Draw a line through points. Repeat the first one to close it."""
        self.__surface.stroke([_centre(point) for point in points])

    def fill_general_path(self, points: Sequence[PointLike]) -> None:
        """Fill the polygon with these corners."""
        self.__surface.fill_polygon([_centre(point) for point in points])

    def draw_text(self, text: str, point: PointLike) -> None:
        """Write a line of text; the point is the left end of its baseline."""
        pen = self.__surface.pen
        self.__surface.canvas().text(str(text), *to_xy(point), pen.color, pen.located_font)

    def draw_image(self, image: ImageLike, x: float = 0, y: float = 0) -> None:
        """Draw a Pillow image or a file with its top left corner at x, y."""
        picture = to_picture(image, self.__surface.owner)
        self.__surface.canvas().put(picture.render(1), *map(round, to_xy((x, y))))


def _centre(pixel: PointLike) -> XY:
    x, y = to_xy(pixel)
    return x + 0.5, y + 0.5
