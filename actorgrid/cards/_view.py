"""One hand on the table: drawing it, touching it, and sliding cards out of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice._callbacks import Callbacks
from ..runtime._waiting import delay
from ..values._location import Location
from ._figure import Figure, glide
from ._layouts import (
    HandLayout,
    LinePlan,
    Plan,
    Spot,
    StackLayout,
    Target,
    TargetArea,
    plan_of,
    target_of,
)
from ._pack import card_state
from ._table import Table, table_of

if TYPE_CHECKING:
    from ._card import Card
    from ._pile import Pile

SETTLE_MS = 220
_STACKED_MS = 200


class View:
    """A card has one figure, kept from one drawing to the next, so that flips and glides go on."""

    def __init__(self, pile: Pile) -> None:
        self.pile = pile
        self.table: Table | None = None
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
        if not (self.table and self.layout):
            return
        table, plan = self.table, plan_of(self.layout)
        drawing = self._drawings = self._drawings + 1
        side = plan.side(self.pile.pack.art.size) if isinstance(plan, LinePlan) else 0
        stages = plan.spreading(self._opens_from) if plan.step_delay and slowly else None
        for index, stage in enumerate(stages or ()):
            stacked = stage.length == side if isinstance(stage, LinePlan) else index == 0
            ms = max(_STACKED_MS if stacked else plan.step_delay, table.stage.cycle.period)
            self._lay_out(table, stage, ms, stepwise=True)
            if index == 0:
                table.wait_for_cycle()
            delay(ms)
            if drawing != self._drawings:
                return
        self._opens_from = side
        self._lay_out(table, plan, SETTLE_MS, stepwise=False)
        if stages == []:
            table.wait_for_cycle()

    def put_on_top(self, card: Card) -> None:
        """Paint the cards on both sides as rising towards one."""
        cards, own = self.pile.cards, self.pile.own(card)
        if own and self.table and not isinstance(self.layout, StackLayout):
            index = [each is own for each in cards].index(True)  # An equal one may come first.
            order = (card_state(each).figure for each in (*cards[:index], *cards[index:][::-1]))
            self.table.lift([figure for figure in order if figure and figure.holder is self])

    def touched(self, card: Card, event: str) -> None:
        """Tell the listener of the mouse on a card."""
        if self.touch_enabled and not self._slides:
            if event == "left_clicked" and self.lifts_on_click:
                self.put_on_top(card)
            self.listener.tell(event, card)

    def clear(self, card: Card) -> None:
        """Take a card off the table, unless another hand shows it by now."""
        if (figure := card_state(card).figure) and figure.holder in (self, None):
            figure.remove()

    def adopt(self, card: Card) -> None:
        """Take charge of a card's figure, so that it glides here at the next drawing."""
        if figure := card_state(card).figure:
            figure.holder = self
            self._figures.append(figure)

    def transfer(self, card: Card, target: View, do_draw: bool, wait: bool) -> None:
        """Slide one of the hand's cards into another hand."""
        figure = card_state(card).figure
        home = plan_of(target.layout).middle() if target.layout else None
        area = target_of(self.area) if self.area else Target(home) if home else None
        cell = area.cell if area else figure.state.cell if figure else (0, 0)

        def leave() -> None:
            self.pile.release(card)
            if figure:
                figure.holder = figure.drawn_by = None
            self._slides += 1

        def end_slide() -> None:
            self._slides -= 1

        def arrive() -> None:
            target.pile.append(card)
            target.adopt(card)
            if do_draw:
                self.draw()
                target.draw()
            end_slide()
            self.listener.tell("at_target", card, Location(*cell))

        if figure and area and figure.is_on_grid():
            table = table_of(figure.state.placed().grid)
            cycles = table.cycles_to(figure.state, cell, area.step, wait)
            spot = Spot(cell, area.angle, figure.scale)
            if do_draw and home == cell and target.layout:
                # Straight to its place in the hand, rather than to the middle and then aside.
                count, size = len(target.pile.cards) + 1, target.pile.pack.art.size
                spot = (plan_of(target.layout).spots(count, size) or [spot])[-1]
            leave()
            if not area.on_top:
                target.draw(slowly=False)
            table.fly(figure.state, spot, cycles, area.on_top, wait, arrive, end_slide)
        else:
            self.clear(card)
            leave()
            arrive()

    def _lay_out(self, table: Table, plan: Plan, ms: float, *, stepwise: bool) -> None:
        spots = plan.spots(len(self.pile.cards), self.pile.pack.art.size)
        old, self._figures = self._figures, []
        for card, spot in zip(map(card_state, self.pile.cards), spots, strict=False):
            figure = card.figure
            if figure and figure.state.stage is not table.stage:
                figure.remove()
            if not (figure and figure.is_on_grid()):
                figure = Figure(card, spot.scale, spot.angle).lay(table, spot.cell)
            self._figures.append(figure)
            figure.table, figure.holder, figure.drawn_by = table, self, self
            figure.show_side()
            if figure.state.jumps:
                figure.dress(spot.scale)
                figure.state.place(spot.cell)
                figure.state.face(spot.angle)
            else:
                glide(figure.state, spot, ms, "linear" if stepwise else "ease_out")
        drawn = set(self._figures)
        for figure in old:
            if figure.holder is self and figure not in drawn:
                figure.remove()
        table.lift(self._figures)
