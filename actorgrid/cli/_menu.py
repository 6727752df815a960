"""The window that bare `actorgrid` opens: a picture for each game and example."""

import subprocess
import sys
from importlib.metadata import EntryPoint

from PIL import Image, ImageChops, ImageOps

from ..graphics._canvas import Canvas
from ..graphics._files import OUR_SPRITES
from ..graphics._fonts import shortened
from ..graphics._pictures import Picture, painted
from ..runtime._waiting import delay, spawn
from ..values._awt import Color, Font, Point
from ..values._events import GGMouse, KeyEvent
from ..widgets._base import Theme
from ..widgets._panel import GAP, Panel
from ..world._actor import Actor
from ..world._grid import GameGrid
from . import _catalog

_WIDTH, _MARGIN, _LABEL = 940, 26, 34
_SECTIONS = (("Games", False, 4, 214), ("Examples to learn from", True, 7, 118))
"""The heading, whether it is the examples', the tiles in a row, and their height."""


class Tile(Actor):
    """One program's picture and name, plain and chosen."""

    def __init__(self, entry: EntryPoint, width: int, height: int) -> None:
        preview = _preview(entry)
        super().__init__(
            *(_face(entry, preview, width, height, chosen) for chosen in (False, True))
        )
        self.entry = entry


class Menu(GameGrid):
    """Starts each program as a process of its own, so that two copies can play each other."""

    def __init__(self) -> None:
        super().__init__(_WIDTH, 1000)  # Cut to size below.
        self.rows: list[list[Tile]] = []
        panel = Panel(self, _MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN)
        panel.add_row(
            panel.text("actorgrid", font=Font("SansSerif", Font.BOLD, 28), align="left"),
            panel.text("Click, or use the arrow keys and Enter", Theme.MUTED, align="right"),
        )
        for heading, examples, columns, height in _SECTIONS:
            entries = [e for e in _catalog.entries() if _catalog.is_example(e) == examples]
            panel.add_row(panel.text(heading, Theme.MUTED, align="left"))
            width = (_WIDTH - 2 * _MARGIN + GAP) // columns - GAP
            for first in range(0, len(entries), columns):
                self.rows.append([Tile(e, width, height) for e in entries[first : first + columns]])
                panel.add_row(*self.rows[-1])
        self.set_nb_vert_cells(panel.get_bottom() + 10)
        self.set_bg_color(Theme.FIELD)
        self.add_status_bar(32)
        for tile in self.get_actors(Tile):
            tile.add_mouse_touch_listener(self, GGMouse.move | GGMouse.l_click)
        self.add_key_listener(self)
        self.starting = False  # Keeps a held Enter from starting dozens of copies.
        self.choose(self.rows[0][0])
        self.show()

    def mouse_touched(self, tile: Tile, mouse: GGMouse, spot: Point) -> None:
        """Choose under the pointer, and start on a click."""
        if tile is not self.chosen:
            self.choose(tile)
        if mouse.get_event() == GGMouse.l_click:
            spawn(self.start, tile.entry.name)

    def key_pressed(self, event: KeyEvent) -> None:
        """Choose with the arrows, start with Enter or Space, and leave with Escape."""
        code, tiles = event.get_key_code(), self.get_actors(Tile)
        if code in (KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT):
            step = 1 if code == KeyEvent.VK_RIGHT else -1
            self.choose(tiles[(tiles.index(self.chosen) + step) % len(tiles)])
        elif code in (KeyEvent.VK_UP, KeyEvent.VK_DOWN):
            index = next(i for i, row in enumerate(self.rows) if self.chosen in row)
            row = self.rows[(index + (1 if code == KeyEvent.VK_DOWN else -1)) % len(self.rows)]
            self.choose(min(row, key=lambda tile: abs(tile.get_x() - self.chosen.get_x())))
        elif code in (KeyEvent.VK_ENTER, KeyEvent.VK_SPACE) and not self.starting:
            spawn(self.start, self.chosen.entry.name)
        elif code == KeyEvent.VK_ESCAPE:
            sys.exit()

    def choose(self, chosen: Tile) -> None:
        """Frame a tile and describe its program."""
        self.chosen = chosen
        for tile in self.get_actors(Tile):
            tile.show(int(tile is chosen))
        self.set_status_text(_catalog.summary_of(chosen.entry))

    def start(self, name: str) -> None:
        """Start a program, and say so if it fails."""
        process = subprocess.Popen([sys.executable, "-m", "actorgrid", "play", name])
        self.set_status_text(f"Started: actorgrid play {name}")
        self.starting = True
        delay(1000)
        self.starting = False
        while process.poll() is None:
            delay(500)
        if process.returncode > 0:
            self.set_status_text(f"{name} has failed. The terminal says why.")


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


def _face(
    entry: EntryPoint, preview: Image.Image | None, width: int, height: int, chosen: bool
) -> Picture:
    words = entry.name.split("-")
    name = " ".join(w if i and len(w) < 3 else w.capitalize() for i, w in enumerate(words))
    font = Font("SansSerif", Font.BOLD, 16 if width > 180 else 14)
    window = (4, 4, width - 8, height - _LABEL - 4)

    def paint(canvas: Canvas) -> None:
        canvas.box((0, 0, width, height), Theme.ACCENT if chosen else Theme.PANEL, 11)
        hole = Canvas(Image.new("RGBA", canvas.image.size), canvas.scale)
        hole.box(window, Theme.SURFACE, 8)
        if preview:
            left, top, across, down = (round(v * canvas.scale) for v in window)
            fitted = Image.new("RGBA", canvas.image.size)
            size, sharp = (across, down), Image.Resampling.LANCZOS
            if preview.width * down > preview.height * across:  # Cutting it would cut words.
                part = ImageOps.pad(preview, size, sharp, Theme.PANEL)
            else:
                part = ImageOps.fit(preview, size, sharp)
            fitted.paste(part, (left, top))
            fitted.putalpha(ImageChops.darker(fitted.getchannel("A"), hole.image.getchannel("A")))
            hole.image = fitted
        else:
            initial = Font("SansSerif", Font.BOLD, window[3] / 2)
            hole.label(name[:1], width / 2, 4 + window[3] / 2, Theme.MUTED, initial, 0.5)
        canvas.image.alpha_composite(hole.image)
        label = shortened(name, font, width - 12)
        canvas.label(label, width / 2, height - _LABEL / 2, Color.white, font, 0.5)

    return painted(width, height, paint)
