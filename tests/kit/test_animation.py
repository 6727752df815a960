import math

import pytest
from support import Doer, added, block, stage

from actorgrid import Actor, animate, is_animated, show_screen, stop_animation

FRAMES = [block(color=(50 * n, 255, 0)) for n in range(4)]


@pytest.fixture
def actor(session):
    session.grid.set_simulation_period(1000)
    session.grid.do_run()
    return added(session.grid, Actor(*FRAMES))


def film(session, actor, count, ms=100):
    shown = []
    for _ in range(count):
        session.advance(ms)
        shown.append(actor.get_id_visible())
    return shown


def test_a_loop_keeps_its_own_time(session, actor):
    animate(actor, ms=30)
    assert film(session, actor, 5, 30) == [1, 2, 3, 0, 1]
    assert session.screenshot().getpixel((20, 20))[:3] == (50, 255, 0)
    stop_animation(actor)
    assert film(session, actor, 2) == [1, 1] and not is_animated(actor)


def test_once_and_then(session, actor):
    ends = []
    animate(actor, [3, 1], loop=False, then=lambda: ends.append(actor.get_id_visible()))
    assert (actor.get_id_visible(), film(session, actor, 1), ends) == (3, [1], [])
    assert (film(session, actor, 3), ends, is_animated(actor)) == ([1, 1, 1], [1], False)


def test_asking_again_goes_on(session):
    session.grid.set_simulation_period(20)
    actor = added(session.grid, Doer(lambda self: animate(self, FRAMES[1:])))
    session.grid.do_run()
    assert film(session, actor, 4) == [1, 2, 0, 1] and actor.get_nb_sprites() == 3


@pytest.mark.parametrize("by_screen", [False, True])
def test_a_pause_keeps_the_rest_of_a_frame(session, actor, by_screen):
    grid = session.grid
    animate(actor)
    session.advance(170)
    show_screen(stage()) if by_screen else grid.do_pause()
    assert film(session, actor, 3) == [1, 1, 1] and is_animated(actor)
    show_screen(grid) if by_screen else grid.do_run()
    assert film(session, actor, 3, 10) == [1, 1, 2]


def test_a_step_counts_one_period():
    grid, actor = stage(period=250), Actor(*FRAMES)
    animate(actor, loop=False, then=actor.remove_self)
    added(grid, actor)
    grid.do_step()
    assert actor.get_id_visible() == 2
    grid.act_all()
    assert actor.is_removed()


def test_it_waits_for_the_grid_and_starts_again_with_it(session, actor):
    coin = Actor()
    animate(coin, FRAMES)
    session.advance(250)
    assert film(session, added(session.grid, coin), 2) == [1, 2]
    animate(coin, FRAMES[:1], loop=False)
    animate(actor, [2, 3], loop=False)
    session.grid.do_reset()
    session.grid.do_run()
    assert film(session, coin, 3) == [1, 2, 3] and actor.get_id_visible() == 0
    coin.remove_self()
    assert film(session, coin, 2) == [-1, -1]
    assert film(session, added(session.grid, coin), 2) == [1, 2]


def test_hiding_lasts_and_a_new_image_ends_it(session, actor):
    animate(actor)
    actor.hide()
    assert film(session, actor, 2) == [-1, -1]
    actor.show()
    assert film(session, actor, 1) == [3]
    actor.set_image(block())
    assert film(session, actor, 2) == [0, 0] and not is_animated(actor)


def test_frames_show_during_a_step_onto_another_actor(session):
    session.grid.set_simulation_period(400)
    added(session.grid, Actor(block(4, 4)), 1)
    animate(walker := added(session.grid, Doer()), FRAMES)
    session.grid.do_run()
    session.advance(250)
    x, y = session.drawn_position(walker)
    assert 20 < x < 60 and session.screenshot().getpixel((x, y))[:3] == (100, 255, 0)


def test_a_gif_brings_its_times(session, actor, tmp_path):
    file = tmp_path / "fire.gif"
    FRAMES[0].save(file, save_all=True, append_images=FRAMES[1:3], duration=[50, 150, 50])
    animate(actor, file)
    assert film(session, actor, 5, 50) == [1, 1, 1, 2, 0]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"frames": [4]}, ValueError, "no sprite 4"),
        ({"frames": []}, ValueError, "no frames"),
        ({"frames": 80}, TypeError, "ms=80"),
        ({"ms": 0}, ValueError, "1 or more"),
        ({"ms": math.nan}, ValueError, "finite"),
        ({"then": print}, TypeError, "loop=False"),
    ],
)
def test_mistakes(actor, options, error, message):
    with pytest.raises(error, match=message):
        animate(actor, **options)


def test_an_actor_that_was_made_from_a_gif_plays_it(session, tmp_path):
    FRAMES[0].save(tmp_path / "a.gif", save_all=True, append_images=FRAMES[1:], duration=50)
    ghost = added(session.grid, Doer(animate, tmp_path / "a.gif"))
    session.grid.do_run()
    session.advance(10)
    assert film(session, ghost, 5, 50) == [1, 2, 3, 0, 1]


def test_a_sheet_is_no_animation_until_it_is_cut(actor):
    with pytest.raises(ValueError, match="cut_sheet"):
        animate(actor, "sprites/dungeon/coin.png")
    animate(actor, ["sprites/dungeon/coin.png"])
    animate(actor)
    assert actor.get_nb_sprites() == 1


def test_then_is_checked_where_it_is_given(actor):
    nothing = None
    animate(actor, [0], loop=False, then=nothing)
    with pytest.warns(UserWarning, match=r"then=actor\.hide\.$"):
        animate(actor, loop=False, then=actor.hide())
    with pytest.raises(TypeError, match=r"missing .* 'location'"):
        animate(actor, [1], loop=False, then=actor.set_location)
