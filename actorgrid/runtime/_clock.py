"""What ties a grid to a run."""

from collections.abc import Callable

from ._scheduler import Action, Scheduler, current, present_run, running_fiber
from ._waiting import Lane


class Clock:
    """A grid's time, its scheduler and the queue of its input handlers."""

    def __init__(self, on_join: Action) -> None:
        self._on_join = on_join
        self._scheduler = current()
        self._lane = Lane(self._scheduler)

    @property
    def scheduler(self) -> Scheduler:
        """The run that this grid belongs to. One made before `run` joins it at first use."""
        if (scheduler := present_run(self._scheduler)) is not self._scheduler:
            self._scheduler, self._lane = scheduler, Lane(scheduler)
            self._on_join()
        return scheduler

    @property
    def lane(self) -> Lane:
        """Where mouse and key handlers take their turns."""
        _ = self.scheduler  # Joining a run brings a new lane.
        return self._lane

    def now(self) -> float:
        """The time of this grid's run."""
        return self.scheduler.host.now()

    def react(self, handler: Callable[..., object], *args: object) -> None:
        """Queue a handler of input, whose changes show at once."""
        self.lane.submit(self._react, handler, args)

    def _react(self, handler: Callable[..., object], args: tuple[object, ...]) -> None:
        fiber = running_fiber()
        assert fiber
        fiber.reacting = True
        handler(*args)
        self.scheduler.announce_switch(None)
