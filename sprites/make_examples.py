"""Draws the ready-made sprites and the examples' art: `python -m actorgrid_sprites.make_examples`.

Whatever turns faces east.
"""

import math
import random
from pathlib import Path

from PIL import Image, ImageFilter

from actorgrid import Color
from actorgrid.graphics._canvas import XY, Canvas, arc, rounded_box

from ._art import layer, save, shade, sheet

INK, GLINT = Color(0x1E232F), Color(255, 255, 255, 120)


def oval(x: float, y: float, rx: float, ry: float, tilt: float = 0) -> list[XY]:
    """An ellipse, tilted clockwise by some degrees."""
    c, s = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    points = ((rx * u / 40, ry * v / 40) for u, v in arc(0, 0, 40))
    return [(x + u * c - v * s, y + u * s + v * c) for u, v in points]


def solid(canvas: Canvas, outline: list[XY], top: int, bottom: int, edge: int) -> None:
    """A shaded shape with a thin edge."""
    canvas.fill(outline, Color(edge), 1.6)
    shade(canvas, outline, Color(top), Color(bottom))


def within(canvas: Canvas, outline: list[XY], patch: list[XY], color: Color) -> None:
    """Fill the part of a patch that lies inside an outline."""
    mask = layer(canvas, lambda other: other.fill(outline, Color.white)).getchannel("A")
    painted = Canvas(canvas.image.copy(), canvas.scale)
    painted.fill(patch, color)
    canvas.image.paste(painted.image, mask=mask)


def eye(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """An eye that looks east."""
    canvas.fill(arc(x, y, radius), Color.white)
    canvas.fill(arc(x + radius / 4, y, radius * 0.58), INK)


def fish() -> None:
    """A clownfish."""
    canvas, body = sheet(56, 36), oval(33, 18, 21, 12)
    for fin in (oval(9, 13, 9, 4.5, 42), oval(9, 23, 9, 4.5, -42), oval(30, 8, 11, 6, -8)):
        solid(canvas, fin, 0xFF9A3C, 0xEE6A18, 0x8A3608)
    solid(canvas, oval(31, 29, 7, 4, -30), 0xFF9A3C, 0xEE6A18, 0x8A3608)
    solid(canvas, body, 0xFFAE4A, 0xF2661B, 0x8A3608)
    for x in (22, 37):
        within(canvas, body, oval(x, 18, 3.8, 17), Color(0x8A3608))
        within(canvas, body, oval(x, 18, 2.9, 17), Color(0xFFF8EE))
    eye(canvas, 46, 15, 3.2)
    canvas.stroke(arc(51, 19, 3.5, 210, 80), Color(0x8A3608), 0.9)
    save(canvas, "fish")


def ant() -> None:
    """A red ant from above."""
    canvas = sheet(32, 28)
    for side in (-1, 1):
        for leg in (
            [(16, 0), (11, 7), (6, 11)],
            [(17, 0), (17, 7), (14, 12.5)],
            [(18, 0), (21, 7), (24, 11)],
            [(26, 1), (28, 5), (31, 5.5)],
        ):
            canvas.stroke([(x, 14 + side * y) for x, y in leg], Color(0x7A1E12), 1.3)
    for part in (oval(7.5, 14, 6.5, 4.8), oval(17, 14, 4.2, 2.6), oval(24.5, 14, 3.8, 3.6)):
        solid(canvas, part, 0xF2603E, 0xC2301C, 0x7A1E12)
    for y in (12, 16):
        canvas.fill(arc(26, y, 0.9), INK)
    save(canvas, "ant")


def frog() -> None:
    """A frog from above: sitting, and in mid-hop."""
    for name, knee, foot in (("frog", (16, 12), (7, 13)), ("frog_hop", (8, 9), (3.5, 11))):
        canvas = sheet(36, 36)
        for side in (-1, 1):
            for leg in ([(10, 4), knee, foot], [(22, 5), (24, 11), (29, 13)]):
                points = [(x, 18 + side * y) for x, y in leg]
                for color, width in ((Color(0x1C5A22), 4.6), (Color(0x6CCB3E), 3)):
                    for end in points[1:]:
                        canvas.fill(arc(*end, width * 0.62), color)
                    canvas.stroke(points, color, width * 0.8)
        solid(canvas, oval(19.5, 18, 13, 8.5), 0xB4EE58, 0x62BE36, 0x1C5A22)
        for x, y in ((12.0, 17.0), (17, 21), (19, 15)):
            canvas.fill(arc(x, y, 1.6), Color(0x4A9E30))
        for y in (12.5, 23.5):
            canvas.fill(arc(27.5, y, 4), Color(0x1C5A22))
            eye(canvas, 27.5, y, 3.1)
        save(canvas, name)


def robot() -> None:
    """A small robot from the side: standing, and in mid-stride."""
    for name, stride in (("robot", 2.5), ("robot_step", 6)):
        canvas = sheet(28, 32)
        for side in (-1, 1):
            canvas.stroke([(14 + side * 2.5, 24), (14 + side * stride, 29)], INK, 2.6)
            canvas.box((11.5 + side * stride * 1.1, 28.5, 6, 3.5), INK, 1.6)
        canvas.stroke([(12, 3), (12, 6)], INK, 1.2)
        canvas.fill(arc(12, 2.2, 2), Color(0xE43434))
        solid(canvas, rounded_box(8, 17, 12, 8.5, 3), 0xFF7A5C, 0xD83A2C, 0x1E232F)
        solid(canvas, rounded_box(4, 6, 20, 12.5, 5), 0xFFFFFF, 0xBCC8DC, 0x1E232F)
        canvas.box((10, 8.6, 12.5, 7), INK, 3.2)
        for x in (14.5, 19.3):
            canvas.fill(oval(x, 12.1, 1.2, 1.9), Color(0x66F0FF))
        save(canvas, name)


def ball() -> None:
    """A beach ball."""
    canvas = sheet(36, 36)
    canvas.fill(arc(18, 18, 18), Color(0x39435C))
    colors = (0xE8443A, 0xFFFFFF, 0x2D80EE, 0xFFFFFF, 0xFAC41E, 0xFFFFFF)
    for index, color in enumerate(colors):
        canvas.fill([(18, 18), *arc(18, 18, 17, 60 * index, 60)], Color(color), 0.3)
    canvas.fill(arc(18, 18, 3.6), Color.white)
    save(canvas, "ball")


def apple() -> None:
    """An apple with a leaf."""
    canvas = sheet(32, 32)
    outline = [
        (16 + u * 1.04 - u * v / 110, 18.5 + v - math.copysign(2.2, v) * math.exp(-u * u / 9))
        for u, v in ((x / 10, y / 10) for x, y in arc(0, 0, 118))
    ]
    canvas.stroke([(16, 10), (15.6, 6), (14, 2.8)], Color(0x6A4020), 1.8)
    solid(canvas, outline, 0xFF6A55, 0xCE2030, 0x80141E)
    solid(canvas, oval(21.5, 4.6, 4.8, 2.2, -22), 0x8EDC50, 0x48A830, 0x1C5A22)
    canvas.fill(oval(9.5, 14.5, 1.8, 3.6, 28), GLINT)
    save(canvas, "apple")


def star() -> None:
    """A golden star."""
    canvas = sheet(32, 32)
    turns = ((math.radians(36 * i), 6.8 if i % 2 else 14) for i in range(10))
    outline = [(16 + r * math.sin(a), 17 - r * math.cos(a)) for a, r in turns]
    solid(canvas, outline, 0xFFF08A, 0xFAB414, 0xB87406)
    save(canvas, "star")


def crate() -> None:
    """A wooden box."""
    canvas = sheet(40, 40)
    solid(canvas, rounded_box(0.8, 0.8, 38.4, 38.4, 2), 0xE8B870, 0xD29A50, 0x70451C)
    canvas.box((6, 6, 28, 28), Color(0xB57C3A), 0, Color(0x70451C))
    for y in (13.0, 20.0, 27.0):
        canvas.stroke([(7, y), (33, y)], Color(0x8E5C28), 0.7)
    brace: list[XY] = [(7, 33), (7, 29), (29, 7), (33, 7), (33, 11), (11, 33)]
    solid(canvas, brace, 0xE8B870, 0xD29A50, 0x70451C)
    for x, y in ((3.6, 3.6), (36.4, 3.6), (3.6, 36.4), (36.4, 36.4)):
        canvas.fill(arc(x, y, 1), Color(0x70451C))
    save(canvas, "crate")
    canvas.fill(arc(20, 20, 11), Color.white)
    canvas.fill(arc(20, 20, 9.5), Color(0x48A860))
    canvas.stroke([(15, 20), (19, 24), (25, 16)], Color.white, 2.4)
    save(canvas, "examples/crate_home")


def warehouse() -> None:
    """A piece of brick wall, and the mark for a crate."""
    canvas = sheet(44, 44)
    canvas.box((0, 0, 44, 44), Color(0x3A4256))
    for row in range(4):
        for x in range(-11 * (row % 2), 44, 22):
            canvas.box((x + 0.7, 11 * row + 0.7, 20.6, 9.6), Color(0x66728E), 1.5)
    save(canvas, "examples/wall")
    canvas = sheet(24, 24)
    canvas.stroke(arc(12, 12, 10), Color(0x48A860), 2.5)
    canvas.fill(arc(12, 12, 4), Color(0x48A860))
    save(canvas, "examples/mark")


def blocks() -> None:
    """A block in the colour of each falling piece."""
    colors = (0xF2645A, 0xF5A03C, 0x58C878, 0x3CC4D0, 0xE8D048, 0x5A8CF0, 0xB478E8)
    for number, color in enumerate(colors):
        canvas = sheet(30, 30)
        canvas.box((1, 1, 29, 29), Color(color), 4)
        shade(canvas, rounded_box(5, 5, 21, 21, 2), Color(255, 255, 255, 90), Color(0, 0, 0, 30))
        save(canvas, f"examples/block_{number}")


def cars() -> None:
    """Three cars from above."""
    paints = ((0xFF7466, 0xD62E2E), (0x6AB0FF, 0x2868D8), (0xFFE270, 0xF0B014))
    for number, (light, dark) in enumerate(paints):
        canvas = sheet(60, 32)
        for x in (9, 41):
            canvas.box((x, 1, 11, 30), Color(0x12151C), 2)
        solid(canvas, rounded_box(1, 3.5, 58, 25, 8), light, dark, 0x1E232F)
        canvas.box((11, 6.5, 33, 19), Color(0x24364E), 6)
        shade(canvas, rounded_box(17, 7.5, 18, 17, 3), Color(light), Color(dark))
        for y in (9, 23):
            canvas.fill(oval(55, y, 1.6, 2.6), Color(0xFFFBD8))
        save(canvas, f"car_{number}")


def log() -> None:
    """A floating trunk."""
    canvas = sheet(140, 32)
    solid(canvas, rounded_box(1, 2, 138, 28, 10), 0xB47C44, 0x744820, 0x4A2C12)
    for x, y, length in ((12, 9, 40), (66, 11, 44), (28, 17, 52), (14, 24, 26), (72, 23, 42)):
        canvas.box((x, y, length, 1.3), Color(74, 44, 18, 130), 0.6)
    solid(canvas, oval(131, 16, 7.5, 13.4), 0xF0CE94, 0xD8A866, 0x4A2C12)
    canvas.stroke(oval(131, 16, 3.6, 7), Color(0xB47C44), 1)
    save(canvas, "log")


def landscape() -> None:
    """Tiles of 32 px, a flag and a cloud."""
    for name in ("earth", "grass"):
        canvas = sheet(32, 32)
        canvas.image.paste(Color(0x9A6638), (0, 0, *canvas.image.size))
        for x, y, size in ((7, 18, 2.4), (23, 25, 3), (12, 28, 1.5), (25, 15, 1.5), (15, 6, 2.2)):
            canvas.fill(oval(x, y, size, size * 0.7), Color(0x82522A))
        if name == "grass":
            for color, drop in ((Color(0x744820), 2), (Color(0x58B840), 0)):
                edge = [(x / 2, 9 + drop + 1.5 * math.cos(x * math.pi / 16)) for x in range(-4, 69)]
                canvas.fill([(-2, -2), *edge, (34, -2)], color)
            canvas.box((-2, -2, 36, 5), Color(0x86DA58))
        save(canvas, name)
    canvas = sheet(32, 32)
    solid(canvas, [(9, 3.5), (29, 10.5), (9, 17.5)], 0xFF7466, 0xD62E2E, 0x80141E)
    canvas.box((6.5, 1, 2.6, 32), Color(0x39435C), 1.3)
    save(canvas, "flag")
    canvas = sheet(96, 44)
    canvas.box((2, 22, 92, 20), Color.white, 10)
    for x, y, radius in ((28, 24, 14), (49, 20, 18), (70, 26, 12)):
        canvas.fill(arc(x, y, radius), Color.white)
    save(canvas, "cloud")


def snake() -> None:
    """The snake's head, and a piece of its body."""
    canvas = sheet(36, 36)
    solid(canvas, arc(18, 18, 16.5), 0x6AA8FF, 0x3674E4, 0x1E4AA8)
    canvas.fill(arc(18, 18, 5), Color(255, 255, 255, 60))
    save(canvas, "examples/snake_body")
    canvas = sheet(52, 36)
    for side in (-1, 1):
        canvas.stroke([(42, 18), (47, 18), (50, 18 + side * 2.5)], Color(0xE43434), 1.5)
    solid(canvas, oval(26, 18, 18, 16), 0x5A9AFA, 0x4482EC, 0x1E4AA8)
    for side in (-1, 1):
        eye(canvas, 30, 18 + side * 7.5, 5)
        canvas.fill(arc(40, 18 + side * 3, 0.9), Color(0x1E4AA8))
    save(canvas, "examples/snake_head")


def machines() -> None:
    """The physics toy's wrecking ball, its rod, and the paddle."""
    canvas = sheet(60, 60)
    solid(canvas, arc(30, 30, 29), 0x8492AE, 0x2C3448, 0x1E232F)
    canvas.fill(oval(20, 16, 8, 4.5, -35), GLINT)
    save(canvas, "examples/weight")
    canvas = sheet(372, 16)
    canvas.box((6, 6, 332, 4), Color(0x39435C), 2)
    solid(canvas, arc(8, 8, 6), 0xDCE4F2, 0x8492AE, 0x1E232F)
    save(canvas, "examples/rod")
    canvas = sheet(150, 14)
    solid(canvas, rounded_box(0.8, 0.8, 148.4, 12.4, 3), 0xFF7466, 0xD62E2E, 0x80141E)
    solid(canvas, arc(75, 7, 3.6), 0xDCE4F2, 0x8492AE, 0x1E232F)
    save(canvas, "examples/paddle")


def backdrop(width: int, height: int, top: int, bottom: int) -> Canvas:
    """A gradient for a grid of this size."""
    canvas = Canvas(Image.new("RGBA", (width, height)))
    shade(canvas, rounded_box(-4, 0, width + 9, height + 4), Color(top), Color(bottom))
    return canvas


def ridge(canvas: Canvas, y: float, swing: float, length: float, color: int) -> None:
    """Fill everything below a wavy line."""
    width, height = canvas.image.size
    line = [
        (x, y + swing * (math.sin(x / length + y) + math.sin(x / length / 0.43) / 3))
        for x in range(-4, width + 8, 4)
    ]
    canvas.fill([(-4, height + 4), *line, (width + 8, height + 4)], Color(color))


def save_backdrop(canvas: Canvas, name: str) -> None:
    """Write sprites/examples/NAME.jpg."""
    path = Path(__file__).parent / "examples" / f"{name}.jpg"
    canvas.image.convert("RGB").save(path, quality=92, subsampling=0, optimize=True)


def sea() -> None:
    """Water with rays of light, weed and sand."""
    canvas, dice = backdrop(600, 360, 0x48C0E8, 0x125C9E), random.Random(4)

    def rays(other: Canvas) -> None:
        for x in (60, 190, 300, 450):
            ray: list[XY] = [(x, -20), (x + 36, -20), (x + 170, 360), (x + 70, 360)]
            other.fill(ray, Color(255, 255, 255, 24))

    canvas.image.alpha_composite(layer(canvas, rays, blur=9))
    ridge(canvas, 300, 12, 80, 0x14609A)
    for x in (28, 48, 70, 92, 400, 420, 520, 544, 568):
        height, phase = dice.randint(70, 170), dice.uniform(0, 6)
        spine = [(x + 7 * math.sin(up / 17 + phase), up) for up in range(0, height, 2)]
        left, right = (
            [(u + side * 7 * (1 - up / height) ** 0.5, 345 - up) for u, up in spine]
            for side in (-1, 1)
        )
        canvas.fill(left + right[::-1], Color(dice.choice((0x2AA876, 0x1E8E6C, 0x44BC7C))))
    ridge(canvas, 330, 5, 70, 0xE6D09A)
    for _ in range(16):
        size = dice.uniform(2, 6)
        pebble = oval(dice.uniform(0, 600), dice.uniform(341, 356), size, size * 0.6)
        canvas.fill(pebble, Color(0xC4AA74))
    for x, y, size in ((120, 210, 3), (128, 180, 4), (118, 140, 6), (480, 120, 4), (490, 80, 6)):
        canvas.stroke(arc(x, y, size), GLINT, 1.2)
    save_backdrop(canvas, "sea")


def hills() -> None:
    """Sky over distant hills, for one window and for a level of three."""
    for name, width in (("hills", 640), ("long_hills", 1920)):
        canvas = backdrop(width, 448, 0x6CB8F4, 0xEAF7FF)
        ridge(canvas, 270, 30, 75, 0xB2D8EE)
        ridge(canvas, 335, 22, 95, 0x9ED0CC)
        canvas.image = canvas.image.filter(ImageFilter.GaussianBlur(1))
        save_backdrop(canvas, name)


def crossing() -> None:
    """Frogger's rows of 40 px: a bank, three of river, a verge, four of road, a verge."""
    canvas, dice = backdrop(520, 400, 0x4C9E48, 0x4C9E48), random.Random(1)
    shade(canvas, rounded_box(-4, 40, 530, 120), Color(0x2C78D0), Color(0x3C98E4))
    canvas.box((-4, 160, 530, 40), Color(0x4C9E48))
    canvas.box((-4, 197, 530, 166), Color(0xB4BAC6))
    canvas.box((-4, 200, 530, 160), Color(0x424958))
    for y in (239, 279, 319):
        for x in range(8, 520, 40):
            canvas.box((x, y, 22, 2), Color(255, 255, 255, 150))
    for _ in range(36):
        ripple = (dice.randrange(520), dice.randrange(46, 154), dice.randint(10, 28), 2)
        canvas.box(ripple, Color(255, 255, 255, 44), 1)
    for top in (0, 160, 362):
        for x in range(6, 520, 34):
            flower = arc(x + dice.randrange(20), top + dice.randrange(7, 32), 1.8)
            canvas.fill(flower, Color(dice.choice((0xFFFFFF, 0xFFE270, 0x78C664, 0x78C664))))
    save_backdrop(canvas, "crossing")


if __name__ == "__main__":
    for draw in (fish, ant, frog, robot, ball, apple, star, crate, cars, log, landscape):
        draw()
    for draw in (snake, warehouse, blocks, machines, sea, hills, crossing):
        draw()
