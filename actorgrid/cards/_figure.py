"""How one card is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..world._actor import Actor
from ..world._location import to_direction
from ..world._pose import Tween, to_easing
from ..world._state import ActorState, state_of
from ._art import BACK
from ._layouts import Spot

if TYPE_CHECKING:
    from ._card import Card
    from ._pack import CardState
    from ._table import Table
    from ._view import View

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
        return self.__figure.card.card


class Figure:
    """A card's actor on a table, at a scale."""

    def __init__(self, card: CardState, table: Table, spot: Spot) -> None:
        self.card, self.table, self.state = card, table, state_of(CardActor(self))
        self.drawn_by: View | None = None
        self.buried = False
        self.state.act_enabled = False
        self.dress(spot.scale)
        table.stage.add(self.state, spot.cell, spot.angle)
        card.figure = self
        self.show_side()

    def dress(self, scale: float) -> None:
        """Take the pictures for a scale."""
        art, self.scale = self.card.pack.art, scale
        self.state.dress(art.picture(self.card.number, scale), art.picture(BACK, scale))

    def show_side(self) -> None:
        """Flip to the side that the card has up."""
        state, side = self.state, int(self.card.verso and not self.card.card.no_verso)
        if state.sprite in (side, -1):
            return
        if state.jumps:  # Nobody has seen it yet, and a flip would give the face away.
            state.show(side)
            return
        effects, now = state.with_effects(), self.table.stage.now()
        left = max(effects.flip.start + effects.flip.ms - now, 0) if effects.flip.ms else 0
        state.flip(side, FLIP_MS)
        effects.flip = effects.flip._replace(start=now - left)  # One under way turns back.

    def resize(self, scale: float, ms: float) -> None:
        """Grow or shrink to a scale."""
        if scale != self.scale:
            state, effects = self.state, self.state.with_effects()
            seen = effects.scale.at(self.table.stage.now()) * self.scale / scale
            self.dress(scale)
            effects.flipped_from = state.pictures[1 - max(state.sprite, 0)]
            effects.scale = state.tween(Tween(seen, seen), 1, ms)

    def remove(self) -> None:
        """Leave the table."""
        self.table.stage.remove(self.state)
        self.table.changed()


def glide(state: ActorState, spot: Spot, ms: float, easing: str = "ease_in_out") -> None:
    """Put an actor on a spot and let its picture follow. A glide that leads there goes on."""
    if isinstance(state.widget, Figure):
        state.widget.resize(spot.scale, ms)
    if (state.cell, state.direction) != (spot.cell, to_direction(spot.angle)):
        state.slide_to(spot.cell, spot.angle, ms, to_easing(easing))
