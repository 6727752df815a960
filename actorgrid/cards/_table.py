"""The cards on one grid: how they move, which lies on top, and which the mouse is on."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from ..runtime._scheduler import Action, Fiber, running_fiber
from ..runtime._waiting import Signal, delay
from ..values._events import BUTTON_EVENTS, GGMouse
from ..world._grid import GameGrid
from ..world._stage import Stage, stage_of
from ..world._state import ActorState
from ._art import BACK
from ._figure import CardActor, Figure, glide
from ._spots import Spot

# JCardGame's pace, on which the course of a ported game depends.
_EXTRA_CYCLES = 2
_POLL_MS = 100


@dataclass(eq=False)
class _Flight:
    state: ActorState
    spot: Spot
    cycles: int
    on_top: bool
    arrive: Action
    drop: Action


class CardTable:
    """What the hands on one grid share."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._flights: list[_Flight] = []
        self._grounded: list[_Flight] = []
        """The flights whose pictures wait for the grid to run."""
        self._busy: list[Fiber | None] = []
        self._pressed: dict[str, Figure | None] = {}
        self._tidied_for: object = None
        self._cycle_came = Signal()
        stage.cycle.before_actors.append(self._act)
        stage.before_reset.append(self._keep_places)
        stage.mouse.add(self, self._on_mouse, sum(BUTTON_EVENTS))

    def check_slide(self, step: float, wait: bool) -> None:
        """Raise an error if waiting for a slide would never end."""
        if step and wait and self._in_cycle():
            raise RuntimeError(
                "A slide needs cycles, so act, collide and the at_target of a non-blocking slide "
                "cannot wait for one. Use the non-blocking form, or spawn(function)."
            )

    def cycles_to(self, state: ActorState, cell: tuple[int, int], step: float, wait: bool) -> int:
        """How long a card's slide takes."""
        self.check_slide(step, wait)
        return math.ceil(math.dist(state.cell, cell) / step) + _EXTRA_CYCLES if step else 0

    def wait_for_cycle(self) -> None:
        """Wait for the next cycle, if one can come."""
        if self.stage.cycle.running and not self._in_cycle():
            self._cycle_came.wait(max(self.stage.cycle.period, 1))

    def _in_cycle(self) -> bool:
        return running_fiber() is not None and running_fiber() is self.stage.cycle.fiber

    def fly(
        self,
        state: ActorState,
        spot: Spot,
        cycles: int,
        on_top: bool,
        wait: bool,
        arrive: Action,
        drop: Action = lambda: None,
    ) -> None:
        """Slide an actor, and then call `arrive`: in the caller's fiber if that waits.

        If the table is cleared first, `drop` is called instead, and a waiting caller ends.
        """
        self.stage.scene.restack(state, on_top=on_top)
        self.changed()
        landed = Signal()
        if cycles:
            end = landed.notify if wait else arrive
            flight = _Flight(state, spot, cycles, on_top, end, drop)
            self._flights.append(flight)
            self._grounded.append(flight)
            if self.stage.cycle.running:
                self._take_off()
            if not wait:
                return
            self._await(flight, landed)
        else:
            glide(state, spot, 0)
        arrive()

    def _await(self, flight: _Flight, landed: Signal) -> None:
        """Wait for the landing, and then for a whole number of tenths of a second."""
        start = self.stage.now()
        with self._ended_by_clear():
            landed.wait()
            self._flights.append(flight)  # It lands no second time, but a clearing must drop it.
            try:
                if rest := round(start - self.stage.now(), 3) % _POLL_MS:
                    delay(rest)
            finally:
                self._flights = [other for other in self._flights if other is not flight]

    def clear(self) -> None:
        """Remove all cards, and end the slides and the callbacks that are under way."""
        flights, self._flights, self._grounded = self._flights, [], []
        for flight in flights:
            flight.drop()
        for fiber in self._busy:
            if fiber and fiber is not running_fiber():
                fiber.cancel()
        for state in self.stage.scene.states(CardActor):
            self.stage.remove(state)

    @contextmanager
    def _ended_by_clear(self) -> Iterator[None]:
        self._busy.append(fiber := running_fiber())
        try:
            yield
        finally:
            self._busy.remove(fiber)

    def lift(self, figures: list[Figure]) -> None:
        """Lay cards on top of the others, in this order, but under those that slide on top."""
        for state in (*(f.state for f in figures), *(f.state for f in self._flights if f.on_top)):
            self.stage.scene.restack(state, on_top=True)
        self.changed()

    def changed(self) -> None:
        """Look at the stacks again before the next frame."""
        if self._tidy not in self.stage.scheduler.before_switch:
            self.stage.scheduler.before_switch.append(self._tidy)

    def _take_off(self) -> None:
        while self._grounded:
            flight = self._grounded.pop()
            glide(flight.state, flight.spot, flight.cycles * max(self.stage.cycle.period, 1))

    def _act(self) -> None:
        self._cycle_came.notify()
        self._take_off()
        for flight in list(self._flights):
            flight.cycles -= 1
            if flight.cycles == 0 and flight in self._flights:  # An arrival may clear the table.
                self._flights.remove(flight)
                flight.arrive()
        # The program may have moved or removed card actors by itself.
        until = self.stage.motion.moving_until
        seen = (self.stage.scene.version, until, self.stage.now() > until)
        if seen != self._tidied_for:
            self._tidied_for = seen
            self.changed()

    def _tidy(self, _: float | None) -> None:
        """Paint only the top two cards of a stack, since soft edges add up to jagged ones."""
        above: Counter[object] = Counter()
        for state in self.stage.scene.from_top(CardActor):
            place = (state.cell, state.direction, state.offset_x, state.offset_y)
            lies = (
                (*place, state.pictures[BACK]) if state.sprite >= 0 and not state.slide else state
            )
            buried = above[lies] >= 2
            above[lies] += 1
            if isinstance(state.widget, Figure) and buried != state.widget.buried:
                state.widget.buried = buried
                state.actor.set_opacity(not buried)

    def _keep_places(self) -> None:
        """A reset leaves the hands as they are, and so their cards too."""
        for state in self.stage.scene.states(CardActor):
            state.mark_start()

    def _on_mouse(self, mouse: GGMouse) -> None:
        self.stage.scheduler.spawn(partial(self._touch, mouse))

    def _touch(self, mouse: GGMouse) -> None:
        # Judged only now, when the callbacks of all earlier events have had their effect.
        side, action = BUTTON_EVENTS[mouse.get_event()]
        if action == "released":
            figure = self._pressed.pop(side, None)
        else:
            top = self.stage.topmost_at(mouse.get_x(), mouse.get_y())
            figure = top.widget if top and isinstance(top.widget, Figure) else None
        if action == "pressed":
            self._pressed[side] = figure
        if figure and figure.drawn_by and not figure.state.removed:
            with self._ended_by_clear():
                figure.drawn_by.touched(figure.card, f"{side}_{action}")


def table_of(grid: GameGrid) -> CardTable:
    """A grid's table, made at first need."""
    stage = stage_of(grid)
    if CardTable not in stage.extensions:
        stage.extensions[CardTable] = CardTable(stage)
    table: CardTable = stage.extensions[CardTable]
    return table
