"""What cards there are."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, overload

from ..world._listeners import callback
from ..world._location import whole
from ._art import Art
from ._card import Card
from ._hand import Hand


class Deck:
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
        sprite_names: Iterable[Enum],
        cover: str,
        values: object = ...,
        /,
    ) -> None: ...
    def __init__(
        self, suits: Any, ranks: Any, cover: Any = "cover", values: Any = None, *more: Any
    ) -> None:
        self._suits, self._ranks = _members(suits, "suits"), _members(ranks, "ranks")
        stems = self._suits
        if isinstance(values, str):
            stems, cover, values = _members(cover, "sprite names"), values, next(iter(more), None)
        if not isinstance(cover, str):
            raise TypeError(f'The cover is the name of the back, such as "cover", not {cover!r}.')
        if len(stems) != len(self._suits):
            raise ValueError(f"Give one sprite name for each of the {len(self._suits)} suits.")
        self._values = [points for suit in self._suits for points in self._points(values, suit)]
        names = [[member.name for member in group] for group in (self._suits, self._ranks, stems)]
        program = sys._getframe(1).f_globals.get("__file__")
        self._art = Art(names[0], names[1], names[2], cover, program)

    def __repr__(self) -> str:
        return f"<Deck of {len(self._suits)} suits and {len(self._ranks)} ranks>"

    def get_suit(self, suit_id: int) -> Any:
        """The suit with an id."""
        return self._suits[_below(len(self._suits), suit_id, "A suit id")]

    def get_rank(self, rank_id: int) -> Any:
        """The rank with an id."""
        return self._ranks[_below(len(self._ranks), rank_id, "A rank id")]

    def get_suit_id(self, suit: Enum | int) -> int:
        """The id of a suit, or of a card number's suit."""
        if isinstance(suit, int) and not isinstance(suit, Enum):
            return _below(len(self._values), suit, "A card number") // len(self._ranks)
        return _position(self._suits, suit, "suit")

    def get_rank_id(self, rank: Enum | int) -> int:
        """The id of a rank, or of a card number's rank."""
        if isinstance(rank, int) and not isinstance(rank, Enum):
            return _below(len(self._values), rank, "A card number") % len(self._ranks)
        return _position(self._ranks, rank, "rank")

    def to_hand(self, shuffle: bool = True) -> Hand:
        """A hand of new cards, one of each."""
        return self.dealing_out(0, 0, shuffle)[0]

    def dealing_out(
        self, nb_players: int, nb_cards_per_player: int, shuffle: bool = True
    ) -> list[Hand]:
        """A hand of new cards for each player, and one more with the rest."""
        players, each = whole(nb_players, "A count"), whole(nb_cards_per_player, "A count")
        numbers = list(range(len(self._values)))
        if min(players, each) < 0 or players * max(each, 1) > len(numbers):
            raise ValueError(
                f"Cannot deal {each} cards each to {players} players from {len(numbers)} cards."
            )
        if shuffle:
            random.shuffle(numbers)
        hands = [Hand(self) for _ in range(players + 1)]
        for index, number in enumerate(numbers):
            hands[min(index // each, players) if each else players]._append(Card(self, number))
        return hands

    def _points(self, values: object, suit: Enum) -> list[int]:
        if values is None:
            return [0] * len(self._ranks)
        if isinstance(values, dict | list | tuple):
            raise TypeError("Card values are a function of the suit: lambda suit: [11, 4, ...].")
        points = list(callback(values, Deck.CardValues)(suit))
        if len(points) < len(self._ranks):
            raise ValueError(
                f"{suit.name} has {len(points)} card values. Give {len(self._ranks)}, one per rank."
            )
        return points[: len(self._ranks)]


def _members(given: Any, what: str) -> list[Enum]:
    members = list(given) if isinstance(given, Iterable) else []
    if not members or not all(isinstance(member, Enum) for member in members):
        raise TypeError(f'The {what} are an Enum, like Enum("Suit", "HERZ PIK"), not {given!r}.')
    if len(set(members)) < len(members):
        raise ValueError(f"Name each of the {what} only once.")
    return members


def _position(members: list[Enum], wanted: object, what: str) -> int:
    for position, member in enumerate(members):
        if member is wanted:  # An IntEnum would equal one of the other Enum.
            return position
    names = ", ".join(map(str, members))
    raise ValueError(f"{wanted!r} is no {what} of this deck. Use one of {names}.")


def _below(limit: int, number: int, what: str) -> int:
    if not 0 <= whole(number, what) < limit:
        raise ValueError(f"{what} of this deck is 0 to {limit - 1}, not {number}.")
    return whole(number, what)
