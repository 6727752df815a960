"""Warns of what a grid allows, but what a beginner seldom means."""

import linecache
import re
from collections.abc import Callable, Collection

from ..runtime._clock import Clock
from ..runtime._scheduler import outside_run
from ._mistakes import is_ours, users_line, warn

_REGISTRATIONS = {
    "key_pressed": "add_key_listener(self)",
    "mouse_event": "add_mouse_listener(self, GGMouse.l_press)",
}


def doubt_call(keyword: str) -> None:
    """An argument that may be a function is None. Has the user's line called that function?"""
    if call := re.search(rf"^[^#]*\b{keyword}=([\w.]+)\(\)", linecache.getline(*users_line())):
        warn(f"This calls {call[1]} at once. Leave out the (): {keyword}={call[1]}.")


def doubt_legend(unused: Collection[object], unnamed: Collection[object]) -> None:
    """A key that matches nothing may be for another map, so only a slip of the pen counts."""
    meant = {_letters(str(name)): name for name in unnamed}
    for key in unused:
        if isinstance(key, str) and (name := meant.get(_letters(key))):
            warn(f"This map has no {key!r}, which is in the legend. Did you mean {name!r}?")


def _letters(name: str) -> tuple[object, ...]:
    """What a plural, a blank, and swapped or doubled letters leave alone."""
    word = re.sub(r"[\W\d_]", "", re.sub("ies$", "y", name))
    word = re.sub(r"(se?s?|(?<=[xh])es?)$", "", re.sub(r"([^aeiou])\1", r"\1", word))
    return word[:1], *sorted(word), *re.findall(r"\d+", name)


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

    def about_pair(self, x: int, y: int, columns: int, rows: int, size: int) -> None:
        """A plain pair is taken for a cell where a Point would be a pixel."""
        if (x > 3 * columns or y > 3 * rows) and x < columns * size and y < rows * size:
            warn(
                f"A pair is a cell here, and this is far off the grid. A pixel is Point({x}, {y})."
            )

    def about_view(self, width: int, height: int, cell_size: int) -> None:
        """A camera is being made."""
        if max(width, height) < 49 and min(width, height) < 2 * cell_size:
            pixels = f"{width * cell_size}, {height * cell_size}"
            warn(f"A camera's size counts pixels. For so many cells: Camera(grid, {pixels}).")

    def about_widget(self, is_unseen: Callable[[], object]) -> None:
        """A widget has been given a cell beyond a camera's window."""
        message = (
            "This widget lies outside the window, since under a camera its place counts from the "
            "window's corner. Write camera.pin(widget, point), or let it scroll with unpin."
        )
        line = users_line()
        self.soon(lambda: warn(message, line) if is_unseen() else None)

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
