"""What cards there are."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, overload

from ..advice._callbacks import callback
from ..advice._mistakes import JavaSpellingCheck, warn
from ..values._location import whole
from ._art import Art
from ._card import Card
from ._faces import is_suit_name
from ._hand import Hand
from ._pack import Dimension, Pack, below
from ._pile import pile_of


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
        points = None if values is None else callback(values, Deck.CardValues)
        names = [[member.name for member in group] for group in (suits, ranks, stems)]
        if all(map(is_suit_name, names[1])):
            warn("These ranks look like suits. The suits come first: Deck(Suit, Rank).")
        program = sys._getframe(1).f_globals.get("__file__")
        art = Art(names[0], names[1], names[2], cover, program)
        self.__inner = Pack(self, suits, ranks, points, art)
        self.__cards: list[list[Card]] = []

    def __repr__(self) -> str:
        return f"<Deck of {len(self.__inner.suits)} suits and {len(self.__inner.ranks)} ranks>"

    def get_suit(self, suit_id: int) -> Any:
        """The suit with an id."""
        return self.__inner.suits[below(len(self.__inner.suits), suit_id, "A suit id")]

    def get_rank(self, rank_id: int) -> Any:
        """The rank with an id."""
        return self.__inner.ranks[below(len(self.__inner.ranks), rank_id, "A rank id")]

    def get_suit_id(self, suit: Enum | int) -> int:
        """The id of a suit, or of a card number's suit."""
        if isinstance(suit, int) and not isinstance(suit, Enum):
            return self.__inner.ids(suit)[0]
        return self.__inner.suit_id(suit)

    def get_rank_id(self, rank: Enum | int) -> int:
        """The id of a rank, or of a card number's rank."""
        if isinstance(rank, int) and not isinstance(rank, Enum):
            return self.__inner.ids(rank)[1]
        return self.__inner.rank_id(rank)

    def get_number_of_suits(self) -> int:
        """How many suits there are."""
        return len(self.__inner.suits)

    def get_number_of_ranks(self) -> int:
        """How many cards each suit has."""
        return len(self.__inner.ranks)

    def get_number_of_cards(self) -> int:
        """How many cards there are."""
        return len(self.__inner)

    def get_card_number(self, suit: Enum, rank: Enum) -> int:
        """The suit id times the number of ranks, plus the rank id."""
        return self.__inner.suit_id(suit) * len(self.__inner.ranks) + self.__inner.rank_id(rank)

    def get_card_values(self, suit: Enum) -> list[int] | Any:
        """The points of a suit's cards by rank id; None in a deck without values."""
        return self.__inner.points(self.__inner.suits[self.__inner.suit_id(suit)])

    def get_card_dimension(self) -> Dimension:
        """The `width` and `height` of the back, in pixels."""
        return Dimension(*self.__inner.art.size)

    def get_cards(self) -> list[list[Card]]:
        """One card of each, by suit id and rank id. Always the same ones, and never dealt."""
        if not self.__cards:
            suits, ranks = self.__inner.suits, self.__inner.ranks
            self.__cards = [[Card(self, suit, rank) for rank in ranks] for suit in suits]
        return self.__cards

    def to_hand(self, shuffle: bool = True) -> Hand:
        """A hand of new cards, one of each."""
        return Deck.dealing_out(self, 0, 0, shuffle)[0]

    def dealing_out(
        self, nb_players: int, nb_cards_per_player: int, shuffle: bool = True
    ) -> list[Hand]:
        """A hand of new cards for each player, and one more with the rest."""
        players, each = whole(nb_players, "A count"), whole(nb_cards_per_player, "A count")
        numbers = list(range(len(self.__inner)))
        if min(players, each) < 0 or players * max(each, 1) > len(numbers):
            raise ValueError(
                f"Cannot deal {each} cards each to {players} players from {len(numbers)} cards."
            )
        if shuffle:
            random.shuffle(numbers)
        hands = [Hand(self) for _ in range(players + 1)]
        for index, number in enumerate(numbers):
            hand = hands[min(index // each, players) if each else players]
            pile_of(hand).append(Card(self, number))
        return hands


def _members(given: Any, what: str) -> list[Enum]:
    members = list(given) if isinstance(given, Iterable) else []
    if not members or not all(isinstance(member, Enum) for member in members):
        raise TypeError(f'The {what} are an Enum, like Enum("Suit", "HERZ PIK"), not {given!r}.')
    if len(set(members)) < len(members):
        raise ValueError(f"Name each of the {what} only once.")
    return members
