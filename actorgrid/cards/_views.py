"""Makes hands show a view: works out which card has gone where, and sends it there."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from ..values._location import whole
from ..values._numbers import duration
from ._art import BACK
from ._card import Card
from ._checks import checked
from ._deck import Deck
from ._drawn_hand import DrawnHand
from ._hand import Hand
from ._layouts import StackLayout

Shown: TypeAlias = Card | int | None
_MOST_CARDS = 1000


@dataclass(eq=False)
class _Place:
    """A card's place in a hand, before or after the change."""

    hand: Hand
    drawn: DrawnHand
    index: int
    card: Card

    def __post_init__(self) -> None:
        self.number, self.verso = Card.get_card_number(self.card), Card.is_verso(self.card)
        self.stacked = isinstance(self.drawn.layout, StackLayout)


def show_cards(
    hands: Mapping[Hand, Iterable[Shown] | int], ms: float = 400, *, raised: Iterable[Shown] = ()
) -> None:
    """Make each hand hold the given cards: numbers, Cards, or None for an unknown one, face down.

    A number in place of a list means so many unknown cards. The hands change at once, and the
    pictures take `ms` to slide, turn over and close ranks. The cards in `raised` stand out.
    """
    if not isinstance(hands, Mapping):
        raise TypeError("show_cards takes a dict of hands and their cards: {hand: [3, 17, None]}.")
    ms, raised = duration(ms), list(raised)
    new = [place for hand, cards in hands.items() for place in _wanted(hand, cards)]
    drawn = {hand: Hand._drawn(hand) for hand in hands}
    lifted = {card for each in drawn.values() for card in _known(each.deck, raised)}
    old = [_Place(h, d, i, card) for h, d in drawn.items() for i, card in enumerate(d.cards)]
    origins = _origins(old, new)
    heights = _heights(origins)
    order = sorted(drawn, key=lambda hand: (heights.get(hand, 0), drawn[hand].height()))

    for place in old:
        if Card.get_hand(place.card) is place.hand:
            Card._set_hand(place.card, None)
    for each in drawn.values():
        each.cards.clear()
    for place in new:
        card = place.card
        if origin := origins.get(place):
            if origin.card == card:
                card = origin.card
            else:
                Card._replace(card, origin.card)
            Card._set_side(card, place.verso)
        place.drawn.cards.append(card)
        Card._set_hand(card, place.hand)
        place.drawn.adopt(card)

    kept = set(origins.values())
    for place in old:
        if place not in kept:
            place.drawn.dismiss(place.card, ms, covered=place.stacked and bool(place.drawn.cards))
    for hand in order:
        drawn[hand].follow(ms, lifted)


def _wanted(hand: Hand, cards: Iterable[Shown] | int) -> list[_Place]:
    drawn = Hand._drawn(checked(hand, Hand))
    if not drawn.layout:
        raise ValueError("This hand cannot be shown yet. Call set_view(game, layout) first.")
    if isinstance(cards, str | Mapping) or not isinstance(cards, Iterable | int):
        raise TypeError(f"A hand shows a list of cards, or a count of unknown ones, not {cards!r}.")
    count = cards if isinstance(cards, int) else len(cards := list(cards))
    if not 0 <= count <= _MOST_CARDS:
        raise ValueError(f"A hand shows 0 to {_MOST_CARDS} cards, not {count}.")
    given = [None] * count if isinstance(cards, int) else cards
    return [_Place(hand, drawn, i, _card(drawn.deck, shown)) for i, shown in enumerate(given)]


def _card(deck: Deck, shown: Shown) -> Card:
    if isinstance(shown, Card) and Card.get_suit(shown) is not None:
        return Card(deck, Card.get_suit(shown), Card.get_rank(shown), Card.is_verso(shown))
    if shown is None or isinstance(shown, Card):
        return Card._of_number(deck, BACK, True)
    return Card(deck, whole(shown, "A card number"))


def _known(deck: Deck, cards: list[Shown]) -> list[Card]:
    return [card for shown in cards if Card.get_suit(card := _card(deck, shown)) is not None]


def _origins(old: list[_Place], new: list[_Place]) -> dict[_Place, _Place]:
    """For each new place, the old one that its card most likely comes from."""
    origins: dict[_Place, _Place] = {}
    sources = old

    def pair(key: Callable[[_Place], object], fits: Callable[[_Place, _Place], bool]) -> None:
        nonlocal sources
        groups: dict[object, list[_Place]] = {}
        for source in sources:
            groups.setdefault((source.drawn.deck, key(source)), []).append(source)
        for target in (place for place in new if place not in origins):
            group = groups.get((target.drawn.deck, key(target)), [])
            if found := next((source for source in group if fits(source, target)), None):
                origins[target] = found
                group.remove(found)
        taken = set(origins.values())
        sources = [source for source in sources if source not in taken]

    def is_known(source: _Place, _: _Place) -> bool:
        return source.number != BACK

    def may_be(source: _Place, target: _Place) -> bool:
        """Nobody must see one face change into another."""
        return source.verso or target.verso

    pair(lambda p: (p.drawn, p.number), is_known)
    pair(lambda p: p.number, is_known)
    pair(lambda p: (p.drawn, p.index), lambda a, b: a.number == b.number)
    pair(lambda p: (p.drawn, p.number), may_be)
    pair(lambda p: (p.drawn, p.index), may_be)
    pair(lambda p: p.drawn, may_be)
    # Cards go from a stack to a player and back more often than between two of a kind.
    pair(lambda p: None, lambda a, b: a.stacked != b.stacked and may_be(a, b))
    pair(lambda p: None, may_be)
    return origins


def _heights(origins: dict[_Place, _Place]) -> dict[Hand, int]:
    """A card slides over the other hands, but out from under the cards that stay on its stack."""
    moves = [(old, new) for new, old in origins.items() if old.hand is not new.hand]
    tops = {old.hand: old.index for new, old in origins.items() if old.hand is new.hand}
    heights = {new.hand: 1 for _, new in moves}
    return heights | {o.hand: 2 for o, _ in moves if o.stacked and o.index < tops.get(o.hand, 0)}
