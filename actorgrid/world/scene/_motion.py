"""Decides how the picture follows the logic: at once, or in a glide."""

import math
from collections.abc import Callable
from typing import Any

from ...graphics._pose import Easing, Glide, Look, at_rest, glide_at
from ...runtime._clock import QUICK_MS, Clock
from ...runtime._scheduler import outside_run, running_fiber
from ._meetings import Meetings
from ._pieces import LARGEST_PIECE, carried_along, left_behind
from ._scene import CHANGED, CLEAN, CROWD, STEPPED, Placement, Scene, Slide

News = tuple[dict[Look, None], dict[Look, None]]
Pixel = tuple[int, int]

_LONGEST_GLIDE_MS = 1000
"""For a step before a long `delay`, which is a pause and not a slow walk."""
_NEAR_PX = 8
"""A picture this near to its place misleads nobody."""
_FRAME_MS = 17
_WRAP = 0.7
"""A jump across this share of the grid is a wrap-around."""
NOBODY = Placement()
"""The mover outside any actor's act."""


class Motion:
    """Collects a stage's changed actors, and gives each a glide when user code gives way."""

    def __init__(self, scene: Scene[Any], clock: Clock, pointer: Callable[[], Pixel]) -> None:
        self.scene, self.clock = scene, clock
        self.smooth = True
        self.period: float = 200
        self.mover = NOBODY
        """The actor that is acting. What it moves takes its pace, and so stays with it."""
        self.changed: list[Placement] = []
        self.regliding: dict[Look, None] = {}
        self.restyled: dict[Look, None] = {}
        """The actors with a new glide, and those with a new look, since the last frame."""
        self.animated: set[Look] = set()
        """The actors that do more than glide evenly, and so look new in every frame."""
        self.moving_until = -math.inf
        self.after_commit: Callable[[], None] | None = None
        self._meetings = Meetings(scene)
        self._pointer, self._pointer_was = pointer, (-1, -1)
        self._halted = False
        # What holds during one commit:
        self._patience: float = QUICK_MS
        self._by_player = False
        self._pointer_path: tuple[Pixel, Pixel] | None = None
        self._jumpers: dict[Placement, tuple[Glide, float, float]] = {}
        self._diverted: dict[Placement, Glide] = {}

    def note(self, state: Placement) -> None:
        """Remember that an actor has changed."""
        if not state.dirty:
            if not self.changed:
                self.await_switch()
            self.changed.append(state)
        state.dirty, state.pace = CHANGED, self.mover.slow_down

    def restyle(self, state: Placement) -> None:
        """Remember how an actor looks. Call it before a change that may have to show later."""
        if state.listed:
            self.restyled[state] = None
            if state not in self._meetings.before:
                seen = None if state.jumps or not state.pictures else state.picture_shown()
                self._meetings.before[state] = (seen, self.mover, state.cell)
        if state.dirty:
            state.dirty = CHANGED
        else:
            self.note(state)

    def retween(self, state: Placement) -> None:
        """The same before a change of scale, opacity or flip."""
        self.restyle(state)
        if state.effects and state.listed and not state.jumps:
            self._meetings.tweens.setdefault(state, state.effects.tweens())

    def scroll(self, origin: Placement, x: float, y: float) -> None:
        """Put the corner of a tile map or background image at a pixel."""
        half = self.scene.geometry.cell_size // 2
        origin.offset_x, origin.offset_y = x - half, y - half
        self.note(origin)

    def await_switch(self) -> None:
        """Commit when user code next gives way. Outside a run nothing is shown, so never."""
        scheduler = self.clock.scheduler
        if scheduler is not outside_run and self._at_switch not in scheduler.before_switch:
            scheduler.before_switch.append(self._at_switch)

    def commit(
        self, ms: float, start: float | None = None, *, in_cycle: bool = False, by_key: bool = False
    ) -> None:
        """Let all changes so far glide for `ms` (in a cycle: for their mover's own period)."""
        halted, self._halted, self.mover = self._halted, False, NOBODY
        self._watch_pointer(in_cycle)
        if not (self.changed or self._meetings.stand_ins):
            return
        changed, self.changed = self.changed, []
        start = self.clock.now() if start is None else start
        ms = (min(ms, QUICK_MS) if halted else ms) if self.smooth else 0
        beat = self.period if by_key else ms
        self._patience = QUICK_MS if halted else max(beat, QUICK_MS)
        self.regliding |= dict.fromkeys(changed)
        size, latest = self.scene.geometry.cell_size, start + 1e-3
        plain, others = 1 if ms <= self._patience else None, 0
        for state in changed:
            _, _, x, y, _, angle, started, lasting = state.glide
            # A short cut for crowds: a plain step after the last one has ended.
            if (
                state.dirty == STEPPED
                and started + lasting <= latest
                and state.smooth
                and state.pace == plain
                and not (state.jumps or state.easing or state.effects)
            ):
                dx, dy = state.step_x * size, state.step_y * size
                state.glide = (x, y, x + dx, y + dy, angle, angle, start, ms)
                state.step_x = state.step_y = 0
                state.dirty = CLEAN
            else:
                self._follow(state, ms * state.pace if in_cycle else ms, start)
                others += 1
        if others < len(changed):
            self.moving_until = max(self.moving_until, start + ms)
        self._keep_together(changed, start)
        self._hold_back(changed, ms, start, halted=halted, spread=by_key or not self._by_player)
        self.scene.redraw = True
        if self.scene.sight:
            self.scene.sight.unfiled.update(s for s in changed if s.rank)
        if self.after_commit:
            self.after_commit()

    def show_all(self) -> None:
        """Let all changes so far show at once, for a reset."""
        self._meetings.shorten(-math.inf)
        self.commit(0)
        self.scene.changed()

    def settle(self, state: Placement) -> tuple[float, float, float]:
        """Before a slide: end the last one, and give the x, y and angle that are drawn now."""
        self._follow(state, QUICK_MS, now := self.clock.now())
        self._jumpers.pop(state, None)
        self._diverted.pop(state, None)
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

    def animate(self, state: Placement, until: float) -> None:
        """Have an actor drawn anew in every frame for some time."""
        state.animated_until = max(state.animated_until, until)
        self.moving_until = max(self.moving_until, until)
        self.animated.add(state)
        if self.scene.sight:
            self.scene.sight.unfiled.add(state)
        self.scene.redraw = True

    def hurry(self) -> None:
        """Bring long glides to a quick end, for a pause. What else changes now waits for that."""
        now = self.clock.now()
        self.moving_until = min(self.moving_until, now + QUICK_MS)
        self._meetings.shorten(now + QUICK_MS)
        for state in (*self.scene.looks(), *self._meetings.stand_ins):
            if not state.easing and sum(state.glide[6:]) > now + QUICK_MS:
                self._retime(state, now, QUICK_MS)
            self.moving_until = max(self.moving_until, state.animated_until)
        self._halted = True
        self.await_switch()

    def take_news(self, now: float) -> News:
        """The actors with a new glide, and those with a new look, for the renderer."""
        self.restyled |= dict.fromkeys(self._meetings.released(now))
        news = self.regliding, self.restyled | dict.fromkeys(self.animated)
        self.regliding, self.restyled = {}, {}
        self.animated = {state for state in self.animated if state.animated_until > now}
        return news

    def forget(self, state: Placement) -> None:
        """Drop an actor that is about to be removed. Its picture may stay for a moment."""
        if state.listed:
            if not self._meetings.stand_ins:
                self.await_switch()
            self._meetings.leave(state, self.mover)
        state.jumps = True
        self._drop_news(state)

    def _drop_news(self, state: Placement) -> None:
        self.regliding.pop(state, None)
        self.restyled.pop(state, None)
        self.animated.discard(state)

    def _at_switch(self, sleep_ms: float | None) -> None:
        fiber = running_fiber()
        if fiber and (reaction := fiber.reaction):
            self._by_player = True
            self.commit(min(reaction.ms, sleep_ms or math.inf), by_key=reaction.is_key)
            self._by_player = False
        elif sleep_ms is None:
            self.commit(QUICK_MS)
        else:
            # An act that waits has stopped the game, to show what has happened.
            longest = _LONGEST_GLIDE_MS if self.mover is NOBODY else max(self.period, QUICK_MS)
            self.commit(min(sleep_ms, longest))

    def _follow(self, state: Placement, ms: float, start: float) -> None:
        """Give one actor the glide, or the jump, that its changes call for."""
        if not (state.dirty and (state.listed or state in self._meetings.stand_ins)):
            state.dirty = CLEAN
            if not state.listed:
                self.regliding.pop(state, None)
            return
        size = self.scene.geometry.cell_size
        x = state.cell[0] * size + size // 2 + state.offset_x
        y = state.cell[1] * size + size // 2 + state.offset_y
        angle = state.direction if state.rotatable else 0.0
        x0, y0, x1, y1, angle0, angle1, started, lasting = state.glide
        turn = (angle - angle1 + 180) % 360 - 180
        way, glides = math.hypot(x - x1, y - y1), ms and state.smooth
        if state.slide and way > 1e-6:
            state.end_slide()
        if state.jumps and not state.slide:
            state.glide, state.easing = at_rest(x, y, angle), None
        elif way <= 1e-6 and (abs(turn) < 1e-6 or state.slide or not glides or self._by_player):
            # Whatever is under way goes on.
            state.glide = (x0, y0, x1, y1, angle0 + turn, angle1 + turn, started, lasting)
        elif (
            not glides
            or (self._pointer_path and self._follows_pointer(state, x, y))
            or (way > 32 and way > 1.5 * size and self._is_jump(state, x - x1, y - y1))
        ):
            state.glide, state.easing = at_rest(x, y, angle), None
        else:
            if started + lasting > start + 1e-3:
                self._diverted[state] = state.glide
                x1, y1, angle0 = glide_at(state, start)
                way, turn = math.hypot(x - x1, y - y1), turn + angle1 - angle0
            if ms > self._patience and way > _NEAR_PX:
                ms = min(ms, self._patience * way / (way - _NEAR_PX + 0.5))
            angle0 = angle if self._by_player else angle - turn
            state.glide, state.easing = (x1, y1, x, y, angle0, angle, start, ms), None
            if start + ms > self.moving_until:
                self.moving_until = start + ms
            if state.effects and state.effects.hold_mirror_until(start + ms):
                self.animate(state, start + ms)
        state.jumps = state.sprite < 0 and not state.followed
        state.step_x = state.step_y = 0
        state.dirty = CLEAN

    def _is_jump(self, state: Placement, dx: float, dy: float) -> bool:
        """Whether a long way is too long for a step, even leaving out what `move` covered."""
        geometry = self.scene.geometry
        step_x, step_y = state.step_x * geometry.cell_size, state.step_y * geometry.cell_size
        if math.hypot(dx - step_x, dy - step_y) <= max(1.5 * geometry.cell_size, 32):
            return False
        if len(self._jumpers) <= LARGEST_PIECE and state.listed and state.pictures:
            self._jumpers[state] = (state.glide, step_x, step_y)
        return True

    def _watch_pointer(self, in_cycle: bool) -> None:
        pointer = self._pointer()
        moved = in_cycle and pointer != self._pointer_was
        self._pointer_path = (self._pointer_was, pointer) if moved or self._by_player else None
        if in_cycle:
            self._pointer_was = pointer

    def _follows_pointer(self, state: Placement, x: float, y: float) -> bool:
        """Whether a click has put an actor at the pointer, or an act keeps it there."""
        assert self._pointer_path
        (old_x, old_y), (new_x, new_y) = self._pointer_path
        geometry, (x1, y1) = self.scene.geometry, state.glide[2:4]
        if self._by_player:
            # A click on the very middle of a larger cell still means the cell.
            free = geometry.cell_size == 1 or (x, y) != geometry.centre(*state.cell)
            return free and (x, y) == (new_x, new_y)
        if x1 == old_x != x == new_x or y1 == old_y != y == new_y:
            return True
        size = geometry.cell_size
        return (
            state.cell == (new_x // size, new_y // size)
            and geometry.cell_at(x1, y1) == geometry.cell_at(old_x, old_y) != state.cell
            and not (state.step_x or state.step_y)
        )

    def _keep_together(self, changed: list[Placement], now: float) -> None:
        """Let all of a piece glide if any of it does. Who still jumps may have been eaten."""
        jumpers, diverted, self._jumpers, self._diverted = self._jumpers, self._diverted, {}, {}
        geometry, size = self.scene.geometry, self.scene.geometry.cell_size
        if len(jumpers) > LARGEST_PIECE:
            return
        nearby = {
            state: old
            for state, (old, _, _) in jumpers.items()
            if abs(state.glide[2] - old[2]) < _WRAP * geometry.width
            and abs(state.glide[3] - old[3]) < _WRAP * geometry.height
        }
        for state, leader in carried_along(list(nearby), diverted | nearby, changed, now, size):
            x, y, _ = glide_at(Look(glide=jumpers.pop(state)[0]), now)
            state.glide = (x, y, *state.glide[2:6], now, leader.glide[7])
        for state, old in (diverted | nearby).items() if len(changed) <= LARGEST_PIECE else ():
            if state.listed and state.pictures and old[6] + old[7] > now:
                for other in left_behind(state, old, changed, now, size):
                    self._retime(other, now, state.glide[7])
        for state, (old, dx, dy) in jumpers.items() if len(changed) < CROWD else ():
            if dx or dy:  # It took a step before it was sent away.
                x, y = old[2:4]
                old = (x, y, x + dx, y + dy, old[5], old[5], now, min(self.period, self._patience))
            self._meetings.leap(state, old)

    def _hold_back(
        self, changed: list[Placement], ms: float, now: float, *, halted: bool, spread: bool
    ) -> None:
        """Keep old looks for as long as the pictures need to meet."""
        meetings = self._meetings
        if self._by_player:  # What the player touches is up to date.
            meetings.shorten(-math.inf, changed)
        for state in meetings.released(now):
            self.restyled[state] = None
            if not (state.listed or state.held):
                self._drop_news(state)
        self.scene.stand_in([], now)
        stepped = [state for state in meetings.stand_ins if state.dirty]
        for state in stepped:
            self._follow(state, ms, now)
        if not ms or ms == self.period <= _FRAME_MS or meetings.is_idle(now, self.moving_until):
            meetings.drop()
            return
        # A handler's changes are the player's doing, unless a step of that handler led to them.
        own = {*changed, *stepped} if self._by_player else None
        latest = now + self._patience

        def arrival(state: Placement) -> float:
            glide = state.glide
            if (end := glide[6] + glide[7]) <= now or not state.is_under_way(now):
                return now
            return min(end, latest) if own is None or state in own else now

        at_least = max(map(arrival, self.scene.states()), default=now) if halted else now
        crowd = len(changed) >= CROWD
        for state in meetings.hold_back(now, arrival, at_least, spread=spread, crowd=crowd):
            self.moving_until = max(self.moving_until, state.held[-1][0])
            if state.listed:
                self.restyled[state] = None
                for tween in state.effects.tweens() if state.effects else ():
                    if tween.start + tween.ms > state.held[-1][0]:
                        self.animate(state, tween.start + tween.ms)
            elif state.animated_until > now:
                self.animate(state, min(state.animated_until, state.held[-1][0]))

    def _retime(self, state: Look, now: float, ms: float) -> None:
        """Let the rest of a glide take `ms`."""
        _, _, x1, y1, _, angle1, _, _ = state.glide
        x0, y0, angle0 = glide_at(state, now)
        state.glide = (x0, y0, x1, y1, angle0, angle1, now, ms)
        self.regliding[state] = None
