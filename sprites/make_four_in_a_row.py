"""Draws the art of Four in a Row: `python -m actorgrid_sprites.make_four_in_a_row`."""

from actorgrid import Color, Theme
from actorgrid.graphics._canvas import Canvas, arc, rounded_box

from ._art import cut, layer, save, shade, sheet

HOLE = 28
# The board is a pixel larger than the grid on every side, to cover the closing grid line too.
HOLES = [(36 + 70 * x, 36 + 70 * y) for x in range(7) for y in range(1, 7)]


def token(name: str, light: Color, plain: Color, dark: Color) -> None:
    """A disc with a raised rim."""
    canvas = sheet(64, 64)
    canvas.fill(arc(32, 32, 31.5), dark)
    shade(canvas, arc(32, 32, 30.5), light, plain)
    shade(canvas, arc(32, 32, 21.5), dark, light)
    shade(canvas, arc(32, 32, 19.5), plain, plain)
    shade(canvas, arc(32, 32, 19.5), Color(0, 0, 0, 18), Color(255, 255, 255, 30))
    save(canvas, name)


def board() -> None:
    """The holed plate, with an empty top row."""

    def holes(radius: float, color: Color, drop: float = 0) -> Canvas:
        canvas = sheet(492, 492)
        for x, y in HOLES:
            canvas.fill(arc(x, y + drop, radius), color)
        return canvas

    plate = sheet(492, 492)
    shade(plate, rounded_box(0, 71, 492, 450, 14), Color(96, 155, 250), Color(96, 155, 250))
    shade(plate, rounded_box(0, 73, 492, 450, 14), Color(44, 112, 232), Color(22, 66, 172))
    plate.image.alpha_composite(holes(HOLE + 2.6, Color(255, 255, 255, 60), 0.9).image)
    plate.image.alpha_composite(holes(HOLE + 2.2, Color(14, 44, 128), -0.5).image)
    cut(plate, lambda other: other.image.paste(holes(HOLE, Color.white).image))

    def shadows(other: Canvas) -> None:
        for x, y in HOLES:
            other.stroke(arc(x, y + 1.5, HOLE + 3), Color(5, 15, 50, 150), 6)

    canvas = sheet(492, 492)
    canvas.image.paste(layer(canvas, shadows, blur=1.8))
    canvas.image.alpha_composite(plate.image)
    save(canvas, "four_in_a_row/board")


def ring() -> None:
    """The glow around a winning token."""
    canvas = sheet(76, 76)
    canvas.image.paste(layer(canvas, lambda c: c.stroke(arc(38, 38, 29), Color.white, 5), blur=2.5))
    canvas.stroke(arc(38, 38, 29, 0, 370), Color.white, 4)
    save(canvas, "four_in_a_row/ring")


def card() -> None:
    """What the start screen's buttons lie on."""
    canvas, area = sheet(400, 440), (30, 24, 340, 380)
    canvas.image.paste(
        layer(canvas, lambda c: c.box((30, 32, 340, 380), Color(0, 0, 0, 170), 16), 9)
    )
    canvas.box(area, Theme.PANEL, 16, Theme.SURFACE)
    save(canvas, "four_in_a_row/card")


if __name__ == "__main__":
    token("token_0", Color(255, 230, 112), Color(250, 196, 30), Color(205, 142, 8))
    token("token_1", Color(255, 122, 108), Color(228, 52, 52), Color(160, 24, 34))
    board()
    ring()
    card()
