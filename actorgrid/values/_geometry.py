"""The size of a grid, and the arithmetic between its cells and pixels."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from ._location import Location, whole

MAX_SIDE = 8192
"""The most pixels that a window or an image may measure each way: any graphics card holds that."""
_MAX_GRID_SIDE = 32 * MAX_SIDE
"""Up to here, a graphics card's short floats still tell small parts of a pixel apart."""


@dataclass(frozen=True, slots=True)
class Geometry:
    """Columns, rows and the cell size."""

    columns: int
    rows: int
    cell_size: int
    has_camera: bool = False
    stride: int = field(init=False)
    """The cells that a plain `move()` covers."""

    def __post_init__(self) -> None:
        sizes = [whole(n, "A grid's size") for n in self.sizes]
        if min(sizes) < 1 or max(self.width, self.height) > _MAX_GRID_SIDE + 1:
            raise ValueError(
                f"A grid of {self.columns} x {self.rows} cells of {self.cell_size} px is not "
                f"possible: each number must be 1 or more, and each side at most {_MAX_GRID_SIDE} "
                f"px, which is {MAX_SIDE} cells of 32 px."
            )
        # Java takes many cells for a sign that they stand for pixels, which a large world's do not.
        is_world = self.has_camera or max(self.width, self.height) > MAX_SIDE + 1
        are_cells = self.columns * self.rows <= 2500 or (is_world and self.cell_size > 1)
        object.__setattr__(self, "stride", 1 if are_cells else 5)

    @property
    def sizes(self) -> tuple[int, int, int]:
        """Columns, rows and the cell size."""
        return self.columns, self.rows, self.cell_size

    @property
    def width(self) -> int:
        """Pixels across, with the one for the closing grid line."""
        return self.columns * self.cell_size + 1

    @property
    def height(self) -> int:
        """Pixels down, with the one for the closing grid line."""
        return self.rows * self.cell_size + 1

    def contains(self, x: int, y: int) -> bool:
        """Whether the grid has this cell."""
        return 0 <= x < self.columns and 0 <= y < self.rows

    def is_border(self, x: int, y: int) -> bool:
        """Whether a cell is in line with an outermost row or column."""
        return x in (0, self.columns - 1) or y in (0, self.rows - 1)

    def centre(self, x: int, y: int) -> tuple[int, int]:
        """The pixel in the middle of a cell."""
        size = self.cell_size
        return x * size + size // 2, y * size + size // 2

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """The cell of a pixel, on the grid or off it."""
        return int(x // self.cell_size), int(y // self.cell_size)

    def nearest_cell(self, x: float, y: float) -> tuple[int, int]:
        """The cell on the grid that is nearest to a pixel."""
        column, row = self.cell_at(x, y)
        return min(max(column, 0), self.columns - 1), min(max(row, 0), self.rows - 1)

    def random_cell(self) -> tuple[int, int]:
        """Any cell."""
        return random.randrange(self.columns), random.randrange(self.rows)

    def random_free_cell(
        self, is_taken: Callable[[tuple[int, int]], object]
    ) -> tuple[int, int] | None:
        """Any cell that is not taken. Only a nearly full grid is searched cell by cell."""
        for _ in range(50):
            if not is_taken(cell := self.random_cell()):
                return cell
        free = [
            (x, y) for x in range(self.columns) for y in range(self.rows) if not is_taken((x, y))
        ]
        return random.choice(free) if free else None

    def diagonal(self, x: int, y: int, slope: int) -> list[Location]:
        """The grid's cells on a diagonal, by rising x."""
        cells = ((column, y + slope * (column - x)) for column in range(self.columns))
        return [Location(*cell) for cell in cells if self.contains(*cell)]

    def line(self, p: tuple[int, int], q: tuple[int, int], between: bool) -> list[Location]:
        """The grid's cells exactly on the line through p and q, or only those between them."""
        p, q = sorted((p, q))
        steps = math.gcd(q[0] - p[0], q[1] - p[1])
        if not steps:
            return [] if between else [Location(*p)]
        dx, dy = (q[0] - p[0]) // steps, (q[1] - p[1]) // steps
        start, stride, count = (p[0], dx, self.columns) if dx else (p[1], dy, self.rows)
        cells = (
            (p[0] + i * dx, p[1] + i * dy)
            for i in range(-(start // stride), (count - start) // stride + 1)
            if not between or 0 < i < steps
        )
        return [Location(*cell) for cell in cells if self.contains(*cell)]
