"""What happens because two actors have met shows when their pictures meet."""

import gc
import weakref

import pytest
from support import Doer, added, block

from actorgrid import Actor, Color, GGMouse, delay, now, spawn
from actorgrid.world._stage import stage_of
from actorgrid.world._state import state_of

RED, BLUE, BLACK = (color[:3] for color in (Color.red, Color.blue, Color.black))


class Food(Actor):
    def __init__(self):
        super().__init__(block(30, 30), block(30, 30, "blue"))


def seen(session, ms, x=1, y=0):
    """The colour, some time later, in a cell but off its middle, where an eater is."""
    session.advance(ms)
    return session.screenshot().getpixel((40 * x + 20, 40 * y + 8))


def eater(session, meet):
    """One that steps to cell (1, 0) in the first cycle, which is now, and meets what is there."""

    def act(actor):
        actor.set_act_enabled(False)
        actor.move()
        meet(actor)

    actor = added(session.grid, Doer(act, block(10, 10, "green")))
    session.advance(0)
    session.grid.do_run()
    return actor


@pytest.mark.parametrize(
    ("fate", "after"),
    [
        (Actor.remove_self, BLACK),
        (Actor.hide, BLACK),
        (lambda food: food.show(1), BLUE),
        (lambda food: food.set_scale(0.2), BLACK),
        (lambda food: food.set_opacity(0), BLACK),
        (lambda food: (food.set_scale(0.2), food.show(1)), BLACK),
        (lambda food: (food.set_opacity(0), food.remove_self()), BLACK),
        (lambda food: food.set_location((5, 5)), BLACK),
        (lambda food: (food.remove_self(), food.game_grid.add_actor(food, (5, 5))), BLACK),
    ],
)
def test_food_lasts_until_the_eater_is_there(session, fate, after):
    food = added(session.grid, Food(), 1, 0)
    eater(session, lambda _: fate(food))
    assert [seen(session, 90), seen(session, 0, 5, 5), seen(session, 10)] == [RED, BLACK, after]


@pytest.mark.parametrize(
    ("fate", "after"),
    [
        (lambda food: food.set_opacity(0, 200), BLACK),
        (lambda food: food.set_scale(0, 200), BLACK),
        (lambda food: food.flip_to(1, 200), BLUE),
    ],
)
def test_an_effect_begins_when_the_eater_is_there_and_takes_its_whole_time(session, fate, after):
    food, alone = added(session.grid, Food(), 1, 0), added(session.grid, Food(), 5, 5)
    eater(session, lambda _: fate(food))

    def look(x, y):
        return session.screenshot().crop((40 * x, 40 * y, 40 * x + 40, 40 * y + 14)).tobytes()

    session.advance(99)
    assert look(1, 0) == look(5, 5)
    session.advance(1)
    session.grid.do_pause()
    fate(alone)
    for _ in range(4):
        session.advance(45)
        assert look(1, 0) == look(5, 5)
        assert state_of(food) in stage_of(session.grid).motion.take_news(now())[1]
    assert seen(session, 20) == after


def test_an_effect_that_no_meeting_caused_shows_at_once(session):
    food = added(session.grid, Food(), 5, 5)
    eater(session, lambda _: food.set_opacity(0))
    assert seen(session, 10, 5, 5) == BLACK


def test_a_pause_shows_a_postponed_effect_with_the_hit(session):
    session.grid.set_simulation_period(1000)
    food = added(session.grid, Food(), 1, 0)
    eater(session, lambda _: food.set_opacity(0))
    assert seen(session, 100) == RED
    session.grid.do_pause()
    assert [seen(session, 110), seen(session, 10)] == [RED, BLACK]


def test_the_logic_does_not_wait(session):
    food, touched = added(session.grid, Food(), 1, 0), []
    food.add_mouse_touch_listener(lambda *_: touched.append(1), GGMouse.l_press)
    eater(session, lambda _: food.hide())
    assert seen(session, 10) == RED
    session.click(60, 8)
    assert not food.is_visible() and not touched


@pytest.mark.parametrize(
    "fate", [Actor.remove_self, lambda food: (food.hide(), food.set_location((5, 5)))]
)
def test_all_else_of_that_act_waits_too_but_not_another_actors_doing(session, fate):
    food = added(session.grid, Food(), 1, 0)
    added(session.grid, Doer(Actor.hide, block(30, 30)), 7, 7)
    eater(session, lambda a: (fate(food), added(a.game_grid, Food(), 5, 5)))
    assert [seen(session, 10, 7, 7), seen(session, 80, 5, 5)] == [BLACK, BLACK]
    assert seen(session, 10, 5, 5) == RED


def test_a_shot_finishes_its_way_and_a_short_explosion_is_seen_in_full(session):
    def explode(shot):
        shot.remove_self()
        added(shot.game_grid, Doer(Actor.remove_self, block(30, 30, "blue")), 1, 0)

    eater(session, explode)
    assert seen(session, 50) == BLACK and session.screenshot().getpixel((40, 20))[1] > 100
    assert [seen(session, ms) for ms in (50, 90, 10)] == [BLUE, BLUE, BLACK]
    assert session.screenshot().getbbox() is None


def test_a_hit_that_a_loop_finds_later_is_seen_before_the_game_is_over(session):
    grid, victim = session.grid, added(session.grid, Food(), 1, 0)
    grid.set_simulation_period(1000)
    ghost = eater(session, lambda _: None)

    def referee():
        delay(10)
        victim.remove_self()
        added(grid, Food(), 5, 5)
        grid.do_pause()

    spawn(referee)
    assert [seen(session, 120), seen(session, 0, 5, 5)] == [RED, BLACK]
    assert [seen(session, 10), seen(session, 0, 5, 5)] == [BLACK, RED]
    assert session.drawn_position(ghost).x == 60


def test_a_banner_waits_for_the_last_step_of_a_game_that_pauses(session):
    eater(session, lambda a: (added(a.game_grid, Food(), 5, 5), a.game_grid.do_pause()))
    assert [seen(session, 90, 5, 5), seen(session, 10, 5, 5)] == [BLACK, RED]


def test_a_keys_step_meets_too(session):
    food, hero = added(session.grid, Food(), 1, 0), added(session.grid, Actor(block(10, 10)))
    session.grid.add_key_listener(lambda _: (food.remove_self(), hero.move()))
    session.press_key("right")
    assert [seen(session, 110), seen(session, 10)] == [RED, BLACK]


def test_a_removal_by_a_click_and_a_reset_show_at_once(session):
    food, other = added(session.grid, Food(), 1, 0), added(session.grid, Food(), 1, 0)
    session.grid.add_mouse_listener(lambda _: session.grid.remove_all_actors(), GGMouse.l_press)
    eater(session, lambda _: other.remove_self())
    session.advance(10)
    food.show(1)
    session.grid.do_reset()
    assert seen(session, 0) == RED
    session.grid.do_run()
    session.advance(10)
    session.click(60, 8)
    assert session.screenshot().getbbox() is None


@pytest.mark.parametrize(
    ("floor", "first", "shown"), [([1], False, RED), ([1], True, BLUE), ([0, 1], False, BLUE)]
)
def test_an_actors_own_sprite_waits_only_for_what_is_new_under_it(session, floor, first, shown):
    for x in floor:
        added(session.grid, Actor(block(40, 40, "gray")), x, 0)
    box = added(session.grid, Food())
    steps = [box.move, box.show_next_sprite]
    session.grid.add_key_listener(lambda _: [step() for step in steps[:: -1 if first else 1]])
    session.press_key("right")
    assert [seen(session, 110), seen(session, 10)] == [shown, BLUE]


def test_a_meeting_in_a_crowd(session):
    class Fox(Doer):
        def act(self):
            self.move()
            self.game_grid.remove_actors_at(self.get_location(), Food)

    for x in range(0, 10, 2):
        for y in range(10):
            added(session.grid, Food(), x + 1, y)
            added(session.grid, Fox(image=block(10, 10, "green")), x, y)
    session.advance(0)
    session.grid.do_run()
    assert [seen(session, 90), seen(session, 10)] == [RED, BLACK]


def test_nothing_is_kept_of_what_has_been_eaten(session):
    food = added(session.grid, Food(), 1, 0)
    gone, grid = weakref.ref(food), session.grid
    del food
    eater(session, lambda _: grid.remove_actors_at((1, 0), None))
    added(grid, Doer(), 0, 5)
    session.advance(500)
    gc.collect()
    assert gone() is None and len(stage_of(grid).scene.looks()) == 1
