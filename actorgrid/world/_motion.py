"""Decides how the picture follows the logic: at once, or in a glide."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..runtime._scheduler import running_fiber
from ._pose import at_rest, glide_at

if TYPE_CHECKING:
    from ._stage import Stage
    from ._state import ActorState

_LONGEST_GLIDE_MS = 1000
"""For a step before a long `delay`, which is a pause and not a slow walk."""
SHORT_GLIDE_MS = 120
"""For a step with nothing to take its pace from, such as one that a message causes."""


class Motion:
    """Collects a stage's changed actors, and gives each a glide when user code gives way."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.smooth = True
        self.changed: list[ActorState] = []
        self.stale: set[ActorState] = set()
        """The actors that the view has yet to look at again. The view empties it."""
        self.animated: set[ActorState] = set()
        """The actors that do more than glide evenly, and so are stale in every frame."""
        self.moving_until = -math.inf

    def note(self, state: ActorState) -> None:
        """Remember that an actor has changed."""
        if not self.changed:
            hooks = self.stage.scheduler.before_switch
            if self._commit_before_switch not in hooks:
                hooks.append(self._commit_before_switch)
        state.dirty = True
        self.changed.append(state)

    def commit(self, ms: float, start: float | None = None, *, in_cycle: bool = False) -> None:
        """Let all changes so far glide for `ms` (in a cycle: for each actor's own period)."""
        if not self.changed:
            return
        changed, self.changed = self.changed, []
        start = self.stage.now() if start is None else start
        self._follow(changed, ms if self.smooth else 0, start, in_cycle)

    def slide(
        self,
        state: ActorState,
        change: Callable[[], None],
        ms: float,
        easing: Callable[[float], float],
    ) -> None:
        """Make a change to an actor, and let its picture take `ms` to follow."""
        start = self.stage.now()
        self._follow([state], SHORT_GLIDE_MS, start, False)
        x0, y0, angle0 = glide_at(state, start)
        state.end_slide()
        change()
        x1, y1 = state.pixel()
        angle1 = angle0 + (state.angle() - angle0 + 180) % 360 - 180
        state.glide, state.easing = (x0, y0, x1, y1, angle0, angle1, start, ms), easing
        self.animate(state, start + ms)

    def animate(self, state: ActorState, until: float) -> None:
        """Have an actor drawn anew in every frame for some time."""
        state.animated_until = max(state.animated_until, until)
        self.moving_until = max(self.moving_until, until)
        self.animated.add(state)
        self.stage.redraw = True

    def hurry(self) -> None:
        """Bring long glides to a quick end, for a pause."""
        now = self.stage.now()
        self.moving_until = min(self.moving_until, now + SHORT_GLIDE_MS)
        for state in self.stage.scene.states():
            *_, x1, y1, _, angle1, start, ms = state.glide
            if not state.easing and start + ms > now + SHORT_GLIDE_MS:
                x0, y0, angle0 = glide_at(state, now)
                state.glide = (x0, y0, x1, y1, angle0, angle1, now, SHORT_GLIDE_MS)
                self.stale.add(state)
            self.moving_until = max(self.moving_until, state.animated_until)

    def take_stale(self, now: float) -> set[ActorState]:
        """The actors whose picture differs from what the view last took."""
        stale, self.stale = self.stale | self.animated, set()
        self.animated = {state for state in self.animated if state.animated_until > now}
        return stale

    def forget(self, state: ActorState) -> None:
        """Drop a removed actor."""
        self.stale.discard(state)
        self.animated.discard(state)

    def _commit_before_switch(self, sleep_ms: float | None) -> None:
        fiber = running_fiber()
        if fiber and fiber.reacting:
            self.commit(0)
        else:
            self.commit(SHORT_GLIDE_MS if sleep_ms is None else min(sleep_ms, _LONGEST_GLIDE_MS))

    def _follow(self, states: list[ActorState], ms: float, start: float, in_cycle: bool) -> None:
        size = self.stage.geometry.cell_size
        half, longest_step = size // 2, max(1.5 * size, 32)
        longest = 0.0
        for state in states:
            if not state.dirty:
                continue
            state.dirty = False
            if not state.listed:
                continue
            self.stale.add(state)
            x = state.cell[0] * size + half + state.offset_x
            y = state.cell[1] * size + half + state.offset_y
            angle = state.direction if state.rotatable else 0.0
            x0, y0, x1, y1, angle0, angle1, started, lasting = state.glide
            turn = (angle - angle1 + 180) % 360 - 180
            turned, moved = abs(turn) > 1e-6, x != x1 or y != y1
            duration = ms * state.slow_down if in_cycle else ms
            if moved and state.slide:
                state.end_slide()
            if state.jumps and not state.slide:
                state.glide, state.easing = at_rest(x, y, angle), None
            elif not moved and (not turned or state.slide or not (duration and state.smooth)):
                # Whatever is under way goes on.
                state.glide = (x0, y0, x1, y1, angle0 + turn, angle1 + turn, started, lasting)
            elif not (duration and state.smooth) or (
                math.hypot(x - x1 - state.step_x, y - y1 - state.step_y) > longest_step
                and math.hypot(x - x1, y - y1) > longest_step
            ):
                state.glide, state.easing = at_rest(x, y, angle), None
            else:
                if start < started + lasting - 1e-3:
                    x1, y1, drawn = glide_at(state, start)
                    turn, angle1 = angle1 + turn - drawn, drawn
                state.glide = (x1, y1, x, y, angle - turn, angle, start, duration)
                state.easing = None
                if duration > longest:
                    longest = duration
                if state.effects and state.effects.hold_mirror_until(start + duration):
                    self.animate(state, start + duration)
            state.jumps = state.sprite < 0
            state.step_x = state.step_y = 0
        self.moving_until = max(self.moving_until, start + longest)
        self.stage.redraw = True
