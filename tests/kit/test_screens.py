import pytest
from support import Doer, added, block
from windows import eventually, similar

from actorgrid import Actor, GameGrid, GGMouse, KeyEvent, delay, show_screen
from actorgrid.testing import play


class Screen(GameGrid):
    def __init__(self, shows=True):
        super().__init__(10, 10, 40)
        self.set_simulation_period(100)
        self.add_actor(Actor(block()), (0, 0))
        self.keys = []
        self.add_key_listener(lambda event: self.keys.append(event.get_key_code()))
        if shows:
            self.show()
        self.do_run()


@pytest.mark.parametrize("shows", [True, False])
def test_the_old_screen_rests_and_goes_on_when_it_is_back(shows):
    with play(Screen) as session:
        first = session.grid
        first.set_title("Quest")
        session.advance(250)
        show_screen(second := Screen(shows))
        session.advance(950)
        assert (first.is_shown(), first.get_nb_cycles()) == (False, 3)
        assert (session.grid, second.get_title(), second.get_nb_cycles()) == (second, "Quest", 10)
        show_screen(first)
        session.advance(150)
        assert (session.grid, first.get_nb_cycles(), second.get_nb_cycles()) == (first, 5, 10)


def test_a_paused_screen_comes_back_paused():
    with play(Screen) as session:
        (first := session.grid).do_pause()
        show_screen(Screen())
        show_screen(first)
        assert not first.is_running()


def test_input_goes_to_the_new_screen_and_no_key_sticks_in_the_old():
    with play(Screen) as session:
        first = session.grid
        session.hold_key("left")
        show_screen(second := Screen())
        session.release_key("left")
        session.press_key("up")
        show_screen(first)
        session.advance(0)
        assert (first.keys, second.keys) == ([KeyEvent.VK_LEFT], [KeyEvent.VK_UP])
        assert not first.is_key_pressed(KeyEvent.VK_LEFT)


def test_a_key_that_changes_the_screen_does_not_repeat_in_the_old_one():
    with play(Screen) as session:
        (first := session.grid).add_key_listener(lambda event: show_screen(Screen()))
        session.press_key("escape")
        session.advance(2000)
        assert first.keys == [KeyEvent.VK_ESCAPE]


@pytest.mark.parametrize("first", ["grid", "listener", "actor", "own act"])
def test_the_old_screens_cycle_ends_there(first):
    def game_over(*_):
        ends.append(show_screen(Screen()))

    with play(Screen) as session:
        old, ends = session.grid, []
        for _ in range(2):
            added(old, Doer(game_over))
        if first == "own act":
            for _ in range(2):
                added(old, Actor(block())).act = game_over
            old.set_act_order(Actor)
        elif first != "actor":
            old.add_act_listener(game_over)
            old.act = game_over if first == "grid" else old.act
        for count in (1, 2):
            session.advance(500)
            assert len(ends) == count
            show_screen(old)


@pytest.mark.parametrize("kind", ["key", "repeat", "mouse"])
def test_presses_that_still_wait_do_not_reach_the_old_screen(kind):
    def leave(_):
        delay(100)
        ends.append(show_screen(Screen()))

    with play(Screen) as session:
        old, ends = session.grid, []
        old.set_key_repeat_period(50)
        if kind == "mouse":
            old.add_mouse_listener(leave, GGMouse.l_press | GGMouse.l_click)
        else:
            (old.add_key_listener if kind == "key" else old.add_key_repeat_listener)(leave)
        for key in "abc":
            session.press_key(key)
            session.click(10, 10)
        session.advance(1000)
        assert len(ends) == 1


def test_other_windows_stay():
    with play(Screen) as session:
        game, scores = session.grid, Screen()
        show_screen(level := Screen(), instead_of=game)
        show_screen(level)
        assert [grid.is_shown() for grid in (game, scores, level)] == [False, True, True]


def test_the_first_screen_opens_the_window_and_closing_any_ends_the_program():
    with play(lambda: show_screen(Screen(shows=False))) as session:
        show_screen(Screen())
        session.close_window()
        assert session.exit_code == 0


def test_a_class_is_no_screen():
    with pytest.raises(TypeError, match="GameGrid object"):
        show_screen(Screen)


SCREENS = """
from actorgrid import *

def screen(columns, color):
    grid = GameGrid(columns, 5, 40, None, False)
    grid.get_bg().set_paint_color(color)
    grid.get_bg().fill_rectangle((0, 0), (100, 100))
    grid.add_actor(Actor("sprites/token_0.png"), (columns - 1, 4))
    return grid

def main():
    screens = [screen(5, "red"), screen(5, "blue"), screen(8, "lime")]
    for grid, following in zip(screens, screens[1:] + screens[:1]):
        grid.add_key_listener(lambda event, grid=following: show_screen(grid))
    show_screen(screens[0])

run(main)
"""


def test_screens_share_one_real_window(display):
    process = display.script(SCREENS)
    window = display.window(process)
    first = window.screenshot()
    for width, color in ((201, (0, 0, 255)), (321, (0, 255, 0)), (201, (255, 0, 0))):
        window.key("space")
        eventually(lambda w=width: window.geometry()[2] == w)
        eventually(lambda c=color: similar(window.pixel(50, 50), c))
    eventually(lambda: window.screenshot() == first)
    assert [other.id for other in display.windows(process)] == [window.id]
