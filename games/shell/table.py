"""What the pages of a running game have in common, at one computer or over the network."""

from collections.abc import Callable

from actorgrid import Font, KeyEvent, Panel, TextActor, TextEntry, Theme, Translation

from .banner import Words
from .drawn_board import DrawnBoard
from .move_list import LEFT, Entry, MoveList
from .page import WIDTH, Inlay, Page, Window, bold, button

_ = Translation(__file__)

TINY = Font("SansSerif", Font.PLAIN, 11)


def key_help() -> str:
    """The keys that work in every game."""
    return _("Arrows, Enter: move    PgUp, PgDn: look back    Esc: back")


class NamePlate:
    """A player's piece, name and wins. It lights up while it is their turn."""

    def __init__(self, panel: Panel, pieces: str, y: int) -> None:
        self.plate = panel.put(Inlay("sprites/shell/plate.png", 2), LEFT + WIDTH // 2, y)
        self.piece = panel.put(Inlay(pieces, 2), LEFT + 23, y)
        self.piece.set_scale(32 / self.piece.get_width())
        self.name: TextActor = Entry("", Theme.TEXT, None, Theme.FONT, max_width=184)
        self.wins: TextActor = Entry("", Theme.TEXT, None, bold(17), align="center")
        self.unit: TextActor = Entry("", Theme.MUTED, None, TINY, align="center")
        panel.put(self.name, LEFT + 46, y)
        panel.put(self.wins, LEFT + WIDTH - 30, y - 7)
        panel.put(self.unit, LEFT + WIDTH - 30, y + 10)

    def show(self, side: int, name: str, wins: int, lit: bool) -> None:
        """Bring it up to date."""
        self.plate.show(int(lit))
        self.piece.show(side)
        self.name.set_text(name)
        self.wins.set_text(wins)
        self.unit.set_text(_.plural("win", "wins", wins))


class TablePage(Page):
    """The way back, two name plates, a headline and the moves. A subclass adds rows below."""

    def __init__(
        self, window: Window, drawn: DrawnBoard, back: Callable[[], object], rows: int
    ) -> None:
        super().__init__(window, back)
        self.drawn, panel = drawn, self.panel
        self.back_button = button(_("Back"), self.leave, width=100, height=30)
        self.caption = panel.text("", Theme.MUTED, align="right")
        panel.add_row(self.back_button, self.caption, y=29)
        self.plates = [NamePlate(panel, drawn.PIECES, y) for y in (74, 118)]
        self.headline = panel.add_row(panel.text(font=bold(17), lines=2), y=166)
        self.move_list = MoveList(panel, drawn, rows)

    def say(self, headline: str, words: Words | None = None, keys: str = "") -> None:
        """Say how things stand: on the page, in the status bar, and with `words` on the board."""
        self.headline.set_text(headline)
        self.window.set_status_text(f"{headline}    ·    {keys or key_help()}")
        self.drawn.announce(words)

    def key_pressed(self, event: KeyEvent) -> None:
        """The board and the list of moves come first. Escape leaves the chat before the page."""
        is_typing = isinstance(self.window.focus.get(), TextEntry)
        if is_typing and event.get_key_code() == KeyEvent.VK_ESCAPE:
            self.window.focus.set(None)
        elif not is_typing and not self.move_list.key_pressed(event):
            super().key_pressed(event)

    def close(self) -> None:
        """Let go of the board."""
        super().close()
        self.drawn.reset()
