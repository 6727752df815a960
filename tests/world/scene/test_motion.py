import itertools

import pytest
from support import Doer, added, block

from actorgrid import Actor, Color, GGMouse, Location, Point, delay, spawn
from actorgrid.graphics._pose import glide_at
from actorgrid.world._state import state_of


def watch(session, actor, frames, ms=10):
    """The drawn x in some frames."""
    xs = []
    for _ in range(frames):
        session.advance(ms)
        xs.append(session.drawn_position(actor).x)
    return xs


def test_a_step_is_drawn_in_between_while_the_location_is_a_cell(session):
    actor = added(session.grid, Doer())
    session.grid.set_simulation_period(200)
    session.grid.do_run()
    drawn, cells = [], set()
    for _ in range(11):
        drawn += watch(session, actor, 1, 1000 / 60)
        cells.add(actor.get_location())
    assert len({x for x in drawn if 20 < x < 60}) == 11 and cells == {Location(1, 0)}


@pytest.mark.parametrize("slow_down", [1, 3])
def test_the_pace_is_even_across_cycles(session, slow_down):
    actor = added(session.grid, Doer())
    actor.set_slow_down(slow_down)
    session.grid.do_run()
    xs = watch(session, actor, 80)[20:]
    assert [b - a for a, b in itertools.pairwise(xs)] == pytest.approx([4 / slow_down] * 59)


@pytest.mark.parametrize(
    ("action", "halfway"),
    [
        (lambda a: a.move(6), 140),
        (lambda a: a.set_x(1), 40),
        (lambda a: a.set_location_offset(Point(60, 0)), 50),
        (lambda a: a.set_x(2), 100),
        (lambda a: (a.move(), a.set_x(9)), 380),
        (lambda a: (a.set_smooth(False), a.move()), 60),
        (lambda a: (a.game_grid.set_smooth(False), a.move()), 60),
    ],
)
def test_steps_glide_and_jumps_show_at_once(session, action, halfway):
    actor = added(session.grid, Doer(action))
    session.advance(0)
    session.grid.do_run()
    assert watch(session, actor, 1, 50) == [halfway]


def test_a_turn_takes_the_short_way(session):
    actor = added(session.grid, Doer(lambda a: a.turn(30), rotatable=True), 0, 0, 345)
    session.grid.do_run()
    session.advance(25)
    assert glide_at(state_of(actor), 25)[2] % 360 == pytest.approx(352.5)


def test_a_handlers_change_and_a_reset_show_at_once(session):
    actor = added(session.grid, Actor(block()))
    session.grid.add_mouse_listener(lambda _: actor.move(), GGMouse.l_click)
    session.click(5, 5)
    assert session.drawn_position(actor).x == 60
    session.grid.do_reset()
    assert session.drawn_position(actor).x == 20


def test_steering_by_mouse_leaves_the_glide_alone(session):
    actor = added(session.grid, Doer(rotatable=True))
    session.grid.add_mouse_listener(lambda _: actor.turn(90), GGMouse.l_click)
    session.advance(0)
    session.grid.do_run()
    session.advance(50)
    session.click(5, 5)
    assert glide_at(state_of(actor), 50) == (40, 20, 90)


def test_a_waiting_loop_is_smoothed(session):
    actor = added(session.grid, Actor(block()))

    def walk():
        while True:
            actor.move()
            delay(400)

    spawn(walk)
    assert watch(session, actor, 6, 100) == [30, 40, 50, 60, 70, 80]


def test_a_paused_or_stepped_grid_soon_settles_on_its_cells(session):
    actor = added(session.grid, Doer())
    session.grid.set_simulation_period(5000)
    session.advance(0)
    session.grid.do_run()
    session.advance(100)
    session.grid.do_pause()
    assert watch(session, actor, 2, 150) == [60, 60]
    session.grid.do_step()
    assert watch(session, actor, 1, 150) == [100]


def test_a_fish_that_turns_at_the_wall_arrives_head_first(session):
    image = block()
    image.paste("blue", (10, 0, 20, 20))
    added(
        session.grid,
        Doer(lambda a: (a.move(), a.set_horz_mirror(True), a.set_act_enabled(False)), image),
    )
    session.advance(0)
    session.grid.do_run()
    session.advance(50)
    assert session.screenshot().getpixel((45, 20)) == Color.blue
    session.advance(50)
    assert session.screenshot().getpixel((55, 20)) == Color.blue


@pytest.mark.parametrize(
    ("easing", "quarter"),
    [("linear", 100), ("ease_in", 40), ("ease_out", 160), (lambda t: t**0.5, 180)],
)
def test_slide_to_waits_while_the_picture_travels(session, easing, quarter):
    actor, results = added(session.grid, Actor(block())), []
    spawn(lambda: results.append(actor.slide_to(Location(8, 0), 400, easing)))
    assert watch(session, actor, 1, 100) == [quarter]
    assert actor.get_x() == 8 and results == []
    assert watch(session, actor, 1, 300) == [340] and results == [True]


@pytest.mark.parametrize(
    "interrupt", [Actor.remove_self, Actor.move, lambda a: a.game_grid.do_reset()]
)
def test_a_slide_can_be_cut_short(session, interrupt):
    actor, results = added(session.grid, Actor(block())), []
    spawn(lambda: results.append(actor.slide_to(Location(8, 0), 400)))
    session.advance(100)
    interrupt(actor)
    session.advance(0)
    assert results == [False]


def test_a_slide_without_waiting_survives_other_changes(session):
    actor = added(session.grid, Actor(block(), block()))
    assert actor.slide_to((8, 0), 400, "linear", wait=False)
    session.advance(100)
    actor.show(1)
    assert watch(session, actor, 2, 100) == [180, 260]


def test_flip_scale_and_opacity(session):
    actor = added(session.grid, Actor(block(), block(color="blue")))

    def look(ms):
        session.advance(ms)
        picture = session.screenshot()
        left, _, right, _ = picture.point(lambda v: 255 * (v > 100)).getbbox()
        return picture.getpixel((20, 20)), right - left

    actor.flip_to(1, 300)
    assert actor.get_id_visible() == 1
    assert [look(100) for _ in range(3)] == [(Color.red, 10), (Color.blue, 10), (Color.blue, 20)]
    actor.set_scale(0.5, 100)
    actor.set_opacity(0.6, 100)
    assert [look(0), look(100)] == [(Color.blue, 20), ((0, 0, 153), 10)]
    assert (actor.get_scale(), actor.get_opacity()) == (0.5, 0.6)
