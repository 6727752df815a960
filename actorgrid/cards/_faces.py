"""The faces and the back of a deck that brings no art."""

from functools import lru_cache

from PIL import Image

from ..graphics._canvas import Canvas
from ..graphics._files import OUR_SPRITES
from ..graphics._fonts import shortened, text_width
from ..graphics._pictures import Picture, painted
from ..values._awt import Color, Font

CLASSIC_SIZE = (71, 96)

_PAPER, _EDGE = Color(255, 254, 250), Color(150, 152, 158)
_RED, _BLACK = Color(200, 24, 44), Color(26, 28, 40)
_INKS = (_RED, Color(36, 84, 176), Color(20, 122, 76), Color(186, 106, 0), Color(122, 52, 160))


def _by_name(**meanings: str) -> dict[str, str]:
    return {name: meaning for meaning, names in meanings.items() for name in names.split()}


_SUITS = _by_name(
    spades="SPADES SPADE PIK",
    hearts="HEARTS HEART HERZ",
    diamonds="DIAMONDS DIAMOND KARO",
    clubs="CLUBS CLUB KREUZ TREFF",
)
_FIGURES = _by_name(
    ace="ACE ASS AS", king="KING KOENIG KÖNIG", queen="QUEEN DAME", jack="JACK KNAVE BAUER BUBE"
)
_NUMBERS = {"FÜNF": 5} | {
    name: number
    for names in (
        "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN",
        "ZWEI DREI VIER FUENF SECHS SIEBEN ACHT NEUN ZEHN",
    )
    for number, name in enumerate(names.split(), 2)
}
# For each number, the heights of the pips in both outer columns and in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def is_suit_name(name: str) -> bool:
    """Whether this is one of the French suits."""
    return name.upper() in _SUITS


def back(size: tuple[int, int]) -> Picture:
    """A patterned back."""

    def paint(canvas: Canvas) -> None:
        card = _Blank(canvas.image)
        card.stamp("back", 0, 0, card.width - 8, card.height - 8)

    return painted(*size, paint)


def face(size: tuple[int, int], suit_name: str, rank_name: str, suit_id: int) -> Picture:
    """A French-suited face as far as the names are known, and otherwise a lettered one."""
    suit, figure = _SUITS.get(suit_name.upper()), _FIGURES.get(rank_name.upper())
    number = _NUMBERS.get(rank_name.upper())
    ink = _RED if suit in ("hearts", "diamonds") else _BLACK if suit else _INKS[suit_id % 5]
    index = str(number) if number else rank_name[0].upper() if figure else rank_name[:2].title()

    def paint(canvas: Canvas) -> None:
        card = _Blank(canvas.image)
        left, top = 7.5 - card.width / 2, 10 - card.height / 2
        for _ in range(2):
            card.write(index, left, top, ink, 13, 11)
            if suit:
                card.stamp(suit, left, top + 11, 8, 8)
            else:
                card.write(suit_name[:2].title(), left, top + 11, ink, 8, 11)
            card.turn_round()
        if suit and number:
            outer, middle = _PIPS[number]
            for x, heights in ((-14, outer), (0, middle), (14, outer)):
                for y in heights:
                    card.stamp(suit, x, y * (card.height / 2 - 18), 13, 13, upside_down=y > 0)
        elif suit and figure == "ace":
            card.stamp(suit, 0, 0, 37, 37)
        elif suit and figure:
            card.stamp(f"{suit}_{figure}", 0, 0, 45, 80)
        else:
            card.write(str(number or rank_name.title()), 0, -7, ink, 26, 56)
            if suit:
                card.stamp(suit, 0, 15, 17, 17)
            else:
                card.write(suit_name.title(), 0, 13, ink, 12, 50)

    return painted(*size, paint)


class _Blank:
    """An empty card. Places count from its middle, in pixels of a card of the classic size."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.scale = min(image.width / CLASSIC_SIZE[0], image.height / CLASSIC_SIZE[1])
        self.width, self.height = image.width / self.scale, image.height / self.scale
        image.paste(_paper(image.size, self.scale))

    def stamp(
        self, name: str, x: float, y: float, width: float, height: float, upside_down: bool = False
    ) -> None:
        # A size as odd or even as the card's can be centred exactly.
        w, h = (
            max(2 * round((side * self.scale - full % 2) / 2) + full % 2, 1)
            for side, full in zip((width, height), self.image.size, strict=True)
        )
        left = (self.image.width - w) // 2 + round(x * self.scale)
        top = (self.image.height - h) // 2 + round(y * self.scale)
        art = _art(name, (w, h))
        self.image.alpha_composite(art.rotate(180) if upside_down else art, (left, top))

    def write(self, text: str, x: float, y: float, ink: Color, size: int, room: float) -> None:
        text = text.replace("_", " ").strip()
        fitting = size * room / max(text_width(text, Font("SansSerif", Font.BOLD, size)), room)
        font = Font("SansSerif", Font.BOLD, max(round(fitting), 6))
        x, y = x + self.width / 2, y + self.height / 2
        Canvas(self.image, self.scale).label(shortened(text, font, room + 2), x, y, ink, font, 0.5)

    def turn_round(self) -> None:
        self.image.paste(self.image.rotate(180))


@lru_cache(maxsize=8)
def _paper(size: tuple[int, int], scale: float) -> Image.Image:
    """It has no shadow, which would add up in a stack."""
    image = Image.new("RGBA", size)
    rim = max(round(scale * 0.6), 1)
    Canvas(image).box((0, 0, *size), _EDGE, 5 * scale)
    Canvas(image).box((rim, rim, size[0] - 2 * rim, size[1] - 2 * rim), _PAPER, 5 * scale - rim)
    return image


@lru_cache(maxsize=64)
def _art(name: str, size: tuple[int, int]) -> Image.Image:
    with Image.open(OUR_SPRITES / "cards" / f"{name}@4x.png") as file:
        image: Image.Image = file.resize(size, Image.Resampling.LANCZOS)
    return image
