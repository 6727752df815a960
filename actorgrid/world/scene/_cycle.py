"""The simulation: who acts when."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice._callbacks import Callback
from ...runtime._scheduler import Action, Fiber, running_fiber
from ...runtime._waiting import Signal
from ._motion import SHORT_GLIDE_MS

if TYPE_CHECKING:
    from .._stage import Stage

# Up to two frames of lateness are made up for, so that short periods hold. More is a stall.
_MAX_LAG_MS = 35


class Cycle:
    """Runs a stage's cycles in a fiber of their own, one each period."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.period: float = 200
        self.running = False
        self.count = 0
        self.listeners: list[tuple[object, Callback]] = []
        self.before_actors: list[Action] = []
        """What the framework itself does in a cycle, such as physics."""
        self._steps = 0
        self.fiber: Fiber | None = None
        self._changed = Signal()

    def run(self) -> None:
        """Start or go on."""
        self.running = True
        self._wake()

    def pause(self) -> None:
        """Start no further cycle."""
        if self.running:
            self.stage.motion.hurry()
        self.running, self._steps = False, 0
        self._changed.notify()
        self.stage.window.changed()

    def step(self) -> None:
        """Pause, and run one cycle as soon as none is under way."""
        self.pause()
        self._steps = 1
        self._wake()

    def abandon(self) -> None:
        """Pause, and cut short a cycle that is waiting."""
        self.pause()
        if self.fiber and self.fiber is not running_fiber():
            self.fiber.cancel()
            self.fiber = None

    def set_period(self, ms: float) -> None:
        """Change the period, for the wait under way too."""
        self.period = ms
        self._changed.notify()
        self.stage.window.changed()

    def act_all(self, due: float | None = None) -> None:
        """Run one cycle."""
        stage, scene = self.stage, self.stage.scene
        self.count += 1
        stage.grid.act()
        for _, act in list(self.listeners):
            act()
        for action in self.before_actors:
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
                actor = state.actor
                actor.act()
                actor.nb_cycles += 1
                if state.collider:
                    state.collider.check()
        if due is not None and self.running:
            # Glides start when the cycle was due, so that a late one does not make them uneven.
            start = due if stage.now() - due < max(self.period, _MAX_LAG_MS) else None
            stage.motion.commit(self.period, start, in_cycle=True)
        elif due is not None:
            stage.motion.commit(min(self.period, SHORT_GLIDE_MS))

    def _wake(self) -> None:
        scheduler = self.stage.scheduler
        if self.fiber not in scheduler.fibers:
            self.fiber = scheduler.spawn(self._loop)
        self._changed.notify()
        self.stage.window.changed()

    def _loop(self) -> None:
        scheduler = self.stage.scheduler
        last = None
        while self.running or self._steps:
            due = self.stage.now()
            if last is not None and not self._steps:
                due = last + max(self.period, 1)
                if scheduler.wait(self._changed.waiters, due):
                    last = max(
                        last, self.stage.now() - self.period
                    )  # A shorter one owes no cycles.
                    continue
                if self.stage.now() - due > _MAX_LAG_MS:
                    due = self.stage.now()
            last, self._steps = due, 0
            self.act_all(due)
