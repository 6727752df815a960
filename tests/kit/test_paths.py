import random
from itertools import pairwise, product

import pytest
from support import added

from actorgrid import Actor, GameGrid, Location, Point, find_path


class Wall(Actor):
    pass


class Door(Wall):
    pass


class Water(Actor):
    pass


def steps_from(cell, free, neighbours):
    x, y = cell
    ways = [(u, v) for u, v in product((-1, 0, 1), repeat=2) if neighbours == 8 or not u * v]
    return [(x + u, y + v) for u, v in ways if {(x + u, y + v), (x + u, y), (x, y + v)} <= free]


def fewest_steps(start, goal, free, neighbours):
    front, seen, count = {start}, {start}, 0
    while front and goal not in front:
        front = {step for cell in front for step in steps_from(cell, free, neighbours)} - seen
        seen, count = seen | front, count + 1
    return count if front else None


@pytest.mark.parametrize("neighbours", [4, 8])
def test_paths_are_legal_and_as_short_as_a_flood_finds(neighbours):
    rng, grid, found = random.Random(1), GameGrid(16, 12, 10), 0
    for _ in range(300):
        free = {cell for cell in product(range(16), range(12)) if rng.random() > 0.33}
        start, goal = rng.sample(sorted(free), 2)
        path = find_path(grid, start, goal, lambda at, f=free: at not in f, neighbours=neighbours)
        assert (path and len(path)) == fewest_steps(start, goal, free, neighbours)
        if path:
            found += 1
            assert path[-1] == goal and type(path[0]) is Location
            assert all(b in steps_from(a, free, neighbours) for a, b in pairwise([start, *path]))
    assert 100 < found < 280


def test_classes_count_with_their_subclasses():
    grid = GameGrid(3, 3, 10)
    added(grid, Wall(), 1, 0), added(grid, door := Door(), 1, 1), added(grid, Water(), 1, 2)
    assert find_path(grid, (0, 0), (2, 0)) == [(1, 0), (2, 0)]
    assert len(find_path(grid, (0, 0), (2, 0), avoid=Wall)) == 6
    assert find_path(grid, (0, 0), (2, 0), avoid=(Wall, Water)) is None
    door.remove_self()
    assert len(find_path(grid, (0, 0), (2, 0), avoid=(Wall, Water))) == 4


def test_the_ends():
    grid = GameGrid(3, 3, 10)
    added(grid, Wall(), 0, 0)
    assert find_path(grid, (0, 0), (1, 0), Wall) == [(1, 0)]
    assert find_path(grid, (1, 0), (0, 0), Wall) is None
    assert find_path(grid, (0, 0), (0, 0), Wall) == []
    for off in ((3, 0), (-1, 0)):
        assert find_path(grid, (2, 0), off) is find_path(grid, off, (2, 0)) is None


def test_eight_neighbours_do_not_zigzag():
    grid = GameGrid(9, 9, 10)
    assert find_path(grid, (0, 4), (4, 4), neighbours=8) == [(x, 4) for x in range(1, 5)]
    assert find_path(grid, (0, 0), (2, 2), neighbours=8) == [(1, 1), (2, 2)]


@pytest.mark.parametrize("neighbours", [4, 8])
@pytest.mark.parametrize(
    ("start", "goal", "is_free", "most"),
    [
        ((500, 500), (505, 503), True, 60),
        ((0, 0), (890, 999), True, 8000),
        ((0, 0), (900, 900), False, 500),
        ((900, 900), (0, 0), False, 50),
    ],
)
def test_a_large_grid_is_not_searched_whole(start, goal, is_free, most, neighbours):
    asked = []

    def is_wall(location):
        asked.append(location)
        return max(abs(location.x - 900), abs(location.y - 900)) == 2

    path = find_path(GameGrid(1000, 1000), start, goal, is_wall, neighbours=neighbours)
    assert bool(path) == is_free and len(set(asked)) == len(asked) < most


def test_mistakes():
    grid = GameGrid(3, 3, 10)
    with pytest.raises(ValueError, match="4 or 8"):
        find_path(grid, (0, 0), (1, 1), neighbours=6)
    with pytest.raises(TypeError, match=r"not Wall\(\)"):
        find_path(grid, (0, 0), (1, 1), Wall())
    with pytest.raises(TypeError, match="A location is"):
        find_path(grid, Wall(), (1, 1))


@pytest.mark.parametrize("kind", [list, set, tuple, iter, dict.fromkeys])
def test_cells_can_be_avoided_alone_or_with_classes(kind):
    added(grid := GameGrid(3, 3), Wall(), 1, 1)
    assert len(find_path(grid, (0, 0), (2, 0), kind([Location(1, 0)]))) == 4
    assert len(find_path(grid, (0, 0), (2, 0), kind([(1, 0), Location(1, 1)]))) == 6
    assert len(find_path(grid, (0, 0), (2, 0), kind([(1, 0), Wall]))) == 6


def test_a_character_or_a_pixel_gets_its_fix():
    with pytest.raises(TypeError, match=r"level.get_locations\('#'\)"):
        find_path(GameGrid(3, 3), (0, 0), (2, 0), "#")
    with pytest.raises(TypeError, match="to_location"):
        find_path(GameGrid(3, 3), Point(0, 0), (2, 0))
