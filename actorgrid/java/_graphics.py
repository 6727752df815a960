"""The little of Java2D with which programs draw their own sprites and shapes."""

import cmath
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PIL import Image, ImageDraw

from .. import Color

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
    """Draws on a Pillow image."""

    def __init__(self, image: Image.Image) -> None:
        self._image = image
        self._paint: Color | RadialGradient = Color.white

    def set_color(self, paint: Color | RadialGradient) -> None:
        """Choose what to draw with. It is white at first."""
        self._paint = paint

    def draw_line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Draw a line."""
        self._draw(lambda pen: pen.line((x1, y1, x2, y2), 255))

    def draw_rect(self, x: int, y: int, width: int, height: int) -> None:
        """Outline a rectangle, from its top left corner."""
        self._draw(
            lambda pen: pen.rectangle((x, y, x + width, y + height), None, 255), width, height
        )

    def fill_rect(self, x: int, y: int, width: int, height: int) -> None:
        """Fill a rectangle."""
        self._draw(
            lambda pen: pen.rectangle((x, y, x + width - 1, y + height - 1), 255), width, height
        )

    def draw_oval(self, x: int, y: int, width: int, height: int) -> None:
        """Outline the ellipse in a rectangle."""
        self._draw(lambda pen: pen.ellipse((x, y, x + width, y + height), None, 255), width, height)

    def fill_oval(self, x: int, y: int, width: int, height: int) -> None:
        """Fill the ellipse in a rectangle."""
        self._draw(
            lambda pen: pen.ellipse((x, y, x + width - 1, y + height - 1), 255), width, height
        )

    def draw_image(self, image: Image.Image, x: int, y: int) -> None:
        """Draw an image, from its top left corner."""
        below = self._image.convert("RGBA")
        below.alpha_composite(image.convert("RGBA"), (x, y))
        self._image.paste(below)

    def _draw(self, shape: Callable[[ImageDraw.ImageDraw], None], *sizes: int) -> None:
        mask = Image.new("L", self._image.size)
        if min(sizes, default=1) > 0:
            shape(ImageDraw.Draw(mask))
        if not (box := mask.getbbox()):
            return
        mask, paint = mask.crop(box), self._paint
        colors = Image.new("RGBA", mask.size, paint if isinstance(paint, Color) else 0)
        if isinstance(paint, RadialGradient):
            colors.putdata(
                [
                    paint._at(x + 0.5, y + 0.5)
                    for y in range(box[1], box[3])
                    for x in range(box[0], box[2])
                ]
            )
        below = self._image.crop(box).convert("RGBA")
        self._image.paste(Image.alpha_composite(below, colors), box, mask)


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
