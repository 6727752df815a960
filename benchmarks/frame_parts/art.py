"""The sprites and the maze of both sides."""

import math
import random

from PIL import Image, ImageDraw


def disc(size, color):
    """A filled circle."""
    image = Image.new("RGBA", (size, size))
    ImageDraw.Draw(image).ellipse((0, 0, size - 1, size - 1), color)
    return image


def field(count):
    """The columns and rows of so many cells, wider than a window even for 1,000."""
    columns = round(math.sqrt(count * 1.6))
    return columns, count // columns


def maze(side):
    """The walls of a maze with one way from (0, 0) to the far corner, and that corner."""
    dice, free, trail = random.Random(1), {(0, 0)}, [(0, 0)]
    while trail:
        x, y = trail[-1]
        ahead = ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
        if new := [c for c in ahead if c not in free and 0 <= min(c) <= max(c) < side]:
            trail.append(cell := dice.choice(new))
            free |= {cell, ((x + cell[0]) // 2, (y + cell[1]) // 2)}
        else:
            trail.pop()
    return {(x, y) for x in range(side) for y in range(side)} - free, max(free)


TILE = disc(32, "gray")
BUG, MOVER, LEAF = disc(16, "orange"), disc(12, "red"), disc(12, "green")
