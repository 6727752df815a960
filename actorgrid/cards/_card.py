"""One card."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, overload

from ..advice._mistakes import JavaSpellingCheck
from ..values._location import LocationLike, to_cell
from ._checks import number
from ._figure import CardActor, Figure
from ._layouts import Spot
from ._order import SortType, sort_key
from ._pack import CardState, Dimension, pack_of
from ._table import table_of

if TYPE_CHECKING:
    from ._deck import Deck
    from ._hand import Hand


class Card(JavaSpellingCheck):
    """A card, from its suit and rank or from its number. Cards with the same two are equal."""

    no_verso: ClassVar[bool] = False
    """While this is set, `set_verso` does nothing: for seeing all cards as you debug."""

    @overload
    def __init__(self, deck: Deck, card_number: int, /) -> None: ...
    @overload
    def __init__(self, deck: Deck, suit: Enum, rank: Enum, is_verso: bool = ...) -> None: ...
    def __init__(self, deck: Deck, suit: Any, rank: Any = None, is_verso: bool = False) -> None:
        pack = pack_of(deck)
        if not (isinstance(suit, Enum) == isinstance(rank, Enum) == (rank is not None)):
            raise TypeError(
                "Write Card(deck, suit, rank) with Enum members, or Card(deck, number)."
            )
        ids = pack.ids(suit) if rank is None else (pack.suit_id(suit), pack.rank_id(rank))
        self.__inner = CardState(self, pack, *ids, bool(is_verso))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self.__inner.suit is other.__inner.suit and self.__inner.rank is other.__inner.rank

    def __hash__(self) -> int:
        return hash((self.__inner.suit, self.__inner.rank))

    def __lt__(self, other: Card) -> bool:
        return Card.compare_to(self, other) < 0 if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return f"{self.__inner.suit.name}-{self.__inner.rank.name}"

    def __repr__(self) -> str:
        return f"<Card {self}{', face down' if self.__inner.verso else ''}>"

    def compare_to(self, other: Card) -> int:
        """-1 if this card sorts first, 1 if the other does, else 0: by its hand's sort type."""
        key = sort_key(self.__inner.pile.sort_type if self.__inner.pile else SortType.SUITPRIORITY)
        mine, others = key(self), key(other)
        return int(mine > others) - int(mine < others)

    def get_deck(self) -> Deck:
        """The deck that the card was made from."""
        return self.__inner.pack.deck

    def get_suit(self) -> Any:
        """The suit, a member of the deck's Enum."""
        return self.__inner.suit

    def get_rank(self) -> Any:
        """The rank, a member of the deck's Enum."""
        return self.__inner.rank

    def get_suit_id(self) -> int:
        """The suit's position; 0 is the strongest."""
        return self.__inner.suit_id

    def get_rank_id(self) -> int:
        """The rank's position; 0 is the strongest."""
        return self.__inner.rank_id

    def get_card_number(self) -> int:
        """The suit id times the number of ranks, plus the rank id."""
        return self.__inner.number

    def get_value(self) -> int:
        """The points, which are 0 in a deck without values."""
        return self.__inner.value()

    def get_hand(self) -> Hand | Any:
        """The hand that took the card last; None once it has left that, and while it slides."""
        return self.__inner.pile.hand if self.__inner.pile else None

    def is_in_hand(self, hand: Hand) -> bool:
        """Whether the card is in any hand, and `hand` holds it or an equal one."""
        return self.__inner.pile is not None and self in hand

    def remove_from_hand(self, do_draw: bool = True) -> None:
        """Leave the table and the hand that `get_hand` names, if there is one."""
        if pile := self.__inner.pile:
            pile.remove(self, do_draw)

    def get_card_actor(self) -> CardActor | Any:
        """The actor that shows the card; None before it is drawn, unless it is a clone."""
        own = self.__inner
        if not own.figure and own.cloned_at:
            Figure(own, own.cloned_at.scale, own.cloned_at.angle)
        return own.figure.state.actor if own.figure else None

    def associate_actor(self, scale_factor: float, rotation_angle: float) -> CardActor | Any:
        """Give the card a new actor, face up, for you to add to a grid."""
        scale = number(scale_factor, "A scale factor", 0.01)
        return Figure(self.__inner, scale, number(rotation_angle, "An angle")).state.actor

    def get_rotation_angle(self) -> float:
        """How far the card is turned, in degrees clockwise."""
        return self.__spot().angle

    def get_scale_factor(self) -> float:
        """The factor by which the card is enlarged."""
        return self.__spot().scale

    def get_dimension(self) -> Dimension:
        """The `width` and `height` at that scale, in pixels."""
        picture = self.__inner.pack.art.picture(self.__inner.number, self.__spot().scale)
        return Dimension(picture.width, picture.height)

    def set_verso(self, is_verso: bool) -> None:
        """Turn the card face down (True) or face up. Does not wait for the flip."""
        self.__inner.turn(is_verso)

    def is_verso(self) -> bool:
        """Whether the card lies face down."""
        return self.__inner.verso

    def clone(self) -> Card:
        """An equal card with the same side up, angle and scale, in no hand and not on the table."""
        own = self.__inner
        clone = Card(own.pack.deck, own.suit, own.rank, own.verso)
        clone.__inner.cloned_at = self.__spot()
        return clone

    def clone_and_add(self, rotation_angle: float | None = None) -> Card:
        """A clone that lies on top of this card, if this is on the table. It shows its face."""
        clone, figure, spot = Card.clone(self), self.__inner.figure, self.__spot()
        angle = spot.angle if rotation_angle is None else number(rotation_angle, "An angle")
        made = Figure(clone.__inner, spot.scale, angle)
        if figure and figure.is_on_grid():
            made.lay(table_of(figure.state.placed().grid), spot.cell)
        return clone

    def slide_to_target(
        self, target_location: LocationLike, slide_step: float = 10, blocking: bool = True
    ) -> None:
        """Slide a card that is in no hand, at `slide_step` pixels a cycle. Others stay put."""
        figure, cell = self.__inner.figure, to_cell(target_location)
        if not (figure and figure.state.stage):
            raise RuntimeError(f"{self} is not on the table. Put it there with clone_and_add.")
        step, state = number(slide_step, "A slide step", 0), figure.state
        if step and not self.__inner.pile and state.sprite >= 0:
            table, spot = table_of(state.placed().grid), self.__spot()._replace(cell=cell)
            cycles = table.cycles_to(state, cell, step, blocking)
            table.fly(state, spot, cycles, True, blocking, lambda: None)

    def transfer(self, target_hand: Hand, do_draw: bool = True) -> None:
        """The `transfer` of the hand that `get_hand` names."""
        if pile := self.__inner.pile:
            pile.transfer(self, target_hand, do_draw, wait=True)

    def transfer_non_blocking(self, target_hand: Hand, do_draw: bool = False) -> None:
        """The same without waiting."""
        if pile := self.__inner.pile:
            pile.transfer(self, target_hand, do_draw, wait=False)

    def __spot(self) -> Spot:
        if figure := self.__inner.figure:
            return Spot(figure.state.cell, figure.state.direction, figure.scale)
        return self.__inner.cloned_at or Spot((0, 0), 0.0, 1.0)
