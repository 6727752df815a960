"""Boards from the notation of the reference games."""

from actorgrid_games.four_in_a_row import rules as four_in_a_row
from actorgrid_games.gomoku import rules as gomoku
from actorgrid_games.reversi import rules as reversi

BOARDS = {"four_in_a_row": four_in_a_row.Board, "gomoku": gomoku.Board, "reversi": reversi.Board}


def parse_move(game, name):
    """Columns count from 1 or from a; Gomoku's rows from the bottom, Reversi's from the top."""
    if game == "four_in_a_row":
        return int(name) - 1
    x, row = ord(name[0]) - ord("a"), int(name[1:])
    return (x, 15 - row) if game == "gomoku" else (x, row - 1)


def board_after(game, moves):
    board = BOARDS[game]()
    for name in moves if game == "four_in_a_row" else moves.split():
        if name != "pass":
            board.play(parse_move(game, name))
    return board
