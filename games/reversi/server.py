"""The server for Reversi: a lobby of tables, with its own relay."""

from functools import partial

from actorgrid import Color, Translation
from actorgrid.net import LobbyGame, serve_lobby
from actorgrid_games.search import LEVELS, think

from .opponent import choose_move
from .rules import Board

SIDES = ("Black", "White")
REVERSI = LobbyGame(
    "Reversi",
    Board,
    SIDES,
    colors=(Color(16, 17, 21), Color(246, 245, 238)),
    changes=Board.flips,
    computer=partial(think, choose_move),
    levels=LEVELS,
    translate=Translation(__file__),
)


def main(*args: str) -> None:
    """Serve until SIGINT or SIGTERM."""
    serve_lobby(REVERSI, *args)
