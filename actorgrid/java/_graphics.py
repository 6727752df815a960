"""The little of Java2D with which programs draw their own sprites and shapes."""

import cmath
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product

from PIL import Image, ImageChops, ImageDraw

from .. import Color, Font, GGBackground, GGBitmap

_XY = tuple[float, float]


@dataclass
class RadialGradient:
    """Colours that blend from a centre outward, each reached at its fraction of the radius."""

    center: Iterable[float]
    radius: float
    fractions: list[float]
    colors: list[Color]

    def _at(self, x: float, y: float) -> tuple[int, ...]:
        far = min(
            max(math.dist(self.center, (x, y)) / self.radius, self.fractions[0]), self.fractions[-1]
        )
        stop = next(i for i in range(1, len(self.fractions)) if far <= self.fractions[i])
        low, high = self.fractions[stop - 1 : stop + 1]
        pairs = zip(*self.colors[stop - 1 : stop + 1], strict=True)
        return tuple(round(a + (b - a) * (far - low) / (high - low)) for a, b in pairs)


@dataclass(unsafe_hash=True)
class Rectangle:
    """A box, from its top left corner."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    def contains(self, x: int, y: int) -> bool:
        """Whether a pixel is inside."""
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def intersects(self, other: "Rectangle") -> bool:
        """Whether the two have a pixel in common."""
        corner = max(self.x, other.x), max(self.y, other.y)
        return self.contains(*corner) and other.contains(*corner)


def get_rgb(image: Image.Image, x: int, y: int) -> int:
    """A pixel's alpha, red, green and blue as the bytes of an int."""
    pixel = image.crop((x, y, x + 1, y + 1)).convert("RGBA").tobytes()
    return int.from_bytes(pixel[3:] + pixel[:3], signed=True)


class Graphics:
    """Draws on a Pillow image, a GGBitmap or a background. Boxes are x, y, width and height."""

    def __init__(self, target: Image.Image | GGBitmap | GGBackground) -> None:
        self._target = target
        self._paint: Color | RadialGradient = Color.white
        self._font = Font()
        self.line_width = 1

    def set_color(self, paint: Color | RadialGradient) -> None:
        """Choose what to draw with. It is white at first."""
        self._paint = paint

    def set_font(self, font: Font) -> None:
        """Choose the font."""
        self._font = font

    def get_font(self) -> Font:
        """The font."""
        return self._font

    def draw_line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Draw a line."""
        self.polygon([x1, x2], [y1, y2], False)

    def polygon(self, xs: list[int], ys: list[int], is_filled: bool) -> None:
        """Fill or outline the shape that has some corners."""
        edge = self.line_width
        x, y = min(xs) - edge, min(ys) - edge
        mask = Image.new("L", (max(xs) - x + edge + 1, max(ys) - y + edge + 1))
        corners = [(right - x, down - y) for right, down in zip(xs, ys, strict=True)]
        if is_filled:
            ImageDraw.Draw(mask).polygon(corners, 255)
        else:
            ImageDraw.Draw(mask).line(corners + corners[:1] * (len(corners) > 2), 255, edge)
        self._spray(mask, x, y)

    def draw_rect(self, x: int, y: int, width: int, height: int, arc: int = 0) -> None:
        """Outline a box, whose corners may be quarters of a circle of the diameter `arc`."""
        self._outline(ImageDraw.ImageDraw.rounded_rectangle, x, y, width, height, radius=arc // 2)

    def fill_rect(self, x: int, y: int, width: int, height: int, arc: int = 0) -> None:
        """Fill such a box."""
        box = ImageDraw.ImageDraw.rounded_rectangle
        self._shape(box, x, y, width, height, fill=255, radius=arc // 2)

    def draw_oval(self, x: int, y: int, width: int, height: int) -> None:
        """Outline the ellipse in a box."""
        self._outline(ImageDraw.ImageDraw.ellipse, x, y, width, height)

    def fill_oval(self, x: int, y: int, width: int, height: int) -> None:
        """Fill the ellipse in a box."""
        self._shape(ImageDraw.ImageDraw.ellipse, x, y, width, height, fill=255)

    def fill_arc(self, x: int, y: int, width: int, height: int, start: int, extent: int) -> None:
        """Fill a slice of that ellipse. Degrees count anticlockwise from east."""
        first, last = sorted((-start, -start - extent))
        slice_ = ImageDraw.ImageDraw.pieslice
        self._shape(slice_, x, y, width, height, fill=255, start=first, end=last)

    def draw_string(self, text: str, x: int, y: int) -> None:
        """Write from the left end of the baseline."""
        size = math.ceil(self._font.size)
        letters = GGBitmap(size * (len(text) + 1), 2 * size)
        letters.set_font(self._font)
        letters.draw_text(text, (0, size * 3 // 2))
        self._spray(letters.get_buffered_image().getchannel("A"), x, y - size * 3 // 2)

    def draw_image(self, image: Image.Image, x: int, y: int) -> None:
        """Draw an image, from its top left corner."""
        if isinstance(self._target, Image.Image):
            below = self._target.crop((x, y, x + image.width, y + image.height)).convert("RGBA")
            self._target.paste(Image.alpha_composite(below, image.convert("RGBA")), (x, y))
        else:
            self._target.draw_image(image, x, y)

    def _outline(
        self, draw: Callable[..., None], x: int, y: int, across: int, down: int, **ink: int
    ) -> None:
        edge = self.line_width
        box = (x - edge // 2, y - edge // 2, across + edge, down + edge)
        self._shape(draw, *box, outline=255, width=edge, **ink)

    def _shape(
        self, draw: Callable[..., None], x: int, y: int, width: int, height: int, /, **ink: int
    ) -> None:
        if width > 0 and height > 0:
            mask = Image.new("L", (width, height))
            draw(ImageDraw.Draw(mask), (0, 0, width - 1, height - 1), **ink)
            self._spray(mask, x, y)

    def _spray(self, mask: Image.Image, x: int, y: int) -> None:
        paint = self._paint
        layer = Image.new("RGBA", mask.size, paint if isinstance(paint, Color) else 0)
        if isinstance(paint, RadialGradient):
            places = product(range(mask.height), range(mask.width))
            layer.putdata([paint._at(x + right + 0.5, y + down + 0.5) for down, right in places])
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask))
        self.draw_image(layer, x, y)


class Transform:
    """Turns, shifts and scales points. What is added last is applied first."""

    def __init__(self) -> None:
        self._steps: list[Callable[[complex], complex]] = []

    def rotate(self, radians: float) -> None:
        """Turn about the origin."""
        self._steps.append(lambda z: z * cmath.rect(1, radians))

    def translate(self, x: float, y: float) -> None:
        """Shift."""
        self._steps.append(lambda z: z + complex(x, y))

    def scale(self, x: float, y: float) -> None:
        """Stretch."""
        self._steps.append(lambda z: complex(z.real * x, z.imag * y))

    def apply(self, point: _XY) -> _XY:
        """Where a point ends up."""
        z = complex(*point)
        for step in reversed(self._steps):
            z = step(z)
        return z.real, z.imag
