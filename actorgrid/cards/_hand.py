"""A list of cards that can lie on the table."""

from __future__ import annotations

import copy
import itertools
import math
import random
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import partial
from typing import Any, Self, TypeAlias, overload

from ..advice._callbacks import callbacks
from ..advice._mistakes import JavaSpellingCheck, warn
from ..values._location import Location, whole
from ..world._grid import GameGrid
from ._card import Card, sort_key
from ._card import SortType as _SortType
from ._checks import checked
from ._deck import Deck
from ._drawn_hand import CardListener, DrawnHand, own_card
from ._layouts import CardAlignment as _CardAlignment
from ._layouts import FanLayout, HandLayout, TargetArea
from ._table import table_of

_MAX_SEQUENCES = 100_000
_BY_RANK = sort_key(_SortType.RANKPRIORITY)


class Hand(JavaSpellingCheck):
    """Cards in an order, the last on top. `len`, `for`, `in` and indexing work as on a list.

    `do_draw` says whether to call `draw` afterwards. What reorders the cards gives the new last.
    """

    SortType: TypeAlias = _SortType
    CardAlignment: TypeAlias = _CardAlignment

    def __init__(self, deck: Deck) -> None:
        self.__deck, self.__sort_type = checked(deck, Deck), _SortType.SUITPRIORITY
        self.__cards: list[Card] = []
        self.__drawn = DrawnHand(self.__cards, deck)

    def __getstate__(self) -> tuple[dict[str, object], list[Card]]:
        """A copy is not on the table. A card may be in several hands, but names only one."""
        own = [card for card in self.__cards if Card.get_hand(card) is self]
        return vars(self) | {"_Hand__drawn": None}, own

    def __setstate__(self, state: tuple[dict[str, object], list[Card]]) -> None:
        vars(self).update(state[0])
        self.__drawn = DrawnHand(self.__cards, self.__deck)
        for card in state[1]:
            Card._set_hand(card, self)

    def __copy__(self) -> Self:
        """With copies of the cards, or else playing one would move it on the real table."""
        twin, cards = object.__new__(type(self)), list(map(copy.copy, self.__cards))
        Hand.__setstate__(twin, (vars(self) | {"_Hand__cards": cards}, cards))
        return twin

    def __len__(self) -> int:
        return len(self.__cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.__cards.copy())  # So that a loop may remove or transfer cards.

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        return self.__cards[index]

    def __repr__(self) -> str:
        return f"<Hand [{', '.join(map(str, self.__cards))}]>"

    def __str__(self) -> str:
        return "\n".join(f"{n}: {card}" for n, card in enumerate(self.__cards, 1)) or "Empty"

    # Looking. "Card | Any" is a card or None, without a type checker's demand to test for that.

    def get(self, index: int) -> Card | Any:
        """The card at an index from 0, or None."""
        index = whole(index, "An index")
        return self.__cards[index] if 0 <= index < len(self.__cards) else None

    def get_first(self) -> Card | Any:
        """The bottom card, or None."""
        return self.__cards[0] if self.__cards else None

    def get_last(self) -> Card | Any:
        """The top card, or None."""
        return self.__cards[-1] if self.__cards else None

    @overload
    def get_card(self, card_number: int) -> Card | Any: ...
    @overload
    def get_card(self, suit: Enum, rank: Enum, /) -> Card | Any: ...
    def get_card(self, card_number: Any, rank: Enum | None = None) -> Card | Any:
        """The hand's card with a number, or with a suit and rank; else None."""
        if rank is not None:
            return own_card(self.__cards, Card(self.__deck, card_number, rank))
        wanted = whole(card_number, "A card number")
        return next((card for card in self.__cards if Card.get_card_number(card) == wanted), None)

    def get_card_list(self) -> list[Card]:
        """The hand's own list, not a copy."""
        return self.__cards

    def get_number_of_cards(self) -> int:
        """The same as `len`."""
        return len(self.__cards)

    def get_number_of_cards_with_suit(self, suit: Enum | None) -> int:
        """How many cards have a suit."""
        return len(Hand.get_cards_with_suit(self, suit))

    def get_number_of_cards_with_rank(self, rank: Enum | None) -> int:
        """How many cards have a rank."""
        return len(Hand.get_cards_with_rank(self, rank))

    def is_empty(self) -> bool:
        """Whether there is no card."""
        return not self.__cards

    def get_score(self) -> int:
        """The sum of the cards' values."""
        return sum(Card.get_value(card) for card in self.__cards)

    def get_max_position(self, sort_type: _SortType) -> int:
        """The index of the strongest card, or of the one with the most points; -1 if empty."""
        best = max if sort_type is _SortType.POINTPRIORITY else min
        keys = list(map(sort_key(sort_type), self.__cards))
        return keys.index(best(keys)) if keys else -1

    # Changing

    @overload
    def insert(self, card: Card | int | Hand, do_draw: bool = ...) -> bool: ...
    @overload
    def insert(self, suit: Enum, rank: Enum, do_draw: bool = ..., /) -> bool: ...
    def insert(self, card: Any, do_draw: Any = True, *more: Any) -> bool:
        """Append a card, a hand's cards or a new card; False if an equal one was here already.

        A new card is named by its number, or by suit and rank. Cards also stay in their old hand.
        """
        if isinstance(do_draw, Enum):
            card, do_draw = Card(self.__deck, card, do_draw), next(iter(more), True)
        given = [Card(self.__deck, card)] if isinstance(card, int) else card
        cards = [self.__fitting(c) for c in (given if isinstance(given, Iterable) else [given])]
        new = [c for c in dict.fromkeys(cards) if c not in self.__cards]
        for each in new:
            Hand._append(self, each)
        self.__changed(do_draw and bool(new))
        return len(new) == len(cards)

    def remove(self, card: Card | int, do_draw: bool = True) -> bool:
        """Take a card, or the one at an index, off the table; False if there is none."""
        own = Hand.get(self, card) if isinstance(card, int) else own_card(self.__cards, card)
        if own:
            Hand._remove(self, own, do_draw)
        return bool(own)

    def remove_first(self, do_draw: bool = True) -> Card | Any:
        """Remove the bottom card and give it, or None."""
        card = Hand.get_first(self)
        Hand.remove(self, 0, do_draw)
        return card

    def remove_last(self, do_draw: bool = True) -> Card | Any:
        """Remove the top card and give it, or None."""
        card = Hand.get_last(self)
        Hand.remove(self, len(self.__cards) - 1, do_draw)
        return card

    def remove_all(self, do_draw: bool = True) -> None:
        """Remove all cards."""
        for card in self.__cards.copy():
            Hand.remove(self, card, False)
        self.__changed(do_draw)

    def set_verso(self, is_verso: bool) -> None:
        """Turn all cards face down (True) or face up."""
        for card in self.__cards:
            Card.set_verso(card, is_verso)

    def sort(self, sort_type: _SortType, do_draw: bool = True) -> Card | Any:
        """Put the strongest card first, or by points the one with the fewest."""
        self.__cards.sort(key=sort_key(sort_type))
        self.__sort_type = sort_type
        return self.__changed(do_draw)

    def set_sort_type(self, sort_type: _SortType) -> None:
        """Say how the hand's cards compare with `<` and `compare_to`, until the next `sort`."""
        self.__sort_type = checked(sort_type, _SortType)

    def get_sort_type(self) -> _SortType:
        """The sort type that was set or used last; SUITPRIORITY at first."""
        return self.__sort_type

    def reverse_sort(self, sort_type: _SortType, do_draw: bool = True) -> Card | Any:
        """Sort, and reverse."""
        Hand.sort(self, sort_type, False)
        return Hand.reverse(self, do_draw)

    def reverse(self, do_draw: bool = True) -> Card | Any:
        """Reverse the order."""
        self.__cards.reverse()
        return self.__changed(do_draw)

    def shift(self, forward: bool, do_draw: bool = True) -> Card | Any:
        """Bring the last card to the front, or else the first to the end."""
        Hand.cut(self, len(self.__cards) - 1 if forward else 1, False)
        return self.__changed(do_draw)

    def shuffle(self, do_draw: bool = True) -> Card | Any:
        """Put the cards in a random order."""
        random.shuffle(self.__cards)
        return self.__changed(do_draw)

    def cut(self, nb: int, do_draw: bool = True) -> None:
        """Send the first `nb` cards to the end, if that leaves any."""
        if 0 < whole(nb, "A count") < len(self.__cards):
            self.__cards[:] = self.__cards[nb:] + self.__cards[:nb]
            self.__changed(do_draw)

    # Finding, by rank and then suit. get_ gives the hand's own cards, extract_ hands of copies.

    def get_cards_with_suit(self, suit: Enum | None) -> list[Card]:
        """The cards of a suit. None, as for "no trumps", has none."""
        if suit is None:
            return []
        wanted = Deck.get_suit_id(self.__deck, checked(suit, type(Deck.get_suit(self.__deck, 0))))
        return sorted((c for c in self.__cards if Card.get_suit_id(c) == wanted), key=_BY_RANK)

    def get_cards_with_rank(self, rank: Enum | None) -> list[Card]:
        """The cards of a rank. None has none."""
        if rank is None:
            return []
        wanted = Deck.get_rank_id(self.__deck, checked(rank, type(Deck.get_rank(self.__deck, 0))))
        return sorted((c for c in self.__cards if Card.get_rank_id(c) == wanted), key=_BY_RANK)

    def get_pairs(self) -> list[list[Card]]:
        """The cards of each rank that the hand has exactly twice."""
        return [rank for rank in _ranks(self.__cards) if len(rank) == 2]

    def get_trips(self) -> list[list[Card]]:
        """The cards of each rank that the hand has exactly three times."""
        return [rank for rank in _ranks(self.__cards) if len(rank) == 3]

    def get_quads(self) -> list[list[Card]]:
        """The cards of each rank that the hand has exactly four times."""
        return [rank for rank in _ranks(self.__cards) if len(rank) == 4]

    @overload
    def get_sequences(self, length: int, /) -> list[list[Card]]: ...
    @overload
    def get_sequences(self, suit: Enum, length: int, /) -> list[list[Card]]: ...
    def get_sequences(self, first: Any, length: int | None = None, /) -> list[list[Card]]:
        """The whole runs of exactly a length from 3: in one suit, or in every mix of suits."""
        cards = self.__cards if length is None else Hand.get_cards_with_suit(self, first)
        return _sequences(cards, whole(first if length is None else length, "A sequence's length"))

    def extract_cards_with_suit(self, suit: Enum | None) -> Hand:
        """Copies of the cards of a suit."""
        return self.__copies(Hand.get_cards_with_suit(self, suit))

    def extract_cards_with_rank(self, rank: Enum | None) -> Hand:
        """Copies of the cards of a rank."""
        return self.__copies(Hand.get_cards_with_rank(self, rank))

    def extract_pairs(self) -> list[Hand]:
        """Copies of `get_pairs`."""
        return list(map(self.__copies, Hand.get_pairs(self)))

    def extract_trips(self) -> list[Hand]:
        """Copies of `get_trips`."""
        return list(map(self.__copies, Hand.get_trips(self)))

    def extract_quads(self) -> list[Hand]:
        """Copies of `get_quads`."""
        return list(map(self.__copies, Hand.get_quads(self)))

    @overload
    def extract_sequences(self, length: int, /) -> list[Hand]: ...
    @overload
    def extract_sequences(self, suit: Enum, length: int, /) -> list[Hand]: ...
    def extract_sequences(self, *args: Any) -> list[Hand]:
        """Copies of `get_sequences`."""
        return list(map(self.__copies, Hand.get_sequences(self, *args)))

    # On the table

    def set_view(self, card_game: GameGrid, hand_layout: HandLayout) -> None:
        """Say where and how `draw` shows the cards."""
        self.__drawn.layout, self.__drawn.table = (
            checked(hand_layout, HandLayout),
            table_of(card_game),
        )

    def get_layout(self) -> HandLayout | Any:
        """The layout, or None."""
        return self.__drawn.layout

    def get_hand_location(self) -> Location | Any:
        """The layout's location, or a fan's centre; None without a view."""
        if isinstance(layout := self.__drawn.layout, FanLayout):
            return FanLayout.get_center(layout)
        return layout and HandLayout.get_hand_location(layout)

    def draw(self) -> None:
        """Lay the cards out above all others. Without a view this only warns."""
        if not self.__drawn.layout:
            warn("This hand cannot be drawn yet. Call set_view(game, layout) first.")
        self.__drawn.draw()

    def put_on_top(self, card: Card) -> None:
        """Paint a card above its neighbours. The hand's order stays, and a stack ignores this."""
        self.__drawn.put_on_top(card)

    def put_on_top_enabled(self, enabled: bool) -> None:
        """Let a left click do `put_on_top`, which is the default, or not."""
        self.__drawn.lifts_on_click = enabled

    def add_card_listener(self, listener: object) -> None:
        """Have an object with some of `CardListener`'s methods called. One per hand."""
        self.__drawn.listener = callbacks(listener, CardListener)

    def set_touch_enabled(self, enabled: bool) -> None:
        """Let the hand feel the mouse, except while a card slides out of it. Off at first."""
        self.__drawn.touch_enabled = enabled

    def is_touch_enabled(self) -> bool:
        """What `set_touch_enabled` said last."""
        return self.__drawn.touch_enabled

    # Transfers

    def set_target_area(self, target_area: TargetArea | None) -> None:
        """Say where cards that leave this hand slide to. With None: to their new hand."""
        self.__drawn.area = None if target_area is None else checked(target_area, TargetArea)

    def get_target_area(self) -> TargetArea | None:
        """The target area, if there is one."""
        return self.__drawn.area

    def transfer(self, card: Card, target_hand: Hand, do_draw: bool = True) -> None:
        """Slide a card into another hand and wait for it. One that is not here is ignored."""
        self.__transfer(card, target_hand, do_draw, wait=True)

    def transfer_non_blocking(self, card: Card, target_hand: Hand, do_draw: bool = False) -> None:
        """The same without waiting. This hand's listener gets `at_target`."""
        self.__transfer(card, target_hand, do_draw, wait=False)

    @staticmethod
    def random_batch_transfer(nb: int, source: Hand, target: Hand, do_draw: bool = True) -> None:
        """Move `nb` random cards, or all if there are fewer, at once and without `at_target`."""
        giver, taker = checked(source, Hand), checked(target, Hand)
        for _ in range(min(whole(nb, "A count"), len(giver.__cards))):
            card = giver.__cards[random.randrange(len(giver.__cards))]
            giver.__release(taker.__fitting(card))
            Hand._append(taker, card)
            if do_draw and taker.__drawn.layout:
                taker.__drawn.adopt(card)
            else:
                giver.__drawn.clear(card)
        giver.__changed(do_draw and nb > 0)
        taker.__changed(do_draw and nb > 0)

    # For the rest of the package, which calls them through the class, past any override.

    def _drawn(self) -> DrawnHand:
        return self.__drawn

    def _append(self, card: Card) -> None:
        """Put a card on top."""
        self.__release(card)
        self.__cards.append(card)
        Card._set_hand(card, self)

    def _remove(self, card: Card, do_draw: bool) -> None:
        """Let one of the cards go, and take it off the table."""
        self.__release(card)
        self.__drawn.clear(card)
        self.__changed(do_draw)

    def __fitting(self, card: Card) -> Card:
        """`card` itself, if this hand's deck has such a card."""
        if (suit := Card.get_suit(checked(card, Card))) is not None:
            Deck.get_card_number(self.__deck, suit, Card.get_rank(card))
        return card

    def __release(self, card: Card) -> None:
        """Let a card go, and leave its figure where it is."""
        self.__cards[:] = [other for other in self.__cards if other is not card]
        if Card.get_hand(card) is self:
            Card._set_hand(card, None)

    def __transfer(self, card: Card, target: Hand, do_draw: bool, *, wait: bool) -> None:
        drawn = checked(target, Hand).__drawn
        if own := own_card(self.__cards, card):
            give, take = partial(self.__release, own), partial(Hand._append, target, own)
            self.__drawn.transfer(target.__fitting(own), drawn, do_draw, wait, give, take)

    def __changed(self, do_draw: bool) -> Card | Any:
        """Draw if asked to, and give the top card."""
        last = Hand.get_last(self)
        if do_draw:
            self.__drawn.draw(slowly=bool(self.__cards))
        return last

    def __copies(self, cards: list[Card]) -> Hand:
        hand = Hand(self.__deck)
        for card in cards:
            Hand._append(hand, Card.clone(card))
        return hand


def _ranks(cards: list[Card]) -> list[list[Card]]:
    """The cards of each rank id, by suit."""
    ids = range(max(map(Card.get_rank_id, cards), default=0) + 1)
    return [sorted((c for c in cards if Card.get_rank_id(c) == i), key=_BY_RANK) for i in ids]


def _sequences(cards: list[Card], length: int) -> list[list[Card]]:
    """Each way to take one card of every rank in a whole run of exactly a length from 3."""
    runs = [list(run) for present, run in itertools.groupby(_ranks(cards), bool) if present]
    runs = [run for run in runs if len(run) == length >= 3]
    if sum(math.prod(map(len, run)) for run in runs) > _MAX_SEQUENCES:
        raise ValueError(f"There are over {_MAX_SEQUENCES:,} such sequences. Name a suit.")
    return [list(choice) for run in runs for choice in itertools.product(*run)]
