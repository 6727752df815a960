"""Large words over the board."""

from typing import NamedTuple

from actorgrid import Actor, Color, GameGrid, Panel, Theme

from .page import GAME_WIDTH, bold

WON, LOST, DRAWN = Color(126, 226, 150), Color(255, 132, 120), Color(255, 214, 102)


class Words(NamedTuple):
    """What a banner says. A result has a colour of its own."""

    title: str
    detail: str = ""
    color: Color = Theme.TEXT


class Plate(Actor):
    """What the words lie on."""


class Banner:
    """A title, and up to two lines of detail."""

    def __init__(self, grid: GameGrid) -> None:
        self.panel = Panel(grid, GAME_WIDTH // 2 - 245, 0, 490)
        self.words: Words | None = None

    def show(self, words: Words | None, y: int = 0) -> None:
        """Put words up with their middle at `y`, or with None clear the view."""
        before, self.words, panel = self.words, words, self.panel
        if words == before:
            return
        panel.clear()
        if words:
            title = panel.text(words.title, words.color, bold(32))
            parts = [
                panel.put(Plate("sprites/shell/banner.png"), GAME_WIDTH // 2, y),
                panel.add_row(title, y=y - 20 if words.detail else y),
                panel.add_row(panel.text(words.detail, lines=2), y=y + 23),
            ]
            for part in () if before else parts:
                part.set_opacity(0)
                part.set_opacity(1, 250)
