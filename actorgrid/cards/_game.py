"""The card table's window, and a back without a face."""

from __future__ import annotations

import math
from typing import Any, overload

from ..values._awt import ColorLike
from ..values._location import Location, LocationLike, to_place
from ..values._numbers import number
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._state import state_of
from ._art import BACK
from ._checks import checked
from ._deck import Deck
from ._figure import CardActor
from ._spots import Spot
from ._table import table_of


class CardGame(GameGrid):
    """A green table whose cells are pixels. It is shown and running from the start."""

    @overload
    def __init__(self, width: int, height: int, status_height: int, /) -> None: ...
    @overload
    def __init__(
        self,
        width: int = ...,
        height: int = ...,
        bg_color: ColorLike = ...,
        status_height: int = ...,
        simulation_period: float = ...,
    ) -> None: ...
    def __init__(
        self,
        width: int = 600,
        height: int = 600,
        bg_color: Any = None,
        status_height: int = 0,
        simulation_period: float = 30,
    ) -> None:
        if isinstance(bg_color, int):
            bg_color, status_height = None, bg_color
        super().__init__(width, height, 1, navigation=False)
        GameGrid.set_bg_color(self, bg_color or (20, 80, 0))
        GameGrid.set_simulation_period(self, simulation_period)
        GameGrid.add_status_bar(self, status_height)
        GameGrid.show(self)
        GameGrid.do_run(self)

    def clear_table(self) -> None:
        """For a new deal: take the cards off the screen, and end slides and card callbacks.

        The caller itself goes on. The hands keep their cards, but for those that were sliding.
        """
        table_of(self).clear()


class CardCover(Actor):
    """The back of a card, in no hand. It adds itself to the grid."""

    def __init__(
        self,
        game_grid: GameGrid,
        location: LocationLike,
        deck: Deck,
        scale_factor: float = 1,
        rotation_angle: float = 0,
        show: bool = True,
    ) -> None:
        scale = number(scale_factor, "A scale factor", 0.01)
        super().__init__(Deck._art(checked(deck, Deck)).picture(BACK, scale), rotatable=True)
        state_of(self).show(0 if show else -1)
        table_of(game_grid).stage.add(state_of(self), to_place(location), rotation_angle)

    def slide_to_target(
        self,
        target_location: LocationLike,
        slide_step: float = 10,
        on_top: bool = True,
        blocking: bool = True,
    ) -> None:
        """Show, and slide over or under the cards at `slide_step` pixels a cycle; 0 jumps."""
        table, state, cell = table_of(self.game_grid), state_of(self), to_place(target_location)
        step = math.ceil(number(slide_step, "A slide step", 0))
        table.check_slide(step, blocking)
        CardCover.put_on_top(self, on_top)
        state.show(0)
        cycles = _cover_cycles(Location(*state.cell), cell, step) if step else 0
        table.fly(state, Spot(cell, state.direction, 1), cycles, on_top, blocking, lambda: None)

    def put_on_top(self, on_top: bool) -> None:
        """Lie above all cards and covers (True), or under them."""
        order = (type(self), CardActor) if on_top else (CardActor, type(self))
        GameGrid.set_paint_order(self.game_grid, *order)
        state_of(self).placed().scene.restack(state_of(self), on_top=on_top)


def _cover_cycles(at: Location, target: tuple[int, int], step: int) -> int:
    """As in Java, a cover takes whole steps until it is less than two away."""
    cycles = 0
    while not cycles or at.get_distance_to(target) >= 2 * step:
        at, cycles = at.get_adjacent_location(at.get_direction_to(target), step), cycles + 1
    return cycles
