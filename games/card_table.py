"""What lies on a card table besides the cards. The table is a grid's left 600 x 640 pixels."""

from enum import Enum
from typing import TypeVar

from actorgrid import Actor, Color, Font, GameGrid, Location, Panel, TextActor, get_language
from actorgrid.cards import Deck, Hand, HandLayout, StackLayout, show_cards

A = TypeVar("A", bound=Actor)

WIDTH, HEIGHT = 600, 640
GOLD, PALE = Color(252, 214, 110), Color(200, 226, 210)

Suit = Enum("Suit", "CLUBS HEARTS SPADES DIAMONDS")
Rank = Enum("Rank", "ACE KING QUEEN JACK TEN NINE EIGHT SEVEN SIX")
GermanRank = Enum("GermanRank", "ASS KOENIG DAME BUBE ZEHN NEUN ACHT SIEBEN SECHS")


class Token(Actor):
    """A picture on the felt, under the cards."""


class Words(TextActor):
    """A centred line of text."""

    def __init__(self, color: Color, size: int, room: int, style: int = Font.BOLD) -> None:
        font = Font("SansSerif", style, size)
        super().__init__("", color, None, font, align="center", max_width=room)


class Felt(Actor):
    """The cloth, and what has been put on it. Make it first, so that it lies under all else."""

    def __init__(self, grid: GameGrid, ranks: int) -> None:
        super().__init__("sprites/card_table/felt.jpg")
        grid.add_actor(self, (WIDTH // 2, HEIGHT // 2))
        self.ranks = ranks
        self.hands: list[Hand] = []
        self.things: list[Actor] = []
        for layer in (Token(), Words(PALE, 12, 1)):  # A class lies above those that came before.
            self.put(layer, (0, 0))
        self.clear()

    def clear(self) -> None:
        """Take everything off. The next cards have the letters of the player's language."""
        show_cards(dict.fromkeys(self.hands, 0), 0)
        for thing in self.things:
            thing.remove_self()
        self.hands, self.things = [], []
        self.deck = Deck(Suit, list(GermanRank if get_language() == "de" else Rank)[: self.ranks])

    def put(self, thing: A, place: Location | tuple[int, int]) -> A:
        """Add an actor that goes at the next `clear`."""
        self.game_grid.add_actor(thing, place)
        self.things.append(thing)
        return thing

    def hand(self, layout: HandLayout, scale: float = 1) -> Hand:
        """An empty hand. A stack's place is marked on the cloth."""
        self.hands.append(hand := Hand(self.deck))
        layout.set_scale_factor(scale)
        hand.set_view(self.game_grid, layout)
        if isinstance(layout, StackLayout):
            mark = self.put(Token("sprites/card_table/place.png"), hand.get_hand_location())
            mark.set_scale(scale)
        return hand


class Plate:
    """A player's name with a line below it. It is lit while it is that player's turn."""

    def __init__(self, felt: Felt, place: Location) -> None:
        self.ground = felt.put(Token("sprites/card_table/plate.png", 2), place)
        self.name = felt.put(Words(Color.white, 14, 138), (place.x, place.y - 9))
        self.note = felt.put(Words(PALE, 13, 138, Font.PLAIN), (place.x, place.y + 10))

    def write(self, name: str, note: str, lit: bool) -> None:
        """Show how the player stands."""
        self.name.set_text(name)
        self.note.set_text(note)
        self.ground.show(int(lit))


class Sign(Actor):
    """Words on a picture, above the cards in the middle of the table."""

    class Line(Words):
        """A class of its own, so that it can be lifted alone."""

    def __init__(self, felt: Felt, picture: str, y: int = HEIGHT // 2) -> None:
        super().__init__(picture)
        room = self.get_width() - 24
        self.headline = felt.put(self.Line(GOLD, 23, room), (0, 0))
        self.note = felt.put(self.Line(PALE, 15, room, Font.PLAIN), (WIDTH // 2, y + 20))
        felt.put(self, (WIDTH // 2, y)).write("")

    def write(self, headline: str, note: str = "") -> None:
        """Fade in, or without a headline vanish."""
        self.headline.set_text(headline)
        self.headline.set_location((WIDTH // 2, self.get_y() - 14 * bool(note)))
        self.note.set_text(note)
        for actor in (self, self.headline, self.note):
            Panel.show_if(headline, actor)
            actor.set_opacity(bool(headline), 250 if headline else 0)
        if headline:
            self.game_grid.set_paint_order(self.Line, Sign)
