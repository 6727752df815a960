"""Whether two figures meet by JGameGrid's rules, which are not quite geometry's.

Points are complex numbers. Sums and products keep Java's order, because where two edges just
touch, the last bit decides.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from PIL import Image


class Box(NamedTuple):
    """A rectangle. One that does not turn is mostly cut down to whole pixels."""

    corners: tuple[complex, ...]
    turns: bool
    anchor: complex
    """Its actor's position."""


class Disc(NamedTuple):
    """A circle."""

    centre: complex
    radius: float


class Line(NamedTuple):
    """A stretch between two points."""

    start: complex
    end: complex


class Pixels(NamedTuple):
    """The visible pixels of an image."""

    image: Image.Image
    centre: complex
    degrees: float


Figure: TypeAlias = Box | Disc | Line | Pixels | complex
_ORDER = {Box: 0, Disc: 1, Line: 2, Pixels: 3, complex: 4}


def figures_meet(a: Figure, b: Figure) -> bool:
    """Whether Java reports a hit. Pixels never meet a box or other pixels."""
    match (a, b) if _ORDER[type(a)] <= _ORDER[type(b)] else (b, a):
        case Box() as box, Box() as other:
            return _boxes_meet(box, other)
        case Box() as box, Disc() as disc:
            return _box_meets_disc(box, disc)
        case Box(corners), Line(start, end):
            return overlap(corners, (start, end), (end - start, (end - start) * 1j))
        case Box() as box, complex() as spot:
            corners, spot = _centred(box.corners, spot, box.turns)
            width, height = (length(side) for side in sides(corners))
            return abs(spot.real) <= width / 2 and abs(spot.imag) <= height / 2
        case Disc(centre, radius), Disc() as disc:
            return _within(centre - disc.centre, radius + disc.radius)
        case Disc(centre, radius), Line(start, end):
            back = -direction(end - start)
            centre, end = turned(centre - start, back), turned(end - start, back)
            if 0 < centre.real < end.real:
                return abs(centre.imag) <= radius
            return _within(centre if centre.real <= 0 else centre - end, radius)
        case Disc() as disc, Pixels() as pixels:
            return _disc_meets_pixels(disc, pixels)
        case Disc(centre, radius), complex() as spot:
            return _within(centre - spot, radius)
        case Line() as line, Line() as other:
            return _lines_meet(line, other)
        case Line(start, end), Pixels() as pixels:
            count = int(length(end - start) + 0.5) or 1
            step = (end - start) * (1 / count)
            return any(_covers(pixels, start + step * i) for i in range(count + 1))
        case Line() as line, complex() as spot:
            normal, level = _equation(line)
            return abs(_dot(normal, spot) - level) < 1e-6 and _spans(line, spot.real)
        case Pixels() as pixels, complex() as spot:
            return _covers(pixels, spot)
        case complex() as spot, complex() as other_spot:
            return _within(spot - other_spot, 2)
    return False


def box_corners(centre: complex, angle: float, width: float, height: float) -> tuple[complex, ...]:
    """The corners of a turned rectangle, clockwise from its top left."""
    along, down = turned(1, angle) * (width / 2), turned(1, math.pi / 2 + angle) * (height / 2)
    return tuple(centre + (along * i + down * j) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def turned(point: complex, angle: float) -> complex:
    """A point turned about the origin by some radians."""
    cos, sin = math.cos(angle), math.sin(angle)
    return complex(point.real * cos - point.imag * sin, point.real * sin + point.imag * cos)


def length(vector: complex) -> float:
    """Like abs, with Java's rounding."""
    return math.sqrt(_dot(vector, vector))


def direction(vector: complex) -> float:
    """From 0 to 2π."""
    return math.atan2(vector.imag, vector.real) % math.tau


def sides(corners: tuple[complex, ...]) -> tuple[complex, complex]:
    """The first two sides of a rectangle."""
    return corners[1] - corners[0], corners[2] - corners[1]


def overlap(
    corners: tuple[complex, ...], others: tuple[complex, ...], axes: Iterable[complex]
) -> bool:
    """Whether no gap shows along a rectangle's sides, or along the other figure's axes."""
    for axis in (*sides(corners), *axes):
        if square := _dot(axis, axis):
            ours, theirs = (
                [_dot(axis * (_dot(point, axis) / square), axis) for point in points]
                for points in (corners, others)
            )
            if min(ours) > max(theirs) or min(theirs) > max(ours):
                return False
    return True


def _dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def _within(vector: complex, radius: float) -> bool:
    return _dot(vector, vector) <= radius * radius


def _reach(corners: tuple[complex, ...]) -> float:
    return length(corners[0] - corners[2]) / 2


def _whole(corners: tuple[complex, ...]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom, each cut towards zero."""
    xs, ys = [p.real for p in corners], [p.imag for p in corners]
    return int(min(xs)), int(min(ys)), int(max(xs)), int(max(ys))


def _centred(
    corners: tuple[complex, ...], point: complex, turns: bool
) -> tuple[tuple[complex, ...], complex]:
    """A rectangle and a point, as seen from the rectangle's middle and along its first side."""
    middle, back = (corners[0] + corners[2]) / 2, -direction(sides(corners)[0]) if turns else 0
    return tuple(turned(p - middle, back) for p in corners), turned(point - middle, back)


def _boxes_meet(a: Box, b: Box) -> bool:
    if a.turns or b.turns:
        # Measured between the actors, so a box off its actor's centre misses some hits.
        near = length(a.anchor - b.anchor) <= _reach(a.corners) + _reach(b.corners)
        return near and overlap(a.corners, b.corners, sides(b.corners))
    p, q = _whole(a.corners), _whole(b.corners)
    return max(p[0], q[0]) < min(p[2], q[2]) and max(p[1], q[1]) < min(p[3], q[3])


def _box_meets_disc(box: Box, disc: Disc) -> bool:
    corners = box.corners
    if not box.turns:
        x0, y0, x1, y1 = _whole(corners)
        corners = complex(x0, y0), complex(x1, y0), complex(x1, y1), complex(x0, y1)
    corners, centre = _centred(corners, disc.centre, box.turns)
    left, top, right, bottom = _whole(corners)
    gaps = abs(centre.real), abs(centre.imag)
    halves = (right - left) // 2, (bottom - top) // 2
    if length(centre) > _reach(corners) + disc.radius or any(
        gap > half + disc.radius for gap, half in zip(gaps, halves, strict=True)
    ):
        return False
    if gaps[0] <= halves[0] or gaps[1] <= halves[1]:
        return True
    # Java takes the corner above for the one below, so a circle mostly misses corners.
    corner = complex(right if centre.real > 0 else left, top if centre.imag > 0 else bottom)
    return _within(centre - corner, disc.radius)


def _equation(line: Line) -> tuple[complex, float]:
    """A normal, and its product with each point of the line."""
    normal = complex(line.end.imag - line.start.imag, line.start.real - line.end.real)
    return normal, _dot(normal, line.start)


def _spans(line: Line, x: float) -> bool:
    """Only x counts, which makes a vertical line endless."""
    return min(line.start.real, line.end.real) <= x <= max(line.start.real, line.end.real)


def _lines_meet(a: Line, b: Line) -> bool:
    (normal_a, level_a), (normal_b, level_b) = _equation(a), _equation(b)
    if slant := normal_a.real * normal_b.imag - normal_b.real * normal_a.imag:
        x = (normal_b.imag * level_a - normal_a.imag * level_b) / slant
        return _spans(a, x) and _spans(b, x)
    shared = any(_spans(one, end.real) for one, other in ((a, b), (b, a)) for end in other)
    return shared and _dot(normal_a, b.start) == level_a


def _is_visible(image: Image.Image, x: int, y: int) -> bool:
    inside = 0 <= x < image.width and 0 <= y < image.height
    return inside and image.getpixel((x, y))[3] > 0  # type: ignore[index]


def _covers(pixels: Pixels, spot: complex) -> bool:
    half, spot = complex(*pixels.image.size) / 2, spot - pixels.centre
    if _dot(spot, spot) > _dot(half, half):
        return False
    spot = turned(spot, -math.radians(pixels.degrees)) + half
    return _is_visible(pixels.image, int(spot.real), int(spot.imag))


def _disc_meets_pixels(disc: Disc, pixels: Pixels) -> bool:
    image, radius = pixels.image, disc.radius
    half, centre = complex(*image.size) / 2, disc.centre - pixels.centre
    if not _within(centre, radius + length(half)):
        return False
    centre = turned(centre, -pixels.degrees) + half  # Java takes the degrees for radians.
    columns, rows = (
        range(max(int(middle - radius) - 1, 0), min(int(middle + radius) + 2, size))
        for middle, size in ((centre.real, image.width), (centre.imag, image.height))
    )
    return any(
        _within(complex(x, y) - centre, radius) and _is_visible(image, x, y)
        for x in columns
        for y in rows
    )
