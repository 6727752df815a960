"""Decks, hands and layouts for card games, in the manner of Java's JCardGame."""

from ._hand import Hand  # First, since a card and a deck refer to its module.

# isort: split
from ._card import Card
from ._deck import Deck
from ._drawn_hand import CardAdapter, CardListener
from ._figure import CardActor
from ._game import CardCover, CardGame
from ._layouts import (
    CardOrientation,
    ColumnLayout,
    FanLayout,
    HandLayout,
    RowLayout,
    StackLayout,
    TargetArea,
)
from ._seats import Seat, seats_around
from ._views import show_cards

__all__ = [
    "Card",
    "CardActor",
    "CardAdapter",
    "CardCover",
    "CardGame",
    "CardListener",
    "CardOrientation",
    "ColumnLayout",
    "Deck",
    "FanLayout",
    "Hand",
    "HandLayout",
    "RowLayout",
    "Seat",
    "StackLayout",
    "TargetArea",
    "seats_around",
    "show_cards",
]
