"""Adding, removing, resetting and copying take all of an actor along."""

import copy
import pickle

import pytest
from support import added, block

import actorgrid
from actorgrid import Actor, GameGrid, GGBitmap, GGButton, GGMouse, GGSound, Point, TextActor
from actorgrid.net import TcpNode
from actorgrid.physics import Physics


class Probe(Actor):
    def __init__(self):
        super().__init__(block(), block(color="blue"), rotatable=True)
        self.seen, self.touched = [], 0

    def reset(self):
        self.seen.append(self.get_colliding_actors())

    def feel(self, actor, mouse, spot):
        self.touched += 1


@pytest.mark.parametrize("java", [False, True])
def test_the_first_reset_sees_overlaps(java):
    grid = GameGrid(5, 5, 40)
    grid.set_java_collisions(java)
    wall = added(grid, Actor(block()), 1, 1)
    first, second = added(grid, Probe(), 1, 1), added(grid, Probe(), 1, 1)
    assert (first.seen, second.seen) == ([[wall]], [[wall, first]])
    assert wall.get_colliding_actors() == [first, second]


def test_a_reset_brings_back_the_scale_and_opacity_of_the_start(session):
    plain, small = Actor(block()), Actor(block())
    small.set_scale(0.5)
    actors = added(session.grid, plain, 1, 1), added(session.grid, small, 3, 1)
    before = session.screenshot()
    for actor in actors:
        actor.set_scale(3)
        actor.set_opacity(0, 1000)
    session.advance(300)
    session.grid.do_reset()
    assert [(a.get_scale(), a.get_opacity()) for a in actors] == [(1, 1), (0.5, 1)]
    assert session.screenshot() == before


def test_an_actor_that_changes_grids_leaves_nothing_behind(session):
    old, new = GameGrid(10, 10, 10), session.grid
    stays, goes = added(old, Actor(block()), 2, 2), added(old, Actor(block()), 2, 2)
    assert stays.get_colliding_actors() == [goes]
    goes.remove_self()
    goes.set_location((1, 1))
    added(new, goes, 0, 0)
    assert stays.get_colliding_actors() == []
    assert session.drawn_position(goes) == Point(20, 20)


@pytest.mark.parametrize("same_grid", [True, False])
def test_a_body_goes_at_once_with_its_actor(same_grid):
    grid = GameGrid(10, 10, 40)
    physics, ball = Physics(grid), added(grid, Actor(block()))
    physics.add(ball)
    ball.remove_self()
    assert list(physics.space.bodies) == []
    added(grid if same_grid else GameGrid(10, 10, 40), ball)
    grid.act_all()
    assert ball.get_pixel_location() == (20, 20)


def test_a_body_is_back_at_once_after_a_reset():
    grid = GameGrid(10, 10, 40)
    physics, ball = Physics(grid), added(grid, Actor(block()))
    physics.add(ball)
    grid.act_all()
    grid.do_reset()
    assert tuple(physics.get_body(ball).position) == (20, 20)


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_is_an_actor_of_its_own(session, copied):
    grid, original = session.grid, Probe()
    original.set_collision_circle(1, (0, 0), 50)
    original.add_mouse_touch_listener(original.feel, GGMouse.l_press)
    original.add_collision_actor(GGButton)
    added(grid, original, 1, 1).show(1)
    original.set_opacity(0.5)
    twin = copied(original)
    assert (twin.game_grid, twin.get_id_visible(), twin.get_opacity()) == (None, 1, 0.5)
    assert (twin.seen is original.seen) == (copied is copy.copy)
    added(grid, twin, 3, 1)
    assert grid.get_actors() == [original, twin] and original.get_location() == (1, 1)
    assert twin.get_colliding_actors() == [original]
    session.click(twin)
    assert (original.touched, twin.touched) == (0, 1)
    twin.set_collision_spot(1, (0, 0))
    twin.add_collision_actor(TextActor)
    twin.set_opacity(1)
    assert (original.get_collision_actors(), original.get_opacity()) == ([GGButton], 0.5)
    assert original.get_colliding_actors() == []


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_texts_and_bitmaps_are_copied(copied):
    text, bitmap = TextActor("a"), GGBitmap(4, 4, "red")
    copied(text).set_text("a long text")
    copied(bitmap).fill_rectangle((0, 0), (3, 3))
    assert text.get_image().width < 10 and bitmap.get_color((1, 1)) == (255, 0, 0)


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, pickle.dumps])
@pytest.mark.parametrize(
    "make",
    [
        lambda grid: grid,
        lambda grid: GGButton("Go"),
        lambda grid: actorgrid.TextEntry(),
        lambda grid: actorgrid.MessageLog(),
        lambda grid: actorgrid.GGTextField(grid, "a", (0, 0)),
        lambda grid: actorgrid.Panel(grid, 0, 0, 99),
        lambda grid: grid.create_tile_map(1, 1, 1, 1),
        actorgrid.ToolBar,
        GameGrid.get_bg,
        Physics,
        lambda grid: TcpNode(),
    ],
)
def test_what_cannot_be_copied_says_so(session, make, copied):
    with pytest.raises(TypeError, match=r"cannot be (copied or )?pickled, because"):
        copied(make(session.grid))


def test_what_cannot_be_pickled_says_so(session):
    for thing in (
        Probe(),
        added(session.grid, TextActor("a")),
        actorgrid.SoundPlayer(GGSound.PING),
    ):
        with pytest.raises(TypeError, match=r"cannot be (copied or )?pickled, because"):
            pickle.dumps(thing)
