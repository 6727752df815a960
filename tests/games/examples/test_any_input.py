"""Every example that `actorgrid list` names lives through a minute of aimless play."""

import random
from importlib.metadata import entry_points
from pathlib import Path

import pytest
from PIL import Image

from actorgrid import now
from actorgrid.testing import play

ROOT = Path(__file__).parents[3]
EXAMPLES = {e.name: e for e in entry_points(group="actorgrid.games") if ".examples." in e.module}
KEYS = ["left", "right", "up", "down", "space", "enter", "c", "r", "x", "1"]
TEXTS = ["hello", "blue whale", "  ", "Grüße 你好", "\x1bmax\x1b[2J", "7", "x" * 9000]


def use_console(session, dice):
    session.answer(dice.choice(TEXTS))


def use_window(session, dice):
    grid = session.grid
    width, height = grid.get_nb_horz_pix(), grid.get_nb_vert_pix()

    def place():
        if hasattr(grid, "camera"):  # What it does not show cannot be clicked.
            return tuple(n + dice.randint(-50, 50) for n in grid.camera.get_center())
        # Anywhere, bars and surroundings included; but often on an actor, where more happens.
        actors = grid.get_actors()
        if actors and dice.random() < 0.4:
            return tuple(dice.choice(actors).get_pixel_location())
        return dice.randint(-5, width + 5), dice.randint(-5, height + 80)

    def drag():
        session.press_mouse(*place())
        session.release_mouse(*place())

    dice.choice(
        [
            lambda: session.click(*place(), right=dice.random() < 0.2),
            lambda: session.double_click(*place()),
            lambda: session.move_mouse(*place()),
            drag,
            lambda: session.press_key(dice.choice(KEYS)),
            lambda: session.hold_key(dice.choice(KEYS)),
            lambda: session.release_key(dice.choice(KEYS)),
        ]
    )()


def test_every_example_file_is_registered():
    files = {path.stem for path in (ROOT / "games/examples").glob("[a-z]*.py")}
    assert {entry.module.rpartition(".")[2] for entry in EXAMPLES.values()} == files


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_minute_of_random_input(name):
    dice = random.Random(name)
    with play(EXAMPLES[name].load(), seed=1) as session:
        while now() < 60_000:
            session.advance(dice.randint(1, 300))
            if session.dialog_text is not None:
                session.answer(dice.choice(TEXTS[:2]))
            else:
                (use_console if name == "chat" else use_window)(session, dice)
            assert session.exit_code is None


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_docs_show_a_small_picture(name):
    path = ROOT / f"sprites/pictures/{name}.png"
    assert f"(../sprites/pictures/{name}.png)" in (ROOT / "docs/examples.md").read_text("utf-8")
    with Image.open(path) as image:
        assert image.width <= 480
    assert path.stat().st_size < 80_000


def test_the_docs_list_every_ready_made_sprite():
    page = (ROOT / "docs/examples.md").read_text("utf-8")
    names = [path.name.replace("@3x", "") for path in (ROOT / "sprites").glob("*.png")]
    assert "fish.png" in names
    assert [name for name in names if f"`{name}`" not in page] == []
