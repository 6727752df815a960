"""Several grids that take turns in one window."""

from ..world._grid import GameGrid
from ..world._stage import stage_of
from ..world._window import DEFAULT_TITLE


def show_screen(grid: GameGrid, instead_of: GameGrid | None = None) -> None:
    """Put a grid into the game's window: a title, a level, or the end of the game.

    The grid that was there rests, and if it was running it goes on when it is shown again.
    With several windows, the newest is meant, or the one that shows `instead_of`.
    """
    new = stage_of(grid)
    shown, window = new.scheduler.host.shown, new.window
    if instead_of is not None:
        others = [stage for stage in shown if stage is stage_of(instead_of)]
    elif window.is_screen and new in shown:
        others = []
    else:
        others = [stage for stage in shown if stage.window.is_game]
    old = next((stage for stage in reversed(others) if stage is not new), None)
    if old:
        GameGrid.hide(grid)  # Its constructor may have asked for a window of its own.
        shown[shown.index(old)] = new
        window.take_over(old.window)
        if window.title == DEFAULT_TITLE:
            window.title = old.window.title
        old.window.is_screen, old.window.rests = True, old.cycle.running
        old.cycle.pause()
        old.end_cycle()
        old.clock.has_made_way = lambda: old not in old.scheduler.host.shown
        old.keyboard.let_go()  # The releases will go to the new grid.
        old.mouse.let_go()
    GameGrid.show(grid)
    if window.rests:
        new.cycle.run()
    window.is_screen, window.rests = True, False
