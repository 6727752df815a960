"""The dungeon example, and the tutorial that builds one like it."""

import re
import runpy
import sys
from pathlib import Path

import pytest
from windows import eventually

from actorgrid import GridMap, Storage, find_path, is_animated
from actorgrid.cli._starter import create
from actorgrid.testing import play
from actorgrid_games.examples.dungeon import Coin, Level, Slime, Title, Wall

KEYS = {(1, 0): "right", (0, 1): "down", (-1, 0): "left", (0, -1): "up"}
TUTORIAL = Path(__file__).parents[3] / "docs/dungeon.md"
*STEPS, TEST = re.findall(r"```python\n(.*?)```", TUTORIAL.read_text("utf-8"), re.S)


def texts(grid):
    return " ".join(actor.get_text() for actor in grid.get_actors() if hasattr(actor, "get_text"))


def walk_to_the_stairs(session, wall, before_each_step=lambda level: None):
    level = session.grid
    (stairs,) = level.map.get_locations(">")
    for cell in find_path(level, level.hero.get_location(), stairs, wall):
        before_each_step(level)
        session.press_key(KEYS[tuple(cell - level.hero.get_location())])
        session.advance(150)
    session.advance_until(lambda: session.grid is not level, 2000)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_level_is_larger_than_the_window_and_all_coins_can_be_reached(number):
    with play(Level, number) as session:
        level = session.grid
        assert level.get_pg_width() * 3 > 720 and level.get_pg_height() * 3 > 528
        start, coins = level.hero.get_location(), level.get_actors(Coin)
        assert coins and all(find_path(level, start, c.get_location(), Wall) for c in coins)
        assert find_path(level, start, (0, 0), lambda at: level.map.get_tile(at) in "#=!") is None
        floor = [cell for char in ".,$s@>" for cell in level.map.get_locations(char)]
        assert all(level.map.get_tile(c + step) not in (" ", None) for c in floor for step in KEYS)


def test_a_fighter_wins_and_the_score_outlives_the_program(tmp_path):
    def fight(level):
        while level.hero.get_neighbours(2, Slime) and not level.hero.get_neighbours(1, Slime):
            session.advance(20)
            if is_animated(level.sword) or level.get_nb_cycles() % 20 == 0:
                break
        if level.hero.get_neighbours(1, Slime):
            session.press_key("space")
            session.advance(150)

    with play(Title, home=tmp_path) as session:
        session.set_gamepad("start")
        for number in (1, 2, 3):
            assert f"Level {number}" in texts(session.grid)
            walk_to_the_stairs(session, Wall, fight)
        best = Storage("dungeon")["best"]
        assert best > 500 and f"YOU WIN Score {best}" in texts(session.grid)
    with play(Title, home=tmp_path) as session:
        assert f"DUNGEON Best {best}" in texts(session.grid)


def test_three_bites_end_the_game_once():
    with play(Level, 1) as session:
        level = session.grid
        for step in KEYS:
            level.add_actor(Slime(), level.hero.get_location() + step)
        session.advance(450)
        session.press_key("space")
        session.advance(2000)
        assert (level.lives, session.sounds.count("fade")) == (0, 3)
        assert "GAME OVER" in texts(session.grid)
        session.press_key("enter")
        assert session.grid.lives == 3


def test_a_copy_has_its_own_maps_and_sheets(tmp_path):
    create(str(tmp_path / "mine"), "dungeon")
    files = {file.name for file in (tmp_path / "mine/sprites/dungeon").iterdir()}
    assert files == {file.name for file in (TUTORIAL.parents[1] / "sprites/dungeon").iterdir()}
    (tmp_path / "mine/sprites/dungeon/level1.txt").write_text("====\n=@>=\n====")
    with play(runpy.run_path(str(tmp_path / "mine/game.py"))["Level"], 1) as session:
        assert session.grid.map.columns == 4 != GridMap("sprites/dungeon/level1.txt").columns


def program(count):
    """As the reader has it after some steps. Of two classes of one name, the later counts."""
    first, ending = STEPS[0].split("if __name__")
    return "\n\n".join([first, *STEPS[1:count], f"if __name__{ending}"])


@pytest.mark.parametrize("count", range(1, len(STEPS) + 1))
def test_a_step_of_the_tutorial(count):
    exec(program(count), names := {"__name__": "dungeon"})
    with play(names["main"]) as session:
        session.press_key("enter")
        session.advance(150)
        grid = session.grid
        slime = grid.get_one_actor_at((19, 2), names["Slime"])
        grid.hero.set_location((12, 3))
        session.press_key("right")
        session.advance(550)
        assert grid.hero.get_x() == 12 + (count >= 2)
        assert is_animated(grid.hero) == (count >= 3)
        assert (slime.get_location() != (19, 2)) == (count >= 4)
        assert len(session.screenshot().getcolors(10**6)) > 20


def test_the_tutorials_game_ends_and_its_own_test_passes(tmp_path, monkeypatch):
    (tmp_path / "dungeon.py").write_text(program(len(STEPS)))
    monkeypatch.syspath_prepend(tmp_path)
    exec(TEST, names := {})
    dungeon = sys.modules.pop("dungeon")
    names["test_the_score_is_kept_when_a_slime_comes"]()
    with play(dungeon.main) as session:
        session.press_key("enter")
        for _ in range(3):
            session.grid.remove_actors(dungeon.Slime)
            walk_to_the_stairs(session, dungeon.Wall)
        assert "You win!" in texts(session.grid)


@pytest.mark.parametrize("source", ["example", "tutorial"])
def test_sparks_fly_in_a_real_window(source, display):
    example = "from actorgrid_games.examples.dungeon import *\nrun(Title)\n"
    report = """
import arcade.particles
def draw(self, real=arcade.particles.Emitter.draw):
    real(self)
    print("sparks" if self.get_count() else "gone")
arcade.particles.Emitter.draw = draw
"""
    process = display.script(report + (example if source == "example" else program(len(STEPS))))
    window = display.window(process)
    window.key("Return")
    eventually(lambda: window.key("Right") or "sparks" in process.output())
    eventually(lambda: "gone" in process.output())
    assert set(process.output().split()) == {"sparks", "gone"}
