"""Random mazes."""

import random

from ._location import Location, LocationLike, to_cell, whole

_MAX_SIDE = 1001


class GGMaze:
    """A random maze without loops, from the left edge at the top to the right at the bottom."""

    def __init__(self, width: int, height: int) -> None:
        if any(
            whole(n, "A maze's size") % 2 == 0 or not 3 <= n <= _MAX_SIDE for n in (width, height)
        ):
            raise ValueError(
                f"A maze needs odd sizes from 3 to {_MAX_SIDE}, not {width} x {height}."
            )
        self.__exit = (width - 1, height - 2)
        self.__open = {(0, 1), (1, 1), self.__exit}
        path = [(1, 1)]
        while path:
            x, y = path[-1]
            unvisited = [
                (u, v)
                for u, v in ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
                if 0 < u < width and 0 < v < height and (u, v) not in self.__open
            ]
            if unvisited:
                u, v = random.choice(unvisited)
                self.__open.update([(u, v), ((x + u) // 2, (y + v) // 2)])
                path.append((u, v))
            else:
                path.pop()

    def get_start_location(self) -> Location:
        """The entrance."""
        return Location(0, 1)

    def get_exit_location(self) -> Location:
        """The exit."""
        return Location(*self.__exit)

    def is_wall(self, location: LocationLike) -> bool:
        """Whether a cell is blocked. All cells outside the maze are."""
        return to_cell(location) not in self.__open
