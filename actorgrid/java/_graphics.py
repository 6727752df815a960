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


class Graphics:
    """Draws on a Pillow image, a GGBitmap or a background. Boxes are x, y, width and height."""

    def __init__(self, target: Image.Image | GGBitmap | GGBackground) -> None:
        self._target = target
        self._paint: Color | RadialGradient = Color.white
        self._font = Font()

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
        x, y = min(x1, x2), min(y1, y2)
        mask = Image.new("L", (abs(x2 - x1) + 1, abs(y2 - y1) + 1))
        ImageDraw.Draw(mask).line((x1 - x, y1 - y, x2 - x, y2 - y), 255)
        self._spray(mask, x, y)

    def draw_rect(self, x: int, y: int, width: int, height: int) -> None:
        """Outline a box."""
        self._shape(ImageDraw.ImageDraw.rectangle, x, y, width + 1, height + 1, outline=255)

    def fill_rect(self, x: int, y: int, width: int, height: int) -> None:
        """Fill a box."""
        self._shape(ImageDraw.ImageDraw.rectangle, x, y, width, height, fill=255)

    def draw_oval(self, x: int, y: int, width: int, height: int) -> None:
        """Outline the ellipse in a box."""
        self._shape(ImageDraw.ImageDraw.ellipse, x, y, width + 1, height + 1, outline=255)

    def fill_oval(self, x: int, y: int, width: int, height: int) -> None:
        """Fill the ellipse in a box."""
        self._shape(ImageDraw.ImageDraw.ellipse, x, y, width, height, fill=255)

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

    def _shape(
        self, draw: Callable[..., None], x: int, y: int, width: int, height: int, **ink: int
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
