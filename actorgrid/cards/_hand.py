"""A list of cards that can lie on the table."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from ..runtime._mistakes import JavaSpellingCheck
from ..world._grid import GameGrid
from ..world._listeners import callbacks
from ..world._location import whole
from ._card import Card, checked_deck
from ._game import CardListener
from ._layouts import CardAlignment as _CardAlignment
from ._layouts import HandLayout, TargetArea, checked
from ._table import table_of
from ._view import View

if TYPE_CHECKING:
    from ._deck import Deck

_MAX_SEQUENCES = 100_000


class SortType(Enum):
    """What counts first when cards are compared."""

    RANKPRIORITY = 0
    SUITPRIORITY = 1
    POINTPRIORITY = 2


_SortType = SortType
_KEYS: dict[SortType, Callable[[Card], Any]] = {
    SortType.RANKPRIORITY: lambda card: (card.get_rank_id(), card.get_suit_id()),
    SortType.SUITPRIORITY: Card.get_card_number,
    SortType.POINTPRIORITY: Card.get_value,
}


class Hand(JavaSpellingCheck):
    """Cards in an order, the last on top. `len`, `for`, `in` and indexing work as on a list.

    `do_draw` says whether to call `draw` afterwards. What reorders the cards gives the new last.
    """

    SortType: TypeAlias = _SortType
    CardAlignment: TypeAlias = _CardAlignment

    def __init__(self, deck: Deck) -> None:
        self._deck = checked_deck(deck)
        self._cards: list[Card] = []
        self._view = View(self)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards.copy())  # So that a loop may remove or transfer cards.

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        return self._cards[index]

    def __repr__(self) -> str:
        return f"<Hand [{', '.join(map(str, self._cards))}]>"

    # Looking. "Card | Any" is a card or None, without a type checker's demand to test for that.

    def get(self, index: int) -> Card | Any:
        """The card at an index from 0, or None."""
        return self._cards[index] if 0 <= whole(index, "An index") < len(self._cards) else None

    def get_first(self) -> Card | Any:
        """The bottom card, or None."""
        return self.get(0)

    def get_last(self) -> Card | Any:
        """The top card, or None."""
        return self.get(len(self._cards) - 1)

    def get_card(self, card_number: int) -> Card | Any:
        """The hand's card with a number, or None."""
        wanted = whole(card_number, "A card number")
        return next((card for card in self._cards if card.get_card_number() == wanted), None)

    def get_card_list(self) -> list[Card]:
        """The hand's own list, not a copy."""
        return self._cards

    def get_number_of_cards(self) -> int:
        """The same as `len`."""
        return len(self._cards)

    def get_number_of_cards_with_suit(self, suit: Enum) -> int:
        """How many cards have a suit."""
        return len(self.get_cards_with_suit(suit))

    def get_number_of_cards_with_rank(self, rank: Enum) -> int:
        """How many cards have a rank."""
        return len(self.get_cards_with_rank(rank))

    def is_empty(self) -> bool:
        """Whether there is no card."""
        return not self._cards

    def get_score(self) -> int:
        """The sum of the cards' values."""
        return sum(card.get_value() for card in self._cards)

    def get_max_position(self, sort_type: _SortType) -> int:
        """The index of the strongest card, or of the one with the most points; -1 if empty."""
        best = max if sort_type is SortType.POINTPRIORITY else min
        keys = list(map(_KEYS[checked(sort_type, SortType)], self._cards))
        return keys.index(best(keys)) if keys else -1

    # Changing

    def insert(self, card: Card | int | Hand, do_draw: bool) -> bool:
        """Append a card, a new one by number, or a hand's cards; False if one was here already.

        The cards also stay in any hand that they are in.
        """
        given = [Card(self._deck, card)] if isinstance(card, int) else card
        cards = [self._fitting(c) for c in (given if isinstance(given, Iterable) else [given])]
        new = [c for c in dict.fromkeys(cards) if c not in self._cards]
        for each in new:
            self._append(each)
        self._changed(do_draw)
        return len(new) == len(cards)

    def remove(self, card: Card | int, do_draw: bool) -> bool:
        """Take a card, or the one at an index, off the table; False if there is none."""
        own = self.get(card) if isinstance(card, int) else self._own(card)
        if own:
            self._release(own)
            self._view.clear(own)
            self._changed(do_draw)
        return bool(own)

    def remove_first(self, do_draw: bool) -> None:
        """Remove the bottom card, if there is one."""
        self.remove(0, do_draw)

    def remove_last(self, do_draw: bool) -> None:
        """Remove the top card, if there is one."""
        self.remove(len(self._cards) - 1, do_draw)

    def remove_all(self, do_draw: bool) -> None:
        """Remove all cards."""
        for card in self:
            self.remove(card, False)
        self._changed(do_draw)

    def set_verso(self, is_verso: bool) -> None:
        """Turn all cards face down (True) or face up."""
        for card in self._cards:
            card.set_verso(is_verso)

    def sort(self, sort_type: _SortType, do_draw: bool) -> Card | Any:
        """Put the strongest card first, or by points the one with the fewest."""
        self._cards.sort(key=_KEYS[checked(sort_type, SortType)])
        return self._changed(do_draw)

    def reverse_sort(self, sort_type: _SortType, do_draw: bool) -> Card | Any:
        """Sort, and reverse."""
        self.sort(sort_type, False)
        return self.reverse(do_draw)

    def reverse(self, do_draw: bool) -> Card | Any:
        """Reverse the order."""
        self._cards.reverse()
        return self._changed(do_draw)

    def shift(self, forward: bool, do_draw: bool) -> Card | Any:
        """Bring the last card to the front, or else the first to the end."""
        self.cut(len(self._cards) - 1 if forward else 1, False)
        return self._changed(do_draw)

    def shuffle(self, do_draw: bool) -> Card | Any:
        """Put the cards in a random order."""
        random.shuffle(self._cards)
        return self._changed(do_draw)

    def cut(self, nb: int, do_draw: bool) -> None:
        """Send the first `nb` cards to the end, if that leaves any."""
        if whole(nb, "A count") > 0:
            self._cards[:] = self._cards[nb:] + self._cards[:nb]
        self._changed(do_draw)

    # Finding, by rank and then suit. get_ gives the hand's own cards, extract_ hands of copies.

    def get_cards_with_suit(self, suit: Enum) -> list[Card]:
        """The cards of a suit."""
        wanted = self._deck.get_suit_id(checked(suit, type(self._deck.get_suit(0))))
        return [card for card in self._by_rank() if card.get_suit_id() == wanted]

    def get_cards_with_rank(self, rank: Enum) -> list[Card]:
        """The cards of a rank."""
        wanted = self._deck.get_rank_id(checked(rank, type(self._deck.get_rank(0))))
        return [card for card in self._by_rank() if card.get_rank_id() == wanted]

    def get_pairs(self) -> list[list[Card]]:
        """The cards of each rank that the hand has exactly twice."""
        return self._of_a_kind(2)

    def get_trips(self) -> list[list[Card]]:
        """The cards of each rank that the hand has exactly three times."""
        return self._of_a_kind(3)

    def get_quads(self) -> list[list[Card]]:
        """The cards of each rank that the hand has exactly four times."""
        return self._of_a_kind(4)

    @overload
    def get_sequences(self, length: int, /) -> list[list[Card]]: ...
    @overload
    def get_sequences(self, suit: Enum, length: int, /) -> list[list[Card]]: ...
    def get_sequences(self, first: Any, length: int | None = None, /) -> list[list[Card]]:
        """The whole runs of exactly a length from 3: in one suit, or in every mix of suits."""
        cards = self._by_rank() if length is None else self.get_cards_with_suit(first)
        length = whole(first if length is None else length, "A sequence's length")
        ranks = [[c for c in cards if c.get_rank() is rank] for rank in self._deck._ranks]
        runs = [list(run) for present, run in itertools.groupby(ranks, bool) if present]
        runs = [run for run in runs if len(run) == length >= 3]
        if sum(math.prod(map(len, run)) for run in runs) > _MAX_SEQUENCES:
            raise ValueError(f"There are over {_MAX_SEQUENCES:,} such sequences. Name a suit.")
        return [list(choice) for run in runs for choice in itertools.product(*run)]

    def extract_cards_with_suit(self, suit: Enum) -> Hand:
        """Copies of the cards of a suit."""
        return self._copies(self.get_cards_with_suit(suit))

    def extract_cards_with_rank(self, rank: Enum) -> Hand:
        """Copies of the cards of a rank."""
        return self._copies(self.get_cards_with_rank(rank))

    def extract_pairs(self) -> list[Hand]:
        """Copies of `get_pairs`."""
        return list(map(self._copies, self.get_pairs()))

    def extract_trips(self) -> list[Hand]:
        """Copies of `get_trips`."""
        return list(map(self._copies, self.get_trips()))

    def extract_quads(self) -> list[Hand]:
        """Copies of `get_quads`."""
        return list(map(self._copies, self.get_quads()))

    @overload
    def extract_sequences(self, length: int, /) -> list[Hand]: ...
    @overload
    def extract_sequences(self, suit: Enum, length: int, /) -> list[Hand]: ...
    def extract_sequences(self, *args: Any) -> list[Hand]:
        """Copies of `get_sequences`."""
        return list(map(self._copies, self.get_sequences(*args)))

    # On the table

    def set_view(self, card_game: GameGrid, hand_layout: HandLayout) -> None:
        """Say where and how `draw` shows the cards."""
        self._view.table, self._view.layout = table_of(card_game), checked(hand_layout, HandLayout)

    def get_layout(self) -> HandLayout | Any:
        """The layout, or None."""
        return self._view.layout

    def draw(self) -> None:
        """Lay the cards out above all others. Without a view this does nothing."""
        self._view.draw()

    def put_on_top(self, card: Card) -> None:
        """Paint a card above its neighbours. The hand's order stays, and a stack ignores this."""
        if own := self._own(card):
            self._view.put_on_top(self._cards.index(own))

    def put_on_top_enabled(self, enabled: bool) -> None:
        """Let a left click do `put_on_top`, which is the default, or not."""
        self._view.lifts_on_click = enabled

    def add_card_listener(self, listener: object) -> None:
        """Have an object with some of `CardListener`'s methods called. One per hand."""
        self._view.listener = callbacks(listener, CardListener)

    def set_touch_enabled(self, enabled: bool) -> None:
        """Let the hand feel the mouse, except while a card slides out of it. Off at first."""
        self._view.touch_enabled = enabled

    def is_touch_enabled(self) -> bool:
        """What `set_touch_enabled` said last."""
        return self._view.touch_enabled

    # Transfers

    def set_target_area(self, target_area: TargetArea | None) -> None:
        """Say where cards that leave this hand slide to. With None: to their new hand."""
        self._view.area = None if target_area is None else checked(target_area, TargetArea)

    def get_target_area(self) -> TargetArea | None:
        """The target area, if there is one."""
        return self._view.area

    def transfer(self, card: Card, target_hand: Hand, do_draw: bool) -> None:
        """Slide a card into another hand and wait for it. One that is not here is ignored."""
        self._transfer(card, target_hand, do_draw, wait=True)

    def transfer_non_blocking(self, card: Card, target_hand: Hand, do_draw: bool = False) -> None:
        """The same without waiting. This hand's listener gets `at_target`."""
        self._transfer(card, target_hand, do_draw, wait=False)

    @staticmethod
    def random_batch_transfer(nb: int, source: Hand, target: Hand, do_draw: bool) -> None:
        """Move `nb` random cards, or all if there are fewer, at once and without `at_target`."""
        count = min(max(whole(nb, "A count"), 0), len(checked(source, Hand)))
        for card in random.sample(source._cards, count):
            source._release(checked(target, Hand)._fitting(card))
            target._append(card)
            if do_draw and target._view.layout:
                source._view.hand_over(card, target._view)
            else:
                source._view.clear(card)
        source._changed(do_draw)
        target._changed(do_draw)

    def _transfer(self, card: Card, target: Hand, do_draw: bool, *, wait: bool) -> None:
        checked(target, Hand)
        if own := self._own(card):
            self._view.transfer(target._fitting(own), target._view, do_draw, wait)

    def _fitting(self, card: Card) -> Card:
        """`card` itself, if this hand's deck has such a card."""
        if checked(card, Card)._deck is not self._deck:
            Card(self._deck, card.get_suit(), card.get_rank())
        return card

    def _own(self, card: Card | None) -> Card | None:
        """The very card if it is here, or else an equal one."""
        equal = [] if card is None else [c for c in self._cards if c == checked(card, Card)]
        return min(equal, key=lambda c: c is not card, default=None)

    def _append(self, card: Card) -> None:
        self._release(card)
        self._cards.append(card)
        card._hand = self

    def _release(self, card: Card) -> None:
        self._cards[:] = [other for other in self._cards if other is not card]
        if card._hand is self:
            card._hand = None

    def _changed(self, do_draw: bool) -> Card | None:
        last = self._cards[-1] if self._cards else None
        if do_draw:
            self._view.draw()
        return last

    def _by_rank(self) -> list[Card]:
        return sorted(self._cards, key=_KEYS[SortType.RANKPRIORITY])

    def _of_a_kind(self, count: int) -> list[list[Card]]:
        groups = (list(group) for _, group in itertools.groupby(self._by_rank(), Card.get_rank_id))
        return [group for group in groups if len(group) == count]

    def _copies(self, cards: list[Card]) -> Hand:
        hand = Hand(self._deck)
        for card in cards:
            hand._append(card.clone())
        return hand
