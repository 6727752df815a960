"""Draws the dungeon example's pixel art: `python -m actorgrid_sprites.make_dungeon`.

Each file is a sheet of frames in one row. The maps beside them are written in an editor.
"""

import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

FOLDER = Path(__file__).parent / "dungeon"
SIDE = 16
INK = "#17121f"
PALETTE = {
    **{"k": INK, "w": "#f4f4f8", "s": "#b9c4dc", "d": "#77819f", "f": "#f2c29b"},
    **{"r": "#e04545", "R": "#97283c", "b": "#4580e0", "B": "#2c4f9e", "n": "#7a4a2e"},
    **{"y": "#ffd94a", "Y": "#d9922b", "o": "#ff8a2b", "g": "#7bd957", "G": "#3f9b47"},
    **{"l": "#c9f7a1", "e": "#4b4560"},
}
KNIGHT = """
    .....rrr......
    ...rrRsss.....
    ..rR.swsss...w
    ..R.swsssss..w
    ....sdfkfkf..s
    ....sdfffff..s
    .....ddfff...s
    ...ssbbbbbs.YyY
    ...sdbbybbdsfn
    ...f.BbbbB...n
    .....nnynn....
"""
LEGS = {
    "stand": ".....dd.dd\n.....nn.nnn",
    "apart": "....dd...dd\n...nn.....nn",
    "close": "......ddd\n......nnnn",
}
SLIME = """
    ....gggg....
    ..ggllgggg..
    .gglgggggggg
    .glgwwggwwgg
    ggggwkggwkgg
    gggggggggggg
    Gggggkkkkggg
    GGggggggggGG
    .GGGGGGGGGG.
"""
COIN = """
    ..yyyy..
    .ywwyyY.
    ywyyYyyY
    ywyyYyyY
    yyyyYyyY
    yyyyYyyY
    .yyyyyY.
    ..YYYY..
"""
FLAMES = (
    "..o.\n.oo.\n.oyo\noyyo\noywo\n.oo.",
    ".o..\n.oo.\noyo.\noyyo\nowyo\n.oo.",
    "....\n.o.o\n.oo.\noyyo\noyyo\n.ww.",
)


def drawn(rows: str) -> Image.Image:
    """An image with a pixel for each letter."""
    lines = rows.split()
    image = Image.new("RGBA", (max(map(len, lines)), len(lines)))
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter != ".":
                ImageDraw.Draw(image).point((x, y), PALETTE[letter])
    return image


def figure(*parts: tuple[Image.Image, int, int], shadow: int = 0) -> Image.Image:
    """Parts at their places in a frame, with an outline, and a shadow of some width."""
    body, frame = (Image.new("RGBA", (SIDE, SIDE)) for _ in range(2))
    for part, x, y in parts:
        body.alpha_composite(part, (x, y))
    if shadow:
        ImageDraw.Draw(frame).ellipse((8 - shadow // 2, 13, 7 + shadow // 2, 15), (0, 0, 0, 90))
    for shift in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        frame.paste(INK, shift, body)
    frame.alpha_composite(body)
    return frame


def hero() -> list[Image.Image]:
    """Two frames of standing, and four of walking."""
    poses = (("stand", 2), ("stand", 3), ("apart", 2), ("close", 1), ("apart", 2), ("stand", 1))
    return [
        figure((drawn(LEGS[legs]), 0, min(top, 2) + 11), (drawn(KNIGHT), 0, top), shadow=12)
        for legs, top in poses
    ]


def slime() -> list[Image.Image]:
    """A hop."""
    shapes = ((12, 9, 0), (14, 7, 0), (12, 9, 1), (12, 10, 3), (12, 9, 1))
    return [
        figure((stretched(SLIME, w, h), 8 - w // 2, 14 - h - lift), shadow=14 - lift // 2 * 4)
        for w, h, lift in shapes
    ]


def coin() -> list[Image.Image]:
    """A turn."""
    return [figure((stretched(COIN, w, 8), 8 - w // 2, 3), shadow=6) for w in (8, 8, 6, 2, 6)]


def stretched(rows: str, width: int, height: int) -> Image.Image:
    """The same as `drawn`, in another size."""
    return drawn(rows).resize((width, height), Image.Resampling.NEAREST)


def stones(
    boxes: list[tuple[int, int, int, int]], joint: str, face: str, light: str
) -> Image.Image:
    """A tile of stones that are lit from above, with a few specks."""
    image = Image.new("RGBA", (SIDE, SIDE), joint)
    pen, rng = ImageDraw.Draw(image), random.Random(face)
    for left, top, right, bottom in boxes:
        pen.rectangle((left, top, right, bottom), face)
        pen.line((left, top, right, top), light)
    for color in (joint, light) * 2:
        pen.point((rng.randrange(SIDE), rng.randrange(SIDE)), color)
    return image


def floor() -> Image.Image:
    """Flagstones."""
    boxes = [(0, 0, 8, 6), (10, 0, 14, 6), (0, 8, 4, 14), (6, 8, 14, 14)]
    return stones(boxes, "#2c2638", "#383147", "#3f3850")


def wall_top() -> Image.Image:
    """A wall from above."""
    boxes = [(0, 0, 6, 6), (8, 0, 14, 6), (0, 8, 6, 14), (8, 8, 14, 14)]
    return stones(boxes, "#7c7496", "#8d86a8", "#9e98b8")


def wall_front() -> Image.Image:
    """Bricks below a wall's edge."""
    boxes = [(x - y % 8, y, x - y % 8 + 6, y + 2) for y in (4, 8, 12) for x in (0, 8, 16)]
    image = stones(boxes, "#3a2f4a", "#61537a", "#70628c")
    image.paste(wall_top().crop((0, 0, SIDE, 3)))
    ImageDraw.Draw(image).line((0, 2, SIDE, 2), "#b5b0cc")
    ImageDraw.Draw(image).line((0, 15, SIDE, 15), INK)
    return image


def tiles() -> list[Image.Image]:
    """Floor, moss, stairs, and a wall's top and front."""
    moss, stairs = floor(), floor()
    for x, y in ((3, 5), (5, 6), (4, 4), (11, 11), (12, 13), (10, 12)):
        ImageDraw.Draw(moss).line((x, y, x, y + 1), "#4a7a4f" if x % 2 else "#3a5f48")
    pen = ImageDraw.Draw(stairs)
    pen.rectangle((0, 0, 15, 15), "#09070d", PALETTE["Y"])
    for step, color in enumerate(("#d8d2e8", "#9e98b8", "#61537a", "#3a2f4a")):
        pen.rectangle((1 + 3 * step, 2 + 3 * step, 3 + 3 * step, 14), color)
    return [floor(), moss, stairs, wall_top(), wall_front()]


def torch() -> list[Image.Image]:
    """A flame that lights its wall."""
    frames = []
    for number, flame in enumerate(FLAMES):
        frame, glow = wall_front(), Image.new("L", (SIDE, SIDE))
        ImageDraw.Draw(glow).ellipse((2, 1, 13, 13), 90 + 15 * number)
        frame.paste(PALETTE["o"], mask=glow.filter(ImageFilter.GaussianBlur(1.5)))
        frame.alpha_composite(figure((drawn("YYYY\n.nn.\n.nn.\n.nn."), 6, 9)))
        frame.alpha_composite(drawn(flame), (6, 3))
        frames.append(frame)
    return frames


def slash() -> list[Image.Image]:
    """A sword's trail, once around three cells by three."""
    frames = []
    for number in range(6):
        frames.append(Image.new("RGBA", (3 * SIDE, 3 * SIDE)))
        tip, pen = 90 * number, ImageDraw.Draw(frames[-1])
        for behind, width, alpha in ((170, 2, 70), (110, 4, 150), (55, 6, 240)):
            if tip - behind < 330:
                pen.arc((3, 3, 44, 44), tip - behind, min(tip, 360), (225, 240, 255, alpha), width)
    return frames


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for make in (hero, slime, coin, tiles, torch, slash):
        row = make()
        sheet = Image.new("RGBA", (row[0].width * len(row), row[0].height))
        for index, image in enumerate(row):
            sheet.paste(image, (index * image.width, 0))
        sheet.save(FOLDER / f"{make.__name__}.png", optimize=True)
