"""One card."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, overload

from ..advice._mistakes import JavaSpellingCheck
from ..values._location import LocationLike, to_cell, whole
from ..values._numbers import number
from . import _hand
from ._art import BACK, Dimension
from ._checks import checked
from ._deck import Deck
from ._figure import CardActor, Figure
from ._spots import Spot
from ._table import table_of

if TYPE_CHECKING:
    from ._hand import Hand


class SortType(Enum):
    """What counts first when cards are compared."""

    RANKPRIORITY = 0
    SUITPRIORITY = 1
    POINTPRIORITY = 2


class Card(JavaSpellingCheck):
    """A card, from its suit and rank or from its number. Cards with the same two are equal."""

    no_verso: ClassVar[bool] = False
    """While this is set, `set_verso` does nothing: for seeing all cards as you debug."""

    @overload
    def __init__(self, deck: Deck, card_number: int, /) -> None: ...
    @overload
    def __init__(self, deck: Deck, suit: Enum, rank: Enum, is_verso: bool = ...) -> None: ...
    def __init__(self, deck: Deck, suit: Any, rank: Any = None, is_verso: bool = False) -> None:
        self.__deck, self.__verso = checked(deck, Deck), bool(is_verso)
        if not (isinstance(suit, Enum) == isinstance(rank, Enum) == (rank is not None)):
            raise TypeError(
                "Write Card(deck, suit, rank) with Enum members, or Card(deck, number)."
            )
        if rank is None:
            suit = rank = whole(suit, "A card number")
        self.__suit_id, self.__rank_id = Deck.get_suit_id(deck, suit), Deck.get_rank_id(deck, rank)
        self.__suit = Deck.get_suit(deck, self.__suit_id)
        self.__rank = Deck.get_rank(deck, self.__rank_id)
        self.__hand: Hand | None = None
        self.__figure: Figure | None = None
        self.__cloned_at: Spot | None = None
        """How a clone's figure lies. Most clones are never shown, so it is made at first need."""

    def __getstate__(self) -> dict[str, object]:
        """A copy is not on the table, and is in a hand only if that is copied too."""
        return vars(self) | {"_Card__hand": None, "_Card__figure": None}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self.__suit is other.__suit and self.__rank is other.__rank

    def __hash__(self) -> int:
        return hash((self.__suit, self.__rank))

    def __lt__(self, other: Card) -> bool:
        return Card.compare_to(self, other) < 0 if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return "unknown" if self.__suit is None else f"{self.__suit.name}-{self.__rank.name}"

    def __repr__(self) -> str:
        return f"<Card {self}{', face down' if self.__verso else ''}>"

    def compare_to(self, other: Card) -> int:
        """-1 if this card sorts first, 1 if the other does, else 0: by its hand's sort type."""
        hand = self.__hand
        key = sort_key(SortType.SUITPRIORITY if hand is None else _hand.Hand.get_sort_type(hand))
        mine, others = key(self), key(other)
        return int(mine > others) - int(mine < others)

    def get_deck(self) -> Deck:
        """The deck that the card was made from."""
        return self.__deck

    def get_suit(self) -> Any:
        """The suit, a member of the deck's Enum; None for an unknown card."""
        return self.__suit

    def get_rank(self) -> Any:
        """The rank, a member of the deck's Enum; None for an unknown card."""
        return self.__rank

    def get_suit_id(self) -> int:
        """The suit's position; 0 is the strongest."""
        return self.__suit_id

    def get_rank_id(self) -> int:
        """The rank's position; 0 is the strongest."""
        return self.__rank_id

    def get_card_number(self) -> int:
        """The suit id times the number of ranks, plus the rank id; -1 for an unknown card."""
        if self.__suit is None:
            return BACK
        return self.__suit_id * Deck.get_number_of_ranks(self.__deck) + self.__rank_id

    def get_value(self) -> int:
        """The points, which are 0 in a deck without values."""
        points = self.__suit is not None and Deck.get_card_values(self.__deck, self.__suit)
        return points[self.__rank_id] if points else 0

    def get_hand(self) -> Hand | Any:
        """The hand that took the card last; None once it has left that, and while it slides."""
        return self.__hand

    def is_in_hand(self, hand: Hand) -> bool:
        """Whether the card is in any hand, and `hand` holds it or an equal one."""
        return self.__hand is not None and self in hand

    def remove_from_hand(self, do_draw: bool = True) -> None:
        """Leave the table and the hand that `get_hand` names, if there is one."""
        if self.__hand is not None:
            _hand.Hand._remove(self.__hand, self, do_draw)

    def get_card_actor(self) -> CardActor | Any:
        """The actor that shows the card; None before it is drawn, unless it is a clone."""
        if not self.__figure and self.__cloned_at:
            Card._new_figure(self, self.__cloned_at.scale, self.__cloned_at.angle)
        return self.__figure.state.actor if self.__figure else None

    def associate_actor(self, scale_factor: float, rotation_angle: float) -> CardActor | Any:
        """Give the card a new actor, face up, for you to add to a grid."""
        scale = number(scale_factor, "A scale factor", 0.01)
        return Card._new_figure(self, scale, number(rotation_angle, "An angle")).state.actor

    def get_rotation_angle(self) -> float:
        """How far the card is turned, in degrees clockwise."""
        return self.__spot().angle

    def get_scale_factor(self) -> float:
        """The factor by which the card is enlarged."""
        return self.__spot().scale

    def get_dimension(self) -> Dimension:
        """The `width` and `height` at that scale, in pixels."""
        picture = Deck._art(self.__deck).picture(Card.get_card_number(self), self.__spot().scale)
        return Dimension(picture.width, picture.height)

    def set_verso(self, is_verso: bool) -> None:
        """Turn the card face down (True) or face up. Does not wait for the flip."""
        if not self.no_verso and self.__suit is not None:
            self.__verso = bool(is_verso)
            if self.__figure:
                self.__figure.show_side(self.__verso)

    def is_verso(self) -> bool:
        """Whether the card lies face down."""
        return self.__verso

    def clone(self) -> Card:
        """An equal card with the same side up, angle and scale, in no hand and not on the table."""
        clone = Card._of_number(self.__deck, Card.get_card_number(self), self.__verso)
        clone.__cloned_at = self.__spot()
        return clone

    def clone_and_add(self, rotation_angle: float | None = None) -> Card:
        """A clone that lies on top of this card, if this is on the table. It shows its face."""
        clone, figure, spot = Card.clone(self), self.__figure, self.__spot()
        angle = spot.angle if rotation_angle is None else number(rotation_angle, "An angle")
        made = Card._new_figure(clone, spot.scale, angle)
        if figure and figure.is_on_grid():
            made.lay(table_of(figure.state.placed().grid), spot.cell)
        return clone

    def slide_to_target(
        self, target_location: LocationLike, slide_step: float = 10, blocking: bool = True
    ) -> None:
        """Slide a card that is in no hand, at `slide_step` pixels a cycle. Others stay put."""
        figure, cell = self.__figure, to_cell(target_location)
        if not (figure and figure.state.stage):
            raise RuntimeError(f"{self} is not on the table. Put it there with clone_and_add.")
        step, state = number(slide_step, "A slide step", 0), figure.state
        if step and self.__hand is None and state.sprite >= 0:
            table, spot = table_of(state.placed().grid), self.__spot()._replace(cell=cell)
            cycles = table.cycles_to(state, cell, step, blocking)
            table.fly(state, spot, cycles, True, blocking, lambda: None)

    def transfer(self, target_hand: Hand, do_draw: bool = True) -> None:
        """The `transfer` of the hand that `get_hand` names."""
        if self.__hand is not None:
            _hand.Hand.transfer(self.__hand, self, target_hand, do_draw)

    def transfer_non_blocking(self, target_hand: Hand, do_draw: bool = False) -> None:
        """The same without waiting."""
        if self.__hand is not None:
            _hand.Hand.transfer_non_blocking(self.__hand, self, target_hand, do_draw)

    # For the rest of the package, which calls them through the class, past any override.

    @staticmethod
    def _of_number(deck: Deck, number: int, verso: bool) -> Card:
        """A new card. With BACK for a number it is unknown: only a back, with no suit or rank."""
        card = Card(deck, max(number, 0))
        card.__verso = verso
        if number == BACK:
            card.__suit = card.__rank = None
            card.__suit_id = card.__rank_id = -1
        return card

    def _replace(self, old: Card) -> None:
        """Take over another card's figure, where it lies."""
        self.__figure, old.__figure = old.__figure, None
        if self.__figure:
            self.__figure.become(self, Card.get_card_number(self))

    def _set_side(self, verso: bool) -> None:
        """Choose the side that the next drawing shows."""
        self.__verso = verso

    def _set_hand(self, hand: Hand | None) -> None:
        self.__hand = hand

    def _figure(self) -> Figure | None:
        return self.__figure

    def _new_figure(self, scale: float, angle: float) -> Figure:
        art = Deck._art(self.__deck)
        self.__figure = Figure(self, art, Card.get_card_number(self), scale, angle)
        return self.__figure

    def __spot(self) -> Spot:
        if figure := self.__figure:
            return Spot(figure.state.cell, figure.state.direction, figure.scale)
        return self.__cloned_at or Spot((0, 0), 0.0, 1.0)


def sort_key(sort_type: SortType) -> Callable[[Card], Any]:
    """Puts the strongest card first, or by points the one with the fewest."""
    if checked(sort_type, SortType) is SortType.RANKPRIORITY:
        return lambda card: (Card.get_rank_id(card), Card.get_suit_id(card))
    return Card.get_value if sort_type is SortType.POINTPRIORITY else Card.get_card_number
