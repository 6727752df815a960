"""The shortest way from one cell to another."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Set
from heapq import heappop, heappush
from typing import Any, TypeAlias

from ..values._location import Location, LocationLike, to_cell
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import Stage, stage_of

Obstacles: TypeAlias = type | Iterable[type | LocationLike] | Callable[[Location], object] | None
_Cell: TypeAlias = tuple[int, int]

_STEP = 1 << 30
"""The cost of a step. A diagonal one costs 1 more, which only ever decides a tie."""
_FLOOD_EVERY = 8


def find_path(
    grid: GameGrid,
    start: LocationLike,
    goal: LocationLike,
    avoid: Obstacles = None,
    *,
    neighbours: int = 4,
) -> list[Location] | None:
    """The cells after `start` up to `goal` on a way with the fewest steps, or None if none is free.

    `avoid` is a class of actors, several classes or cells, or a function that tells whether a
    Location is blocked. The start may be, but not the goal. With 8 `neighbours`, no corner is cut.
    """
    stage, first, last = stage_of(grid), to_cell(start), to_cell(goal)
    if neighbours not in (4, 8):
        raise ValueError(f"A cell has 4 or 8 neighbours, not {neighbours!r}.")
    free = _Free(stage, avoid)
    if not stage.geometry.contains(*first):
        return None
    free[first] = True
    before = _search(first, last, free, neighbours == 8) if free[last] else None
    if before is None:
        return None
    path = []
    while last != first:
        path.append(Location(*last))
        last = before[last]
    return path[::-1]


class _Free(dict[_Cell, bool]):
    """Whether a cell can be entered. Each is looked at once, when the search gets there."""

    def __init__(self, stage: Stage, avoid: Obstacles) -> None:
        self._columns, self._rows = stage.geometry.columns, stage.geometry.rows
        self._is_blocked: Callable[[_Cell], object]
        if callable(avoid) and not isinstance(avoid, type):
            self._is_blocked = lambda cell: avoid(Location(*cell))
            return
        taken = _taken(stage, () if avoid is None else avoid)
        if len(taken) == 1:
            self._is_blocked = taken[0].__contains__
        else:
            self._is_blocked = lambda cell: any(cell in cells for cells in taken)

    def __missing__(self, cell: _Cell) -> bool:
        on_grid = 0 <= cell[0] < self._columns and 0 <= cell[1] < self._rows
        free = self[cell] = on_grid and not self._is_blocked(cell)
        return free


def _taken(stage: Stage, avoid: Any) -> list[Container[_Cell]]:
    """The cells of some classes, and those that are given themselves."""
    if isinstance(avoid, str):
        raise TypeError(
            f"avoid takes a class without quotes, or cells: avoid=level.get_locations({avoid!r})."
        )
    if isinstance(avoid, Set) and set(map(type, avoid)) <= {Location, tuple}:
        return [avoid]  # Much sooner than a copy.
    taken: list[Container[_Cell]] = []
    cells = set()
    for it in [avoid] if isinstance(avoid, type | Location | Actor) else avoid:
        if isinstance(it, type | Actor):
            taken += [group.cells() for group in stage.scene.groups(it)]  # type: ignore[arg-type]
        else:
            cells.add(to_cell(it))
    return [*taken, cells] if cells else taken


def _search(start: _Cell, goal: _Cell, free: _Free, diagonal: bool) -> dict[_Cell, _Cell] | None:
    """A*, which gives for each cell on the way the one before it."""
    (goal_x, goal_y), costs, before = goal, {start: 0}, {start: start}
    queue = [(0, 0, 0, start)]
    # A slower flood from the goal notices if that is walled in, before all is searched.
    flood, count = _flood(goal, free), 0
    connected = False
    while queue:
        _, negative_cost, _, cell = heappop(queue)
        if cell == goal:
            return before
        if -negative_cost > costs[cell]:
            continue
        count += 1
        if not (connected or count % _FLOOD_EVERY):
            if (reached := next(flood, None)) is None:
                return None
            connected = reached in costs
        x, y = cell
        steps = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
        if diagonal:
            steps += [
                (u, v) for u in (x + 1, x - 1) if free[u, y] for v in (y + 1, y - 1) if free[x, v]
            ]
        for step in steps:
            if free[step]:
                u, v = step
                cost = _STEP - negative_cost + (u != x and v != y)
                if step not in costs or cost < costs[step]:
                    costs[step], before[step] = cost, cell
                    dx, dy = abs(goal_x - u), abs(goal_y - v)
                    rest = max(dx, dy) * _STEP + min(dx, dy) if diagonal else (dx + dy) * _STEP
                    # Of equal ways, go on with the furthest, and then head straight for the goal.
                    heappush(queue, (cost + rest, -cost, dx * dx + dy * dy, step))
    return None


def _flood(origin: _Cell, free: _Free) -> Iterator[_Cell]:
    """The cells that can be reached. Diagonals add none, since they cut no corners."""
    seen, queue = {origin}, deque([origin])
    while queue:
        x, y = cell = queue.popleft()
        yield cell
        for step in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if step not in seen and free[step]:
                seen.add(step)
                queue.append(step)
