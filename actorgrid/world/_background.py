"""The lasting picture under all actors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, overload

from PIL import Image

from ._awt import Color, ColorLike, Font, FontLike, Point, PointLike, to_color, to_font, to_xy
from ._canvas import XY, Canvas, arc
from ._geometry import Geometry
from ._location import Location, LocationLike, to_cell
from ._pictures import ImageLike, Picture, extended, to_picture


@dataclass
class Pen:
    """How the next thing is drawn."""

    color: Color = Color.white
    width: int = 1
    font: Font = Font("SansSerif", Font.PLAIN, 24)  # noqa: RUF009 (frozen)


class Backdrop:
    """The background's pixels, and what they are repainted from."""

    def __init__(self, geometry: Geometry, owner: type, on_change: Callable[[], None]) -> None:
        self.geometry = geometry
        self.owner = owner
        self.color = Color.black
        self.grid_color: Color | None = None
        self.picture: Picture | None = None
        self.picture_position = (0, 0)
        self.pen = Pen()
        self.api = GGBackground(self)
        self.saved: Image.Image | None = None
        self.see_through = False
        self.stale = True
        """Whether the view has yet to see the pixels. The view resets it."""
        self._on_change = on_change
        self._image: Image.Image | None = None

    def is_plain(self) -> bool:
        """Whether it is one colour all over, and so needs no pixels."""
        return not (self._image or self.picture or self.grid_color)

    def image(self) -> Image.Image:
        """The pixels, for reading."""
        if self._image is None:
            size = width, height = self.geometry.width, self.geometry.height
            image = self._image = Image.new("RGBA", size, (*self.color[:3], 255))
            if self.picture:
                (x, y), picture = self.picture_position, self.picture
                closing = x + picture.width == width - 1, y + picture.height == height - 1
                image.alpha_composite(extended(picture, *closing).image, (x, y))
            if self.grid_color:
                for x in range(0, width, self.geometry.cell_size):
                    self.fill(x, 0, x + 1, height, self.grid_color)
                for y in range(0, height, self.geometry.cell_size):
                    self.fill(0, y, width, y + 1, self.grid_color)
        return self._image

    def canvas(self) -> Canvas:
        """The pixels, for drawing."""
        self.replace(image := self.image())
        return Canvas(image)

    def fill(self, left: int, top: int, right: int, bottom: int, color: Color) -> None:
        """Fill whole pixels, up to but without `right` and `bottom`."""
        if color[3] < 255:
            self.canvas().box((left, top, right - left, bottom - top), color)
            return
        image = self._image if self.stale and self._image else self.canvas().image
        # Pillow's core is four times as quick as Image.paste, and Life fills every cell.
        image.im.paste(color, (left, top, right, bottom))

    def replace(self, image: Image.Image | None) -> None:
        """Take new pixels; None repaints colour, image and grid lines."""
        self._image, self.stale = image, True
        self._on_change()

    def start_afresh(self) -> None:
        """Forget drawings, the saved copy and the pen."""
        self.pen, self.saved = Pen(), None
        self.replace(None)


class GGBackground:
    """Draws on a grid's background, in pixels. Get it from `GameGrid.get_bg()`."""

    def __init__(self, backdrop: Backdrop) -> None:
        self._backdrop = backdrop

    def clear(self, color: ColorLike | None = None) -> None:
        """Erase all drawings. A colour becomes the background colour for good."""
        if color is not None:
            self._backdrop.color = to_color(color)
        self._backdrop.replace(None)

    def save(self) -> None:
        """Keep one copy of the picture for `restore`."""
        self._backdrop.saved = self._backdrop.image().copy()

    def restore(self) -> None:
        """Go back to the saved picture, if there is one."""
        if self._backdrop.saved:
            self._backdrop.replace(self._backdrop.saved.copy())

    def set_paint_color(self, color: ColorLike) -> None:
        """Choose the colour of lines, fills and text. It is white at first."""
        self._backdrop.pen.color = to_color(color)

    def get_paint_color(self) -> Color:
        """The colour of lines, fills and text."""
        return self._backdrop.pen.color

    def set_line_width(self, width: int) -> None:
        """Choose the width of lines, in pixels."""
        self._backdrop.pen.width = max(width, 1)

    def get_line_width(self) -> int:
        """The width of lines, in pixels."""
        return self._backdrop.pen.width

    def set_font(self, font: FontLike) -> None:
        """Choose the font. It is sans-serif 24 at first."""
        self._backdrop.pen.font = to_font(font)

    def get_font(self) -> Font:
        """The font of `draw_text`."""
        return self._backdrop.pen.font

    def draw_point(self, point: PointLike) -> None:
        """Draw a dot as wide as a line."""
        self._stroke([_centre(point)])

    @overload
    def draw_line(self, start: PointLike, end: PointLike, /) -> None: ...
    @overload
    def draw_line(self, x1: float, y1: float, x2: float, y2: float, /) -> None: ...
    def draw_line(self, *ends: Any) -> None:
        """Draw a line between two points, or from x1, y1 to x2, y2."""
        start, end = (ends[:2], ends[2:]) if len(ends) == 4 else ends
        self._stroke([_centre(start), _centre(end)])

    def draw_rectangle(self, corner: PointLike, opposite: PointLike) -> None:
        """Outline a rectangle; both corners belong to it."""
        (x0, y0), (x1, y1) = _centre(corner), _centre(opposite)
        for start in ((x0, y0), (x1, y1)):
            for end in ((x0, y1), (x1, y0)):
                self._stroke([start, end])

    def fill_rectangle(self, corner: PointLike, opposite: PointLike) -> None:
        """Fill a rectangle; both corners belong to it."""
        (x0, x1), (y0, y1) = map(sorted, zip(to_xy(corner), to_xy(opposite), strict=True))
        pen = self._backdrop.pen
        low, high = (pen.width - 1) // 2, pen.width // 2 + 1
        left, top, right, bottom = map(round, (x0 - low, y0 - low, x1 + high, y1 + high))
        self._backdrop.fill(left, top, right, bottom, pen.color)

    def draw_circle(self, center: PointLike, radius: float) -> None:
        """Outline a circle."""
        self._stroke(arc(*_centre(center), radius))

    def fill_circle(self, center: PointLike, radius: float) -> None:
        """Fill a circle."""
        pen = self._backdrop.pen
        self._backdrop.canvas().fill(arc(*_centre(center), radius + pen.width / 2), pen.color)

    def draw_arc(self, center: PointLike, radius: float, start: float, extent: float) -> None:
        """Draw part of a circle; the angles are degrees anticlockwise from east."""
        self._stroke(arc(*_centre(center), radius, start, extent))

    def fill_arc(self, center: PointLike, radius: float, start: float, extent: float) -> None:
        """Fill between an arc and its chord."""
        self._fill(arc(*_centre(center), radius, start, extent))

    def draw_general_path(self, points: Sequence[PointLike]) -> None:
        """Draw a line through points. Repeat the first one to close it."""
        self._stroke([_centre(point) for point in points])

    def fill_general_path(self, points: Sequence[PointLike]) -> None:
        """Fill the polygon with these corners."""
        self._fill([_centre(point) for point in points])

    def fill_cell(self, location: LocationLike, color: ColorLike, boundary: bool = True) -> None:
        """Fill a cell, over its grid lines unless `boundary` is False."""
        x, y = to_cell(location)
        backdrop = self._backdrop
        size = backdrop.geometry.cell_size
        low, high = (0, 1) if size == 1 else (0, size + 1) if boundary else (1, size)
        x, y = x * size, y * size
        backdrop.fill(x + low, y + low, x + high, y + high, to_color(color))

    def draw_text(self, text: str, point: PointLike) -> None:
        """Write a line of text; the point is the left end of its baseline."""
        pen = self._backdrop.pen
        self._backdrop.canvas().text(str(text), *to_xy(point), pen.color, pen.font)

    def draw_image(self, image: ImageLike, x: float = 0, y: float = 0) -> None:
        """Draw a Pillow image or a file with its top left corner at x, y."""
        picture = to_picture(image, self._backdrop.owner)
        self._backdrop.canvas().image.alpha_composite(picture.image, (round(x), round(y)))

    def get_color(self, place: Location | Point) -> Color:
        """The colour at a Location's centre or at a Point; black outside. Actors do not count."""
        geometry = self._backdrop.geometry
        x, y = geometry.centre(*to_cell(place)) if isinstance(place, Location) else to_xy(place)
        if not (0 <= x < geometry.width and 0 <= y < geometry.height):
            return Color.black
        return Color(*self._backdrop.image().getpixel((int(x), int(y))))  # type: ignore[misc]

    def _stroke(self, points: list[XY]) -> None:
        pen = self._backdrop.pen
        self._backdrop.canvas().stroke(points, pen.color, pen.width)

    def _fill(self, points: list[XY]) -> None:
        pen = self._backdrop.pen
        self._backdrop.canvas().fill(points, pen.color, pen.width)


def _centre(pixel: PointLike) -> XY:
    x, y = to_xy(pixel)
    return x + 0.5, y + 0.5
