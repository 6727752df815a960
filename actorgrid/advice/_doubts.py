"""Warns of what a grid allows, but what a beginner seldom means."""

from collections.abc import Callable

from ..runtime._clock import Clock
from ..runtime._scheduler import outside_run
from ._mistakes import is_ours, users_line, warn

_REGISTRATIONS = {
    "key_pressed": "add_key_listener(self)",
    "mouse_event": "add_mouse_listener(self, GGMouse.l_press)",
}


class Doubts:
    """One grid's doubts. Each is looked into only once, or only on a call that looks wrong."""

    def __init__(self, clock: Clock, grid: object, actors: Callable[[], list[type]]) -> None:
        self._clock, self._grid, self._actor_classes = clock, grid, actors
        self.settled: set[str] = set()
        self._made_at = users_line()

    def about_status(self, is_unseen: Callable[[], object]) -> None:
        """A status text has been set while there is no bar."""
        self._soon("This text does not show. Call add_status_bar(30) first.", is_unseen)

    def about_size(self, sizes: Callable[[], tuple[int, int, int]]) -> None:
        """The grid is being shown. `sizes` gives its columns, rows and cell size."""
        message = "This grid is tiny. Give a cell size too: super().__init__(8, 8, 60)."
        self._soon(message, lambda: sizes()[2] == 1 and max(sizes()) < 49)

    def about_camera(self) -> None:
        """A window opens for a grid that none can hold."""
        warn(
            "This grid is larger than any window, so only its corner shows. Its first two numbers "
            "count cells, not pixels. For a large world, add Camera(grid, 800, 600).",
            self._made_at,
        )

    def about_cell(self, x: int, y: int, columns: int, rows: int, size: int) -> None:
        """An actor is being added to the right of the grid."""
        if 3 * columns < x <= columns * size and 3 * rows < y <= rows * size and size >= 20:
            warn("This is far off the grid. A location counts cells: to_location takes pixels.")

    def about_unheard(self, method: str) -> None:
        """Input has come. Unless it has ever had a listener, look for one that was forgotten."""
        if method in self.settled:
            return
        self.settled.add(method)
        for cls in (type(self._grid), *self._actor_classes()):
            function = getattr(cls, method, None)
            if (code := getattr(function, "__code__", None)) and not is_ours(function):
                owner = "self" if cls is type(self._grid) else "self.game_grid"
                fix = f"{owner}.{_REGISTRATIONS[method]}"
                line = code.co_filename, code.co_firstlineno
                warn(f"{cls.__name__}.{method} is not called until you call {fix}.", line)

    def soon(self, check: Callable[[], None]) -> None:
        """Have a look when the running code gives way."""
        if (scheduler := self._clock.scheduler) is not outside_run:
            scheduler.before_switch.append(lambda _: check())

    def _soon(self, message: str, holds: Callable[[], object]) -> None:
        """Ask only when the running code gives way, since its next line may set things right."""
        scheduler = self._clock.scheduler
        if message not in self.settled and scheduler is not outside_run:
            self.settled.add(message)
            line = users_line()
            scheduler.before_switch.append(lambda _: warn(message, line) if holds() else None)
