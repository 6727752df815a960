"""Everything that the framework knows about one grid, kept apart from the user's fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..advice._callbacks import Callback
from ..advice._doubts import Doubts
from ..advice._mistakes import forgotten_init
from ..runtime._scheduler import Action, Scheduler, current, present_run, running_fiber
from ..runtime._waiting import Lane
from ..values._geometry import Geometry
from ._state import ActorState
from ._window import Window
from .background._background import Backdrop
from .input._keys import Keyboard
from .input._mouse import Mouse
from .scene._cycle import Cycle
from .scene._motion import Motion
from .scene._scene import Scene

if TYPE_CHECKING:
    from ._grid import GameGrid
    from .background._tile_map import Tiles
    from .collisions._collisions import Collisions


class Stage:
    """Joins a grid's mechanisms. Hosts read it and feed it input."""

    def __init__(self, grid: GameGrid, geometry: Geometry) -> None:
        self.grid = grid
        self.geometry = geometry
        self.redraw = True
        """Whether anything has changed since the last frame. The view resets it."""
        self.scene = Scene()
        self.motion = Motion(self)
        self.window = Window(self)
        self.cycle = Cycle(self)
        self.mouse = Mouse(self)
        self.keyboard = Keyboard(self)
        self.backdrop = Backdrop(geometry, type(grid), self.changed)
        self.doubts = Doubts(self)
        self.tiles: Tiles | None = None
        self.collisions: Collisions | None = None
        self.java_collisions = False
        self.rotation_steps = 60
        self.before_reset: list[Action] = []
        self.extensions: dict[type, Any] = {}
        """What the packages above the world keep for this grid."""
        self._scheduler = current()
        self._lane = Lane(self._scheduler)

    @property
    def scheduler(self) -> Scheduler:
        """The run that this grid belongs to. One made before `run` joins it at first use."""
        if (scheduler := present_run(self._scheduler)) is not self._scheduler:
            self._scheduler = scheduler
            self.motion.await_switch()
        return self._scheduler

    @property
    def lane(self) -> Lane:
        """Where mouse and key handlers take their turns."""
        if self._lane.scheduler is not self.scheduler:
            self._lane = Lane(self.scheduler)
        return self._lane

    def now(self) -> float:
        """The time of this grid's run."""
        return self.scheduler.host.now()

    def changed(self) -> None:
        """Ask for a frame."""
        self.redraw = True

    def drawn_states(self) -> list[ActorState]:
        """The tiles and then the actors, bottom first."""
        return [*(self.tiles.states.values() if self.tiles else ()), *self.scene.states()]

    def react(self, handler: Callback, *args: object) -> None:
        """Queue a handler of input, whose changes show at once."""
        self.lane.submit(self._react, handler, args)

    def resize(self, geometry: Geometry) -> None:
        """Take other dimensions."""
        self.geometry = self.backdrop.geometry = geometry
        self.grid.nb_horz_cells, self.grid.nb_vert_cells = geometry.columns, geometry.rows
        self.backdrop.start_afresh()
        for state in self.scene.states():
            state.jumps, state.stride = True, None
            state.place(state.cell)
        self.window.changed()

    def add(self, state: ActorState, cell: tuple[int, int], direction: float) -> None:
        """Put an actor on the grid."""
        if state.stage and not state.removed:
            raise ValueError(
                f"This {type(state.actor).__name__} is on a grid already. "
                "Move it with set_location, or add a new one."
            )
        if cell[0] > self.geometry.columns:
            self.doubts.about_cell(*cell)
        state.face(direction)
        if state.removed:
            state.removed, state.sprite = False, 0
        state.stage, state.cell, state.jumps = self, cell, True
        state.start = (cell, state.direction, state.sprite)
        state.actor.game_grid = self.grid
        if state.touch and state.touch.listener:
            self.mouse.attach(state.touch)
        state.actor.reset()
        if not state.removed and not state.listed:
            self.scene.add(state)
            state.changed()
            if self.collisions:
                self.collisions.reshaped(state)

    def remove(self, state: ActorState) -> bool:
        """Take an actor off the grid; False if it is not on this one."""
        if state.stage is not self or state.removed:
            return False
        if state.listed:
            self.scene.remove(state)
        state.removed, state.sprite = True, -1
        state.end_slide()
        self.motion.forget(state)
        self.keyboard.forget(state.actor)
        if state.touch:
            self.mouse.detach(state.touch)
            if not state.touch.of_widget:
                state.touch.listener = None
        if self.collisions:
            self.collisions.forget(state)
        self.redraw = True
        return True

    def restack(self, state: ActorState, *, on_top: bool) -> None:
        """Move an actor to one end of its class."""
        if state.listed:
            self.scene.restack(state, on_top=on_top)
            self.redraw = True

    def reset(self) -> None:
        """Pause and bring back the start state."""
        self.cycle.pause()
        self.cycle.count = 0
        for action in self.before_reset:
            action()
        for state in [state for group in self.scene.act_order for state in group.members]:
            if state.listed:
                state.restart()
                state.actor.reset()
        self.grid.reset()
        self.motion.commit(0)

    def _react(self, handler: Callback, args: tuple[object, ...]) -> None:
        fiber = running_fiber()
        assert fiber
        fiber.reacting = True
        handler(*args)
        self.scheduler.announce_switch(None)


def stage_of(grid: GameGrid) -> Stage:
    """The stage of a grid, or an error that says why this is none."""
    stage: Stage | None = getattr(grid, "_GameGrid__stage", None)
    if stage is not None:
        return stage
    if hasattr(grid, "add_actor") and not isinstance(grid, type):
        raise TypeError(forgotten_init(grid))
    raise TypeError(f"A GameGrid object belongs here, not {grid!r}.")
