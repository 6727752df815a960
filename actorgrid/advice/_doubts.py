"""Warns of what a grid allows, but what a beginner seldom means."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..runtime._scheduler import outside_run
from ._mistakes import users_line, warn

if TYPE_CHECKING:
    from ..world._stage import Stage

_REGISTRATIONS = {
    "key_pressed": "add_key_listener(self)",
    "mouse_event": "add_mouse_listener(self, GGMouse.l_press)",
}


class Doubts:
    """One grid's doubts. Each is looked into only once, or only on a call that looks wrong."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.settled: set[str] = set()

    def about_status(self) -> None:
        """A status text has been set while there is no bar."""
        window = self._stage.window
        message = "This text does not show. Call add_status_bar(30) first."
        self._soon(message, lambda: window.status_text and not window.status_height)

    def about_size(self) -> None:
        """The grid is being shown."""

        def is_tiny() -> bool:
            geometry = self._stage.geometry
            return geometry.cell_size == 1 and max(geometry.width, geometry.height) < 50

        self._soon("This grid is tiny. Give a cell size too: super().__init__(8, 8, 60).", is_tiny)

    def about_cell(self, x: int, y: int) -> None:
        """An actor is being added to the right of the grid."""
        size = self._stage.geometry
        far = x > 3 * size.columns and y > 3 * size.rows
        if far and x < size.width and y < size.height and size.cell_size >= 20:
            warn("This is far off the grid. A location counts cells: to_location takes pixels.")

    def about_unheard(self, method: str) -> None:
        """Input has come. Unless it has ever had a listener, look for one that was forgotten."""
        if method in self.settled:
            return
        self.settled.add(method)
        grid, groups = self._stage.grid, self._stage.scene.paint_order
        for cls in (type(grid), *(group.cls for group in groups)):
            function = getattr(cls, method, None)
            if (code := getattr(function, "__code__", None)) and not _is_ours(function):
                owner = "self" if cls is type(grid) else "self.game_grid"
                fix = f"{owner}.{_REGISTRATIONS[method]}"
                line = code.co_filename, code.co_firstlineno
                warn(f"{cls.__name__}.{method} is not called until you call {fix}.", line)

    def _soon(self, message: str, holds: Callable[[], object]) -> None:
        """Ask only when the running code gives way, since its next line may set things right."""
        scheduler = self._stage.scheduler
        if message not in self.settled and scheduler is not outside_run:
            self.settled.add(message)
            line = users_line()
            scheduler.before_switch.append(lambda _: warn(message, line) if holds() else None)


def _is_ours(function: object) -> bool:
    return str(getattr(function, "__module__", "")).startswith("actorgrid.")
