"""How the lobby's tables and seats look."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...graphics._canvas import Canvas, arc
from ...graphics._fonts import shortened, text_width
from ...graphics._pictures import Picture, painted
from ...values._awt import Color, Font, to_color
from ...widgets._base import Theme, blend
from ...world._actor import Actor
from ...world._state import state_of
from .._messages import LobbyTable
from .._rules import LobbyGame
from .._words import _, is_computer, shown_name

CARD_WIDTH, CARD_HEIGHT = 208, 152
WATCH_WIDTH = 68
PANEL_WIDTH = 288

_CARD = blend(Theme.PANEL, Theme.SURFACE, 0.4)
_GREEN = Color(104, 214, 150)
bold = partial(Font, "SansSerif", Font.BOLD)
_SMALL = Font("SansSerif", Font.PLAIN, 13)


class Box(NamedTuple):
    """Where a seat is drawn."""

    left: int
    middle: int
    width: int
    height: int

    @property
    def inset(self) -> int:
        """The room that the side's colour takes."""
        return 40 if self.height > 30 else 26 if self.width > 100 else 22


class Plate(Actor):
    """Shows one picture after another."""

    def draw(self, picture: Picture) -> None:
        """Show another picture."""
        state_of(self).dress(picture)


def card_boxes(seats: int) -> list[Box]:
    """The seats on a table's card, in one column or two."""
    if seats == 2:
        return [Box(8, middle, CARD_WIDTH - 16, 40) for middle in (72, 118)]
    columns = 1 if seats <= 4 else 2
    rows, width = -(-seats // columns), (CARD_WIDTH - 13) // columns
    step = 108 // rows
    places = (divmod(side, rows) for side in range(seats))
    return [
        Box(8 + width * column, 40 + step * row + step // 2, width - 3, step - 3)
        for column, row in places
    ]


def panel_boxes(seats: int) -> list[Box]:
    """The seats beside the board."""
    step, gap = (46, 6) if seats == 2 else (36, 4) if seats <= 4 else (26, 2)
    return [
        Box(0, 1 + (step - gap) // 2 + step * side, PANEL_WIDTH, step - gap)
        for side in range(seats)
    ]


def height_of(boxes: list[Box]) -> int:
    """The room that some seats take."""
    return boxes[-1].middle + boxes[-1].height // 2 + 1


def card(game: LobbyGame, table: LobbyTable, ours: list[int], can_watch: bool) -> Picture:
    """A table in the list. Buttons go over its free seats, and the held ones that may be ours."""
    if ours:
        status, color = _("held for you"), _GREEN
    elif table.phase == "playing":
        status, color = _("playing"), Theme.WARNING
    elif "free" not in table.seats:
        status, color = _("full"), Theme.WARNING
    else:
        is_empty = set(table.seats) == {"free"}
        status, color = (_("free"), Theme.MUTED) if is_empty else (_("open"), _GREEN)

    def paint(canvas: Canvas) -> None:
        canvas.box((0, 0, CARD_WIDTH, CARD_HEIGHT), _CARD, 12, Theme.SURFACE)
        canvas.label(table_name(table.number), 12, 22, Theme.TEXT, bold(15))
        right = CARD_WIDTH - (WATCH_WIDTH + 13 if can_watch else 14)
        room = right - 16 - text_width(table_name(table.number), bold(15))
        if text_width(status, _SMALL) <= room:
            canvas.label(status, right, 22, color, _SMALL, 1)
        for side, box in enumerate(card_boxes(len(table.seats))):
            if table.seats[side] == "free" and table.phase == "playing":
                continue
            name = "" if side in ours else shown_name(game, table.names[side])
            if box.width < 100 and table.seats[side] == "computer" and side not in ours:
                name = _("Computer")
            word = _word("free" if side in ours or box.width < 100 else table.seats[side])
            _seat(canvas, game, side, box, name, word)

    return painted(CARD_WIDTH, CARD_HEIGHT, paint)


def seats(
    game: LobbyGame, table: LobbyTable, own: int | None, to_move: int | None, clocks: Sequence[str]
) -> Picture:
    """The seats beside the board, with a frame around the one to move."""
    boxes = panel_boxes(len(table.seats))

    def paint(canvas: Canvas) -> None:
        for side, box in enumerate(boxes):
            state, name = table.seats[side], shown_name(game, table.names[side])
            if state == "free" and table.phase == "playing":
                continue
            word = _word(state, _("you") if side == own else "")
            if state == "computer" and not is_computer(table.names[side]):
                word = (_("computer"), Theme.WARNING)
            clock = clocks[side] if side < len(clocks) and state not in ("free", "computer") else ""
            _seat(canvas, game, side, box, name, word, side == to_move, clock)
            if state == "free":
                canvas.label(_("free seat"), box.inset, box.middle, Theme.MUTED, Theme.FONT)

    return painted(PANEL_WIDTH, height_of(boxes), paint)


def table_name(number: int) -> str:
    """Players count from 1."""
    return _("Table {number}").format(number=number + 1)


def _word(state: str, usual: str = "") -> tuple[str, Color]:
    words = {"ready": (_("ready"), _GREEN), "away": (_("away"), Theme.WARNING)}
    return words.get(state, (usual, Theme.MUTED))


def _seat(
    canvas: Canvas,
    game: LobbyGame,
    side: int,
    box: Box,
    name: str,
    word: tuple[str, Color],
    to_move: bool = False,
    clock: str = "",
) -> None:
    x, y, width, height = box
    ground = blend(Theme.FIELD, Theme.ACCENT, 0.25) if to_move else Theme.FIELD
    edge = Theme.ACCENT if to_move else None
    canvas.box((x, y - height / 2, width, height), ground, min(9, height // 4), edge)
    radius, color = 10 if height > 30 else 6, game.colors[side]
    canvas.fill(arc(x + box.inset / 2, y, radius + 1), Theme.MUTED)
    canvas.fill(arc(x + box.inset / 2, y, radius), to_color(color))
    right: float = x + width - (10 if word[0] or clock else 0)
    if clock:
        is_short = to_move and clock.startswith("0:0")
        ink = Theme.WARNING if is_short else Theme.TEXT if to_move else Theme.MUTED
        canvas.label(clock, right, y, ink, bold(15), 1)
        right -= text_width("0" * len(clock), bold(15)) + 6
    canvas.label(word[0], right, y, word[1], _SMALL, 1)
    font = Theme.FONT if width > 100 else _SMALL
    room = right - x - box.inset - 6 - text_width(word[0], _SMALL)
    canvas.label(shortened(name, font, room), x + box.inset, y, Theme.TEXT, font)
