"""The simulation's beat."""

from ...advice._callbacks import Callback
from ...runtime._clock import QUICK_MS, Clock
from ...runtime._scheduler import Action, Fiber, running_fiber
from ...runtime._waiting import Signal
from ._motion import Motion

# Up to two frames of lateness are made up for, so that short periods hold. More is a stall.
_MAX_LAG_MS = 35


class Cycle:
    """Runs a stage's cycles in a fiber of their own, one each period."""

    def __init__(self, clock: Clock, motion: Motion, act: Action) -> None:
        self.clock, self.motion, self._act = clock, motion, act
        self.period = motion.period
        self.running = False
        self.count = 0
        self.listeners: list[tuple[object, Callback]] = []
        self.before_actors: list[Action] = []
        """What the framework itself does in a cycle, such as physics."""
        self.on_run_or_pause: list[Action] = []
        self._steps = 0
        self.fiber: Fiber | None = None
        self._changed = Signal()

    def run(self) -> None:
        """Start or go on."""
        self.running = True
        self._wake()
        for action in self.on_run_or_pause:
            action()

    def pause(self) -> None:
        """Start no further cycle."""
        if self.running:
            self.motion.hurry()
        self.running, self._steps = False, 0
        self._changed.notify()
        for action in self.on_run_or_pause:
            action()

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
        self.period = self.motion.period = ms
        self._changed.notify()

    def act_all(self, due: float | None = None) -> None:
        """Run one cycle."""
        self.count += 1
        self._act()
        if due is not None and self.running:
            # Glides start when the cycle was due, so that a late one does not make them uneven.
            start = due if self.clock.now() - due < max(self.period, _MAX_LAG_MS) else None
            self.motion.commit(self.period, start, in_cycle=True)
        elif due is not None:
            self.motion.commit(min(self.period, QUICK_MS))

    def _wake(self) -> None:
        scheduler = self.clock.scheduler
        if self.fiber not in scheduler.fibers:
            self.fiber = scheduler.spawn(self._loop)
        self._changed.notify()

    def _loop(self) -> None:
        scheduler = self.clock.scheduler
        last = None
        while self.running or self._steps:
            due = self.clock.now()
            if last is not None and not self._steps:
                due = last + max(self.period, 1)
                if scheduler.wait(self._changed.waiters, due):
                    # A shorter period owes no cycles.
                    last = max(last, self.clock.now() - self.period)
                    continue
                if self.clock.now() - due > _MAX_LAG_MS:
                    due = self.clock.now()
            last, self._steps = due, 0
            self.act_all(due)
