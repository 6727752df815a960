"""A game's window, and the pages that take turns at its right. Nothing here knows of boards."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PIL import Image

from actorgrid import (
    Actor,
    Focus,
    Font,
    GameGrid,
    GGRadioButton,
    KeyEvent,
    Panel,
    TextActor,
    Theme,
    ask_yes_no,
    get_language,
    remember_mute,
    set_language,
)

GAME_WIDTH, HEIGHT = 600, 640
WIDTH = 288
"""Of a page."""
SMALL = Font("SansSerif", Font.PLAIN, 13)
bold = partial(Font, "SansSerif", Font.BOLD)
button = partial(Panel.button, height=36)


class Inlay(Actor):
    """A picture on a page. As a plain Actor, it would lift the game's own plain actors too."""


def block(width: int, height: int, color: tuple[int, ...]) -> Inlay:
    """A rectangle of one colour."""
    return Inlay(Image.new("RGBA", (width, height), tuple(color)))


def heading(text: str) -> TextActor:
    """Names the controls below it."""
    return Panel.text(text, Theme.MUTED, SMALL, align="left")


class Window(GameGrid):
    """Cells are single pixels. The game has the left of it, and a page the rest."""

    def __init__(self, title: str, game_width: int = GAME_WIDTH) -> None:
        super().__init__(game_width + WIDTH + 32, HEIGHT, 1, navigation=False)
        self.game_width = game_width
        self.page: Page | None = None
        self.focus = Focus(self)
        self.set_title(title)
        self.set_bg_color(Theme.PANEL)
        self.add_status_bar(28)
        remember_mute()
        self.add_key_listener(lambda event: self.page and self.page.key_pressed(event))
        self.add_exit_listener(self.may_close)

    def may_close(self) -> bool:
        """Let the page object, or else tidy up."""
        if self.page and not self.page.may_leave():
            return False
        if self.page:
            self.page.close()
        return True


class Page:
    """A set of controls. Making one closes the page before it, and Escape calls `back`."""

    def __init__(self, window: Window, back: Callable[[], object] | None = None) -> None:
        if window.page:
            window.page.close()
        window.page, self.window, self.back = self, window, back
        self.panel = Panel(window, window.game_width + 16, 16, WIDTH)
        self.is_open = True
        self.languages: dict[str, GGRadioButton] = {}
        window.focus.set(None)
        window.focus.set_default(None)

    def key_pressed(self, event: KeyEvent) -> None:
        """A key that no widget has taken."""
        if event.get_key_code() == KeyEvent.VK_ESCAPE:
            self.leave()
        elif event.get_key_code() == KeyEvent.VK_ENTER:
            self.go_on()

    def go_on(self) -> None:
        """Do what Enter does."""

    def confirm(self, question: str) -> bool:
        """Ask. The game goes on meanwhile, and if this page has gone the answer is no."""
        return ask_yes_no(question) and self.is_open

    def may_leave(self) -> bool:
        """A page with something to lose asks here, before it is left or the window closes."""
        return True

    def leave(self) -> None:
        """Go back, if there is a way and the player agrees."""
        if self.back and self.may_leave():
            self.back()

    def close(self) -> None:
        """Make way for another page, or for the end of the program."""
        self.is_open = False
        self.panel.clear()

    def add_languages(self, rebuild: Callable[[], object], y: int) -> None:
        """Offer the languages. `rebuild` shows the page again in the new one."""

        def choose(code: str) -> None:
            set_language(code)
            had_focus = window.focus.get()
            rebuild()
            if had_focus and window.page:
                window.focus.set(window.page.languages.get(code))

        window, names = self.window, {"en": "English", "de": "Deutsch", "zh": "中文"}
        self.languages = self.panel.add_choice(names, get_language(), choose, y=y)
