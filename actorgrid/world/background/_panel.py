"""The background in coordinates of the user's choice."""

from collections.abc import Sequence
from typing import Any, overload

from ...graphics._canvas import XY
from ...values._awt import ColorLike, PointLike, to_xy
from ...values._vector import GGVector
from ._background import Backdrop, GGBackground


class GGPanel(GGBackground):
    """The background with y upward, at first from 0 to 1 both ways. See `GameGrid.get_panel`."""

    def __init__(self, backdrop: Backdrop) -> None:
        super().__init__(backdrop)
        self._window = (0.0, 1.0, 0.0, 1.0)
        self._position: XY = (0, 0)

    def window(self, xmin: float, xmax: float, ymin: float, ymax: float) -> None:
        """Choose the coordinates of the left, right, bottom and top edges."""
        (xmin, ymin), (xmax, ymax) = to_xy((xmin, ymin)), to_xy((xmax, ymax))
        if xmin == xmax or ymin == ymax:
            raise ValueError("A panel's window needs xmin unequal to xmax, and ymin to ymax.")
        self._window = (xmin, xmax, ymin, ymax)

    def get_window(self) -> tuple[float, float, float, float]:
        """xmin, xmax, ymin and ymax."""
        return self._window

    def to_pixel_x(self, x: float) -> int:
        """The pixel column of an x."""
        scale, origin = self._axes()[0]
        return int(scale * x + origin)

    def to_pixel_y(self, y: float) -> int:
        """The pixel row of a y."""
        scale, origin = self._axes()[1]
        return int(scale * y + origin)

    def to_user_x(self, pixel: float) -> float:
        """The x of a pixel column."""
        scale, origin = self._axes()[0]
        return (pixel - origin) / scale

    def to_user_y(self, pixel: float) -> float:
        """The y of a pixel row."""
        scale, origin = self._axes()[1]
        return (pixel - origin) / scale

    def color(self, color: ColorLike) -> None:
        """Choose the colour to draw in."""
        self.set_paint_color(color)

    def move(self, x: float, y: float) -> None:
        """Put the pen somewhere without drawing."""
        self._position = to_xy((x, y))

    def draw(self, x: float, y: float) -> None:
        """Draw a line from the pen to a point, and leave the pen there."""
        self.line(*self._position, x, y)
        self.move(x, y)

    def line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        """Draw a line."""
        self.draw_line(self._pixel(x1, y1), self._pixel(x2, y2))

    def point(self, x: float, y: float) -> None:
        """Draw a dot, and leave the pen there."""
        self.draw_point(self._pixel(x, y))
        self.move(x, y)

    @overload
    def circle(self, radius: float, fill: bool = ...) -> None: ...
    @overload
    def circle(self, x: float, y: float, radius: float, /, fill: bool = ...) -> None: ...
    def circle(self, *args: Any, **keywords: Any) -> None:
        """Draw a circle about the pen, or about x, y. The radius is in units of x."""
        center, rest = (args[:2], args[2:]) if len(args) > 2 else (self._position, args)
        self._circle(self._pixel(*center), *rest, **keywords)

    @overload
    def rectangle(self, width: float, height: float, /, fill: bool = ...) -> None: ...
    @overload
    def rectangle(
        self, x1: float, y1: float, x2: float, y2: float, /, fill: bool = ...
    ) -> None: ...
    def rectangle(self, *args: Any, fill: bool = False) -> None:
        """Draw a rectangle of a size about the pen, or between two corners."""
        if len(args) % 2:
            args, fill = args[:-1], args[-1]
        if len(args) == 2:
            (x, y), w, h = self._position, args[0] / 2, args[1] / 2
            args = (x - w, y - h, x + w, y + h)
        corners = self._pixel(*args[:2]), self._pixel(*args[2:])
        (self.fill_rectangle if fill else self.draw_rectangle)(*corners)

    def triangle(
        self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, fill: bool = False
    ) -> None:
        """Draw a triangle."""
        self.polygon([(x1, y1), (x2, y2), (x3, y3)], fill)

    def polygon(self, corners: Sequence[PointLike | GGVector], fill: bool = False) -> None:
        """Draw a polygon."""
        pixels = [self._pixel(*corner) for corner in corners]
        (self.fill_general_path if fill else self.draw_general_path)([*pixels, *pixels[:1]])

    def _circle(self, center: XY, radius: float, fill: bool = False) -> None:
        (self.fill_circle if fill else self.draw_circle)(center, abs(radius * self._axes()[0][0]))

    def _pixel(self, x: float, y: float) -> XY:
        (scale_x, origin_x), (scale_y, origin_y) = self._axes()
        return round(scale_x * x + origin_x), round(scale_y * y + origin_y)

    def _axes(self) -> tuple[XY, XY]:
        """For x and for y: the pixels in one unit, and the pixel of 0."""
        (xmin, xmax, ymin, ymax), geometry = self._window, self._backdrop.geometry
        across, down = (geometry.width - 1) / (xmax - xmin), (geometry.height - 1) / (ymin - ymax)
        return (across, -across * xmin), (down, -down * ymax)
