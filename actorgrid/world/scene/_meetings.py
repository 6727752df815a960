"""Holds back what a meeting of two actors has changed, until their pictures have met too."""

import copy
import math
from collections.abc import Callable
from typing import Any, NamedTuple

from ...graphics._pictures import Picture
from ...graphics._pose import Glide, Tween
from ._scene import CROWD, Placement, Scene

_FEW = 40
"""So many actors of a class, or changes, are compared one by one. More would slow a crowd."""

Arrival = Callable[[Placement], float]
"""When an actor's picture will be at its place."""


class _Change(NamedTuple):
    state: Placement
    picture: Picture | None
    """What was seen before."""
    cause: Placement
    """The actor in whose act it happened."""
    may_be_met: bool = True


class Meetings:
    """Notes changes of looks. Nobody says why they were made, so places and timing must tell."""

    def __init__(self, scene: Scene[Any]) -> None:
        self._scene = scene
        self.before: dict[Placement, tuple[Picture | None, Placement, tuple[int, int]]] = {}
        """For each actor with a new look: its old picture, the cause, and its cell just then."""
        self.tweens: dict[Placement, tuple[Tween, ...]] = {}
        """For those of them with a new scale, opacity or flip: the old ones."""
        self.stand_ins: dict[Placement, Placement] = {}
        """Copies of the actors that have been removed, each with the cause."""
        self._leaps: list[tuple[Placement, Placement]] = []
        self._held: dict[Placement, None] = {}
        self._next_release = math.inf
        self._late: dict[Placement, tuple[float, float]] = {}
        """For what has shown late: until when its next change must wait too, and by how much."""

    def leave(self, state: Placement, cause: Placement) -> None:
        """An actor is about to be removed."""
        seen = None if state.jumps else state.picture_shown()
        picture = self.before.pop(state, (seen,))[0]
        tweens = self.tweens.pop(state, None)
        if picture and not state.slide and len(self.stand_ins) < CROWD:
            self.stand_ins[stand_in := _stand_in(state, picture)] = cause
            if tweens:
                self.tweens[stand_in] = tweens
            if state in self._late:
                self._late[stand_in] = self._late.pop(state)
        state.held = ()

    def leap(self, state: Placement, glide: Glide) -> None:
        """An actor has jumped away from where a glide leads, as food does that is eaten."""
        if picture := self.before.pop(state, (state.picture_shown(),))[0]:
            stand_in = _stand_in(state, picture)
            stand_in.glide, stand_in.cell = glide, self._scene.geometry.cell_at(*glide[2:4])
            self._leaps.append((stand_in, state))

    def is_idle(self, now: float, moving_until: float) -> bool:
        """Whether no noted change can have to wait."""
        if not (self.before or self.stand_ins or self._leaps):
            self._late = self._late and {s: t for s, t in self._late.items() if t[0] > now}
            return True
        return moving_until <= now and not (self._late or self._leaps)

    def drop(self) -> None:
        """Let the changes noted so far show at once."""
        self.before, self.tweens, self.stand_ins, self._leaps = {}, {}, {}, []

    def hold_back(
        self, now: float, arrival: Arrival, at_least: float, *, spread: bool, crowd: bool
    ) -> list[Placement]:
        """Decide when each noted change shows, and tell whose look is held.

        With `spread`, all that one act has changed waits for a meeting in it: the score too.
        """
        changes, leaps = self._changes(), self._leaps
        if len(self.stand_ins) < CROWD:
            changes += [_Change(s, s.pictures[0], cause) for s, cause in self.stand_ins.items()]
        few = not crowd and len(changes) + len(leaps) <= _FEW
        waits: dict[Placement, float] = {}
        for state, _, cause, may_be_met in changes:
            key = cause if spread else state
            # What is removed on its way has run into something, if only the edge.
            until = arrival(state) if state in self.stand_ins else now
            if may_be_met and (few or (until == now and key not in waits)):
                until = max(until, self._meeting(state, cause, now, arrival, few))
            if until > waits.get(key, now):
                waits[key] = until
        held = []
        for stand_in, state in leaps:
            if (until := self._meeting(stand_in, state, now, arrival, few)) > now:
                held += [self._hold(stand_in, stand_in.pictures[0], until, now)]
                held += [self._hold(state, None, until, now)]
                state.leaving = (until, stand_in)
                # Only now is it known whose act that was: its own, the other's, or the grid's.
                for cause in {change.cause for change in changes}:
                    met = self._overlap(stand_in, stand_in.glide[2], stand_in.glide[3], cause)
                    if met or cause is state or not cause.listed:
                        waits[cause] = max(waits.get(cause, now), until)
        late, self._late = self._late, {s: t for s, t in self._late.items() if t[0] > now}
        for state, picture, cause, _ in changes:
            until = max(waits.get(cause if spread else state, now), at_least)
            if until > now:
                self._late[state] = (2 * until - now, until - now)
            elif spread and state in late and late[state][0] > now:
                # Or else an explosion that lasts one cycle would never be seen.
                until = now + self._late.pop(state)[1]
            if until > now:
                held.append(self._hold(state, picture, until, now))
                if state.effects and state in self.tweens:
                    state.effects.postpone(self.tweens[state], now, until)
        self._scene.stand_in([state for state in held if not state.listed], now)
        self.drop()
        return held

    def shorten(self, until: float, states: list[Placement] | None = None) -> None:
        """End all holds by some time, or those of some actors."""
        for state in self._held if states is None else self._held.keys() & states:
            for end, _ in state.held:
                if state.effects and end > until:
                    state.effects.begin_at(until, end)
            state.held = tuple((min(end, until), picture) for end, picture in state.held)
            state.leaving = state.leaving and (min(state.leaving[0], until), state.leaving[1])
            self._next_release = min(self._next_release, until)

    def released(self, now: float) -> list[Placement]:
        """The actors whose held picture has given way to another since the last call."""
        if now < self._next_release:
            return []
        due = [state for state in self._held if not state.held or state.held[0][0] <= now]
        for state in due:
            state.held = tuple(hold for hold in state.held if hold[0] > now)
        self._held = {state: None for state in self._held if state.held}
        self._next_release = min((state.held[0][0] for state in self._held), default=math.inf)
        return due

    def _changes(self) -> list[_Change]:
        noted = list(self.before.items())
        if len(noted) > _FEW:  # A crowd that changes its own sprites is merely animated.
            noted = [(s, was) for s, was in noted if was[1] is not s or s.sprite < 0]
        if len(noted) > _FEW:
            noted = [(s, was) for s, was in noted if was[1].listed or s.sprite < 0]
        # A sprite that was chosen before the step, say to face its way, is not due to a meeting.
        return [
            _Change(state, picture, cause, cell == state.cell or state.sprite < 0)
            for state, (picture, cause, cell) in noted
            if (picture is not state.picture_shown() or self._is_retweened(state))
            and not state.slide
        ]

    def _is_retweened(self, state: Placement) -> bool:
        earlier, effects = self.tweens.get(state), state.effects
        if not (earlier and effects):
            return False
        return (earlier[0].after, earlier[1].after) != (effects.scale.after, effects.opacity.after)

    def _meeting(
        self, state: Placement, cause: Placement, now: float, arrival: Arrival, few: bool
    ) -> float:
        """When an actor's picture and those that it now lies on have all arrived."""
        until, own, (x0, y0, x1, y1, *_) = now, arrival(state), state.glide
        others = [cause, *self.stand_ins] if len(self.stand_ins) <= 4 else [cause]
        for other in others + self._around(state.cell, few):
            if other is state or (end := max(own, arrival(other))) <= until:
                continue
            if not self._overlap(state, x1, y1, other):
                continue
            if other.is_under_way(now):
                u0, v0, u1, v1, *_ = other.glide
                if own > now and (x1 - x0, y1 - y0) == (u1 - u0, v1 - v0):
                    continue  # They travel together.
            elif any(
                floor.group is other.group and self._overlap(state, x0, y0, floor)
                for floor in self._around(self._scene.geometry.cell_at(x0, y0), few)
                if floor is not state
            ):
                continue  # It has only gone from one piece of floor to the next.
            until = end
        return until

    def _around(self, cell: tuple[int, int], few: bool) -> list[Placement]:
        """Small classes whole. Of a crowd those in the cell, if the game has asked for cells."""
        found: list[Placement] = []
        for group in self._scene.paint_order:
            if few and len(group.members) <= _FEW and not group.pinned:
                found += group.members
            elif group.index:
                found += group.index.get(cell, ())
        return found

    def _overlap(self, state: Placement, x: float, y: float, other: Placement) -> bool:
        """Whether an actor at a pixel lies on another that is or was seen, at its place."""
        theirs = other.picture_shown() or self.before.get(other, (None,))[0]
        if not (theirs and state.pictures):
            return False
        ours, half = state.picture_shown() or state.pictures[0], self._scene.geometry.cell_size / 2
        dx, dy = other.glide[2] - x, other.glide[3] - y
        return (abs(dx) < half and abs(dy) < half) or (
            -theirs.width < dx + theirs.left - ours.left < ours.width
            and -theirs.height < dy + theirs.top - ours.top < ours.height
        )

    def _hold(self, state: Placement, shown: Picture | None, until: float, now: float) -> Placement:
        state.held = (*(hold for hold in state.held if hold[0] > now), (until, shown))
        self._held[state] = None
        self._next_release = min(self._next_release, until)
        if not state.listed:
            state.sprite = -1
        return state


def _stand_in(state: Placement, picture: Picture) -> Placement:
    """A copy that can be drawn for a while, whatever becomes of the actor."""
    twin = Placement((picture,), state.glide, 0, state.mirror, jumps=False)
    twin.effects = state.effects and copy.copy(state.effects)
    twin.held, twin.animated_until = state.held, state.animated_until
    twin.group, twin.rank, twin.cell = state.group, state.rank, state.cell
    twin.rotatable, twin.direction, twin.smooth = state.rotatable, state.direction, state.smooth
    twin.offset_x, twin.offset_y, twin.pace = state.offset_x, state.offset_y, state.pace
    twin.dirty, twin.step_x, twin.step_y = state.dirty, state.step_x, state.step_y
    return twin
