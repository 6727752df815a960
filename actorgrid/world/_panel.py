"""The background in coordinates of the user's choice."""

from typing import Any, overload

from ._awt import ColorLike
from ._background import Backdrop, GGBackground
from ._canvas import XY


class GGPanel(GGBackground):
    """The background with y upward, at first from 0 to 1 both ways. See `GameGrid.get_panel`."""

    def __init__(self, backdrop: Backdrop) -> None:
        super().__init__(backdrop)
        self._window = (0.0, 1.0, 0.0, 1.0)
        self._position: XY = (0, 0)

    def window(self, xmin: float, xmax: float, ymin: float, ymax: float) -> None:
        """Choose the coordinates of the left, right, bottom and top edges."""
        if xmin == xmax or ymin == ymax:
            raise ValueError("A panel's window needs xmin unequal to xmax, and ymin to ymax.")
        self._window = (xmin, xmax, ymin, ymax)

    def color(self, color: ColorLike) -> None:
        """Choose the colour to draw in."""
        self.set_paint_color(color)

    def move(self, x: float, y: float) -> None:
        """Put the pen somewhere without drawing."""
        self._position = (x, y)

    def draw(self, x: float, y: float) -> None:
        """Draw a line from the pen to a point, and leave the pen there."""
        self.line(*self._position, x, y)
        self.move(x, y)

    def line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        """Draw a line."""
        self.draw_line(self._pixel(x1, y1), self._pixel(x2, y2))

    def point(self, x: float, y: float) -> None:
        """Draw a dot."""
        self.draw_point(self._pixel(x, y))

    def circle(self, radius: float, fill: bool = False) -> None:
        """Draw a circle about the pen. The radius is in units of x."""
        pixels = abs(radius / (self._window[1] - self._window[0])) * (
            self._backdrop.geometry.width - 1
        )
        (self.fill_circle if fill else self.draw_circle)(self._pixel(*self._position), pixels)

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
        corners = [self._pixel(x1, y1), self._pixel(x2, y2), self._pixel(x3, y3)]
        (self.fill_general_path if fill else self.draw_general_path)([*corners, corners[0]])

    def _pixel(self, x: float, y: float) -> XY:
        xmin, xmax, ymin, ymax = self._window
        geometry = self._backdrop.geometry
        return (
            round((x - xmin) / (xmax - xmin) * (geometry.width - 1)),
            round((ymax - y) / (ymax - ymin) * (geometry.height - 1)),
        )
