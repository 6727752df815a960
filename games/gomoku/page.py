"""The side panel: what its three pages have in common."""

from collections.abc import Callable

from actorgrid import Actor, Font, GGButton, Panel, TextActor, Theme

from .drawn_board import ART, DrawnBoard
from .rules import Cell

LEFT, WIDTH = 662, 286
CENTER, RIGHT = LEFT + WIDTH // 2, LEFT + WIDTH
COLORS = ("Black", "White")
SMALL = Font("SansSerif", Font.PLAIN, 13)


class Inlay(Actor):
    """A picture on the panel. As a plain Actor, it would lift the board above the stones."""


class NamePlate:
    """A player's stone and name. It lights up while it is their turn."""

    def __init__(self, panel: Panel, y: int) -> None:
        self.plate = panel.put(Inlay(f"{ART}/plate.png", 2), CENTER, y)
        self.stone = panel.put(Inlay(f"{ART}/stone.png", 2), LEFT + 23, y)
        self.stone.set_scale(0.72)
        self.name = TextActor("", Theme.TEXT, None, Theme.FONT, max_width=158)
        self.remark = TextActor("", Theme.MUTED, None, SMALL, align="right")
        panel.put(self.name, LEFT + 46, y)
        panel.put(self.remark, RIGHT - 12, y)

    def show(self, color: int, name: str, remark: str, lit: bool) -> None:
        """Bring it up to date."""
        self.plate.show(int(lit))
        self.stone.show(color)
        self.name.set_text(name)
        self.remark.set_text(remark)


def heading(text: str) -> TextActor:
    """Names the controls below it."""
    return Panel.text(text, Theme.MUTED, SMALL, align="left")


def button(label: str, action: Callable[[], object], primary: bool = False) -> GGButton:
    """A button of the height that all pages use."""
    return Panel.button(label, action, height=36, primary=primary)


class Page:
    """One set of controls in the side panel. It also says what a click on the board does."""

    def __init__(self, drawn_board: DrawnBoard, title: str, *beside: Actor) -> None:
        self.grid, self.drawn_board = drawn_board.grid, drawn_board
        self.panel = Panel(self.grid, LEFT, 0, WIDTH)
        font = Font("Serif", Font.BOLD, 28)
        self.panel.add_row(Panel.text(title, font=font, align="left"), *beside, y=46)

    def can_play(self, cell: Cell) -> bool:
        """Whether the player at the mouse may place a stone there now."""
        return False

    def play(self, cell: Cell) -> None:
        """Place that stone."""

    def update_preview(self) -> None:
        """Show the preview only where a click would place a stone."""
        cell = self.drawn_board.pointed
        self.drawn_board.show_preview(cell if cell and self.can_play(cell) else None)

    def close(self) -> None:
        """Make way for another page, or for the end of the program."""
        self.panel.clear()
