"""How the lobby's tables and seats look."""

from functools import partial

from ..graphics._canvas import Canvas, arc
from ..graphics._fonts import shortened, text_width
from ..graphics._pictures import Picture, painted
from ..values._awt import Color, Font, to_color
from ..widgets._base import Theme, blend
from ..world._actor import Actor
from ..world._state import state_of
from ._messages import LobbyGame, LobbyTable

CARD_WIDTH, CARD_HEIGHT = 208, 152
CARD_ROWS = (-4, 42)
"""The middle of each seat, from the middle of a card."""
PANEL_WIDTH = 288

_CARD = blend(Theme.PANEL, Theme.SURFACE, 0.4)
_GREEN = Color(104, 214, 150)
bold = partial(Font, "SansSerif", Font.BOLD)
_SMALL = Font("SansSerif", Font.PLAIN, 13)
_SEAT_WORDS = {"ready": ("ready", _GREEN), "away": ("away", Theme.WARNING)}


class Plate(Actor):
    """Shows one picture after another."""

    def draw(self, picture: Picture) -> None:
        """Show another picture."""
        state_of(self).dress(picture)


def card(game: LobbyGame, table: LobbyTable, ours: list[int]) -> Picture:
    """A table in the list. Buttons go over its free seats, and the held ones that may be ours."""
    status, color = ("free", Theme.MUTED) if set(table.seats) == {"free"} else ("open", _GREEN)
    if "free" not in table.seats:
        status, color = "playing" if table.phase == "playing" else "full", Theme.WARNING

    if ours:
        status, color = "held for you", _GREEN
        table = table._replace(
            names=["" if side in ours else name for side, name in enumerate(table.names)],
            seats=["free" if side in ours else seat for side, seat in enumerate(table.seats)],
        )

    def paint(canvas: Canvas) -> None:
        canvas.box((0, 0, CARD_WIDTH, CARD_HEIGHT), _CARD, 12, Theme.SURFACE)
        canvas.label(f"Table {table.number + 1}", 14, 26, Theme.TEXT, bold(16))
        canvas.label(status, CARD_WIDTH - 14, 26, color, _SMALL, 1)
        for side, row in enumerate(CARD_ROWS):
            _seat(canvas, game, table, side, (8, CARD_HEIGHT / 2 + row, CARD_WIDTH - 16))

    return painted(CARD_WIDTH, CARD_HEIGHT, paint)


def seats(game: LobbyGame, table: LobbyTable, own: int, to_move: int | None) -> Picture:
    """The two seats beside the board, with a frame around the one to move."""

    def paint(canvas: Canvas) -> None:
        for side in (0, 1):
            place = (0, 21 + 46 * side, PANEL_WIDTH)
            _seat(canvas, game, table, side, place, "you" if side == own else "", side == to_move)
            if table.seats[side] == "free":
                canvas.label("free seat", 40, 21 + 46 * side, Theme.MUTED, Theme.FONT)

    return painted(PANEL_WIDTH, 88, paint)


def _seat(
    canvas: Canvas,
    game: LobbyGame,
    table: LobbyTable,
    side: int,
    place: tuple[float, float, float],
    note: str = "",
    to_move: bool = False,
) -> None:
    x, y, width = place
    word, color = _SEAT_WORDS.get(table.seats[side], (note, Theme.MUTED))
    ground = blend(Theme.FIELD, Theme.ACCENT, 0.25) if to_move else Theme.FIELD
    canvas.box((x, y - 20, width, 40), ground, 9, Theme.ACCENT if to_move else None)
    canvas.fill(arc(x + 20, y, 11), Theme.MUTED)
    canvas.fill(arc(x + 20, y, 10), to_color(game.colors[side]))
    name = shortened(table.names[side], Theme.FONT, width - 56 - text_width(word, _SMALL))
    canvas.label(name, x + 40, y, Theme.TEXT, Theme.FONT)
    canvas.label(word, x + width - 10, y, color, _SMALL, 1)
