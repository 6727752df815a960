"""Starts a PyInstaller build of the starter game in an empty folder, and waits for its window."""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from windows import Display

with tempfile.TemporaryDirectory() as folder:
    display = Display(Path(folder), python=sys.argv[1])
    try:
        game = display.start()
        display.window(game, "Pond").close()
        assert (game.wait(30), game.output()) == (0, ""), game.output()
        print("Started: the starter game, built with PyInstaller")
    finally:
        display.close()
