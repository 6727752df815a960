"""What cards there are."""

from __future__ import annotations

import copy
import random
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any, overload

from ..advice._callbacks import callback
from ..advice._mistakes import JavaSpellingCheck, warn
from ..values._location import whole
from . import _card, _hand
from ._art import Art, Dimension
from ._faces import is_suit_name

if TYPE_CHECKING:
    from ._card import Card
    from ._hand import Hand


class Deck(JavaSpellingCheck):
    """Every rank in every suit. Ids are positions in the two Enums, and 0 is the strongest.

    `values(suit)` gives the points by rank id. Faces are files such as sprites/herz0.gif and
    the back is sprites/COVER.gif; without such files the deck draws its own.
    """

    class CardValues:
        """For a deck whose cards are worth points."""

        def values(self, suit: Any) -> Sequence[int]:
            """The points of a suit's cards, by rank id."""
            raise NotImplementedError

    @overload
    def __init__(
        self, suits: Iterable[Enum], ranks: Iterable[Enum], cover: str = ..., values: object = ...
    ) -> None: ...
    @overload
    def __init__(
        self,
        suits: Iterable[Enum],
        ranks: Iterable[Enum],
        sprite_names: Iterable[Enum] | None,
        cover: str,
        values: object = ...,
        /,
    ) -> None: ...
    def __init__(
        self, suits: Any, ranks: Any, cover: Any = "cover", values: Any = None, *more: Any
    ) -> None:
        suits, ranks = _members(suits, "suits"), _members(ranks, "ranks")
        stems = suits
        if isinstance(values, str):
            stems = suits if cover is None else _members(cover, "sprite names")
            cover, values = values, next(iter(more), None)
        if not isinstance(cover, str):
            raise TypeError(f'The cover is the name of the back, such as "cover", not {cover!r}.')
        if len(stems) != len(suits):
            raise ValueError(f"Give one sprite name for each of the {len(suits)} suits.")
        if isinstance(values, dict | list | tuple):
            raise TypeError("Card values are a function of the suit: lambda suit: [11, 4, ...].")
        self.__suits, self.__ranks = suits, ranks
        self.__points = (
            None if values is None else _Points(callback(values, Deck.CardValues), suits)
        )
        names = [[member.name for member in group] for group in (suits, ranks, stems)]
        if all(map(is_suit_name, names[1])):
            warn("These ranks look like suits. The suits come first: Deck(Suit, Rank).")
        program = sys._getframe(1).f_globals.get("__file__")
        self.__art = Art(names[0], names[1], names[2], cover, program)
        self.__cards: list[list[Card]] = []

    def __repr__(self) -> str:
        return f"<Deck of {len(self.__suits)} suits and {len(self.__ranks)} ranks>"

    def get_suit(self, suit_id: int) -> Any:
        """The suit with an id."""
        return self.__suits[_below(len(self.__suits), suit_id, "A suit id")]

    def get_rank(self, rank_id: int) -> Any:
        """The rank with an id."""
        return self.__ranks[_below(len(self.__ranks), rank_id, "A rank id")]

    def get_suit_id(self, suit: Enum | int) -> int:
        """The id of a suit, or of a card number's suit."""
        if isinstance(suit, int) and not isinstance(suit, Enum):
            return self.__ids(suit)[0]
        return _position(self.__suits, suit, "suit")

    def get_rank_id(self, rank: Enum | int) -> int:
        """The id of a rank, or of a card number's rank."""
        if isinstance(rank, int) and not isinstance(rank, Enum):
            return self.__ids(rank)[1]
        return _position(self.__ranks, rank, "rank")

    def get_number_of_suits(self) -> int:
        """How many suits there are."""
        return len(self.__suits)

    def get_number_of_ranks(self) -> int:
        """How many cards each suit has."""
        return len(self.__ranks)

    def get_number_of_cards(self) -> int:
        """How many cards there are."""
        return len(self.__suits) * len(self.__ranks)

    def get_card_number(self, suit: Enum, rank: Enum) -> int:
        """The suit id times the number of ranks, plus the rank id."""
        suit_id = _position(self.__suits, suit, "suit")
        return suit_id * len(self.__ranks) + _position(self.__ranks, rank, "rank")

    def get_card_values(self, suit: Enum) -> list[int] | Any:
        """The points of a suit's cards by rank id; None in a deck without values."""
        _position(self.__suits, suit, "suit")
        if not self.__points:
            return None
        if not isinstance(given := self.__points.of(suit), Iterable):
            raise TypeError(f"Card values for {suit.name} are a list, one per rank, not {given!r}.")
        if len(points := list(given)) < (ranks := len(self.__ranks)):
            raise ValueError(
                f"{suit.name} has {len(points)} card values. Give {ranks}, one per rank."
            )
        return points

    def get_card_dimension(self) -> Dimension:
        """The `width` and `height` of the back, in pixels."""
        return self.__art.size

    def get_cards(self) -> list[list[Card]]:
        """One card of each, by suit id and rank id. Always the same ones, and never dealt."""
        if not self.__cards:
            self.__cards = [[_card.Card(self, s, r) for r in self.__ranks] for s in self.__suits]
        return self.__cards

    def to_hand(self, shuffle: bool = True) -> Hand:
        """A hand of new cards, one of each."""
        return Deck.dealing_out(self, 0, 0, shuffle)[0]

    def dealing_out(
        self, nb_players: int, nb_cards_per_player: int, shuffle: bool = True
    ) -> list[Hand]:
        """A hand of new cards for each player, and one more with the rest."""
        players, each = whole(nb_players, "A count"), whole(nb_cards_per_player, "A count")
        numbers = list(range(Deck.get_number_of_cards(self)))
        if min(players, each) < 0 or players * max(each, 1) > len(numbers):
            raise ValueError(
                f"Cannot deal {each} cards each to {players} players from {len(numbers)} cards."
            )
        if shuffle:
            random.shuffle(numbers)
        hands = [_hand.Hand(self) for _ in range(players + 1)]
        for index, number in enumerate(numbers):
            hand = hands[min(index // each, players) if each else players]
            _hand.Hand._append(hand, _card.Card(self, number))
        return hands

    def _art(self) -> Art:
        return self.__art

    def __ids(self, card_number: int) -> tuple[int, int]:
        number = _below(Deck.get_number_of_cards(self), card_number, "A card number")
        return divmod(number, len(self.__ranks))


@dataclass
class _Points:
    """A suit's points by rank id. Asked for each time, since they may follow the trumps."""

    of: Callable[[Enum], object]
    suits: list[Enum]

    def __deepcopy__(self, memo: dict[int, object]) -> _Points:
        """Share the function, which often belongs to a window, unless its owner is copied too."""
        copied = id(getattr(self.of, "__self__", self)) in memo
        return _Points(copy.deepcopy(self.of, memo), self.suits) if copied else self

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Keep the points as they are now, since a lambda cannot be pickled."""
        return _Points, ({suit: self.of(suit) for suit in self.suits}.get, self.suits)


def _below(limit: int, number: int, what: str) -> int:
    if not 0 <= whole(number, what) < limit:
        raise ValueError(f"{what} of this deck is 0 to {limit - 1}, not {number}.")
    return whole(number, what)


def _position(members: list[Enum], wanted: object, what: str) -> int:
    for position, member in enumerate(members):
        if member is wanted:  # An IntEnum would equal one of the other Enum.
            return position
    names = ", ".join(map(str, members))
    raise ValueError(f"{wanted!r} is no {what} of this deck. Use one of {names}.")


def _members(given: Any, what: str) -> list[Enum]:
    members = list(given) if isinstance(given, Iterable) else []
    if not members or not all(isinstance(member, Enum) for member in members):
        raise TypeError(f'The {what} are an Enum, like Enum("Suit", "HERZ PIK"), not {given!r}.')
    if len(set(members)) < len(members):
        raise ValueError(f"Name each of the {what} only once.")
    return members
