"""Compares cards, and finds pairs and sequences among them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Any

from ._checks import checked
from ._pack import card_state

if TYPE_CHECKING:
    from ._card import Card

_MAX_SEQUENCES = 100_000


class SortType(Enum):
    """What counts first when cards are compared."""

    RANKPRIORITY = 0
    SUITPRIORITY = 1
    POINTPRIORITY = 2


def sort_key(sort_type: SortType) -> Callable[[Card], Any]:
    """Puts the strongest card first, or by points the one with the fewest."""
    keys: dict[SortType, Callable[[Card], Any]] = {
        SortType.RANKPRIORITY: lambda card: (_rank_id(card), card_state(card).suit_id),
        SortType.SUITPRIORITY: lambda card: card_state(card).number,
        SortType.POINTPRIORITY: lambda card: card_state(card).value(),
    }
    return keys[checked(sort_type, SortType)]


def _rank_id(card: Card) -> int:
    return card_state(card).rank_id


def by_rank(cards: list[Card]) -> list[Card]:
    """The cards by rank and then suit."""
    return sorted(cards, key=sort_key(SortType.RANKPRIORITY))


def of_a_kind(cards: list[Card], count: int) -> list[list[Card]]:
    """The cards of each rank that occurs exactly so often."""
    groups = (list(group) for _, group in itertools.groupby(by_rank(cards), _rank_id))
    return [group for group in groups if len(group) == count]


def sequences(cards: list[Card], length: int) -> list[list[Card]]:
    """Each way to take one card of every rank in a whole run of exactly a length from 3."""
    ids = range(max(map(_rank_id, cards), default=0) + 1)
    ranks = [by_rank([card for card in cards if _rank_id(card) == i]) for i in ids]
    runs = [list(run) for present, run in itertools.groupby(ranks, bool) if present]
    runs = [run for run in runs if len(run) == length >= 3]
    if sum(math.prod(map(len, run)) for run in runs) > _MAX_SEQUENCES:
        raise ValueError(f"There are over {_MAX_SEQUENCES:,} such sequences. Name a suit.")
    return [list(choice) for run in runs for choice in itertools.product(*run)]
