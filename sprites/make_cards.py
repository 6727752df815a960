"""Draws the suit signs, court pictures and back from which actorgrid.cards makes its faces."""

import re
from pathlib import Path

from PIL import Image, ImageChops

from actorgrid import Color
from actorgrid.graphics._canvas import XY, Canvas, arc, rounded_box

DENSITY = 4
RED, BLACK, INK = Color(200, 24, 44), Color(26, 28, 40), Color(44, 36, 56)
GOLD, PALE_GOLD, SKIN = Color(238, 180, 54), Color(252, 226, 142), Color(255, 224, 192)
WHITE, STEEL, CREAM = Color(255, 255, 255), Color(208, 220, 234), Color(253, 245, 222)
CRIMSON, BLUE, GREEN = Color(204, 44, 56), Color(40, 78, 156), Color(28, 122, 96)

# The right half of each sign, in a square from -10 to 10.
SIGNS = {
    "hearts": "0 -4.6 C 1.2 -11 9.6 -10.6 9.6 -3.8 C 9.6 1.4 3 4.6 0 9.8",
    "diamonds": "0 -10 C 2.2 -6.4 5 -3 8.2 0 C 5 3 2.2 6.4 0 10",
    "spades": "0 -10 C 2.8 -5.4 9.2 -2.6 9.2 2.2 C 9.2 7 3 7.8 .8 3.8 "
    "C .9 6.6 1.8 8.6 3.6 9.8 0 9.8",
    "clubs": "0 -9.8 C 4.4 -9.8 6 -5 2.6 -1.8 C 6 -4 9.8 -1.8 9.8 1.9 C 9.8 6.8 3.2 8 .8 3.2 "
    "C .9 6.4 1.8 8.6 3.6 9.8 0 9.8",
}
# The cloak, the garment under it, and the hair.
DRESS = {
    "hearts": (CRIMSON, BLUE, Color(226, 160, 64)),
    "diamonds": (Color(222, 92, 40), GREEN, Color(150, 76, 40)),
    "spades": (BLUE, CRIMSON, Color(78, 62, 70)),
    "clubs": (GREEN, Color(132, 48, 112), Color(176, 108, 52)),
}


def path(text: str) -> list[XY]:
    """Points joined by lines. A C begins a Bézier curve through the next three."""
    points: list[XY] = []
    for curve, corner in re.findall(r"C((?: \S+){6})|([-.\d]+ [-.\d]+)", text):
        numbers = [float(number) for number in (curve or corner).split()]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if curve:
            a, b, c, d = complex(*points[-1]), *given
            steps = [(i / 16, 1 - i / 16) for i in range(1, 17)]
            given = [s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d for t, s in steps]
        points += [(point.real, point.imag) for point in given]
    return points


def mirrored(points: list[XY]) -> list[XY]:
    """The same on the left side."""
    return [(-x, y) for x, y in reversed(points)]


def whole(half: str) -> list[XY]:
    """A symmetrical shape from its right half."""
    return path(half) + mirrored(path(half))


def sign(suit: str, x: float, y: float, size: float) -> list[XY]:
    """A suit's sign around a point."""
    return [(x + u * size / 20, y + v * size / 20) for u, v in whole(SIGNS[suit])]


def color_of(suit: str) -> Color:
    """Red or black."""
    return RED if suit in ("hearts", "diamonds") else BLACK


class Sheet:
    """A picture on which x counts from the middle and y from the top."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width * DENSITY, height * DENSITY))
        self.canvas, self.middle = Canvas(self.image, DENSITY), width / 2

    def fill(self, points: list[XY], color: Color) -> None:
        """A plain shape."""
        self.canvas.fill([(x + self.middle, y) for x, y in points], color)

    def line(self, points: list[XY], color: Color = INK, width: float = 0.45) -> None:
        """A line."""
        self.canvas.stroke([(x + self.middle, y) for x, y in points], color, width)

    def shape(self, points: list[XY], color: Color) -> None:
        """A shape with an ink line around it."""
        self.fill(points, color)
        self.line([*points, *points[:2]], INK, 0.4)

    def pair(self, points: list[XY], color: Color) -> None:
        """A shape and its mirror image."""
        self.shape(points, color)
        self.shape(mirrored(points), color)

    def save(self, name: str) -> None:
        """Write sprites/cards/NAME@4x.png."""
        self.image.save(Path(__file__).parent / f"cards/{name}@{DENSITY}x.png", optimize=True)


def body(s: Sheet, suit: str, trim: Color) -> None:
    """Shoulders in an open cloak."""
    cloak, garment, _ = DRESS[suit]
    s.shape(whole("0 23 4 23 C 9 26 17 26 19 31 C 20 34 20.5 37 20.5 41 0 41"), cloak)
    s.shape(whole("0 24 6 24.5 3.5 41 0 41"), garment)
    s.pair(path("4.5 23.5 9.5 25.6 C 10.5 31 8.5 36 7 41 3.4 41 C 5.6 34 6 29 4.5 23.5"), trim)
    for side in (1, -1):
        s.line([(side * x, y) for x, y in path("16 28.4 C 14.6 32 14.6 36 15 41")], GOLD, 0.8)
        for x, y in ((12.2, 29.6), (11.8, 33), (11.2, 36.4), (17.4, 33), (17.8, 36.4)):
            s.fill(sign("diamonds", side * x, y, 2.2), PALE_GOLD)
        for x, y in ((7.4, 27.4), (7.5, 31.2), (6.8, 35)):
            s.fill(sign("diamonds", side * x, y, 1.9), INK if trim == WHITE else cloak)


def head(s: Sheet) -> None:
    """Neck and face, without the mouth."""
    s.shape(whole("0 20 2.3 20 2.7 24 C 2 26 1 26.6 0 26.6"), SKIN)
    s.shape(whole("0 9 5.2 9 C 6 15 5.4 22.6 0 23"), SKIN)
    for side in (1, -1):
        s.fill(arc(side * 3.3, 18, 1.2), Color(250, 184, 164))
        s.fill(arc(side * 2.4, 15.2, 0.68), INK)
        s.line([(side * x, y) for x, y in path("1.3 13.7 C 2 13 3.2 13 3.9 13.8")], INK, 0.4)
    s.line(path(".3 15.6 .8 17.8 -.3 18.1"), Color(190, 124, 98), 0.4)


def king(s: Sheet, suit: str) -> None:
    """Bearded, in ermine, with a sword."""
    cloak, _, hair = DRESS[suit]
    hair = Color(232, 232, 238) if color_of(suit) == BLACK else hair
    body(s, suit, WHITE)
    s.pair(path("4 9.5 6.6 9.5 C 8 13 7 16 8.6 19 C 10 23 6 24.6 4 22"), hair)
    head(s)
    beard = "0 19.6 C 2 19.6 4.4 19.4 5.3 16.6 C 6.4 22 4 27 0 30"
    s.shape(whole(beard), hair)
    for x in (-2.2, 0, 2.2):
        s.line([(x, 23.2), (x * 0.6, 27.4 - abs(x) * 0.5)], INK, 0.25)
    s.fill(whole("0 20.2 1.5 20.2 C 1.2 21.8 .4 21.8 0 21.8"), CRIMSON)
    s.pair(path("0 18.8 C 2 18 3 20 4.8 19.8 C 3.6 21.6 1.4 21 0 20"), hair)
    s.shape(whole("0 3.4 C 4 3.4 6.6 5 6 9.5 0 9.5"), cloak)
    s.shape(whole("0 2.6 2.2 7 4.2 3.8 5.2 7.2 8 4 6.4 10 0 10"), GOLD)
    s.shape(whole("0 9 6.7 9 6.4 11.4 0 11.4"), PALE_GOLD)
    for x, y in ((0, 2.4), (4.2, 3.4), (-4.2, 3.4), (8, 3.7), (-8, 3.7)):
        s.shape(arc(x, y, 0.85), WHITE)
    for x in (-4, 0, 4):
        s.fill(arc(x, 10.2, 0.75), BLUE if x else CRIMSON)
    s.shape(sign("diamonds", 0, 33.6, 4.4), GOLD)
    s.shape(path("16 2.5 17.6 6 17.4 26 14.6 26 14.4 6"), STEEL)
    s.line([(16, 6), (16, 26)], INK, 0.25)
    s.shape(rounded_box(15, 27, 2, 7.4, 0.8), GOLD)
    s.shape(rounded_box(11.6, 25.6, 8.8, 1.9, 0.9), GOLD)
    s.shape(arc(16, 34.6, 1.3), GOLD)
    hand(s, 16, 30.4)


def queen(s: Sheet, suit: str) -> None:
    """Long-haired, in pearls, with a rose."""
    cloak, garment, hair = DRESS[suit]
    body(s, suit, PALE_GOLD)
    s.shape(whole("0 7 C 7 6 8.6 12 8 16 C 7.6 20 11 22 9.4 26 C 8 29 4 27 3.6 24 0 24"), hair)
    s.shape(whole("0 22 3 23.6 5 25 C 5 29 2 30.6 0 30.6"), SKIN)
    head(s)
    s.fill(arc(0, 26, 2), SKIN)
    s.pair(path("0 8 6 8.6 C 7 12 6.4 15 5.6 17 C 5.4 13 2 12.6 0 10.2"), hair)
    for side in (1, -1):
        s.line([(side * x, y) for x, y in path("6.8 18 C 6.4 21 9 23 7.6 26")], INK, 0.25)
        s.shape(arc(side * 5.4, 19.4, 0.7), WHITE)
    s.fill(whole("0 19.9 .6 19.6 1.7 20.2 C 1 21.4 .4 21.4 0 21.4"), CRIMSON)
    for x, y in ((3.2, 25.2), (2.4, 26.5), (1.3, 27.3)):
        s.pair(arc(x, y, 0.65), WHITE)
    s.shape(arc(0, 28, 0.95), garment)
    s.line([(-2.6, 32), (2.2, 34), (-1.9, 36), (1.6, 38)], PALE_GOLD, 0.4)
    s.line([(2.6, 32), (-2.2, 34), (1.9, 36), (-1.6, 38)], PALE_GOLD, 0.4)
    crown = "0 2.8 C 1 6 3 7 3.6 4.2 C 4 7 6 7.6 7 5.4 5.6 9.8 C 4 8.8 2 8.6 0 8.6"
    s.shape(whole(crown), GOLD)
    for x, y in ((0, 2.6), (3.6, 3.8), (7, 5)):
        s.pair(arc(x, y, 0.8), WHITE)
    s.fill(sign("diamonds", 0, 6.8, 2.4), cloak)
    s.line(path("15.4 34 C 14.6 28 16.6 23 16 17"), Color(20, 88, 60), 0.8)
    s.shape(path("15.8 24 C 16.6 21 18.6 20.4 20.4 20.6 C 20 23 18 24.4 15.8 24"), GREEN)
    s.shape(path("16 22 C 15 19.6 13.4 19 11.8 19.2 C 12.2 21.4 14 22.4 16 22"), GREEN)
    for x, y in [(16 + x, 13.4 + y) for x, y in path("0 -2.4 2.3 -.7 1.4 2 -1.4 2 -2.3 -.7")]:
        s.shape(arc(x, y, 1.9), CRIMSON)
    s.shape(arc(16, 13.4, 1.4), PALE_GOLD)
    hand(s, 15.3, 30.4)


def jack(s: Sheet, suit: str) -> None:
    """In a feathered cap, with a halberd."""
    cloak, garment, hair = DRESS[suit]
    body(s, suit, GOLD)
    s.shape(whole("0 9 6.4 9 C 7.6 13 7 16 8.2 18.6 C 9 22 5 22.6 3 21 0 21"), hair)
    head(s)
    s.pair(path("0 25.4 3 22.6 6.2 24.4 3.4 28.6"), WHITE)
    s.shape(path("-5.8 10 5.8 10 5.8 15 C 4.6 13 3 12.6 2 11.4 C -1 13 -4.6 12 -5.8 15"), hair)
    s.line(path("-1.5 20 C -.6 20.9 .8 20.9 1.7 19.9"), CRIMSON, 0.55)
    s.shape(path("2 7 C 3 2 8 .8 12.4 2.2 C 10.6 3 10.6 5 8.4 5.4 C 7.6 7.4 5 8 2 7"), WHITE)
    s.line(path("4 6.4 C 5.6 4 8 2.8 10.6 2.4"), INK, 0.25)
    s.shape(path("-6.2 10 C -11 8 -8 3.6 -2 3.8 C 3 3.8 8.6 6.4 6.4 10"), cloak)
    s.shape(whole("0 8.4 C 2 8.4 5 8.6 6.8 9.2 6.4 11.2 C 4 10.6 2 10.4 0 10.4"), GOLD)
    s.shape(arc(3.8, 8.2, 1.2), garment)
    for y in (30, 32.8, 35.6):
        s.shape(arc(0, y, 0.75), GOLD)
    s.shape(rounded_box(15.3, 8, 1.4, 33, 0.5), Color(168, 116, 64))
    s.shape(path("16 1.8 17.5 6.4 16 9 14.5 6.4"), STEEL)
    blade = "12.4 12.6 15.3 11.4 C 18 11.6 19 10.4 19.6 8.8 C 21.8 11 21.8 15 19.6 17.2 "
    s.shape(path(blade + "C 19 15.4 18 14 15.3 14"), STEEL)
    hand(s, 16, 30.4)


def hand(s: Sheet, x: float, y: float) -> None:
    """A fist around a stem or hilt."""
    s.shape(rounded_box(x - 2.1, y - 2, 4.2, 4.2, 1.5), SKIN)
    for dy in (-0.6, 0.7):
        s.line([(x - 1.9, y + dy), (x + 0.3, y + dy)], INK, 0.25)


def court(figure: Sheet, suit: str) -> Sheet:
    """A figure head to head with itself, in a frame."""
    figure.fill(sign(suit, -15.6, 7.4, 9.4), color_of(suit))
    s = Sheet(45, 80)
    s.fill(rounded_box(-22.5, 0, 45, 80, 2.5), CREAM)
    s.image.alpha_composite(figure.image, (0, DENSITY))
    s.image.alpha_composite(figure.image.rotate(180), (0, 40 * DENSITY))
    s.shape(rounded_box(-22, 38.6, 44, 2.8), GOLD)
    for x in range(-18, 19, 4):
        s.fill(sign("diamonds", x, 40, 2), DRESS[suit][1])
    frame = rounded_box(-22.1, 0.4, 44.2, 79.2, 2.2)
    s.line([*frame, *frame[:2]], Color(176, 134, 52), 0.8)
    return s


def back() -> Sheet:
    """A lattice with a rosette, which lies inside the card's white margin."""
    s, deep, light = Sheet(63, 88), Color(140, 22, 44), Color(196, 74, 84)
    s.fill(rounded_box(-31.5, 0, 63, 88, 2.5), deep)
    lattice, window = Sheet(63, 88), Sheet(63, 88)
    for x in range(-80, 81, 8):
        lattice.line([(x - 44, 0), (x + 44, 88)], light, 0.6)
        lattice.line([(x + 44, 0), (x - 44, 88)], light, 0.6)
        for y in range(0, 89, 8):
            lattice.fill(sign("diamonds", x, y, 2.6), GOLD)
            lattice.fill(arc(x + 4, y + 4, 0.7), light)
    frame = rounded_box(-28.5, 3, 57, 82, 1.5)
    window.fill(frame, WHITE)
    lattice.image.putalpha(ImageChops.darker(*(p.image.getchannel("A") for p in (lattice, window))))
    s.image.alpha_composite(lattice.image)
    s.line([*frame, *frame[:2]], PALE_GOLD, 0.9)
    s.fill(arc(0, 44, 18), deep)
    s.line(arc(0, 44, 17.4), PALE_GOLD, 0.9)
    s.line(arc(0, 44, 15.4), GOLD, 0.4)
    petal = [complex(*point) for point in whole("0 -14 C 3.6 -10 3.4 -6 0 -2")]
    for first, size, color in ((0.5, 0.92, light), (0, 1, PALE_GOLD), (0, 0.62, deep)):
        for step in range(8):
            turned = [point * size * 1j ** ((first + step) / 2) for point in petal]
            s.fill([(point.real, 44 + point.imag) for point in turned], color)
    s.fill(arc(0, 44, 2.6), GOLD)
    return s


def main() -> None:
    """Write all files."""
    back().save("back")
    for suit in SIGNS:
        pip = Sheet(40, 40)
        pip.fill(sign(suit, 0, 20, 40), color_of(suit))
        pip.save(suit)
        for draw in (king, queen, jack):
            figure = Sheet(45, 39)
            draw(figure, suit)
            court(figure, suit).save(f"{suit}_{draw.__name__}")


if __name__ == "__main__":
    main()
