"""The window that bare `actorgrid` opens: a picture for each game and example."""

import locale
import math
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint
from tempfile import TemporaryFile

from PIL import Image, ImageChops, ImageOps

from ..graphics._canvas import Canvas
from ..graphics._files import OUR_SPRITES
from ..graphics._fonts import fitted, shortened
from ..graphics._pictures import Picture, painted
from ..player._language import VARIABLE, Translation, can_show, get_language, set_language
from ..runtime._waiting import delay, spawn
from ..values._awt import Color, Font, Point
from ..values._events import GGMouse, KeyEvent
from ..widgets._base import Theme, Widget
from ..widgets._dialogs import show_message
from ..widgets._focus import Focus
from ..widgets._panel import GAP, Panel
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world.input._focus import ACTIVATING, ARROWS
from . import _catalog

_ = Translation(__file__)
_WIDTH, _MARGIN, _LABEL, _SWITCH = 1040, 26, 34, 320
_INNER = _WIDTH - 2 * _MARGIN
_ROOM = 432
"""The height that the tiles share, so that the window fits on a screen of 1366 x 768."""


class Tile(Actor):
    """One program's picture and name, plain and chosen."""

    def __init__(self, entry: EntryPoint, width: int, height: int) -> None:
        name = _translated(entry, _catalog.title_of(entry))
        super().__init__(
            *(_face(name, _preview(entry), width, height, chosen) for chosen in (False, True))
        )
        self.entry = entry


class _TileWidget(Widget):
    """Brings the mouse and the keys on a tile to the menu."""

    def __init__(self, menu: "Menu", tile: Tile) -> None:
        super().__init__(tile, self._on_mouse, GGMouse.move | GGMouse.l_click)
        self.menu, self.tile = menu, tile

    def arrive(self) -> None:
        self.menu.choose(self.tile)

    def wants(self, event: KeyEvent) -> bool:
        return event.get_key_code() in (*ARROWS, *ACTIVATING)

    def press(self, event: KeyEvent) -> None:
        self.menu.key_pressed(event)

    def _on_mouse(self, event: int, spot: Point) -> None:
        if not self.focused:
            self.menu.focus.set(self.tile)
        if event == GGMouse.l_click:
            spawn(self.menu.start, self.tile.entry)


class Menu(GameGrid):
    """Starts each program as a process of its own, so that two copies can play each other."""

    def __init__(self) -> None:
        super().__init__(_WIDTH, 1000)  # Cut to size below.
        self.panel = Panel(self, _MARGIN, _MARGIN, _INNER)
        self.switch = Panel(self, _WIDTH - _MARGIN - _SWITCH, _MARGIN + 3, _SWITCH)
        self.lay_out()
        self.set_nb_vert_cells(self.panel.get_bottom() + 10)
        self.set_bg_color(Theme.FIELD)
        self.add_status_bar(32)
        self.add_key_listener(self)
        self.starting = False  # Keeps a nervous Enter from starting several copies.
        self.focus = Focus(self)
        self.focus.set_default(lambda: self.focus.set(self.chosen))
        self.focus.set(self.rows[0][0])
        self.show()

    def lay_out(self) -> None:
        """Add all that there is to see, in the present language."""
        panel, self.rows = self.panel, list[list[Tile]]()
        panel.add_row(panel.text("actorgrid", font=Font("SansSerif", Font.BOLD, 28), align="left"))
        names = {"en": "English", "de": "Deutsch", "zh": "中文" if can_show("zh") else "Chinese"}
        self.languages = self.switch.add_choice(names, get_language(), self.speak)
        games, examples = (
            [entry for entry in _catalog.entries() if _catalog.is_example(entry) == wanted]
            for wanted in (False, True)
        )
        columns = min(max(len(games), 4), 7)
        height = max((_ROOM - 2 * 130) // math.ceil(max(len(games), 1) / columns), 100)
        hint = panel.text(_("Click, or use the arrow keys and Enter"), Theme.MUTED, align="right")
        panel.add_row(panel.text(_("Games"), Theme.MUTED, align="left"), hint)
        self.add_tiles(games, columns, height)
        panel.add_row(panel.text(_("Examples to learn from"), Theme.MUTED, align="left"))
        self.add_tiles(examples, min(max(math.ceil(len(examples) / 2), 7), 10), 130)

    def add_tiles(self, entries: list[EntryPoint], columns: int, height: int) -> None:
        """Add rows of tiles."""
        width = (_INNER + GAP) // columns - GAP
        for first in range(0, len(entries), columns):
            self.rows.append([Tile(e, width, height) for e in entries[first : first + columns]])
            for tile in self.rows[-1]:
                _TileWidget(self, tile)
            self.panel.add_row(*self.rows[-1])

    def speak(self, language: str) -> None:
        """Change the language, here and in all games that start from now on."""
        if can_show(language):
            set_language(language)
        by_keyboard, chosen = self.focus.get() in self.languages.values(), self.chosen.entry
        self.panel.clear()
        self.switch.clear()
        self.lay_out()
        self.focus.set(next(tile for tile in self.get_actors(Tile) if tile.entry == chosen))
        if by_keyboard:
            self.focus.set(self.languages[language])
        if not can_show(language):
            self.set_status_text(_("Chinese needs a font that has it, such as Noto Sans CJK."))

    def key_pressed(self, event: KeyEvent) -> None:
        """Choose with the arrows, start with Enter or Space, and leave with Escape."""
        code, tiles = event.get_key_code(), self.get_actors(Tile)
        if code in (KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT):
            self.focus.set(tiles[(tiles.index(self.chosen) + ARROWS[code]) % len(tiles)])
        elif code in (KeyEvent.VK_UP, KeyEvent.VK_DOWN):
            index = next(i for i, row in enumerate(self.rows) if self.chosen in row)
            row = self.rows[(index + ARROWS[code]) % len(self.rows)]
            self.focus.set(min(row, key=lambda tile: abs(tile.get_x() - self.chosen.get_x())))
        elif code in ACTIVATING and not self.starting:
            spawn(self.start, self.chosen.entry)
        elif code == KeyEvent.VK_ESCAPE:
            sys.exit()

    def choose(self, chosen: Tile) -> None:
        """Frame a tile and describe its program."""
        self.chosen = chosen
        for tile in self.get_actors(Tile):
            tile.show(int(tile is chosen))
        self.set_status_text(_translated(chosen.entry, _catalog.summary_of(chosen.entry)))

    def start(self, entry: EntryPoint) -> None:
        """Start a program. If it fails and there is no terminal, show its last words."""
        name = _translated(entry, _catalog.title_of(entry))
        has_terminal = bool(sys.stderr and sys.stderr.isatty())
        with TemporaryFile() as errors:
            process = subprocess.Popen(
                [sys.executable, "-m", "actorgrid", "play", entry.name],
                stderr=None if has_terminal else errors,
                env=os.environ | {VARIABLE: get_language(), "ACTORGRID_FROM_MENU": "1"},
            )
            command = f"actorgrid play {entry.name}"
            self.set_status_text(_("Started: {command}").format(command=command))
            self.starting = True
            delay(1000)
            self.starting = False
            while process.poll() is None:
                delay(500)
            errors.seek(max(errors.seek(0, os.SEEK_END) - 1200, 0))
            last_words = errors.read().decode(locale.getencoding(), "replace").splitlines()[-8:]
        if process.returncode > 0 and has_terminal:
            self.set_status_text(_("{name} has failed. The terminal says why.").format(name=name))
        elif process.returncode > 0:
            self.set_status_text(failure := _("{name} has failed.").format(name=name))
            show_message("\n".join([failure, "", *last_words]).strip())


def _translated(entry: EntryPoint, text: str) -> str:
    """A program's name and description are in the catalogs of its own package."""
    with suppress(_catalog.UsageError, ImportError, ValueError):
        return Translation(_catalog.source_of(entry))(text)
    return text


@cache
def _preview(entry: EntryPoint) -> Image.Image | None:
    """NAME.png beside the program's file, or else among our own pictures."""
    try:
        for folder in (_catalog.source_of(entry).parent, OUR_SPRITES / "pictures"):
            if (file := folder / f"{entry.name}.png").is_file():
                with Image.open(file) as image:
                    preview: Image.Image = image.convert("RGBA")
                return preview
    except (_catalog.UsageError, ImportError, OSError):
        pass  # Somebody's broken package must not take the menu with it.
    return None


def _face(name: str, preview: Image.Image | None, width: int, height: int, chosen: bool) -> Picture:
    font = fitted(name, Font("SansSerif", Font.BOLD, 16 if width > 180 else 14), width - 12)
    window = (4, 4, width - 8, height - _LABEL - 4)

    def paint(canvas: Canvas) -> None:
        canvas.box((0, 0, width, height), Theme.ACCENT if chosen else Theme.PANEL, 11)
        hole = Canvas(Image.new("RGBA", canvas.image.size), canvas.scale)
        hole.box(window, Theme.SURFACE, 8)
        if preview:
            left, top, across, down = (round(v * canvas.scale) for v in window)
            framed = Image.new("RGBA", canvas.image.size)
            size, sharp = (across, down), Image.Resampling.LANCZOS
            if preview.width * down > preview.height * across:  # Cutting it would cut words.
                part = ImageOps.pad(preview, size, sharp, Theme.PANEL)
            else:
                part = ImageOps.fit(preview, size, sharp)
            framed.paste(part, (left, top))
            framed.putalpha(ImageChops.darker(framed.getchannel("A"), hole.image.getchannel("A")))
            hole.image = framed
        else:
            initial = Font("SansSerif", Font.BOLD, window[3] / 2)
            hole.label(name[:1], width / 2, 4 + window[3] / 2, Theme.MUTED, initial, 0.5)
        canvas.image.alpha_composite(hole.image)
        label = shortened(name, font, width - 12)
        canvas.label(label, width / 2, height - _LABEL / 2, Color.white, font, 0.5)

    return painted(width, height, paint)
