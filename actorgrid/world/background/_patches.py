"""The background of a large grid: what was drawn, turned into pixels only where somebody looks."""

import math
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from PIL import Image, ImageDraw, ImageFilter

from ...graphics._canvas import XY, Canvas
from ...values._awt import Color

SIDE = 256
Pixels = tuple[int, int, int, int]
"""Left and top, and the first column and row beyond."""
Key = tuple[int, int]
Mark = tuple[Callable[..., None], *tuple[object, ...]]
"""A function that takes a patch with its left and top, and then the rest as its arguments."""

_KEPT = 128
"""So many patches keep their pixels between two looks."""
_MOST_WORK, _SHAPE, _BLEND = 1024, 8, 2
"""A patch with more to paint than so many fills keeps pixels instead. Others count as several."""


class Patches:
    """Squares, each with the marks that were made on it. `ground` gives what lies beneath."""

    def __init__(
        self,
        size: tuple[int, int],
        ground: Callable[[Pixels], Image.Image],
        kind_of: Callable[[Pixels], object],
    ) -> None:
        self.size, self._ground = size, ground
        self._kind_of = kind_of
        """Gives the same for two boxes whose ground is the same."""
        self._marks: dict[Key, list[Mark]] = {}
        self._work: dict[Key, int] = {}
        self._baked: dict[Key, Image.Image] = {}
        self._painted: OrderedDict[Key, Image.Image] = OrderedDict()
        self._shrink = 1
        self._shrunk: dict[object, Image.Image] = {}

    def is_blank(self) -> bool:
        """Whether nothing has been drawn."""
        return not (self._marks or self._baked)

    def copy(self) -> "Patches":
        """The same drawings, to be added to by themselves."""
        twin = Patches(self.size, self._ground, self._kind_of)
        twin._marks = {key: list(marks) for key, marks in self._marks.items()}
        twin._work = dict(self._work)
        twin._baked = {key: image.copy() for key, image in self._baked.items()}
        return twin

    def fill(self, box: Pixels, color: Color, xor: Color | None) -> None:
        """Fill whole pixels."""
        is_solid, (left, top, right, bottom) = color[3] == 255 and not xor, box
        if is_solid and right - left >= SIDE:  # What it hides entirely can be forgotten.
            for key in self.keys(
                (left + SIDE - 1, top + SIDE - 1, right - SIDE + 1, bottom - SIDE + 1)
            ):
                for store in (self._marks, self._work, self._baked):
                    store.pop(key, None)
        self.mark(self.keys(box), (_fill, box, color, xor), 1 if is_solid else _BLEND)

    def mark(self, keys: Iterable[Key], mark: Mark, work: int) -> None:
        """Draw on some patches."""
        for key in keys:
            self._shrunk.pop(key, None)
            if image := self._baked.get(key) or self._painted.get(key):
                mark[0](image, key[0] * SIDE, key[1] * SIDE, *mark[1:])
            if key not in self._baked:
                self._marks.setdefault(key, []).append(mark)
                self._work[key] = total = self._work.get(key, 0) + work
                if total > _MOST_WORK:
                    self._baked[key] = self.patch(key)
                    del self._marks[key], self._work[key], self._painted[key]

    def keys(self, box: Pixels) -> Iterable[Key]:
        """The patches that a box reaches into."""
        return product(*self.span(box))

    def span(self, box: Pixels) -> tuple[range, range]:
        """Their columns and rows."""
        (left, top, right, bottom), (width, height) = box, self.size
        return (
            range(max(left, 0) // SIDE, -(-min(right, width) // SIDE)),
            range(max(top, 0) // SIDE, -(-min(bottom, height) // SIDE)),
        )

    def patch(self, key: Key) -> Image.Image:
        """One patch's pixels, for reading."""
        if key in self._baked:
            return self._baked[key]
        if key not in self._painted:
            left, top, _, _ = box = _box_of(key)
            image = self._painted[key] = self._ground(box)
            for mark in self._marks.get(key, ()):
                mark[0](image, left, top, *mark[1:])
            if len(self._painted) > _KEPT:
                self._painted.popitem(last=False)
        self._painted.move_to_end(key)
        return self._painted[key]

    def image(self, box: Pixels, shrink: int) -> Image.Image:
        """A box that begins at a patch's corner, made smaller by a power of two."""
        left, top, right, bottom = box
        image = Image.new("RGBA", (-((left - right) // shrink), -((top - bottom) // shrink)))
        if shrink != self._shrink or len(self._shrunk) > _KEPT * shrink**2:
            self._shrink, self._shrunk = shrink, {}
        for key in self.keys(box):
            if shrink == 1:
                patch = self.patch(key)
            else:
                kind = key if key in self._marks or key in self._baked else self._kind(key)
                if kind not in self._shrunk:
                    self._shrunk[kind] = self.patch(key).reduce(shrink)
                patch = self._shrunk[kind]
            image.paste(patch, ((key[0] * SIDE - left) // shrink, (key[1] * SIDE - top) // shrink))
        return image

    def _kind(self, key: Key) -> object:
        return (self._kind_of(_box_of(key)),)


class PatchCanvas(Canvas):
    """Turns each stroke into a mark on the patches that it touches."""

    def __init__(self, patches: Patches, xor: Color | None) -> None:
        self._patches, self.scale, self.xor = patches, 1, xor

    def put(self, layer: Image.Image, left: int, top: int) -> None:
        """Draw an RGBA image, pixel for pixel."""
        keys = self._patches.keys((left, top, left + layer.width, top + layer.height))
        self._patches.mark(keys, (_put, layer, left, top, self.xor), _BLEND)

    def _cover(self, polygons: Sequence[Sequence[XY]], color: Color) -> None:
        if not (points := [point for polygon in polygons for point in polygon]):
            return
        xs, ys = zip(*points, strict=True)
        box = math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys))
        columns, rows = self._patches.span(box)
        keys = self._patches.keys(box)
        if min(len(columns), len(rows)) > 2:  # A long line misses most patches of its box.
            keys = _touched(polygons, columns, rows)
        # A wide shape counts little, or some dozens would turn a whole grid into pixels.
        work = _SHAPE if len(columns) * len(rows) <= 4 else 1
        self._patches.mark(keys, (_cover, polygons, color, self.xor), work)


def _touched(polygons: Sequence[Sequence[XY]], columns: range, rows: range) -> list[Key]:
    mask = Image.new("L", (len(columns) + 2, len(rows) + 2))
    draw, left, top = ImageDraw.Draw(mask), columns.start - 1, rows.start - 1
    for polygon in polygons:
        if len(points := [(x // SIDE - left, y // SIDE - top) for x, y in polygon]) > 2:
            draw.polygon(points, 255)
            draw.line([*points, points[0]], 255)
    near = mask.filter(ImageFilter.MaxFilter(3)).tobytes()
    return [(x, y) for x in columns for y in rows if near[(y - top) * mask.width + x - left]]


def _box_of(key: Key) -> Pixels:
    left, top = key[0] * SIDE, key[1] * SIDE
    return left, top, left + SIDE, top + SIDE


def _fill(image: Image.Image, x: int, y: int, box: Pixels, color: Color, xor: Color | None) -> None:
    left, top = max(box[0] - x, 0), max(box[1] - y, 0)
    right, bottom = min(box[2] - x, SIDE), min(box[3] - y, SIDE)
    if color[3] == 255 and not xor:
        image.paste(color, (left, top, right, bottom))
    elif left < right and top < bottom:
        Canvas(image, xor=xor).put(
            Image.new("RGBA", (right - left, bottom - top), color), left, top
        )


def _put(
    image: Image.Image, x: int, y: int, layer: Image.Image, left: int, top: int, xor: Color | None
) -> None:
    Canvas(image, xor=xor).put(layer, left - x, top - y)


def _cover(
    image: Image.Image,
    x: int,
    y: int,
    polygons: Sequence[Sequence[XY]],
    color: Color,
    xor: Color | None,
) -> None:
    Canvas(image, xor=xor)._cover([[(u - x, v - y) for u, v in p] for p in polygons], color)
