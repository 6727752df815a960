"""Decides how the picture follows the logic: at once, or in a glide."""

import math
from typing import Any

from ...graphics._pose import Easing, Look, at_rest, glide_at
from ...runtime._clock import Clock
from ...runtime._scheduler import outside_run, running_fiber
from ._scene import CHANGED, CLEAN, STEPPED, Placement, Scene, Slide

News = tuple[dict[Look, None], dict[Look, None]]

_LONGEST_GLIDE_MS = 1000
"""For a step before a long `delay`, which is a pause and not a slow walk."""
SHORT_GLIDE_MS = 120
"""For a step with nothing to take its pace from, such as one that a message causes."""


class Motion:
    """Collects a stage's changed actors, and gives each a glide when user code gives way."""

    def __init__(self, scene: Scene[Any], clock: Clock) -> None:
        self.scene, self.clock = scene, clock
        self.smooth = True
        self.changed: list[Placement] = []
        self.regliding: dict[Look, None] = {}
        self.restyled: dict[Look, None] = {}
        """The actors with a new glide, and those with a new look, since the last frame."""
        self.animated: set[Look] = set()
        """The actors that do more than glide evenly, and so look new in every frame."""
        self.moving_until = -math.inf

    def note(self, state: Placement, what: int = CHANGED) -> None:
        """Remember that an actor has changed."""
        if not state.dirty:
            if not self.changed:
                self.await_switch()
            self.changed.append(state)
        state.dirty = what

    def await_switch(self) -> None:
        """Commit when user code next gives way. Outside a run nothing is shown, so never."""
        scheduler = self.clock.scheduler
        if scheduler is not outside_run and self._at_switch not in scheduler.before_switch:
            scheduler.before_switch.append(self._at_switch)

    def commit(self, ms: float, start: float | None = None, *, in_cycle: bool = False) -> None:
        """Let all changes so far glide for `ms` (in a cycle: for each actor's own period)."""
        if not self.changed:
            return
        changed, self.changed = self.changed, []
        start = self.clock.now() if start is None else start
        if not self.smooth:
            ms = 0
        self.regliding |= dict.fromkeys([state for state in changed if state.listed])
        size, latest, stepped = self.scene.geometry.cell_size, start + 1e-3, False
        for state in changed:
            _, _, x, y, _, angle, started, lasting = state.glide
            # A short cut for crowds: a plain step after the last one has ended.
            if (
                state.dirty == STEPPED
                and started + lasting <= latest
                and state.smooth
                and state.slow_down == 1
                and not (state.jumps or state.easing or state.effects)
            ):
                dx, dy = state.step_x * size, state.step_y * size
                state.glide = (x, y, x + dx, y + dy, angle, angle, start, ms)
                state.step_x = state.step_y = 0
                state.dirty, stepped = CLEAN, True
            else:
                self._follow(state, ms * state.slow_down if in_cycle else ms, start)
        if stepped:
            self.moving_until = max(self.moving_until, start + ms)
        self.scene.redraw = True

    def settle(self, state: Placement) -> tuple[float, float, float]:
        """Before a slide: end the last one, and give the x, y and angle that are drawn now."""
        self._follow(state, SHORT_GLIDE_MS, now := self.clock.now())
        state.end_slide()
        return glide_at(state, now)

    def slide(self, state: Placement, before: tuple[float, ...], ms: float, ease: Easing) -> Slide:
        """Let a picture take `ms` from where it was drawn to the centre of its actor's cell."""
        (x0, y0, angle0), start = before, self.clock.now()
        x1, y1 = self.scene.geometry.centre(*state.cell)
        angle1 = angle0 + (state.angle() - angle0 + 180) % 360 - 180
        state.glide, state.easing = (x0, y0, x1, y1, angle0, angle1, start, ms), ease
        self.animate(state, start + ms)
        state.slide = Slide(self.clock.scheduler.call_later(ms, lambda: state.end_slide(True)))
        return state.slide

    def animate(self, state: Look, until: float) -> None:
        """Have an actor drawn anew in every frame for some time."""
        state.animated_until = max(state.animated_until, until)
        self.moving_until = max(self.moving_until, until)
        self.animated.add(state)
        self.scene.redraw = True

    def hurry(self) -> None:
        """Bring long glides to a quick end, for a pause."""
        now = self.clock.now()
        self.moving_until = min(self.moving_until, now + SHORT_GLIDE_MS)
        for state in self.scene.states():
            *_, x1, y1, _, angle1, start, ms = state.glide
            if not state.easing and start + ms > now + SHORT_GLIDE_MS:
                x0, y0, angle0 = glide_at(state, now)
                state.glide = (x0, y0, x1, y1, angle0, angle1, now, SHORT_GLIDE_MS)
                self.regliding[state] = None
            self.moving_until = max(self.moving_until, state.animated_until)

    def take_news(self, now: float) -> News:
        """The actors with a new glide, and those with a new look, for the renderer."""
        news = self.regliding, self.restyled | dict.fromkeys(self.animated)
        self.regliding, self.restyled = {}, {}
        self.animated = {state for state in self.animated if state.animated_until > now}
        return news

    def forget(self, state: Placement) -> None:
        """Drop a removed actor."""
        self.regliding.pop(state, None)
        self.restyled.pop(state, None)
        self.animated.discard(state)

    def _at_switch(self, sleep_ms: float | None) -> None:
        fiber = running_fiber()
        if fiber and fiber.reacting:
            self.commit(0)
        else:
            self.commit(SHORT_GLIDE_MS if sleep_ms is None else min(sleep_ms, _LONGEST_GLIDE_MS))

    def _follow(self, state: Placement, ms: float, start: float) -> None:
        """Give one actor the glide, or the jump, that its changes call for."""
        dirty, state.dirty = state.dirty, CLEAN
        if not (dirty and state.listed):
            return
        size = self.scene.geometry.cell_size
        x = state.cell[0] * size + size // 2 + state.offset_x
        y = state.cell[1] * size + size // 2 + state.offset_y
        angle = state.direction if state.rotatable else 0.0
        x0, y0, x1, y1, angle0, angle1, started, lasting = state.glide
        turn = (angle - angle1 + 180) % 360 - 180
        moved, glides = abs(x - x1) + abs(y - y1) > 1e-6, ms and state.smooth
        if moved and state.slide:
            state.end_slide()
        if state.jumps and not state.slide:
            state.glide, state.easing = at_rest(x, y, angle), None
        elif not moved and (abs(turn) < 1e-6 or state.slide or not glides):
            # Whatever is under way goes on.
            state.glide = (x0, y0, x1, y1, angle0 + turn, angle1 + turn, started, lasting)
        elif not glides or _is_jump(x - x1, y - y1, state, size):
            state.glide, state.easing = at_rest(x, y, angle), None
        else:
            x0, y0, angle0 = glide_at(state, start)
            turn += angle1 - angle0
            state.glide, state.easing = (x0, y0, x, y, angle - turn, angle, start, ms), None
            self.moving_until = max(self.moving_until, start + ms)
            if state.effects and state.effects.hold_mirror_until(start + ms):
                self.animate(state, start + ms)
        state.jumps = state.sprite < 0
        state.step_x = state.step_y = 0


def _is_jump(dx: float, dy: float, state: Placement, size: int) -> bool:
    """Whether a change of place is too long for a step, even leaving out what `move` covered."""
    beyond_moves = math.hypot(dx - state.step_x * size, dy - state.step_y * size)
    return min(math.hypot(dx, dy), beyond_moves) > max(1.5 * size, 32)
