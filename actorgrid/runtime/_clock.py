"""What ties a grid to a run."""

from collections.abc import Callable

from ._scheduler import Action, Reaction, Scheduler, current, present_run, running_fiber
from ._waiting import Lane

QUICK_MS = 120
"""How long a step takes to show that has no beat to take its pace from, such as a key's."""
AT_ONCE, CLICK, KEY = Reaction(), Reaction(QUICK_MS), Reaction(QUICK_MS, is_key=True)


class Clock:
    """A grid's time, its scheduler and the queue of its input handlers."""

    def __init__(self, on_join: Action, after_input: Action) -> None:
        self._after_input = after_input
        self._lane, self._on_join = Lane(current()), on_join
        self.has_made_way: Callable[[], bool] = lambda: False
        """Whether another screen has the window, so that presses that still wait are void."""

    @property
    def lane(self) -> Lane:
        """Where mouse and key handlers take their turns."""
        if (scheduler := present_run(self._lane.scheduler)) is not self._lane.scheduler:
            self._lane = Lane(scheduler)
            self._on_join()
        return self._lane

    @property
    def scheduler(self) -> Scheduler:
        """The run that this grid belongs to. One made before `run` joins it at first use."""
        return self.lane.scheduler

    def now(self) -> float:
        """The time of this grid's run."""
        return self.lane.scheduler.host.now()

    def react(self, handler: Callable[..., object], *args: object, to: Reaction = AT_ONCE) -> None:
        """Queue a handler of input."""
        self.lane.submit(self._react, handler, args, to)

    def _react(
        self, handler: Callable[..., object], args: tuple[object, ...], to: Reaction
    ) -> None:
        fiber = running_fiber()
        assert fiber
        fiber.reaction = to
        handler(*args)
        self._after_input()
        self.scheduler.announce_switch(None)
