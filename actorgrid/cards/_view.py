"""One hand on the table: drawing it, touching it, and sliding cards out of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..runtime._waiting import delay
from ..world._callbacks import Callbacks
from ..world._location import Location
from ._figure import Figure, glide
from ._layouts import HandLayout, Spot, StackLayout, Target, TargetArea, plan_of, target_of
from ._pack import CardState, card_state
from ._table import Table

if TYPE_CHECKING:
    from ._card import Card
    from ._pile import Pile

SETTLE_MS = 220


class View:
    """Keeps each card's figure from one drawing to the next, so that flips and glides go on."""

    def __init__(self, pile: Pile) -> None:
        self.pile = pile
        self.table: Table | None = None
        self.layout: HandLayout | None = None
        self.area: TargetArea | None = None
        self.listener = Callbacks()
        self.touch_enabled = False
        self.lifts_on_click = True
        self._figures: dict[CardState, Figure] = {}
        self._slides = self._drawings = 0

    def draw(self) -> None:
        """Lay the cards out, in steps if the layout has a step delay."""
        if not (self.table and self.layout):
            return
        drawing = self._drawings = self._drawings + 1
        ms = plan_of(self.layout).step_delay * self.table.stage.cycle.period
        for last in range(len(self.pile.cards) if ms else 0):
            self._lay_out(self.table, last, ms, stepwise=True)
            if last:
                delay(ms)
            if drawing != self._drawings:
                return
        self._lay_out(self.table, len(self.pile.cards), SETTLE_MS, stepwise=False)

    def put_on_top(self, card: Card) -> None:
        """Paint the cards on both sides as rising towards one."""
        cards, own = self.pile.cards, self.pile.own(card)
        if own and self.table and not isinstance(self.layout, StackLayout):
            index = [each is own for each in cards].index(True)  # An equal one may come first.
            order = map(card_state, (*cards[:index], *reversed(cards[index:])))
            self.table.lift([self._figures[each] for each in order if each in self._figures])

    def touched(self, card: Card, event: str) -> None:
        """Tell the listener of the mouse on a card."""
        if self.touch_enabled and not self._slides:
            if event == "left_clicked" and self.lifts_on_click:
                self.put_on_top(card)
            self.listener.tell(event, card)

    def clear(self, card: Card) -> None:
        """Take a card off the table."""
        if figure := self._figures.pop(card_state(card), None):
            figure.remove()

    def hand_over(self, card: Card, target: View) -> None:
        """Let a card's figure be another hand's, so that it glides there when that is drawn."""
        target._adopt(self._figures.pop(card_state(card), None))

    def transfer(self, card: Card, target: View, do_draw: bool, wait: bool) -> None:
        """Slide one of the hand's cards into another hand."""
        figure = self._figures.get(card_state(card))
        home = plan_of(target.layout).cell if target.layout else None
        area = target_of(self.area) if self.area else Target(home) if home else None
        cell = area.cell if area else figure.state.cell if figure else (0, 0)

        def leave() -> None:
            self.pile.release(card)
            self._figures.pop(card_state(card), None)
            self._slides += 1

        def end_slide() -> None:
            self._slides -= 1

        def arrive() -> None:
            target.pile.append(card)
            target._adopt(figure)
            if do_draw:
                self.draw()
                target.draw()
            end_slide()
            self.listener.tell("at_target", card, Location(*cell))

        if figure and area and not figure.state.removed:
            cycles = figure.table.cycles_to(figure.state, cell, area.step, wait)
            spot = Spot(cell, area.angle, figure.scale)
            if do_draw and home == cell:
                # Straight to its place in the hand, rather than to the middle and then aside.
                spot = (target._spots(len(target.pile.cards) + 1) or [spot])[-1]
            leave()
            figure.table.fly(figure.state, spot, cycles, area.on_top, wait, arrive, end_slide)
        else:
            self.clear(card)
            leave()
            arrive()

    def _spots(self, count: int) -> list[Spot]:
        plan = plan_of(self.layout) if self.layout else None
        return plan.arrange(plan, count, self.pile.pack.art.size) if plan else []

    def _lay_out(self, table: Table, last: int, ms: float, *, stepwise: bool) -> None:
        """Give each card its spot, but none a later one than `last`."""
        spots = self._spots(len(self.pile.cards))
        old, self._figures = self._figures, {}
        for index, card in enumerate(map(card_state, self.pile.cards[: len(spots)])):
            spot, figure = spots[min(index, last)], old.pop(card, None)
            if not figure and card.figure and not card.figure.drawn_by:
                figure = card.figure  # From clone_and_add.
            if figure and figure.table is not table:
                figure.remove()
            if not figure or figure.state.removed:
                figure = Figure(card, table, spot)
            self._figures[card] = card.figure = figure
            figure.drawn_by = self
            figure.show_side()
            if figure.state.jumps and not stepwise:
                figure.dress(spot.scale)
                figure.state.place(spot.cell)
                figure.state.face(spot.angle)
            else:
                glide(figure.state, spot, ms, "linear" if stepwise else "ease_out")
        for figure in old.values():
            figure.remove()
        table.lift(list(self._figures.values()))

    def _adopt(self, figure: Figure | None) -> None:
        if figure:
            self.clear(figure.card.card)
            self._figures[figure.card] = figure
