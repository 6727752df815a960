"""What the framework knows about one hand, kept apart from the user's fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ._checks import inner
from ._order import SortType
from ._pack import Pack, card_state
from ._view import View

if TYPE_CHECKING:
    from ._card import Card
    from ._hand import Hand


class Pile:
    """A hand's cards, the last on top, and its view of them."""

    def __init__(self, hand: Hand, pack: Pack) -> None:
        self.hand, self.pack = hand, pack
        self.cards: list[Card] = []
        self.sort_type = SortType.SUITPRIORITY
        self.view = View(self)

    def at(self, index: int) -> Card | None:
        """The card at an index from 0."""
        return self.cards[index] if 0 <= index < len(self.cards) else None

    def own(self, card: Card | None) -> Card | None:
        """The very card if it is here, or else an equal one."""
        equal = [] if card is None else [c for c in self.cards if c == card_state(card).card]
        return min(equal, key=lambda c: c is not card, default=None)

    def fitting(self, card: Card) -> Card:
        """`card` itself, if this hand's deck has such a card."""
        self.pack.suit_id(card_state(card).suit)
        self.pack.rank_id(card_state(card).rank)
        return card

    def append(self, card: Card) -> None:
        """Put a card on top."""
        self.release(card)
        self.cards.append(card)
        card_state(card).pile = self

    def release(self, card: Card) -> None:
        """Let a card go, and leave its figure where it is."""
        self.cards[:] = [other for other in self.cards if other is not card]
        if card_state(card).pile is self:
            card_state(card).pile = None

    def remove(self, card: Card, do_draw: bool) -> None:
        """Let one of the cards go, and take it off the table."""
        self.release(card)
        self.view.clear(card)
        self.changed(do_draw)

    def transfer(self, card: Card, target_hand: Hand, do_draw: bool, *, wait: bool) -> None:
        """Slide a card into another hand, if it is here."""
        target = pile_of(target_hand)
        if own := self.own(card):
            self.view.transfer(target.fitting(own), target.view, do_draw, wait)

    def changed(self, do_draw: bool) -> Card | None:
        """Draw if asked to, and give the top card."""
        last = self.at(len(self.cards) - 1)
        if do_draw:
            self.view.draw(slowly=bool(self.cards))
        return last


def pile_of(hand: Hand) -> Pile:
    """The pile of a hand."""
    return cast(Pile, inner(hand, "Hand"))
