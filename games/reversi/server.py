"""The server for Reversi: a lobby of tables, with its own relay."""

from functools import partial

from actorgrid import Color, Translation
from actorgrid.net import LobbyGame, serve_lobby
from actorgrid_games.search import think

from .opponent import choose_move
from .rules import Board

N_ = str  # Marks a text that is translated when it is shown.

SIDES = (N_("Black"), N_("White"))
REVERSI = LobbyGame(
    "Reversi",
    Board,
    SIDES,
    colors=(Color(16, 17, 21), Color(246, 245, 238)),
    changes=Board.flips,
    computer=partial(think, choose_move),
    levels=(N_("easy"), N_("medium"), N_("hard")),
    translate=Translation(__file__),
)


def main(*args: str) -> None:
    """Serve until SIGINT or SIGTERM."""
    serve_lobby(REVERSI, *args)
