"""Actors without an act cost nothing in a cycle, and nobody can tell."""

import copy
import sys
from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st
from support import added, block

from actorgrid import Actor, GameGrid


class Wall(Actor):
    pass


class ActingWall(Actor):
    def act(self):
        super().act()


def lines_run(function):
    lines = []

    def trace(frame, event, arg):
        lines.append(event)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    function()
    sys.settrace(before)
    return len(lines)


def test_a_cycle_takes_as_many_steps_for_many_walls_as_for_few():
    steps = []
    for count in (10, 1000):
        grid = GameGrid()
        for _ in range(count):
            added(grid, Wall()).set_collision_circle((0, 0), 3)
        grid.act_all()
        steps.append(lines_run(grid.act_all))
        assert {wall.nb_cycles for wall in grid.get_actors()} == {2}
    assert steps[0] == steps[1]


def again(grid, wall):
    wall.remove_self()
    grid.act_all()
    added(grid, wall)


CHANGES = [
    *[lambda grid, wall: grid.act_all()] * 6,
    lambda grid, wall: wall.set_slow_down(3),
    lambda grid, wall: wall.set_slow_down(1),
    lambda grid, wall: wall.set_act_enabled(not wall.is_act_enabled()),
    lambda grid, wall: setattr(wall, "nb_cycles", 40),
    lambda grid, wall: wall.get_nb_cycles(),
    lambda grid, wall: wall.add_collision_actor(GameGrid),
    lambda grid, wall: added(grid, copy.copy(wall)),
    lambda grid, wall: grid.do_reset(),
    again,
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(CHANGES), min_size=8, max_size=30))
def test_the_count_is_that_of_an_actor_that_acts(changes):
    counts = []
    for wall in (Wall(), ActingWall()):
        added(grid := GameGrid(), wall)
        for change in changes:
            change(grid, wall)
        counts.append([actor.nb_cycles for actor in grid.get_actors()])
    assert counts[0] == counts[1]


def test_an_act_that_comes_later_is_called():
    class Door(Actor):
        pass

    grid, calls, early = GameGrid(), [], Door()
    early.act = lambda: calls.append("early")
    first, _, last = (added(grid, door) for door in (Door(), early, Door()))
    grid.act_all()
    with mock.patch.object(last, "act", lambda: calls.append("last")):
        grid.act_all()
    Door.act = lambda door: calls.append("class")
    grid.act_all()
    assert calls == ["early", "last", "early", "class", "early", "class"]
    del Door.act
    grid.act_all()
    assert first.nb_cycles == early.nb_cycles == last.nb_cycles == 4


def test_partners_are_tested_and_see_the_turns_in_their_order():
    grid, seen = GameGrid(), []
    walls = [added(grid, Wall(block())) for _ in range(3)]
    walls[1].add_collision_actor(walls[0])
    walls[1].collide = lambda *_: seen.append([wall.nb_cycles for wall in walls])
    grid.act_all()
    assert seen == [[0, 1, 1]]


def test_a_subclass_may_have_a_count_of_its_own():
    class Clock(Actor):
        nb_cycles = 7

    clock = added(grid := GameGrid(), Clock())
    grid.act_all()
    assert clock.nb_cycles == clock.get_nb_cycles() == 1


def test_an_actor_that_changes_its_class_acts_as_that():
    class Egg(Actor):
        pass

    class Chick(Actor):
        def act(self):
            self.move()

    egg = added(grid := GameGrid(9, 9), Egg())
    grid.act_all()
    egg.__class__ = Chick
    grid.act_all()
    assert (egg.__class__, egg.get_x(), egg.nb_cycles) == (Chick, 1, 2)
