"""Draws the art of Gomoku: `python -m actorgrid_sprites.make_gomoku`."""

import math
import random
from pathlib import Path

from PIL import Image

from actorgrid import Color, Font
from actorgrid.graphics._canvas import Canvas, arc, rounded_box

from ._art import DENSITY, cut, layer, save, shade, sheet

INK = Color(58, 38, 24)
GOLD = Color(255, 196, 54)
STONE_RADIUS = 17.5
LEFT, TOP, SPACING = 44, 52, 37


def peaks(x: float, waves: list[tuple[float, float, float]]) -> float:
    """The height of a ridge: a sum of pointed waves, each with its pace, shift and size."""
    return sum(size * (1 - abs(math.sin(x * pace + shift))) for pace, shift, size in waves)


def landscape() -> None:
    """Misty mountains at dusk."""
    width, height = 600, 640
    canvas, dice = Canvas(Image.new("RGBA", (width, height))), random.Random(8)
    shade(canvas, rounded_box(0, 0, width, height), Color(58, 78, 128), Color(58, 78, 128))
    shade(canvas, rounded_box(0, 0, width, 330), Color(70, 92, 142), Color(255, 196, 150))
    shade(canvas, rounded_box(0, 329, width, 312), Color(255, 196, 150), Color(255, 196, 150))
    glow = layer(canvas, lambda c: c.fill(arc(452, 170, 105), Color(255, 226, 180, 190)), 45)
    canvas.image.alpha_composite(glow)
    canvas.fill(arc(452, 170, 54), Color(255, 248, 226))
    ridges = [
        (290, 110, Color(138, 122, 156), Color(240, 190, 164)),
        (375, 105, Color(88, 92, 134), Color(200, 168, 168)),
        (470, 95, Color(48, 66, 104), Color(132, 134, 160)),
        (570, 80, Color(20, 38, 62), Color(40, 62, 88)),
    ]
    for base, rise, top, mist in ridges:
        waves = [(2**n / 190, dice.uniform(0, 7), 0.47**n) for n in range(6)]
        crest = [(x, base + 40 - rise * peaks(x, waves)) for x in range(-3, width + 6, 3)]
        foot = min(base + 150, height)
        canvas.box((0, foot - 1, width, height), mist)
        shade(canvas, [*crest, (width + 3, foot), (-3, foot)], top, mist)
    path = Path(__file__).parent / "gomoku/landscape.jpg"
    path.parent.mkdir(exist_ok=True)
    canvas.image.convert("RGB").save(path, quality=92)


def board() -> None:
    """Fifteen lines each way on translucent amber, with their names and five star points."""
    canvas, area = sheet(600, 640), (6, 24, 586, 592)
    canvas.image.paste(layer(canvas, lambda c: c.box(area, Color(8, 10, 24, 150), 14), 4))
    cut(canvas, lambda c: c.box(area, Color.white, 14))
    canvas.box(area, Color(244, 208, 146, 196), 14)
    rim = rounded_box(*area, 14)
    canvas.stroke(rim + rim[:1], Color(255, 238, 200, 200))
    font, length = Font("SansSerif", Font.BOLD, 12), 14 * SPACING + 3
    for number, letter in enumerate("abcdefghijklmno"):
        # Odd widths in whole pixels are centred on a pixel, and so stay crisp.
        at, half = 0.5 + SPACING * number, 1.5 if number in (0, 14) else 0.5
        canvas.box((LEFT - 1, TOP + at - half, length, 2 * half), INK)
        canvas.box((LEFT + at - half, TOP - 1, 2 * half, length), INK)
        canvas.label(letter, LEFT + at, TOP + length + 26, INK, font, 0.5)
        canvas.label(str(15 - number), LEFT - 27, TOP + at, INK, font, 0.5)
    for x, y in ((3, 3), (11, 3), (7, 7), (3, 11), (11, 11)):
        canvas.fill(arc(LEFT + 0.5 + SPACING * x, TOP + 0.5 + SPACING * y, 4), INK)
    save(canvas, "gomoku/board")


def stone(name: str, dark: Color, light: Color, gloss: float) -> None:
    """A lens of slate or shell, lit from the upper left."""
    canvas, middle = sheet(48, 48), 24.5
    shadow = arc(middle + 1.2, middle + 2, STONE_RADIUS - 0.5)
    canvas.image.paste(layer(canvas, lambda c: c.fill(shadow, Color(24, 12, 0, 140)), 1.7))
    body = Image.new("RGB", canvas.image.size)
    for row in range(body.height):
        for column in range(body.width):
            x, y = (((n + 0.5) / DENSITY - middle) / STONE_RADIUS for n in (column, row))
            z = math.sqrt(max(1 - 0.9 * (x * x + y * y), 0))
            lit = min(max(-0.36 * x - 0.48 * y + 0.8 * z, 0), 1)
            shine = gloss * lit**22
            tones = (a + (b - a) * lit for a, b in zip(dark[:3], light[:3], strict=True))
            body.putpixel((column, row), tuple(round(t + (255 - t) * shine) for t in tones))
    disc = layer(canvas, lambda c: c.fill(arc(middle, middle, STONE_RADIUS), Color.white))
    body.putalpha(disc.getchannel("A"))
    canvas.image.alpha_composite(body)
    save(canvas, f"gomoku/{name}")


def marks() -> None:
    """The dot on the last stone, and the ring around a winning one."""
    canvas = sheet(14, 14)
    canvas.fill(arc(7.5, 7.5, 4.5), Color(236, 66, 52))
    save(canvas, "gomoku/dot")
    canvas = sheet(60, 60)
    glow = layer(canvas, lambda c: c.stroke(arc(30.5, 30.5, 20), Color(255, 110, 20), 5), 2.5)
    canvas.image.paste(glow)
    canvas.stroke(arc(30.5, 30.5, 18.5, 0, 370), Color(214, 60, 24), 4.5)
    canvas.stroke(arc(30.5, 30.5, 18.3, 0, 370), GOLD, 2.6)
    save(canvas, "gomoku/ring")


if __name__ == "__main__":
    landscape()
    board()
    stone("stone_0", Color(4, 5, 8), Color(44, 47, 56), 0.36)
    stone("stone_1", Color(158, 156, 154), Color(252, 250, 244), 0.9)
    marks()
