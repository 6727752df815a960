"""Draws the art of Reversi: `python -m actorgrid_sprites.make_reversi`."""

import random
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from actorgrid import Color, Font, Theme
from actorgrid.graphics._canvas import Canvas, arc, rounded_box

from ._art import DENSITY, layer, save, shade, sheet

LEFT, TOP, CELL, FRAME = 44, 92, 64, 24
SIDE = 8 * CELL


def texture(
    canvas: Canvas, outline: list[tuple[float, float]], grain: tuple[int, int], depth: float
) -> None:
    """Roughen a shape with noise whose specks are `grain` file pixels wide and high."""
    image = canvas.image
    width, height = image.width // grain[0], image.height // grain[1]
    noise = Image.frombytes("L", (width, height), random.Random(1).randbytes(width * height))
    noise = noise.resize(image.size, Image.Resampling.BICUBIC)
    noise = noise.point(lambda v: 128 + (v - 128) * depth).convert("RGB")
    mask = layer(canvas, lambda other: other.fill(outline, Color.white)).getchannel("A")
    image.paste(ImageChops.overlay(image.convert("RGB"), noise), mask)


def table() -> None:
    """Felt in a walnut frame, below the plates for the count."""
    canvas = sheet(602, 642)
    shade(canvas, rounded_box(0, 0, 602, 642), Color(24, 28, 39), Color(13, 16, 23))
    x, y, side = LEFT + 1 - FRAME, TOP + 1 - FRAME, SIDE + 2 * FRAME
    shadow = layer(canvas, lambda c: c.box((x, y + 4, side, side), Color.black, 14), blur=6)
    canvas.image.alpha_composite(shadow)
    shade(canvas, rounded_box(x, y, side, side, 13), Color(158, 112, 72), Color(52, 32, 19))
    wood = rounded_box(x + 1.2, y + 1.2, side - 2.4, side - 2.4, 12)
    shade(canvas, wood, Color(106, 69, 41), Color(76, 47, 28))
    texture(canvas, wood, (150, 3), 0.2)

    x, y = x + FRAME, y + FRAME
    shade(
        canvas,
        rounded_box(x - 2.5, y - 2.5, SIDE + 5, SIDE + 5, 4),
        Color(38, 22, 12),
        Color(134, 94, 58),
    )
    felt = rounded_box(x - 1, y - 1, SIDE + 2, SIDE + 2, 3)
    canvas.fill(felt, Color(14, 96, 62))
    lamp = layer(canvas, lambda c: c.fill(arc(x + 246, y + 226, 225), Color(44, 156, 100)), 70)
    mask = layer(canvas, lambda other: other.fill(felt, Color.white)).getchannel("A")
    lamp.putalpha(ImageChops.multiply(lamp.getchannel("A"), mask))
    canvas.image.alpha_composite(lamp)
    texture(canvas, felt, (2, 2), 0.1)
    for i in range(1, 8):
        for shift, color in ((0.5, Color(255, 255, 255, 22)), (-0.5, Color(4, 46, 28, 190))):
            canvas.box((x + CELL * i + shift - 0.5, y, 1, SIDE), color)
            canvas.box((x, y + CELL * i + shift - 0.5, SIDE, 1), color)
    for i, j in ((2, 2), (2, 6), (6, 2), (6, 6)):
        canvas.fill(arc(x + CELL * i - 0.5, y + CELL * j - 0.5, 3.6), Color(6, 54, 33))
    ink, font = Color(228, 198, 152), Font("SansSerif", Font.BOLD, 12)
    for i, letter in enumerate("abcdefgh"):
        middle = CELL * (i + 0.5)
        for edge in (-13, SIDE + 13):
            canvas.label(letter, x + middle, y + edge, ink, font, 0.5)
            canvas.label(str(i + 1), x + edge, y + middle, ink, font, 0.5)
    for left in (21, 401):
        canvas.box((left, 13, 180, 44), Theme.PANEL, 22, Theme.SURFACE)
    image = canvas.image.convert("RGB").resize((1204, 1284), Image.Resampling.LANCZOS)
    image.save(Path(__file__).parent / "reversi" / "table@2x.jpg", quality=86, subsampling=0)


def disc(name: str, edge: Color, light: Color, dark: Color, gloss: int) -> None:
    """A domed disc with a visible edge, over its shadow."""
    canvas = sheet(64, 64)
    canvas.image.paste(
        layer(canvas, lambda c: c.fill(arc(32.6, 34.4, 26), Color(0, 10, 4, 170)), 1.6)
    )
    canvas.fill(arc(32, 32.8, 26), edge)
    shade(canvas, arc(32, 31, 26), light, dark)
    shade(canvas, arc(32, 31, 26), Color(255, 255, 255, gloss), Color(255, 255, 255, 12))
    shade(canvas, arc(32, 31.2, 24.8), light, dark)
    spot = layer(canvas, lambda c: c.fill(arc(25, 21, 9), Color(255, 255, 255, gloss)))
    spot = spot.convert("RGBa").filter(ImageFilter.GaussianBlur(5 * DENSITY)).convert("RGBA")
    canvas.image.alpha_composite(spot)
    save(canvas, f"reversi/{name}")


def hint(name: str, color: Color) -> None:
    """A square that may be played."""
    canvas = sheet(20, 20)
    canvas.fill(arc(10, 10, 8), color)
    save(canvas, f"reversi/{name}")


def last_move() -> None:
    """A jewel on the newest disc."""
    canvas = sheet(24, 24)
    canvas.image.paste(layer(canvas, lambda c: c.fill(arc(12, 11, 6), Color(255, 96, 60, 170)), 2))
    shade(canvas, arc(12, 11, 4.8), Color(255, 132, 96), Color(222, 52, 36))
    save(canvas, "reversi/last_move")


if __name__ == "__main__":
    disc("disc_0", Color(6, 7, 9), Color(58, 62, 72), Color(13, 14, 18), 70)
    disc("disc_1", Color(160, 158, 148), Color(255, 255, 252), Color(214, 213, 204), 200)
    hint("hint_0", Color(2, 24, 14, 150))
    hint("hint_1", Color(240, 255, 245, 160))
    last_move()
    table()
