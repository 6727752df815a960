"""Everything that the framework knows about one grid, kept apart from the user's fields."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from ..advice._doubts import Doubts
from ..advice._fields import IdleFields
from ..advice._mistakes import forgotten_init
from ..runtime._clock import Clock
from ..runtime._scheduler import Action, Scheduler
from ..values._geometry import Geometry
from ._actor import Actor
from ._setters import Setters, has_own_setters
from ._state import ActorState
from ._window import Window
from .background._background import Backdrop
from .background._tile_map import Tiles
from .collisions._spatial_hash import SpatialHash
from .input._keys import Keyboard
from .input._mouse import Mouse
from .scene._cycle import Cycle
from .scene._motion import NOBODY, Motion
from .scene._scene import CLEAN, Group, Scene, depth
from .scene._turns import catch_up, keep_busy
from .scene._view import UNMOVED, Easel, View

if TYPE_CHECKING:
    from ._grid import GameGrid

_NO_ACT, _OUR_COUNT = Actor.act, Actor.nb_cycles


class Stage:
    """Joins a grid's mechanisms. Hosts read it and feed it input."""

    def __init__(self, grid: GameGrid, geometry: Geometry) -> None:
        self.grid = grid
        self.geometry = geometry
        self.scene: Scene[ActorState] = Scene(geometry)
        self.view = View(self.scene)
        self.fields = IdleFields(type(grid), self._some_actors)
        self.clock = clock = Clock(lambda: self.motion.await_switch(), self.fields.check)
        self.now = clock.now
        self.doubts = Doubts(clock, grid, lambda: [group.cls for group in self.scene.paint_order])
        self.motion: Motion = Motion(self.scene, clock, lambda: self.mouse.position())
        self.cycle = Cycle(clock, self.motion, self._act)
        self.mouse: Mouse = Mouse(
            self.scene, self.view, clock, self.doubts, self.topmost_at, self._take_focus
        )
        self.view.on_change = self.motion.after_commit = self._follow_view
        self.keyboard = Keyboard(clock, self.scene)
        self.backdrop = Backdrop(geometry, type(grid), self.motion)
        self.window = Window()
        self.tiles: Tiles | None = None
        self.easels: list[Easel] = []
        self.spatial_hash: SpatialHash[ActorState] | None = None
        self.java_collisions = False
        self.rotation_steps = 60
        self.before_reset: list[Action] = []
        self.after_removal: list[Callable[[ActorState], None]] = []
        self.extensions: dict[type, Any] = {}
        """What the packages above the world keep for this grid."""
        self._acting: list[ActorState] = []
        self._cycle_ended = False

    @property
    def scheduler(self) -> Scheduler:
        """The run that this grid belongs to."""
        return self.clock.scheduler

    def topmost_at(
        self, x: int, y: int, feeling: bool = False, seen: tuple[int, int] | None = None
    ) -> ActorState | None:
        """The actor that is painted on top at a pixel: of all, or of those that feel the mouse.

        `seen` is the same place in the window, for one who knows it more exactly.
        """
        now, scene = self.now(), self.scene
        states: Iterable[ActorState] = scene.from_top()
        if self.view.is_partial:
            seen = seen or UNMOVED.inward(*self.view.transform(now).aim(x, y))
            if not feeling:
                sight = scene.with_sight()
                near = {*sight.within(sight.squares(x, y, x, y)), *self.motion.changed}
                near.update(scene.pinned(), self.mouse.with_areas())
                states = sorted((s for s in near if s.listed and s.rank), key=depth, reverse=True)  # type: ignore[misc]
        for state in states:
            touch = state.touch
            if not feeling or state.widget or (touch and touch.listener):
                u, v = seen if seen and state.group.pinned else (x, y)
                if state.covers(u, v, now, touch.area if touch else None):
                    return state
        return None

    def resize(self, geometry: Geometry) -> None:
        """Take other dimensions."""
        self.geometry = self.scene.geometry = self.backdrop.geometry = geometry
        self.grid.nb_horz_cells, self.grid.nb_vert_cells = geometry.columns, geometry.rows
        self.backdrop.start_afresh()
        if self.view.lead is self.view.eye:
            self.view.rest_at(*self.view.eye.glide[2:4])
        for state in self.scene.states():
            state.jumps, state.stride = True, None
            state.place(state.cell)

    def look_through(self, size: tuple[int, int]) -> None:
        """Show only so many pixels at a time."""
        self.view.camera_size, self.view.zoom = size, 1
        geometry = replace(self.geometry, has_camera=True)
        self.geometry = self.scene.geometry = self.backdrop.geometry = geometry
        for state in self.scene.states():
            state.stride = None
            self.regroup(state)

    def add(self, state: ActorState, cell: tuple[int, int], direction: float) -> None:
        """Put an actor on the grid."""
        if state.stage and not state.removed:
            raise ValueError(
                f"This {type(state.actor).__name__} is on a grid already. "
                "Move it with set_location, or add a new one."
            )
        if cell[0] > self.geometry.columns:
            self.doubts.about_cell(*cell, *self.geometry.sizes)
        before = state.cell, state.direction
        state.face(direction)
        if state.stage and state.stage is not self:
            state.stage._let_go(state)
        if state.removed:
            state.removed, state.sprite = False, 0
        state.stage, state.cell, state.jumps = self, cell, True
        state.actor.game_grid = self.grid
        if has_own_setters(state.actor):
            state.cell, state.direction = before
            Setters(state.actor, Actor).add(cell, direction)
        state.mark_start()
        if state.touch and state.touch.listener:
            self.mouse.attach(state.touch)
        if state is self.view.target:
            self.view.lead, state.followed = state, True
        if state.on_start:
            state.on_start()
        state.actor.reset()
        if not state.removed and not state.listed:
            if type(state.actor).act is _NO_ACT and "act" in vars(state.actor):
                keep_busy(state)
            self._list(state)

    def regroup(self, state: ActorState) -> None:
        """Take an actor into the window or out of it, if its pin and the camera call for that."""
        if state.listed and state.group.pinned != (state.pinned and bool(self.view.camera_size)):
            catch_up(state)
            self.scene.remove(state)
            self._list(state)

    def _list(self, state: ActorState) -> None:
        self.scene.add(state, type(state.actor), state.pinned and bool(self.view.camera_size))
        state.changed()
        if self.spatial_hash:
            self.spatial_hash.reshaped(state)
        if state.pinned and self._is_astray(state):
            self.doubts.about_widget(lambda: self._is_astray(state))

    def _is_astray(self, state: ActorState) -> bool:
        """Whether a widget has a cell beyond the window. One put there by pixels may be parked."""
        if not (state.in_window and state.touch and state.touch.of_widget and state.pictures):
            return False
        (x, y), (width, height), picture = state.pixel(), self.view.size, state.pictures[0]
        by_cell = self.geometry.cell_size > 1 and not (state.offset_x or state.offset_y)
        beyond = x + picture.left >= width or y + picture.top >= height
        return by_cell and beyond and state.sprite >= 0

    def remove(self, state: ActorState) -> bool:
        """Take an actor off the grid; False if it is not on this one."""
        if state.stage is not self or state.removed:
            return False
        self.motion.forget(state)
        if state.listed:
            catch_up(state)
            self.scene.remove(state)
        state.removed, state.sprite = True, -1
        state.end_slide()
        self.keyboard.forget(state.actor)
        if state.touch:
            self.mouse.detach(state.touch)
            if not state.touch.of_widget:
                state.touch.listener = None
        if not (state.touch and state.touch.of_widget):
            state.pinned = False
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
        if state is self.view.lead:
            self.view.rest_at(*state.glide[2:4])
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
                own = has_own_setters(state.actor)
                state.restart(Setters(state.actor, Actor).reset if own else None)
                state.actor.reset()
        self.grid.reset()
        self.motion.show_all()

    def end_cycle(self) -> None:
        """Let nobody else act in the cycle that is under way."""
        self._cycle_ended = True
        self._acting.clear()  # Which ends its loop, and costs a crowd no check for each actor.

    def _act(self) -> None:
        scene, motion, self._cycle_ended = self.scene, self.motion, False
        self.grid.act()
        for action in chain([act for _, act in self.cycle.listeners], self.cycle.before_actors):
            if not self._cycle_ended:
                action()
        for group in scene.act_order[::-1]:
            if self._cycle_ended:
                break
            cls: Any = group.cls
            own_count = cls.nb_cycles is not _OUR_COUNT
            if group.idle != (idle := cls.act is _NO_ACT and not own_count):
                group.idle = idle
                for state in group.members if group.turns else ():
                    catch_up(state)
            began = scene.version
            self._acting = [*reversed(sorted(group.busy, key=depth) if idle else group.members)]
            for state in _counted(group, self._acting) if idle else self._acting:
                if state.may_skip:
                    if not (state.act_enabled and state.listed) or state.listed_at > began:
                        continue
                    if state.countdown > 1:
                        state.countdown -= 1
                        continue
                    state.countdown = state.slow_down
                motion.mover = state
                state.actor.act()
                if own_count:
                    state.actor.nb_cycles += 1
                else:
                    state.acts += 1
                if state.collider and not self._cycle_ended:
                    state.collider.check()
        motion.mover, self._acting = NOBODY, []
        if self.cycle.count < 4 or not self.cycle.count % 64:
            self.fields.check()

    def _follow_view(self) -> None:
        if self.view.camera_size:
            self.scene.changed()
            self.mouse.follow_view()

    def _some_actors(self) -> Iterator[object]:
        for group in self.scene.paint_order:
            yield from [state.actor for state in islice(group.members, 4) if not state.widget]

    def _take_focus(self) -> None:
        if not self.window.is_dialog:
            self.keyboard.focus = None  # An entry that is pressed takes it back.


def _counted(group: Group[ActorState], busy: list[ActorState]) -> Iterator[ActorState]:
    """Those of an idle group that need their turn. The others' turn is only counted."""
    for state in busy:
        group.reached = state.rank
        yield state
    group.reached, group.turns = math.inf, group.turns + 1


def stage_of(grid: GameGrid) -> Stage:
    """The stage of a grid, or an error that says why this is none."""
    stage: Stage | None = getattr(grid, "_GameGrid__stage", None)
    if stage is not None:
        return stage
    if hasattr(grid, "add_actor") and not isinstance(grid, type):
        raise TypeError(forgotten_init(grid))
    raise TypeError(f"A GameGrid object belongs here, not {grid!r}.")
