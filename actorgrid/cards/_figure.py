"""How one card is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..graphics._pose import to_easing
from ..values._location import to_direction
from ..world._actor import Actor
from ..world._state import ActorState, state_of
from ._art import Art
from ._spots import Spot

if TYPE_CHECKING:
    from ._card import Card
    from ._drawn_hand import DrawnHand
    from ._table import CardTable

FLIP_MS = 260


class CardActor(Actor):
    """Shows a card: sprite 0 is its face and sprite 1 its back. `Hand.draw` makes these."""

    def __init__(self, figure: Figure) -> None:
        if not isinstance(figure, Figure):
            raise TypeError("To show a card, insert it into a Hand with a view, and draw that.")
        super().__init__(rotatable=True)
        state_of(self).widget = self.__figure = figure

    def get_card(self) -> Card:
        """The card that this shows."""
        return self.__figure.card

    def reset(self) -> None:
        """Keep the card's angle when the program itself adds this to a grid."""
        if not (self.__figure.table or self.__figure.state.direction):
            self.__figure.state.face(self.__figure.angle)


class Figure:
    """A card's actor, at a scale. It is made face up and on no table."""

    def __init__(self, card: Card, art: Art, number: int, scale: float, angle: float) -> None:
        self._art, self._number, self._dressed_as = art, number, number
        self.card, self.angle, self.state = card, angle, state_of(CardActor(self))
        self.table: CardTable | None = None
        self.holder: DrawnHand | None = None
        """The hand that may take it off the table."""
        self.drawn_by: DrawnHand | None = None
        """The hand that hears of the mouse on it."""
        self.buried = False
        self.state.actor.set_act_enabled(False)
        self.dress(scale)
        self.state.face(angle)

    def lay(self, table: CardTable, cell: tuple[int, int]) -> Figure:
        """Come onto a table."""
        self.table = table
        table.stage.add(self.state, cell, self.angle)
        return self

    def is_on_grid(self) -> bool:
        """Whether it has been added, and not removed since."""
        return bool(self.state.stage) and not self.state.removed

    def dress(self, scale: float) -> None:
        """Take the pictures for a scale."""
        self.scale = scale
        self.state.dress(*self._art.sides(self._dressed_as, scale))

    def become(self, card: Card, number: int) -> None:
        """Stand for another card. The old face stays for now, since it may be turning away."""
        self.card, self._number = card, number

    def show_side(self, verso: bool, longest_ms: float = FLIP_MS) -> None:
        """Flip to the side that the card has up."""
        if not verso and self._dressed_as != self._number:
            self._dressed_as = self._number
            self.dress(self.scale)
        self.state.turn_over(int(verso), min(FLIP_MS, longest_ms))

    def resize(self, scale: float, ms: float) -> None:
        """Grow or shrink to a scale."""
        if scale != self.scale:
            factor, self.scale = scale / self.scale, scale
            self.state.grow(self._art.sides(self._dressed_as, scale), factor, ms)

    def remove(self) -> None:
        """Leave the table."""
        if self.state.stage:
            self.state.stage.remove(self.state)
        if self.table:
            self.table.changed()
        self.table = self.holder = self.drawn_by = None
        self.angle = self.state.direction


def glide(state: ActorState, spot: Spot, ms: float, easing: str = "ease_in_out") -> None:
    """Put an actor on a spot and let its picture follow. A glide that leads there goes on."""
    if isinstance(state.widget, Figure):
        state.widget.resize(spot.scale, ms)
    if (state.cell, state.direction) != (spot.cell, to_direction(spot.angle)):
        state.slide_to(spot.cell, spot.angle, ms, to_easing(easing))
