"""What several test files share."""

import json
import os
from pathlib import Path

import pytest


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
