"""One hand on the table: drawing it, touching it, and sliding cards out of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..runtime._waiting import delay
from ..world._listeners import Callback
from ..world._location import Location
from ._layouts import HandLayout, Spot, StackLayout, TargetArea
from ._table import CardActor, Table, glide

if TYPE_CHECKING:
    from ._card import Card
    from ._hand import Hand

SETTLE_MS = 220


class View:
    """Keeps each card's actor from one drawing to the next, so that flips and glides go on."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.table: Table | None = None
        self.layout: HandLayout | None = None
        self.area: TargetArea | None = None
        self.listener: dict[str, Callback] = {}
        self.touch_enabled = False
        self.lifts_on_click = True
        self._actors: dict[int, CardActor] = {}
        """By the identity of the card."""
        self._slides = self._drawings = 0

    def draw(self) -> None:
        """Lay the cards out, in steps if the layout has a step delay."""
        if not (self.table and self.layout):
            return
        drawing = self._drawings = self._drawings + 1
        ms = self.layout._step_delay * self.table.stage.cycle.period
        for last in range(len(self.hand) if ms else 0):
            self._lay_out(self.table, last, ms, "linear")
            if last:
                delay(ms)
            if drawing != self._drawings:
                return
        self._lay_out(self.table, len(self.hand), SETTLE_MS, "ease_out")

    def put_on_top(self, index: int) -> None:
        """Paint the cards on both sides as rising towards one."""
        cards = self.hand._cards
        if self.table and not isinstance(self.layout, StackLayout):
            order = (id(card) for card in (*cards[:index], *reversed(cards[index:])))
            self.table.lift([self._actors[key] for key in order if key in self._actors])

    def touched(self, card: Card, event: str) -> None:
        """Tell the listener of the mouse on a card."""
        if self.touch_enabled and not self._slides:
            if event == "left_clicked" and self.lifts_on_click:
                self.hand.put_on_top(card)
            self._tell(event, card)

    def clear(self, card: Card) -> None:
        """Take a card off the table."""
        _remove(self._actors.pop(id(card), None))

    def hand_over(self, card: Card, target: View) -> None:
        """Let a card's actor be another hand's, so that it glides there when that is drawn."""
        target._adopt(self._actors.pop(id(card), None))

    def transfer(self, card: Card, target: View, do_draw: bool, wait: bool) -> None:
        """Slide one of the hand's cards into another hand."""
        actor, area = self._actors.get(id(card)), self.area
        if not area and target.layout:
            area = TargetArea(target.layout._cell)
        cell = area._cell if area else actor._state.cell if actor else (0, 0)

        def leave() -> None:
            self.hand._release(card)
            self._actors.pop(id(card), None)
            self._slides += 1

        def end_slide() -> None:
            self._slides -= 1

        def arrive() -> None:
            target.hand._append(card)
            target._adopt(actor)
            if do_draw:
                self.draw()
                target.draw()
            end_slide()
            self._tell("at_target", card, Location(*cell))

        if actor and area and not actor.is_removed():
            cycles = actor._table.cycles_to(actor._state, cell, area._step, wait)
            spot = Spot(cell, area._angle, actor._scale)
            if do_draw and target.layout and target.layout._cell == cell:
                # Straight to its place in the hand, rather than to the middle and then aside.
                spot = (target._spots(len(target.hand) + 1) or [spot])[-1]
            leave()
            actor._table.fly(actor._state, spot, cycles, area._on_top, wait, arrive, end_slide)
        else:
            leave()
            _remove(actor)
            arrive()

    def _spots(self, count: int) -> list[Spot]:
        return self.layout._spots(count, self.hand._deck._art.size) if self.layout else []

    def _lay_out(self, table: Table, last: int, ms: float, easing: str) -> None:
        """Give each card its spot, but none a later one than `last`."""
        spots = self._spots(len(self.hand))
        old, self._actors = self._actors, {}
        for index, card in enumerate(self.hand._cards[: len(spots)]):
            spot, actor = spots[min(index, last)], old.pop(id(card), None)
            if not actor and card._actor and not card._actor._drawn_by:
                actor = card._actor  # From clone_and_add.
            if not actor or actor.is_removed() or actor._table is not table:
                _remove(actor)
                actor = CardActor(card, table, spot)
            self._actors[id(card)] = card._actor = actor
            actor._drawn_by = self
            actor._show_side()
            if actor._state.jumps and not self.layout._step_delay:  # type: ignore[union-attr]
                actor._dress(spot.scale)
                actor._state.place(spot.cell)
                actor._state.face(spot.angle)
            else:
                glide(actor._state, spot, ms, easing)
        for actor in old.values():
            _remove(actor)
        table.lift(list(self._actors.values()))

    def _adopt(self, actor: CardActor | None) -> None:
        if actor:
            self.clear(actor._card)
            self._actors[id(actor._card)] = actor

    def _tell(self, event: str, *args: object) -> None:
        if listener := self.listener.get(event):
            listener(*args)


def _remove(actor: CardActor | None) -> None:
    if actor:
        actor.remove_self()
        actor._table.changed()
