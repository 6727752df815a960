"""Decks, hands and layouts for card games, in the manner of Java's JCardGame."""

from ._card import Card
from ._deck import Deck
from ._figure import CardActor
from ._game import CardAdapter, CardCover, CardGame, CardListener
from ._hand import Hand
from ._layouts import (
    CardOrientation,
    ColumnLayout,
    FanLayout,
    HandLayout,
    RowLayout,
    StackLayout,
    TargetArea,
)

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
    "StackLayout",
    "TargetArea",
]
