"""The ground that the lobby's pages are laid out on."""

from ...graphics._pictures import block
from ...widgets._base import Theme, as_widget
from ...widgets._panel import Panel
from ...world._actor import Actor
from ...world._grid import GameGrid
from ._pictures import PANEL_WIDTH

SIDE_WIDTH = PANEL_WIDTH + 32


class _Wall(Actor):
    """Lies over the game's actors, and under the widgets."""


def bare_panel(grid: GameGrid, size: tuple[int, int], *, whole_window: bool = False) -> Panel:
    """A panel on a wall, beside the game or over it."""
    width, height = size
    left = 0 if whole_window else width - SIDE_WIDTH
    panel = Panel(grid, left + 16, 16, width - left - 32)
    wall = _Wall(block(width - left + 2, height + 2, Theme.PANEL))
    as_widget(wall, lambda event, spot: None, 0)  # It is deaf, but shields the buttons beneath.
    panel.put(wall, (left + width) // 2 + (not whole_window), height // 2)
    return panel
