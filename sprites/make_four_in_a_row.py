"""Draws the art of Four in a Row: `python -m actorgrid_sprites.make_four_in_a_row`."""

import math

from actorgrid import Color, Font
from actorgrid.graphics._canvas import Canvas, arc, rounded_box

from ._art import cut, layer, save, shade, sheet

HOLE = 28
YELLOWS = Color(255, 230, 112), Color(250, 196, 30), Color(205, 142, 8)
REDS = Color(255, 122, 108), Color(228, 52, 52), Color(160, 24, 34)


def token(light: Color, plain: Color, dark: Color) -> Canvas:
    """A disc with a raised rim."""
    canvas = sheet(64, 64)
    canvas.fill(arc(32, 32, 31.5), dark)
    shade(canvas, arc(32, 32, 30.5), light, plain)
    shade(canvas, arc(32, 32, 21.5), dark, light)
    shade(canvas, arc(32, 32, 19.5), plain, plain)
    shade(canvas, arc(32, 32, 19.5), Color(0, 0, 0, 18), Color(255, 255, 255, 30))
    return canvas


def pieces() -> None:
    """The game's tokens. A star and a ring tell them apart without their colours."""
    red, yellow = token(*REDS), token(*YELLOWS)
    rays = [(6.5 if n % 2 else 15, math.radians(36 * n)) for n in range(10)]
    red.fill(
        [(32 + r * math.sin(a), 32.5 - r * math.cos(a)) for r, a in rays], Color(255, 214, 204)
    )
    yellow.stroke(arc(32, 32, 10.5, 0, 370), Color(140, 88, 0), 4.5)
    save(red, "four_in_a_row/piece_0")
    save(yellow, "four_in_a_row/piece_1")


def plate(size: tuple[int, int], area: tuple[int, int, int, int], left: int, top: int) -> Canvas:
    """Blue plastic over an area, with 7 x 6 holes of which the first is at (left, top)."""
    x0, y0, width, height = area
    centres = [(left + 70 * x, top + 70 * y) for x in range(7) for y in range(6)]

    def holes(radius: float, color: Color, drop: float = 0) -> Canvas:
        canvas = sheet(*size)
        for x, y in centres:
            canvas.fill(arc(x, y + drop, radius), color)
        return canvas

    front = sheet(*size)
    shade(front, rounded_box(*area, 14), Color(96, 155, 250), Color(96, 155, 250))
    shade(
        front, rounded_box(x0, y0 + 2, width, height, 14), Color(44, 112, 232), Color(22, 66, 172)
    )
    front.image.alpha_composite(holes(HOLE + 2.6, Color(255, 255, 255, 60), 0.9).image)
    front.image.alpha_composite(holes(HOLE + 2.2, Color(14, 44, 128), -0.5).image)
    cut(front, lambda other: other.image.paste(holes(HOLE, Color.white).image))

    def shadows(other: Canvas) -> None:
        for x, y in centres:
            other.stroke(arc(x, y + 1.5, HOLE + 3), Color(5, 15, 50, 150), 6)

    canvas = sheet(*size)
    canvas.image.paste(layer(canvas, shadows, blur=1.8))
    canvas.image.alpha_composite(front.image)
    return canvas


def boards() -> None:
    """The literal port's board, and the game's with numbers under its columns."""
    # A pixel larger than the port's grid on every side, to cover the closing grid line too.
    save(plate((492, 492), (0, 71, 492, 450), 36, 106), "four_in_a_row/board")
    canvas, font = plate((600, 640), (40, 142, 520, 520), 90, 192), Font("SansSerif", Font.BOLD, 18)
    for column in range(7):
        canvas.label(str(column + 1), 90 + 70 * column, 606, Color(190, 214, 255), font, 0.5)
    save(canvas, "four_in_a_row/stand")


def ring() -> None:
    """The glow around a winning token."""
    canvas = sheet(76, 76)
    canvas.image.paste(layer(canvas, lambda c: c.stroke(arc(38, 38, 29), Color.white, 5), blur=2.5))
    canvas.stroke(arc(38, 38, 29, 0, 370), Color.white, 4)
    save(canvas, "four_in_a_row/ring")


def last_move() -> None:
    """The mark on the last token."""
    canvas = sheet(76, 76)
    for start in range(0, 360, 45):
        canvas.stroke(arc(38, 38, 31, start + 10, 25), Color.white, 3)
    save(canvas, "four_in_a_row/last_move")


if __name__ == "__main__":
    save(token(*YELLOWS), "token_0")
    save(token(*REDS), "token_1")
    pieces()
    boards()
    ring()
    last_move()
