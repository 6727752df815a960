"""Draws the table of Bauernkrieg and Mau-Mau: felt, name plates, a banner and some tokens."""

import random
from pathlib import Path

from PIL import Image, ImageChops

from actorgrid import Color
from actorgrid.graphics._canvas import arc

from ._art import layer, save, shade, sheet
from .make_cards import GOLD, PALE_GOLD, color_of, sign

NIGHT = Color(8, 34, 26)


def felt() -> None:
    """Green cloth under a lamp."""
    canvas = sheet(602, 642)
    canvas.box((0, 0, 602, 642), Color(11, 70, 48))
    lamp = layer(canvas, lambda c: c.fill(arc(301, 316, 255), Color(30, 132, 86)), 80)
    canvas.image.alpha_composite(lamp)
    image = canvas.image.convert("RGB").resize((1204, 1284))
    noise = Image.frombytes("L", image.size, random.Random(1).randbytes(1204 * 1284))
    image = ImageChops.add(image, noise.point(lambda v: v // 32).convert("RGB"), offset=-4)
    image.save(Path(__file__).parent / "card_table" / "felt@2x.jpg", quality=80)


def plates() -> None:
    """For a name: plain, and lit for the player to move. Also the banner of the result."""
    for name, width, height, rim in (
        ("plate_0", 144, 46, None),
        ("plate_1", 144, 46, GOLD),
        ("banner", 380, 104, GOLD),
    ):
        canvas, box = sheet(width + 20, height + 20), (10, 10, width, height)
        if rim:
            glow = GOLD if name == "plate_1" else Color.black
            canvas.image.alpha_composite(layer(canvas, lambda c: c.box(box, glow, 12), 4))  # noqa: B023
            canvas.box(box, rim, 12)
            canvas.box((12, 12, width - 4, height - 4), NIGHT, 10)
        else:
            canvas.box(box, Color(*NIGHT[:3], 150), 12)
        save(canvas, f"card_table/{name}")


def tokens() -> None:
    """The mark of an empty place, the keyboard's pointer, the seal of a war, and the suits."""
    canvas = sheet(71, 96)
    canvas.box((1, 1, 69, 94), Color(0, 0, 0, 36), 6, Color(255, 255, 255, 50))
    save(canvas, "card_table/place")
    canvas = sheet(28, 18)
    canvas.fill([(14, 1), (27, 17), (1, 17)], NIGHT)
    shade(canvas, [(14, 3.4), (23.8, 15.5), (4.2, 15.5)], PALE_GOLD, GOLD)
    save(canvas, "card_table/pointer")
    canvas = sheet(104, 104)
    star = (1j ** (i / 8) * (51 - 7 * (i % 2)) for i in range(32))
    shade(canvas, [(52 + p.real, 52 + p.imag) for p in star], PALE_GOLD, GOLD)
    shade(canvas, arc(52, 52, 41), Color(214, 48, 58), Color(140, 18, 34))
    save(canvas, "card_table/seal")
    for index, suit in enumerate(("clubs", "hearts", "spades", "diamonds")):
        canvas = sheet(52, 52)
        canvas.fill(arc(26, 26, 25.5), GOLD)
        canvas.fill(arc(26, 26, 23), Color(255, 254, 250))
        canvas.fill(sign(suit, 26, 26, 29), color_of(suit))
        save(canvas, f"card_table/suit_{index}")


if __name__ == "__main__":
    plates()
    tokens()
    felt()
