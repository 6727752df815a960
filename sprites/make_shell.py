"""Draws what the board games share: `python -m actorgrid_sprites.make_shell`."""

from actorgrid import Color, Theme
from actorgrid.graphics._canvas import arc

from ._art import cut, layer, save, sheet

GOLD = Color(255, 196, 54)
DARK, SHADOW = Color(20, 24, 36), Color(8, 10, 24, 150)


def furniture() -> None:
    """The name plates, the mark in the list of moves, and the banner."""
    for number, (fill, border) in enumerate([(Color(46, 53, 70), None), (Color(72, 72, 78), GOLD)]):
        canvas = sheet(288, 40)
        canvas.box((0, 0, 288, 40), fill, 9, border)
        save(canvas, f"shell/plate_{number}")
    canvas = sheet(112, 22)
    canvas.box((0, 0, 112, 22), Theme.ACCENT, 5)
    save(canvas, "shell/shown_move")
    canvas, area = sheet(548, 124), (14, 12, 520, 100)
    canvas.image.paste(layer(canvas, lambda c: c.box((14, 14, 520, 100), SHADOW, 16), 4))
    cut(canvas, lambda c: c.box(area, Color.white, 16))
    canvas.box(area, Color(20, 24, 36, 236), 16, Theme.SURFACE)
    save(canvas, "shell/banner")


def marks() -> None:
    """The keyboard's cursor, and the hint."""
    canvas = sheet(48, 48)
    for color, width in ((DARK, 5), (GOLD, 3.4)):
        for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            corner = [(21, 11), (21, 21), (11, 21)]
            canvas.stroke([(24 + x * u, 24 + y * v) for u, v in corner], color, width)
    save(canvas, "shell/cursor")
    canvas = sheet(48, 48)
    for color, width in ((DARK, 7), (Color(110, 240, 255), 4)):
        canvas.stroke(arc(24, 24, 15, 0, 370), color, width)
    save(canvas, "shell/hint")


if __name__ == "__main__":
    furniture()
    marks()
