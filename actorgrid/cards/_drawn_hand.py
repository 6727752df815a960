"""One hand on the table: drawing it, touching it, and sliding cards out of it."""

from __future__ import annotations

from collections.abc import Container
from functools import partial

from ..advice._callbacks import Callbacks
from ..advice._mistakes import JavaSpellingCheck
from ..runtime._scheduler import Action
from ..runtime._waiting import delay
from ..values._location import Location, to_cell
from ._card import Card
from ._checks import checked
from ._deck import Deck
from ._figure import Figure, glide
from ._layouts import HandLayout, Spread, StackLayout, TargetArea
from ._spots import Line, Spot, reaches, side_of, spots
from ._table import CardTable, table_of

SETTLE_MS = 220
_STACKED_MS = 200


class CardListener(JavaSpellingCheck):
    """For `Hand.add_card_listener`. Each mouse callback runs by itself, and so may wait."""

    def left_pressed(self, card: Card) -> None:
        """The left button went down on a card."""

    def left_released(self, card: Card) -> None:
        """The left button came up again, with the mouse anywhere."""

    def left_clicked(self, card: Card) -> None:
        """A click, which the first half of a double click is too."""

    def left_double_clicked(self, card: Card) -> None:
        """A double click."""

    def right_pressed(self, card: Card) -> None:
        """The right button went down on a card."""

    def right_released(self, card: Card) -> None:
        """The right button came up again, with the mouse anywhere."""

    def right_clicked(self, card: Card) -> None:
        """A click with the right button."""

    def right_double_clicked(self, card: Card) -> None:
        """A double click with the right button."""

    def at_target(self, card: Card, target_location: Location) -> None:
        """A card that left this hand has arrived."""


class CardAdapter(CardListener):
    """Java's name for a card listener that overrides only some methods."""


class DrawnHand:
    """A card has one figure, kept from one drawing to the next, so that flips and glides go on.

    This watches the hand's list of cards, and never changes it.
    """

    def __init__(self, cards: list[Card], deck: Deck) -> None:
        self.cards, self.deck = cards, deck
        self.table: CardTable | None = None
        self.layout: HandLayout | None = None
        self.area: TargetArea | None = None
        self.listener = Callbacks()
        self.touch_enabled = False
        self.lifts_on_click = True
        self._figures: list[Figure] = []
        """Those that it has held since the last drawing."""
        self._slides = self._drawings = 0
        self._opens_from = 0
        """As in Java, a line opens from nothing at first, and later from one card's length."""

    def draw(self, *, slowly: bool = True) -> None:
        """Lay the cards out, in steps if the layout has a step delay."""
        if not (table := self.table) or not (layout := self.layout):
            return
        drawing = self._drawings = self._drawings + 1
        side = side_of(layout, Deck.get_card_dimension(self.deck))
        step_delay = Spread.get_step_delay(layout) if isinstance(layout, Spread) else 0
        stages = reaches(layout, self._opens_from) if step_delay and slowly else None
        for index, reach in enumerate(stages or ()):
            stacked = reach == side if isinstance(layout, Line) else index == 0
            ms = max(_STACKED_MS if stacked else step_delay, table.stage.cycle.period)
            self.lay_out(ms, reach)
            if index == 0:
                table.wait_for_cycle()
            delay(ms)
            if drawing != self._drawings:
                return
        self._opens_from = side
        self.lay_out(SETTLE_MS)
        if stages is not None and not stages:
            table.wait_for_cycle()

    def put_on_top(self, card: Card) -> None:
        """Paint the cards on both sides as rising towards one."""
        cards = self.cards
        own = own_card(cards, card)
        if own and self.table and not isinstance(self.layout, StackLayout):
            index = [each is own for each in cards].index(True)  # An equal one may come first.
            order = (Card._figure(each) for each in (*cards[:index], *cards[index:][::-1]))
            self.table.lift([figure for figure in order if figure and figure.holder is self])

    def touched(self, card: Card, event: str) -> None:
        """Tell the listener of the mouse on a card."""
        if self.touch_enabled and not self._slides:
            if event == "left_clicked" and self.lifts_on_click:
                self.put_on_top(card)
            self.listener.tell(event, card)

    def clear(self, card: Card) -> None:
        """Take a card off the table, unless another hand shows it by now."""
        if (figure := Card._figure(card)) and figure.holder in (self, None):
            figure.remove()

    def adopt(self, card: Card) -> None:
        """Take charge of a card's figure, so that it glides here at the next drawing."""
        if figure := Card._figure(card):
            figure.holder = self
            self._figures.append(figure)

    def dismiss(self, card: Card, ms: float, *, covered: bool) -> None:
        """Let a card fade, or lie until another has covered it, and then leave the table."""
        if (figure := Card._figure(card)) and figure.table and figure.holder is self:
            figure.holder = figure.drawn_by = None
            if not covered:
                figure.state.actor.set_opacity(0, ms)
            figure.table.stage.scheduler.call_later(ms, partial(self.clear, card))

    def height(self) -> int:
        """Greater for a hand that lies above another."""
        return max((figure.state.rank for figure in self._figures), default=0)

    def follow(self, ms: float, raised: Container[Card]) -> None:
        """Lay the cards out without waiting, on a grid that need not be running."""
        assert self.table
        self._drawings += 1  # A slow drawing is out of date.
        self.lay_out(ms, raised=raised)
        self.table.stage.scheduler.call_later(ms, self.table.changed)

    def transfer(
        self, card: Card, target: DrawnHand, do_draw: bool, wait: bool, give: Action, take: Action
    ) -> None:
        """Slide one of the hand's cards into another hand. `give` and `take` change the hands."""
        figure = Card._figure(card)
        home = to_cell(HandLayout.get_hand_location(target.layout)) if target.layout else None
        area = self.area or (TargetArea(home) if home else None)
        cell = figure.state.cell if figure else (0, 0)
        cell = to_cell(TargetArea.get_target_location(area)) if area else cell

        def leave() -> None:
            give()
            if figure:
                figure.holder = figure.drawn_by = None
            self._slides += 1

        def end_slide() -> None:
            self._slides -= 1

        def arrive() -> None:
            take()
            target.adopt(card)
            if do_draw:
                self.draw()
                target.draw()
            end_slide()
            self.listener.tell("at_target", card, Location(*cell))

        if figure and area and figure.is_on_grid():
            table = table_of(figure.state.placed().grid)
            cycles = table.cycles_to(figure.state, cell, TargetArea.get_slide_step(area), wait)
            spot = Spot(cell, TargetArea.get_card_orientation(area).value, figure.scale)
            if do_draw and home == cell and target.layout:
                # Straight to its place in the hand, rather than to the middle and then aside.
                count, size = len(target.cards) + 1, Deck.get_card_dimension(target.deck)
                spot = (spots(target.layout, count, size) or [spot])[-1]
            leave()
            if not (on_top := TargetArea.is_on_top(area)):
                target.draw(slowly=False)
            table.fly(figure.state, spot, cycles, on_top, wait, arrive, end_slide)
        else:
            self.clear(card)
            leave()
            arrive()

    def lay_out(self, ms: float, reach: float | None = None, raised: Container[Card] = ()) -> None:
        """Let the cards glide to their spots, above all others."""
        table, layout = self.table, self.layout
        assert table and layout
        size = Deck.get_card_dimension(self.deck)
        places = spots(layout, len(self.cards), size, reach)
        old, self._figures = self._figures, []
        for card, spot in zip(self.cards, places, strict=False):
            figure = Card._figure(checked(card, Card))
            if card in raised and not isinstance(layout, StackLayout):
                spot = spot.raised(size.height / 6)
            if figure and figure.state.stage is not table.stage:
                figure.remove()
            if not (figure and figure.is_on_grid()):
                figure = Card._new_figure(card, spot.scale, spot.angle).lay(table, spot.cell)
            self._figures.append(figure)
            figure.table, figure.holder, figure.drawn_by = table, self, self
            figure.show_side(Card.is_verso(card), ms)
            if figure.state.jumps:
                figure.dress(spot.scale)
                figure.state.place(spot.cell)
                figure.state.face(spot.angle)
            else:
                glide(figure.state, spot, ms, "ease_out" if reach is None else "linear")
        drawn = set(self._figures)
        for figure in old:
            if figure.holder is self and figure not in drawn:
                figure.remove()
        table.lift(self._figures)


def own_card(cards: list[Card], card: Card | None) -> Card | None:
    """The very card if it is among some, or else an equal one."""
    equal = [] if card is None else [c for c in cards if c == checked(card, Card)]
    return min(equal, key=lambda c: c is not card, default=None)
