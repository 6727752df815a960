"""Plays one port under random input. Run as a program, it prints what went wrong, if anything."""

import contextlib
import os
import random
import runpy
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import actorgrid

from ..testing import Session, play

GAME_MS, _STEP_MS = 20_000, 200
_KEYS = ("left", "right", "up", "down", "space", "enter", "w", "a", "s", "d")


def trial(entry: Path) -> None:
    """Raises what the program raises."""
    started: list[tuple[Any, ...]] = []
    actorgrid.run = lambda *program: started.append(program)
    sys.path.insert(0, str(entry.parent))
    sys.argv = [str(entry)]
    runpy.run_path(str(entry), run_name="__main__")
    chance = random.Random(0)
    with play(*started[0]) as session:
        for _ in range(GAME_MS // _STEP_MS):
            if session.exit_code is not None:
                return
            _move(session, chance)()
            session.advance(_STEP_MS)


def _move(session: Session, chance: random.Random) -> Callable[[], object]:
    """What a player who has not read the rules might do next."""
    if session.dialog_text is not None or session._host.line_typed.waiters:
        return lambda: session.answer(str(chance.randint(1, 4)))
    if not session._host.shown:
        return list
    grid = session.grid
    x, y, x2, y2 = (chance.randrange(n) for n in (grid.get_pg_width(), grid.get_pg_height()) * 2)

    def press_run() -> None:
        with contextlib.suppress(LookupError):
            session.click_button("Run")

    moves: list[Callable[[], object]] = [
        press_run,
        lambda: session.click(x, y),
        lambda: session.double_click(x, y),
        lambda: session.drag(x, y, x2, y2),
        lambda: session.press_key(chance.choice(_KEYS)),
    ]
    return chance.choice(moves)


if __name__ == "__main__":
    script = Path(sys.argv[1])
    try:
        with (
            Path(os.devnull).open("w", encoding="utf-8") as nowhere,
            contextlib.redirect_stdout(nowhere),
        ):
            trial(script)
    except Exception as error:
        own = [
            f
            for f in traceback.extract_tb(error.__traceback__)
            if Path(f.filename).parent == script.parent
        ]
        place = f"{Path(own[-1].filename).name}:{own[-1].lineno}: " if own else ""
        message = str(error).partition("\n")[0].removesuffix(" Tried:")
        print(f"{place}{type(error).__name__}: {message}")
