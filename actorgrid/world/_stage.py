"""Everything that the framework knows about one grid, kept apart from the user's fields."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from ..advice._doubts import Doubts
from ..advice._fields import IdleFields
from ..advice._mistakes import forgotten_init
from ..runtime._clock import Clock
from ..runtime._scheduler import Action, Scheduler
from ..values._geometry import Geometry
from ._state import ActorState
from ._window import Window
from .background._background import Backdrop
from .background._tile_map import Tiles
from .collisions._spatial_hash import SpatialHash
from .input._keys import Keyboard
from .input._mouse import Mouse
from .scene._cycle import Cycle
from .scene._motion import NOBODY, Motion
from .scene._scene import CLEAN, Scene

if TYPE_CHECKING:
    from ._grid import GameGrid


class Stage:
    """Joins a grid's mechanisms. Hosts read it and feed it input."""

    def __init__(self, grid: GameGrid, geometry: Geometry) -> None:
        self.grid = grid
        self.geometry = geometry
        self.scene: Scene[ActorState] = Scene(geometry)
        self.fields = IdleFields(type(grid), self._some_actors)
        self.clock = clock = Clock(lambda: self.motion.await_switch(), self.fields.check)
        self.now = clock.now
        self.doubts = Doubts(clock, grid, lambda: [group.cls for group in self.scene.paint_order])
        self.motion: Motion = Motion(self.scene, clock, lambda: self.mouse.position())
        self.cycle = Cycle(clock, self.motion, self._act)
        self.mouse: Mouse = Mouse(self.scene, clock, self.doubts, self.topmost_at, self._take_focus)
        self.keyboard = Keyboard(clock, self.scene)
        self.backdrop = Backdrop(geometry, type(grid), self.motion)
        self.window = Window()
        self.tiles: Tiles | None = None
        self.spatial_hash: SpatialHash[ActorState] | None = None
        self.java_collisions = False
        self.rotation_steps = 60
        self.before_reset: list[Action] = []
        self.after_removal: list[Callable[[ActorState], None]] = []
        self.extensions: dict[type, Any] = {}
        """What the packages above the world keep for this grid."""

    @property
    def scheduler(self) -> Scheduler:
        """The run that this grid belongs to."""
        return self.clock.scheduler

    def topmost_at(self, x: int, y: int, feeling: bool = False) -> ActorState | None:
        """The actor that is painted on top at a pixel: of all, or of those that feel the mouse."""
        now = self.now()
        for state in self.scene.from_top():
            touch = state.touch
            counts = not feeling or state.widget or (touch and touch.listener)
            if counts and state.covers(x, y, now, touch.area if touch else None):
                return state
        return None

    def resize(self, geometry: Geometry) -> None:
        """Take other dimensions."""
        self.geometry = self.scene.geometry = self.backdrop.geometry = geometry
        self.grid.nb_horz_cells, self.grid.nb_vert_cells = geometry.columns, geometry.rows
        self.backdrop.start_afresh()
        for state in self.scene.states():
            state.jumps, state.stride = True, None
            state.place(state.cell)

    def add(self, state: ActorState, cell: tuple[int, int], direction: float) -> None:
        """Put an actor on the grid."""
        if state.stage and not state.removed:
            raise ValueError(
                f"This {type(state.actor).__name__} is on a grid already. "
                "Move it with set_location, or add a new one."
            )
        if cell[0] > self.geometry.columns:
            self.doubts.about_cell(*cell, *self.geometry.sizes)
        state.face(direction)
        if state.stage and state.stage is not self:
            state.stage._let_go(state)
        if state.removed:
            state.removed, state.sprite = False, 0
        state.stage, state.cell, state.jumps = self, cell, True
        state.mark_start()
        state.actor.game_grid = self.grid
        if state.touch and state.touch.listener:
            self.mouse.attach(state.touch)
        state.actor.reset()
        if not state.removed and not state.listed:
            self.scene.add(state, type(state.actor))
            state.changed()
            if self.spatial_hash:
                self.spatial_hash.reshaped(state)

    def remove(self, state: ActorState) -> bool:
        """Take an actor off the grid; False if it is not on this one."""
        if state.stage is not self or state.removed:
            return False
        self.motion.forget(state)
        if state.listed:
            self.scene.remove(state)
        state.removed, state.sprite = True, -1
        state.end_slide()
        self.keyboard.forget(state.actor)
        if state.touch:
            self.mouse.detach(state.touch)
            if not state.touch.of_widget:
                state.touch.listener = None
        if self.spatial_hash:
            self.spatial_hash.forget(state)
        if state.effects:
            state.rest_at(state.scale_and_opacity())
        for action in self.after_removal:
            action(state)
        return True

    def _let_go(self, state: ActorState) -> None:
        """A removed actor, which may have been moved since, goes to another grid."""
        if state in self.motion.changed:
            self.motion.changed.remove(state)
        state.dirty = CLEAN
        self.motion.forget(state)
        if self.spatial_hash:
            self.spatial_hash.forget(state)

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
        self.motion.show_all()

    def _act(self) -> None:
        scene, motion = self.scene, self.motion
        self.grid.act()
        for _, act in list(self.cycle.listeners):
            act()
        for action in self.cycle.before_actors:
            action()
        for group in scene.act_order[::-1]:
            turn_began = scene.version
            for state in list(group.members)[::-1]:
                if not (state.act_enabled and state.listed) or state.listed_at > turn_began:
                    continue
                if state.countdown > 1:
                    state.countdown -= 1
                    continue
                state.countdown = state.slow_down
                motion.mover = state
                actor = state.actor
                actor.act()
                actor.nb_cycles += 1
                if state.collider:
                    state.collider.check()
        motion.mover = NOBODY
        if self.cycle.count < 4 or not self.cycle.count % 64:
            self.fields.check()

    def _some_actors(self) -> Iterator[object]:
        for group in self.scene.paint_order:
            yield from [state.actor for state in islice(group.members, 4) if not state.widget]

    def _take_focus(self) -> None:
        if not self.window.is_dialog:
            self.keyboard.focus = None  # An entry that is pressed takes it back.


def stage_of(grid: GameGrid) -> Stage:
    """The stage of a grid, or an error that says why this is none."""
    stage: Stage | None = getattr(grid, "_GameGrid__stage", None)
    if stage is not None:
        return stage
    if hasattr(grid, "add_actor") and not isinstance(grid, type):
        raise TypeError(forgotten_init(grid))
    raise TypeError(f"A GameGrid object belongs here, not {grid!r}.")
