"""Starts every game with the given Python, from an empty folder, and waits for its window."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from windows import Display, eventually

python = sys.argv[1]
with tempfile.TemporaryDirectory() as folder:
    os.environ["HOME"] = folder
    display = Display(Path(folder), python=python)
    try:
        listing = subprocess.check_output(
            [python, "-m", "actorgrid", "list"], cwd=folder, text=True
        )
        names = [line.split()[0] for line in listing.splitlines()]
        assert len(names) >= 15, listing
        for args in [(), *(("play", name) for name in names)]:
            game = display.actorgrid(*args)
            if "chat" in args:  # It has no window, and asks for a name.
                eventually(game.output)
                game.terminate()
            else:
                display.window(game).close()
                assert game.wait(30) == 0
            assert "Traceback" not in game.output(), game.output()
            print("Started: actorgrid", *args)
    finally:
        display.close()
