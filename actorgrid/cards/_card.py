"""One card."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, overload

from ..world._state import state_of
from ._layouts import Spot
from ._table import CardActor, table_of

if TYPE_CHECKING:
    from ._deck import Deck
    from ._hand import Hand


class Card:
    """A card, from its suit and rank or from its number. Cards with the same two are equal."""

    no_verso: ClassVar[bool] = False
    """Set this to have all cards drawn face up, while you look for a mistake."""

    @overload
    def __init__(self, deck: Deck, card_number: int, /) -> None: ...
    @overload
    def __init__(self, deck: Deck, suit: Enum, rank: Enum, is_verso: bool = ...) -> None: ...
    def __init__(self, deck: Deck, suit: Any, rank: Any = None, is_verso: bool = False) -> None:
        self._deck = checked_deck(deck)
        if not (isinstance(suit, Enum) == isinstance(rank, Enum) == (rank is not None)):
            raise TypeError(
                "Write Card(deck, suit, rank) with Enum members, or Card(deck, number)."
            )
        self._suit_id = deck.get_suit_id(suit)
        self._rank_id = deck.get_rank_id(suit if rank is None else rank)
        self._verso = bool(is_verso)
        self._hand: Hand | None = None
        self._actor: CardActor | None = None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self.get_suit() is other.get_suit() and self.get_rank() is other.get_rank()

    def __hash__(self) -> int:
        return hash((self.get_suit(), self.get_rank()))

    def __str__(self) -> str:
        return f"{self.get_suit().name}-{self.get_rank().name}"

    def __repr__(self) -> str:
        return f"<Card {self}{', face down' if self._verso else ''}>"

    def get_suit(self) -> Any:
        """The suit, a member of the deck's Enum."""
        return self._deck._suits[self._suit_id]

    def get_rank(self) -> Any:
        """The rank, a member of the deck's Enum."""
        return self._deck._ranks[self._rank_id]

    def get_suit_id(self) -> int:
        """The suit's position; 0 is the strongest."""
        return self._suit_id

    def get_rank_id(self) -> int:
        """The rank's position; 0 is the strongest."""
        return self._rank_id

    def get_card_number(self) -> int:
        """The suit id times the number of ranks, plus the rank id."""
        return self._suit_id * len(self._deck._ranks) + self._rank_id

    def get_value(self) -> int:
        """The points, which are 0 in a deck without values."""
        return self._deck._values[self.get_card_number()]

    def get_hand(self) -> Hand | Any:
        """The hand that took the card last; None once it has left that, and while it slides."""
        return self._hand

    def get_card_actor(self) -> CardActor | Any:
        """The actor that shows the card; None before it is drawn."""
        return self._actor

    def get_rotation_angle(self) -> float:
        """How far the card is turned, in degrees clockwise."""
        return self._actor.get_direction() if self._actor else 0.0

    def set_verso(self, is_verso: bool) -> None:
        """Turn the card face down (True) or face up. Does not wait for the flip."""
        self._verso = bool(is_verso)
        if self._actor:
            self._actor._show_side()

    def is_verso(self) -> bool:
        """Whether the card lies face down."""
        return self._verso

    def clone(self) -> Card:
        """An equal card with the same side up, in no hand and not on the table."""
        return Card(self._deck, self.get_suit(), self.get_rank(), self._verso)

    def clone_and_add(self, rotation_angle: float | None = None) -> Card:
        """A clone that lies on top of this card, if this is on the table."""
        clone, actor = self.clone(), self._actor
        if actor and not actor.is_removed():
            state = state_of(actor)
            angle = state.direction if rotation_angle is None else rotation_angle
            CardActor(clone, table_of(actor.game_grid), Spot(state.cell, angle, actor._scale))
        return clone

    def transfer(self, target_hand: Hand, do_draw: bool) -> None:
        """The `transfer` of the hand that `get_hand` names."""
        if self._hand is not None:
            self._hand.transfer(self, target_hand, do_draw)

    def transfer_non_blocking(self, target_hand: Hand, do_draw: bool = False) -> None:
        """The same without waiting."""
        if self._hand is not None:
            self._hand.transfer_non_blocking(self, target_hand, do_draw)


def checked_deck(deck: Deck) -> Deck:
    """`deck` itself, if it is one."""
    if not hasattr(deck, "_art"):
        raise TypeError(f"A Deck object belongs here, as in Deck(Suit, Rank), not {deck!r}.")
    return deck
