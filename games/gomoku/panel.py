"""The side panel: what its three pages have in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from actorgrid import Actor, Color, Font, GGButton, Location, TextActor, Theme

from .rules import Cell

if TYPE_CHECKING:
    from .game import Gomoku

ART = "sprites/gomoku"
LEFT, WIDTH = 662, 286
CENTER, RIGHT = LEFT + WIDTH // 2, LEFT + WIDTH
COLORS = ("Black", "White")
SMALL = Font("SansSerif", Font.PLAIN, 13)

A = TypeVar("A", bound=Actor)


class Label(TextActor):
    """A line of text, by default in the panel's colour and no wider than the panel."""

    def __init__(
        self,
        text: str = "",
        color: Color = Theme.TEXT,
        font: Font = Theme.FONT,
        *,
        width: int = WIDTH,
        align: str = "left",
    ) -> None:
        super().__init__(text, color, None, font, align=align, max_width=width)


class NamePlate:
    """A player's stone and name. It lights up while it is their turn."""

    def __init__(self, page: Page, y: int) -> None:
        self.plate = page.put(Actor(f"{ART}/plate.png", 2), CENTER, y)
        self.stone = page.put(Actor(f"{ART}/stone.png", 2), LEFT + 23, y)
        self.stone.set_scale(0.72)
        self.name = page.put(Label(width=158), LEFT + 46, y)
        self.remark = page.put(Label("", Theme.MUTED, SMALL, align="right"), RIGHT - 12, y)

    def show(self, color: int, name: str, remark: str, lit: bool) -> None:
        """Bring it up to date."""
        self.plate.show(int(lit))
        self.stone.show(color)
        self.name.set_text(name)
        self.remark.set_text(remark)


class Page:
    """One set of controls in the side panel. It also says what a click on the board does."""

    def __init__(self, game: Gomoku, title: str) -> None:
        self.game = game
        self.actors: list[Actor] = []
        self.put(Label(title, Theme.TEXT, Font("Serif", Font.BOLD, 28)), LEFT, 46)

    def can_play(self, cell: Cell) -> bool:
        """Whether the player at the mouse may place a stone there now."""
        return False

    def play(self, cell: Cell) -> None:
        """Place that stone."""

    def close(self) -> None:
        """Make way for another page, or for the end of the program."""
        while self.actors:
            self.actors.pop().remove_self()

    def put(self, actor: A, x: int, y: int) -> A:
        """Add something to the page."""
        self.game.add_actor(actor, Location(x, y))
        self.actors.append(actor)
        return actor

    def heading(self, text: str, y: int) -> None:
        """Name the controls below."""
        self.put(Label(text, Theme.MUTED, SMALL), LEFT, y)

    def button(
        self,
        label: str,
        action: Callable[[], object],
        y: int,
        column: int = 0,
        *,
        of: int = 1,
        primary: bool = False,
    ) -> GGButton:
        """Add a button, in one of so many columns."""
        step = (WIDTH + 8) // of
        button = GGButton(label, width=step - 8, height=36, primary=primary)
        button.add_button_listener(lambda _: action())
        return self.put(button, LEFT + column * step + (step - 8) // 2, y)
