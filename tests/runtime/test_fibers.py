import random
import sys
import threading

import pytest
from PIL import Image
from support import Doer, added, stage

from actorgrid import Actor, GameGrid, GGMouse, Monitor, delay, now, read_line, spawn
from actorgrid.testing import play


class Looping(GameGrid):
    def __init__(self, idle):
        super().__init__(10, 10, 40)
        self.add_status_bar()
        self.walker = added(self, Doer())
        self.show()
        self.do_run()
        while not self.kbhit():
            idle(self)
        self.set_status_text("through")


@pytest.mark.parametrize(
    "idle", [lambda grid: grid.delay(50), lambda _: Actor.delay(0), GameGrid.refresh, id]
)
def test_cycles_and_input_go_on_while_the_constructor_loops(idle):
    with play(Looping, idle) as session:
        session.advance(500)
        assert session.grid.walker.get_x() == 3 and session.status_text == ""
        session.press_key("a")
        session.advance(50)
        assert session.status_text == "through"


def test_cycles_go_on_while_a_handler_waits(session):
    walker = added(session.grid, Doer())
    session.grid.add_mouse_listener(lambda _: Monitor.put_sleep(), GGMouse.l_click)
    session.grid.do_run()
    session.click(5, 5)
    session.advance(250)
    assert session.drawn_position(walker).x == 120


def test_input_and_slides_go_on_while_an_act_waits_and_no_burst_follows(session):
    times = []
    added(
        session.grid, Doer(lambda _: (times.append(now()), delay(1000 if len(times) == 2 else 0)))
    )
    slider = added(session.grid, Actor())
    session.grid.add_mouse_listener(
        lambda _: slider.slide_to((8, 0), 400, "linear"), GGMouse.l_click
    )
    session.grid.do_run()
    session.advance(200)
    session.click(5, 5)
    session.advance(200)
    assert session.drawn_position(slider).x == 180
    session.advance(950)
    assert times == [0, 100, 1100, 1200, 1300]


def test_a_new_period_holds_at_once_and_run_twice_is_once(session):
    grid = session.grid
    grid.set_simulation_period(10_000)
    grid.do_run()
    grid.do_run()
    session.advance(5)
    grid.set_simulation_period(10)
    session.advance(100)
    assert grid.get_nb_cycles() == 11 and grid.is_running()


def test_stop_game_thread_ends_a_waiting_act(session):
    actor = added(session.grid, Doer(lambda a: (delay(500), a.move())))
    session.grid.do_run()
    session.advance(100)
    session.grid.stop_game_thread()
    session.advance(2000)
    assert actor.get_x() == 0 and not session.grid.is_running()


def test_monitor(session):
    log, key = [], object()
    Monitor.wake_up()
    for args in ((), (), (300,), (key,), (key, 50)):
        spawn(lambda *args: log.append((Monitor.put_sleep(*args), now())), *args)
    session.advance(400)
    Monitor.wake_up()
    session.advance(100)
    Monitor.wake_up(key)
    session.advance(0)
    assert log == [(False, 50), (False, 300), (True, 400), (True, 400), (True, 500)]


def test_monitor_exit_and_randomness_belong_to_one_run():
    def program(log):
        spawn(lambda: log.append(Monitor.put_sleep()))
        stage().add_mouse_listener(
            lambda _: (Monitor.wake_up(), delay(1), sys.exit(3)), GGMouse.l_click
        )
        for _ in range(3):
            log.append(random.random())
            delay(10)

    before, first, second = random.getstate(), [], []
    with play(program, first, seed=5) as a, play(program, second, seed=5) as b:
        a.advance(100)
        a.click(5, 5)
        b.advance(10)
        assert (a.exit_code, b.exit_code) == (3, None)
    dice = random.Random(5)
    assert second == [dice.random() for _ in range(3)] and first == [*second, True]
    assert random.getstate() == before


def test_the_end_unwinds_waiting_fibers():
    log = []

    def stubborn():
        try:
            delay(1e9)
        except Exception:
            log.append("caught")
        finally:
            log.append("finally")
            delay(10)
            log.append("went on")

    with play(stubborn):
        assert log == []
    assert log == ["finally"]


def test_an_error_in_any_fiber_fails_the_test(session):
    added(session.grid, Doer(lambda _: 1 / 0))
    session.grid.do_run()
    with pytest.raises(ZeroDivisionError):
        session.advance(1)
    assert session.exit_code == 1


def test_a_thread_that_waits_is_pointed_to_spawn(session):
    errors = []

    def work():
        with pytest.raises(RuntimeError, match="spawn") as caught:
            delay(1)
        errors.append(caught)

    (thread := threading.Thread(target=work)).start()
    thread.join()
    assert errors


def test_outside_run_a_wait_drives_the_scheduler():
    log = []
    spawn(lambda: (log.append("spawned"), Monitor.wake_up()))
    assert Monitor.put_sleep() and log == ["spawned"]
    with pytest.raises(RuntimeError, match="never end"):
        Monitor.put_sleep()


def test_a_console_program_under_play():
    lines = []
    with play(lambda: lines.extend(iter(read_line, None))) as session:
        session.answer("你好")
        assert session.exit_code is None
        session.answer(None)
        assert (lines, session.exit_code) == (["你好"], 0)


def test_advance_until_gives_up(session):
    with pytest.raises(TimeoutError):
        session.advance_until(lambda: False, 500)
    assert now() == 500


def test_recording_a_gif(session, tmp_path):
    added(session.grid, Doer())
    session.grid.do_run()
    session.record(tmp_path / "walk.gif", 400)
    with Image.open(tmp_path / "walk.gif") as gif:
        assert (gif.n_frames, gif.size, now()) == (10, (401, 401), 400)


def swallow_everything(log):
    while True:
        try:
            log.append("round")
            delay(100)
        except BaseException:  # What a bare except catches.
            if len(log) > 500:
                return


def swallow_and_start_again(log):
    try:
        log.append("round")
        delay(100)
    except BaseException:
        if len(log) > 500:
            return
    swallow_and_start_again(log)


@pytest.mark.parametrize("loop", [swallow_everything, swallow_and_start_again])
def test_a_bare_except_around_a_wait_does_not_outlive_the_program(loop):
    log = []
    with play(loop, log) as session:
        session.advance(250)
    assert 3 < len(log) < 30


def test_nor_does_it_outlive_stop_game_thread(session):
    log, grid = [], session.grid
    grid.act = lambda: swallow_everything(log)
    grid.do_run()
    session.advance(250)
    grid.stop_game_thread()
    session.advance(1000)
    assert len(log) == 5
