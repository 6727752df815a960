import copy
import gc
import random
import subprocess
import sys

import pytest
from support import Doer, added, block, stage

from actorgrid import Actor, Color, Font, GameGrid, GGMaze, GGVector, Location, Point
from actorgrid.testing import play
from actorgrid.world._stage import stage_of

SEA = "sprites/token_0.png"


@pytest.mark.parametrize(
    ("args", "size", "lines", "image", "bar"),
    [
        ((), (10, 10, 20), None, False, False),
        ((True,), (10, 10, 60), Color.red, False, True),
        ((80, 60), (80, 60, 1), None, False, False),
        ((3, 4, 5), (3, 4, 5), None, False, True),
        ((3, 4, 5, False), (3, 4, 5), None, False, False),
        ((3, 4, 5, SEA), (3, 4, 5), None, True, True),
        ((3, 4, 5, "red"), (3, 4, 5), Color.red, False, True),
        ((3, 4, 5, Color.blue, SEA), (3, 4, 5), Color.blue, True, True),
        ((3, 4, 5, None, False), (3, 4, 5), None, False, False),
        ((3, 4, 5, None, None, False), (3, 4, 5), None, False, False),
        ((3, 4, 5, (1, 2, 3), SEA, False, 12, True), (3, 4, 5), (1, 2, 3), True, False),
    ],
)
def test_javas_constructors(args, size, lines, image, bar):
    grid = GameGrid(*args)
    assert (grid.nb_horz_cells, grid.nb_vert_cells, grid.get_cell_size()) == size
    assert grid.get_grid_color() == lines
    assert bool(stage_of(grid).backdrop.picture) == image
    assert stage_of(grid).window.navigation == bar
    assert (grid.get_bg_color(), grid.get_simulation_period()) == (Color.black, 200)
    assert not grid.is_running() and not grid.is_shown()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: GameGrid(100_000, 100_000, 50), "8192"),
        (lambda: GameGrid(0, 5, 5), "1 or more"),
        (lambda: GameGrid(10 / 2, 5, 5), "//"),
        (lambda: GameGrid(5, 5, 5, colour="red"), "grid_color"),
        (lambda: GameGrid(5, 5, 5, "gren"), "green"),
        (lambda: Location(7 / 2, 0), "//"),
        (lambda: Color(300, 0, 0), "0 to 255"),
        (lambda: Font("Arial", 16, 1), "Font.BOLD"),
        (lambda: GameGrid().add_actor(Actor, Location()), r"Write Actor\(\)"),
        (lambda: GameGrid().get_actors(Actor()), r"not Actor\(\)"),
        (lambda: GameGrid().add_actor(Actor(), 3), r"Location\(x, y\)"),
        (lambda: GameGrid().set_simulation_period(-1), "0 or more"),
        (lambda: GGMaze(10, 11), "odd"),
    ],
)
def test_bad_arguments_name_the_fix(make, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make()


def test_the_world_needs_no_arcade():
    code = (
        "import sys, actorgrid as a; g = a.GameGrid(); g.add_actor(a.TextActor('x'), (0, 0));"
        "g.act_all(); print({'arcade', 'pyglet', 'pymunk'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_subclasses_own_their_fields_and_overrides():
    fields = ("x", "y", "location", "width", "_x", "_location", "_grid", "state", "_stage")

    def refuse(*args):
        raise AssertionError("the framework called an override")

    class Own(Actor):
        set_location = get_location = show = hide = set_x = get_x = refuse

    class Game(GameGrid):
        get_actors = remove_actor = refresh = do_pause = is_in_grid = refuse

    grid, actor = Game(5, 5, 10), Own(block())
    for name in fields:
        setattr(grid, name, "mine")
        setattr(actor, name, "mine")
    grid.add_actor(actor, Location(1, 2))
    actor.move()
    assert Actor.get_location(actor) == Location(2, 2) and actor.is_move_valid()
    grid.act_all()
    grid.do_reset()
    assert grid.get_one_actor_at(Location(1, 2)) is actor
    assert grid.remove_all_actors() == 1
    assert {getattr(owner, name) for owner in (grid, actor) for name in fields} == {"mine"}


def test_queries_match_subclasses_and_hidden_actors():
    grid = GameGrid(3, 3, 10)
    base, doer, far = added(grid, Actor()), added(grid, Doer()), added(grid, Doer(), 2, 2)
    doer.hide()
    assert grid.get_actors_at(Location(0, 0)) == grid.get_actors_at((0, 0), Actor) == [base, doer]
    assert (grid.get_number_of_actors_at((0, 0)), grid.get_number_of_actors_at((0, 0), Doer)) == (
        2,
        1,
    )
    assert (grid.get_number_of_actors(Doer), grid.get_one_actor(Doer)) == (2, far)
    assert grid.is_empty((1, 1)) and not grid.is_empty((0, 0))
    assert grid.remove_actors_at((0, 0), Doer) == 1
    assert grid.remove_actor(base) and not grid.remove_actor(base)
    assert grid.is_empty((0, 0))


def test_a_cell_query_takes_the_same_steps_in_any_crowd():
    def steps(side):
        grid, lines = GameGrid(side, side, 1), []
        actors = [added(grid, Actor(), x, y) for x in range(side) for y in range(side)]
        assert grid.get_one_actor_at((0, 1), Actor) is actors[1]
        actors[0].set_y(1)

        def trace(frame, event, arg):
            lines.append(event)
            return trace

        before = sys.gettrace()
        gc.collect()  # A collection meanwhile would run other tests' finalisers.
        sys.settrace(trace)
        found = grid.get_one_actor_at((0, 1), Actor), grid.get_actors_at((0, 1))
        sys.settrace(before)
        assert found == (actors[1], actors[:2])
        return len(lines)

    assert steps(3) == steps(50) > 0


def test_random_places():
    random.seed(1)
    grid = GameGrid(4, 3, 10)
    assert len({grid.get_random_location() for _ in range(200)}) == 12
    assert {int(grid.get_random_direction() // 90) for _ in range(50)} == {0, 1, 2, 3}
    for _ in range(12):
        grid.add_actor(Actor(), grid.get_random_empty_location())
    assert grid.get_random_empty_location() is None


def test_a_cycle_is_grid_then_listeners_then_actors():
    log = []

    class Game(GameGrid):
        def act(self):
            log.append("grid")

        def reset(self):
            log.append("grid reset")

    grid = Game()
    grid.add_act_listener(listener := lambda: log.append("listener"))
    actor = added(grid, Doer(lambda _: log.append("actor")))
    grid.do_step()
    assert grid.remove_act_listener(listener)
    grid.do_step()
    assert (grid.get_nb_cycles(), actor.get_nb_cycles(), actor.nb_cycles) == (2, 2, 2)
    grid.do_reset()
    assert log == ["grid", "listener", "actor", "grid", "actor", "grid reset"]
    assert grid.get_nb_cycles() == actor.nb_cycles == 0


def test_removing_others_in_a_cycle_leaves_each_one_turn():
    grid, log = GameGrid(), []
    first, second, third = (added(grid, Doer(log.append)) for _ in range(3))
    added(grid, Doer(lambda _: second.remove_self()))
    grid.act_all()
    assert log == [third, first]


def test_resizing_moves_the_actors_and_the_window(session):
    grid = session.grid
    actor = added(grid, Actor(block()), 2, 1)
    grid.set_nb_horz_cells(4)
    grid.set_nb_vert_cells(3)
    grid.set_cell_size(30)
    assert (grid.nb_horz_cells, grid.get_nb_horz_cells(), grid.get_nb_vert_cells()) == (4, 4, 3)
    assert session.screenshot().size == (121, 91)
    assert session.drawn_position(actor) == Point(75, 45)


def test_a_grid_made_before_the_run_joins_it():
    grid = GameGrid(2, 2, 40, False)
    added(grid, Actor(block()), 1, 1)
    with play(grid.show) as session:
        assert session.screenshot().getbbox() == (50, 50, 70, 70)


def test_title_position_and_visibility(session):
    grid = session.grid
    grid.set_title("Grüße")
    grid.set_position(30, 40)
    assert (grid.get_title(), grid.get_position()) == ("Grüße", Point(30, 40))
    grid.hide()
    assert not grid.is_shown()


def test_an_exit_listener_can_keep_the_window_open():
    with play(stage) as session:
        answers = [True, False]
        session.grid.add_exit_listener(answers.pop)
        session.close_window()
        assert session.exit_code is None
        session.close_window()
        assert session.exit_code == 0


def test_the_program_ends_with_its_last_window():
    with play(lambda: (stage(), stage())) as session:
        session.close_window()
        assert session.exit_code is None
        session.close_window()
        assert session.exit_code == 0


def test_values():
    here = Location(2, 3)
    assert here.clone() == Location(here) == here and here.clone() is not here
    assert {here: 1}[Location(2, 3)] == 1 and str(here) == "(2, 3)" and Location() == Location(0, 0)
    assert [
        d.get_direction() for d in (Location.EAST, Location.SOUTH, Location.WEST, Location.NORTH)
    ] == [0, 90, 180, 270]
    assert Color.RED == Color.red == Color(0xFF0000) == (255, 0, 0) == copy.deepcopy(Color.red)
    assert Color(255, 0, 0, 9) != Color.red and {(255, 0, 0): 1}[Color.red] == 1
    vector = GGVector(3, 4)
    assert vector.magnitude() == 5 and vector.clone() == vector and GGVector().x == 0
    assert vector.add(GGVector(1, 1)).sub(GGVector(0, 2)).mult(2) == GGVector(8, 6)


@pytest.mark.parametrize("seed", range(5))
def test_a_maze_has_one_way_between_any_two_cells(seed):
    random.seed(seed)
    maze = GGMaze(11, 7)
    free = {(x, y) for x in range(-1, 12) for y in range(-1, 8) if not maze.is_wall((x, y))}
    assert (maze.get_start_location(), maze.get_exit_location()) == (
        Location(0, 1),
        Location(10, 5),
    )
    reached, edge = set(), {(0, 1)}
    while edge:
        reached |= edge
        edge = {
            tuple(n) for cell in edge for n in Location(cell).get_neighbour_locations(0.5)
        } & free - reached
    passages = sum(((x + 1, y) in free) + ((x, y + 1) in free) for x, y in free)
    assert reached == free and (10, 5) in free and passages == len(free) - 1 == 30


def test_a_shorter_period_does_not_catch_up_on_cycles():
    with play(stage) as session:
        session.grid.set_simulation_period(100)
        session.grid.do_run()
        session.advance(90)
        session.grid.set_simulation_period(20)
        session.advance(19)
        assert session.grid.get_nb_cycles() == 2
