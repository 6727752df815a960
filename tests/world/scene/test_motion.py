import itertools

import pytest
from support import Doer, added, block, stage

from actorgrid import Actor, Color, GGMouse, Location, Point, delay, spawn
from actorgrid.graphics._pose import glide_at
from actorgrid.testing import play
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


def strides(xs):
    return [b - a for a, b in itertools.pairwise(xs)]


def test_the_pace_is_even_across_cycles(session):
    actor = added(session.grid, Doer())
    session.grid.do_run()
    assert strides(watch(session, actor, 80)[20:]) == pytest.approx([4] * 59)


@pytest.mark.parametrize(("period", "soon"), [(50, 120), (100, 120), (300, 300)])
def test_a_slowed_actor_is_soon_near_its_place(session, period, soon):
    actor = added(session.grid, Doer())
    actor.set_slow_down(7)
    session.grid.set_simulation_period(period)
    session.grid.do_run()
    session.advance_until(lambda: actor.get_x() == 1)
    halfway, late = watch(session, actor, 2, soon / 2)
    assert 30 < halfway < 45 and 52 <= late <= 60


def test_a_slowed_actor_with_small_steps_flows():
    with play(stage, 400, 100, 1) as session:
        actor = added(session.grid, Doer())
        actor.set_slow_down(5)
        session.grid.do_run()
        assert strides(watch(session, actor, 40, 50)[10:]) == pytest.approx([0.5] * 29)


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


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("act", [lambda s: s.click(5, 5), lambda s: s.press_key("right")])
def test_a_handlers_step_glides_quickly_and_a_reset_shows_at_once(session, act, running):
    actor = added(session.grid, Actor(block()))
    session.grid.set_simulation_period(1000)
    session.grid.add_mouse_listener(lambda _: actor.move(), GGMouse.l_click)
    session.grid.add_key_listener(lambda _: actor.set_x(1))
    if running:
        session.grid.do_run()
    act(session)
    assert watch(session, actor, 5, 30) == [30, 40, 50, 60, 60]
    session.grid.do_reset()
    assert session.drawn_position(actor).x == 20


@pytest.mark.parametrize("period", [20, 100, 130])
def test_a_repeat_listeners_steps_are_even(session, period):
    actor = added(session.grid, Actor(block()))
    session.grid.set_key_repeat_period(period)
    session.grid.add_key_repeat_listener(lambda _: actor.move())
    session.hold_key("right")
    session.advance(period)
    assert strides(watch(session, actor, 40)) == pytest.approx([400 / period] * 39)


def test_a_held_keys_steps_are_even(session):
    actor = added(session.grid, Actor(block()))
    session.grid.add_key_listener(lambda _: actor.move())
    session.hold_key("right")
    session.advance(450)
    assert strides(watch(session, actor, 30, 7)) == pytest.approx([8] * 29)


def test_what_a_handler_puts_at_the_pointer_never_lags(session):
    actor = added(session.grid, Actor(block()))
    session.grid.add_mouse_listener(
        lambda mouse: actor.set_pixel_location((mouse.get_x(), mouse.get_y())),
        GGMouse.l_press | GGMouse.l_drag,
    )
    session.press_mouse(33, 25)
    assert session.drawn_position(actor) == Point(33, 25)
    session.move_mouse(60, 20)
    assert session.drawn_position(actor) == Point(60, 20)


@pytest.mark.parametrize(
    ("sizes", "follow"),
    [((10, 10, 40), Actor.set_location), ((400, 400, 1), lambda a, cell: a.set_x(cell.x))],
)
def test_what_an_act_keeps_at_the_pointer_never_lags(sizes, follow):
    with play(stage, *sizes) as session:
        session.move_mouse(30, 20)
        actor = added(session.grid, Doer(lambda a: follow(a, a.game_grid.get_mouse_location())))
        session.grid.do_run()
        session.advance(250)
        session.move_mouse(60, 20)
        assert watch(session, actor, 1, 50) == [60]


def test_the_background_image_scrolls_with_the_tiles_under_standing_drawings(session):
    grid, sky, ground = session.grid, block(400, 400, "blue"), block(4, 20)
    sky.paste("red", (200, 0, 204, 100))
    grid.set_bg_image_path(sky)
    tiles = grid.create_tile_map(100, 20, 4, 20)
    tiles.set_image(ground, 50, 10)

    def scroll():
        corner = Point(-10 * grid.get_nb_cycles(), 0)
        tiles.set_position(corner)
        grid.set_bg_image_pos(corner)
        grid.get_bg().fill_cell(Location(4, 7), "red")

    grid.add_act_listener(scroll)
    session.advance(0)
    grid.do_run()
    for x in range(197, 180, -3):
        session.advance(30)
        picture = session.screenshot()
        reds = [[picture.getpixel((u, v)) for u in range(300)] for v in (50, 210, 300)]
        assert [row.index(Color.red[:3]) for row in reds] == [x, x, 160]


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
