"""What several test files share."""

import json
import os
from pathlib import Path

import pytest
from PIL import Image

from actorgrid import Actor, GameGrid, Location


def recorded(name):
    """Values recorded from the Java libraries; each file's "about" says how to replay them."""
    path = Path(__file__).parent / "recorded" / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))


def reference_games(name):
    """Published games and positions, which we may use but not redistribute."""
    folder = os.environ.get("ACTORGRID_REFERENCE_GAMES")
    if not folder:
        pytest.skip("ACTORGRID_REFERENCE_GAMES does not name a folder of reference games")
    return json.loads(Path(folder, f"{name}.json").read_text(encoding="utf-8"))["cases"]


def block(width=20, height=20, color="red"):
    return Image.new("RGBA", (width, height), color)


def stage(columns=10, rows=10, size=40, period=100, navigation=False):
    """A program for `play`: a shown grid that is not running."""
    grid = GameGrid(columns, rows, size, navigation=navigation)
    grid.set_simulation_period(period)
    grid.show()
    return grid


def added(grid, actor, x=0, y=0, direction=0):
    grid.add_actor(actor, Location(x, y), direction)
    return actor


class Doer(Actor):
    """An actor whose act is a function of the actor."""

    def __init__(self, action=Actor.move, image=None, rotatable=False):
        super().__init__(image or block(), rotatable=rotatable)
        self.action = action

    def act(self):
        self.action(self)
