"""Anti-aliased drawing on a Pillow image, at any scale."""

import itertools
import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from ..values._awt import Color, Font
from ..values._numbers import number
from ._fonts import ASCENT, LINE_HEIGHT, text_mask, text_width

XY = tuple[float, float]


def arc(x: float, y: float, radius: float, start: float = 0, extent: float = 360) -> list[XY]:
    """Points along a circle; angles are degrees anticlockwise from east."""
    start, extent = number(start, "An angle"), min(max(number(extent, "An angle"), -720), 720)
    count = 4 + min(int(math.sqrt(abs(number(radius, "A radius"))) * abs(extent) / 30), 4000)
    angles = (math.radians(start + extent * i / count) for i in range(count + 1))
    return [(x + radius * math.cos(a), y - radius * math.sin(a)) for a in angles]


def rounded_box(x: float, y: float, width: float, height: float, radius: float = 0) -> list[XY]:
    """The outline of a rectangle with round corners."""
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    corners = ((right, top), (left, top), (left, bottom), (right, bottom))
    return [p for i, corner in enumerate(corners) for p in arc(*corner, radius, 90 * i, 90)]


class Canvas:
    """Draws on an RGBA image in which `scale` pixels make one unit."""

    def __init__(self, image: Image.Image, scale: float = 1, xor: Color | None = None) -> None:
        self.image = image
        self.scale = scale
        self.xor = xor
        """If set, drawing swaps this colour and the drawn one, and drawing again undoes that."""

    def fill(self, points: Sequence[XY], color: Color, outline: float = 0) -> None:
        """Fill a polygon, and with it an outline of that width."""
        self._cover([points, *_stroke_parts([*points, *points[:2]], outline)], color)

    def stroke(self, points: Sequence[XY], color: Color, width: float = 1) -> None:
        """Draw a line through points, with square ends."""
        self._cover(_stroke_parts(points, width), color)

    def strokes(self, lines: Sequence[Sequence[XY]], color: Color, width: float) -> None:
        """Draw several lines, painting only once where they overlap."""
        self._cover([part for line in lines for part in _stroke_parts(line, width)], color)

    def put(self, layer: Image.Image, left: int, top: int) -> None:
        """Draw an RGBA image, pixel for pixel."""
        if not (-layer.width < left < self.image.width and -layer.height < top < self.image.height):
            return
        if self.xor is None:
            self.image.alpha_composite(layer, (left, top))
            return
        under = self.image.crop((left, top, left + layer.width, top + layer.height))
        bits = 0
        for image in (under, layer, Image.new("RGBA", layer.size, self.xor)):
            bits ^= int.from_bytes(image.tobytes())
        mixed = Image.frombytes("RGBA", layer.size, bits.to_bytes(4 * layer.width * layer.height))
        mixed.putalpha(under.getchannel("A"))
        # Whole pixels only, since a blend could not be undone.
        self.image.paste(mixed, (left, top), layer.getchannel("A").point(lambda v: 255 * (v > 100)))

    def box(
        self,
        area: tuple[float, float, float, float],
        color: Color,
        radius: float = 0,
        border: Color | None = None,
    ) -> None:
        """Fill x, y, width and height, with round corners and a thin border if asked."""
        x, y, width, height = area
        if border:
            self.box(area, border, radius)
            x, y, width, height, radius = x + 1, y + 1, width - 2, height - 2, max(radius - 1, 0)
        if min(width, height) < 4 * radius + 8:
            self.fill(rounded_box(x, y, width, height, radius), color)
            return
        left, top, right, bottom = (round(v * self.scale) for v in (x, y, x + width, y + height))
        self._paint(_box_mask(right - left, bottom - top, radius * self.scale), left, top, color)

    def text(self, text: str, x: float, baseline: float, color: Color, font: Font) -> None:
        """Write one line from the left end of its baseline."""
        mask, left, top = text_mask(text, font, self.scale)
        self._paint(mask, round(x * self.scale) - left, round(baseline * self.scale) - top, color)

    def label(
        self, text: str, x: float, y: float, color: Color, font: Font, align: float = 0
    ) -> None:
        """Write one line centred on y; `align` is 0 for its left end at x, 1 for its right."""
        left = x - align * text_width(text, font) if align else x
        self.text(text, left, y + font.size * (ASCENT - LINE_HEIGHT / 2), color, font)

    def _cover(self, polygons: Sequence[Sequence[XY]], color: Color) -> None:
        """Paint the union of polygons through a finer mask, since Pillow does not anti-alias."""
        xs = [x * self.scale for polygon in polygons for x, _ in polygon]
        ys = [y * self.scale for polygon in polygons for _, y in polygon]
        if not xs:
            return
        left, top = max(math.floor(min(xs)), 0), max(math.floor(min(ys)), 0)
        width = min(math.ceil(max(xs)), self.image.width) - left
        height = min(math.ceil(max(ys)), self.image.height) - top
        if width <= 0 or height <= 0:
            return
        fine = 8 if width * height < 20_000 else 4 if width * height < 500_000 else 2
        mask = Image.new("L", (width * fine, height * fine))
        draw, factor = ImageDraw.Draw(mask), self.scale * fine
        for polygon in polygons:
            points = [(x * factor - left * fine, y * factor - top * fine) for x, y in polygon]
            if len(points) > 2:
                draw.polygon(_without_far_edges(points), 255)
        self._paint(mask.reduce(fine), left, top, color)

    def _paint(self, mask: Image.Image, left: int, top: int, color: Color) -> None:
        layer = Image.new("RGBA", mask.size, color)
        layer.putalpha(mask if color[3] == 255 else mask.point(lambda v: v * color[3] // 255))
        self.put(layer, left, top)


def _box_mask(width: int, height: int, radius: float) -> Image.Image:
    """A large box needs anti-aliasing only in its corners, which are a circle's quarters."""
    mask, r = Image.new("L", (width, height), 255), round(radius)
    if r:
        circle = Canvas(Image.new("RGBA", (2 * r, 2 * r)))
        circle.fill(arc(r, r, r), Color.white)
        for i, j in itertools.product((0, 1), repeat=2):
            quarter = circle.image.crop((i * r, j * r, i * r + r, j * r + r)).getchannel("A")
            mask.paste(quarter, (i * (width - r), j * (height - r)))
    return mask


def _without_far_edges(points: list[XY]) -> list[XY]:
    """Pillow fills a polygon's right and bottom edges too, which would fatten every shape."""
    left, top = min(x for x, _ in points), min(y for _, y in points)
    width, height = max(x for x, _ in points) - left, max(y for _, y in points) - top
    kx, ky = max(width - 1, 0) / (width or 1), max(height - 1, 0) / (height or 1)
    return [(round(left + (x - left) * kx), round(top + (y - top) * ky)) for x, y in points]


def _stroke_parts(points: Sequence[XY], width: float) -> list[Sequence[XY]]:
    """A thick line as one quadrilateral for each segment, and one for each joint."""
    if width <= 0:
        return []
    parts: list[Sequence[XY]] = []
    ends: list[XY] = []
    segments = [(p, q) for p, q in itertools.pairwise(points) if p != q]
    segments = segments or [((x, y), (x + 1e-6, y)) for x, y in points[:1]]
    for index, ((x0, y0), (x1, y1)) in enumerate(segments):
        half = width / 2 / math.hypot(x1 - x0, y1 - y0)
        dx, dy = (x1 - x0) * half, (y1 - y0) * half
        if index == 0:
            x0, y0 = x0 - dx, y0 - dy
        if index == len(segments) - 1:
            x1, y1 = x1 + dx, y1 + dy
        starts = [(x0 - dy, y0 + dx), (x0 + dy, y0 - dx)]
        if ends:
            parts.append([ends[0], starts[0], ends[1], starts[1]])
        ends = [(x1 - dy, y1 + dx), (x1 + dy, y1 - dx)]
        parts.append([*starts, *reversed(ends)])
    return parts
