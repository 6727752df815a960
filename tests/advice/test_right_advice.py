"""Advice names the true cause, and leaves alone what is harmless."""

import io
import os
import random
import subprocess
import sys
import threading
import time

import pytest
from support import added, stage

from actorgrid import Actor, GameGrid, Location, Point
from actorgrid.advice import _watchdog
from actorgrid.testing import play


@pytest.mark.parametrize(
    ("name", "text"),
    [("queue", ""), ("select", "1 / 0"), ("random", ""), ("numbers", ""), ("pyglet", "")],
)
def test_a_file_that_hides_a_library_is_named(tmp_path, name, text):
    (tmp_path / f"{name}.py").write_text(text)
    (tmp_path / "game.py").write_text(
        "from actorgrid import *\nrun(lambda: (grid := GameGrid(5, 5, 60)).show())"
    )
    command, env = [sys.executable, tmp_path / "game.py"], os.environ | {"DISPLAY": ""}
    said = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60).stderr
    assert f"{name}.py hides the library {name}" in said and "driver" not in said


def test_a_helper_in_javas_spelling_is_harmless():
    class Fish(Actor):
        def getX(self):
            return self.get_x() + 1

    assert added(stage(), Fish(), 2, 0).getX() == 3


def test_a_hook_in_javas_spelling_is_caught_in_a_mixin():
    class Steering:
        def keyPressed(self, event):
            pass

    with pytest.raises(TypeError, match=r"Steering\.keyPressed would never run"):
        type("Game", (Steering, GameGrid), {})
    assert type("Game", (Steering, GameGrid), {"key_pressed": Steering.keyPressed})


@pytest.mark.parametrize("kind", [Location, Point])
def test_pairs_add_and_subtract(kind):
    pair = kind(2, 3)
    results = [pair + (1, -1), (1, -1) + pair, pair - kind(-1, 1), (5, 5) - pair]  # noqa: RUF005
    assert results == [(3, 2)] * 4 and {type(result) for result in results} == {kind}
    with pytest.raises(TypeError, match=r"location \+ \(1, 0\)"), play(lambda: pair + 1):
        pass


class Drifter(Actor):
    def reset(self):
        self.x = 1

    def act(self):
        self.x += 1


class Exact(Drifter):
    def act(self):
        self.x += 0.4
        self.set_x(int(self.x))


def sets_a_field():
    added(stage(), Actor()).location = Location(2, 2)


def sets_one_at_a_key():
    actor = added(grid := stage(), Actor())
    grid.add_key_listener(lambda event: setattr(actor, "y", 5))


@pytest.mark.parametrize(
    ("program", "fix"),
    [
        (lambda: added(stage(), Drifter(), 1).game_grid.do_run(), "set_x"),
        (sets_a_field, "set_location"),
        (sets_one_at_a_key, "set_y"),
    ],
)
def test_a_position_in_a_field_that_is_never_read_gets_a_hint(program, fix):
    with pytest.warns(UserWarning, match=fix) as warnings, play(program) as session:
        session.press_key("a")
        session.advance(9000)
    assert len(warnings) == 1


def test_a_field_that_is_read_gets_none(recwarn):
    with play(lambda: added(stage(), Exact()).game_grid.do_run()) as session:
        session.advance(500)
    assert not recwarn.list


@pytest.mark.parametrize("where", ["before show", "act", "easing"])
def test_an_endless_loop_is_named_wherever_it_is(monkeypatch, where):
    monkeypatch.setattr(sys, "stderr", said := io.StringIO())
    monkeypatch.setattr(_watchdog, "_LOOK_SECONDS", 0.005)
    deadline = time.monotonic() + 20

    def endless(*_):
        while "in endless" not in said.getvalue() and time.monotonic() < deadline:
            random.sample(range(99), 9)
        return 1

    with play(endless if where == "before show" else stage) as session:
        if where == "act":
            session.grid.act = endless
            session.grid.do_run()
        elif where == "easing":
            (actor := added(session.grid, Actor())).slide_to((5, 5), 99, endless, wait=False)
            session.drawn_position(actor)
        session.advance(1)
    assert "in endless" in said.getvalue() and "random.py" not in said.getvalue()


def test_all_sessions_share_one_watchdog_which_ends_with_the_last():
    before = set(threading.enumerate())
    with play(GameGrid), play(GameGrid), play(GameGrid):
        [watcher] = set(threading.enumerate()) - before
    assert not watcher.is_alive()
