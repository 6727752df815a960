"""One card."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, overload

from ..runtime._mistakes import JavaSpellingCheck
from ._figure import CardActor, Figure
from ._layouts import Spot
from ._pack import CardState, pack_of

if TYPE_CHECKING:
    from ._deck import Deck
    from ._hand import Hand


class Card(JavaSpellingCheck):
    """A card, from its suit and rank or from its number. Cards with the same two are equal."""

    no_verso: ClassVar[bool] = False
    """Set this to have all cards drawn face up, while you look for a mistake."""

    @overload
    def __init__(self, deck: Deck, card_number: int, /) -> None: ...
    @overload
    def __init__(self, deck: Deck, suit: Enum, rank: Enum, is_verso: bool = ...) -> None: ...
    def __init__(self, deck: Deck, suit: Any, rank: Any = None, is_verso: bool = False) -> None:
        pack = pack_of(deck)
        if not (isinstance(suit, Enum) == isinstance(rank, Enum) == (rank is not None)):
            raise TypeError(
                "Write Card(deck, suit, rank) with Enum members, or Card(deck, number)."
            )
        ids = pack.ids(suit) if rank is None else (pack.suit_id(suit), pack.rank_id(rank))
        self.__inner = CardState(self, pack, *ids, bool(is_verso))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self.__inner.suit is other.__inner.suit and self.__inner.rank is other.__inner.rank

    def __hash__(self) -> int:
        return hash((self.__inner.suit, self.__inner.rank))

    def __str__(self) -> str:
        return f"{self.__inner.suit.name}-{self.__inner.rank.name}"

    def __repr__(self) -> str:
        return f"<Card {self}{', face down' if self.__inner.verso else ''}>"

    def get_suit(self) -> Any:
        """The suit, a member of the deck's Enum."""
        return self.__inner.suit

    def get_rank(self) -> Any:
        """The rank, a member of the deck's Enum."""
        return self.__inner.rank

    def get_suit_id(self) -> int:
        """The suit's position; 0 is the strongest."""
        return self.__inner.suit_id

    def get_rank_id(self) -> int:
        """The rank's position; 0 is the strongest."""
        return self.__inner.rank_id

    def get_card_number(self) -> int:
        """The suit id times the number of ranks, plus the rank id."""
        return self.__inner.number

    def get_value(self) -> int:
        """The points, which are 0 in a deck without values."""
        return self.__inner.value

    def get_hand(self) -> Hand | Any:
        """The hand that took the card last; None once it has left that, and while it slides."""
        return self.__inner.pile.hand if self.__inner.pile else None

    def get_card_actor(self) -> CardActor | Any:
        """The actor that shows the card; None before it is drawn."""
        return self.__inner.figure.state.actor if self.__inner.figure else None

    def get_rotation_angle(self) -> float:
        """How far the card is turned, in degrees clockwise."""
        return self.__inner.figure.state.direction if self.__inner.figure else 0.0

    def set_verso(self, is_verso: bool) -> None:
        """Turn the card face down (True) or face up. Does not wait for the flip."""
        self.__inner.turn(is_verso)

    def is_verso(self) -> bool:
        """Whether the card lies face down."""
        return self.__inner.verso

    def clone(self) -> Card:
        """An equal card with the same side up, in no hand and not on the table."""
        own = self.__inner
        return Card(own.pack.deck, own.suit, own.rank, own.verso)

    def clone_and_add(self, rotation_angle: float | None = None) -> Card:
        """A clone that lies on top of this card, if this is on the table."""
        clone, figure = Card.clone(self), self.__inner.figure
        if figure and not figure.state.removed:
            angle = figure.state.direction if rotation_angle is None else rotation_angle
            Figure(clone.__inner, figure.table, Spot(figure.state.cell, angle, figure.scale))
        return clone

    def transfer(self, target_hand: Hand, do_draw: bool = True) -> None:
        """The `transfer` of the hand that `get_hand` names."""
        if pile := self.__inner.pile:
            pile.transfer(self, target_hand, do_draw, wait=True)

    def transfer_non_blocking(self, target_hand: Hand, do_draw: bool = False) -> None:
        """The same without waiting."""
        if pile := self.__inner.pile:
            pile.transfer(self, target_hand, do_draw, wait=False)
