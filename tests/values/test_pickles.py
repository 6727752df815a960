"""What a program has saved with release 1.0.0 still loads."""

import pickle

import pytest
from support import recorded

from actorgrid import Color, Font, GGMouse, GGVector, KeyEvent, Location, Point

VALUES = [
    *(Location(3, 4), Location.NORTH, Point(1.5, 2), GGVector(1, 2)),
    *(Color(1, 2, 3, 4), Font("Serif", 1, 9), KeyEvent(65, "a"), GGMouse(1, 2, 3)),
]


def saved(name):
    return pickle.loads(bytes.fromhex(recorded("pickles")["cases"][name]))


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_value_loads_as_it_was_saved_and_can_be_saved_again(value):
    for loaded in (saved(type(value).__name__), pickle.loads(pickle.dumps(value))):
        assert loaded == value and type(loaded) is type(value)


def test_a_maze_loads():
    maze = saved("GGMaze")
    assert maze.is_wall((0, 0)) and not maze.is_wall(maze.get_exit_location())
