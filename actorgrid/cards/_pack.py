"""What the framework knows about a deck and its cards, kept apart from the user's fields."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, cast

from ..values._location import whole
from ._art import Art
from ._checks import inner

if TYPE_CHECKING:
    from ._card import Card
    from ._deck import Deck
    from ._figure import Figure
    from ._layouts import Spot
    from ._pile import Pile


class Dimension(NamedTuple):
    """A size in pixels."""

    width: int
    height: int


@dataclass(frozen=True, eq=False)
class Pack:
    """A deck's suits and ranks by id, its points by suit, and its pictures by card number."""

    deck: Deck
    suits: list[Enum]
    ranks: list[Enum]
    values: Callable[[Enum], object] | None
    art: Art

    def __len__(self) -> int:
        return len(self.suits) * len(self.ranks)

    def points(self, suit: Enum) -> list[int] | None:
        """A suit's points by rank id. Asked for each time, since they may follow the trumps."""
        if self.values is None:
            return None
        if not isinstance(given := self.values(suit), Iterable):
            raise TypeError(f"Card values for {suit.name} are a list, one per rank, not {given!r}.")
        if len(points := list(given)) < len(self.ranks):
            raise ValueError(
                f"{suit.name} has {len(points)} card values. Give {len(self.ranks)}, one per rank."
            )
        return points

    def suit_id(self, suit: object) -> int:
        """The position of a suit."""
        return _position(self.suits, suit, "suit")

    def rank_id(self, rank: object) -> int:
        """The position of a rank."""
        return _position(self.ranks, rank, "rank")

    def ids(self, card_number: int) -> tuple[int, int]:
        """The suit id and the rank id of a card number."""
        return divmod(below(len(self), card_number, "A card number"), len(self.ranks))


class CardState:
    """Which card it is, which side is up, and where it lies."""

    def __init__(self, card: Card, pack: Pack, suit_id: int, rank_id: int, verso: bool) -> None:
        self.card, self.pack, self.verso = card, pack, verso
        self.suit_id, self.rank_id = suit_id, rank_id
        self.suit, self.rank = pack.suits[suit_id], pack.ranks[rank_id]
        self.number = suit_id * len(pack.ranks) + rank_id
        self.pile: Pile | None = None
        self.figure: Figure | None = None
        self.cloned_at: Spot | None = None
        """How a clone's figure lies. Most clones are never shown, so it is made at first need."""

    def value(self) -> int:
        """The points that the card is worth now."""
        points = self.pack.points(self.suit)
        return points[self.rank_id] if points else 0

    def turn(self, verso: bool) -> None:
        """Lie face down, or face up."""
        if self.card.no_verso:
            return
        self.verso = bool(verso)
        if self.figure:
            self.figure.show_side()


def pack_of(deck: Deck) -> Pack:
    """What a deck is made of."""
    return cast(Pack, inner(deck, "Deck"))


def card_state(card: Card) -> CardState:
    """The state of a card."""
    return cast(CardState, inner(card, "Card"))


def below(limit: int, number: int, what: str) -> int:
    """`number` as an int, if it is from 0 up to a limit."""
    if not 0 <= whole(number, what) < limit:
        raise ValueError(f"{what} of this deck is 0 to {limit - 1}, not {number}.")
    return whole(number, what)


def _position(members: list[Enum], wanted: object, what: str) -> int:
    for position, member in enumerate(members):
        if member is wanted:  # An IntEnum would equal one of the other Enum.
            return position
    names = ", ".join(map(str, members))
    raise ValueError(f"{wanted!r} is no {what} of this deck. Use one of {names}.")
