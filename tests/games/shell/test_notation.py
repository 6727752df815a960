import random

import pytest

from actorgrid_games.four_in_a_row.drawn_board import FourBoard
from actorgrid_games.gomoku.drawn_board import GomokuBoard
from actorgrid_games.reversi.drawn_board import ReversiBoard

FOUR, GOMOKU, REVERSI = (board.NOTATION for board in (FourBoard, GomokuBoard, ReversiBoard))


@pytest.mark.parametrize(
    ("notation", "moves", "texts"),
    [
        (
            FOUR,
            [3, 3, 4, 2],
            ["4453", " 4 4,5-3\r\n", "\ufeff４４５３", "1. 4 4 2. 5 3", '"4453".'],
        ),
        (FOUR, [0, 1, 0], ["1.2.1", "1, 2, 1", "1. 2. 1.", "1) 1 2 2) 1", "1. 1 2\n2. 1."]),
        (
            GOMOKU,
            [(7, 7), (8, 6), (9, 5)],
            ["h8 i9 2. j10", "1) h8 i9 2) j10.", "1.h8 1...i9 2.j10"],
        ),
        (REVERSI, [(5, 4), (3, 5), (2, 2)], ["f5d6c3", "F5 D6\tC3", "1.f5 d6 2.c3", "f 5 d 6 c 3"]),
        (REVERSI, [(5, 4), (3, 5)], ["f5 -- d6", "F5 PASS D6", "Ｆ５，Ｄ６。"]),
        (GOMOKU, [(7, 7), (8, 6), (0, 0), (14, 14)], ["h8i9a15o1", "H8, I9; A15\nO1"]),
    ],
)
def test_games_as_people_write_them(notation, moves, texts):
    assert [notation.read(text).moves for text in texts] == [moves] * len(texts)


@pytest.mark.parametrize(
    ("notation", "text", "words"),
    [
        (FOUR, "448", "Move 3, “8”, is not on the board"),
        (FOUR, "40", "Move 2, “0”, is not on the board"),
        (FOUR, "4444444", "Move 7, “4”, is against the rules"),
        (FOUR, "45454541", "Move 8, “1”, comes after the end"),
        (FOUR, "f5", "Move 1, “f”"),
        (REVERSI, "f5 d6 a1", "Move 3, “a1”, is against the rules"),
        (REVERSI, "f5 {x} d6", "Move 2, “{”"),
        (REVERSI, "f5 d", "Move 2, “d”"),
        (GOMOKU, "h8 h8", "Move 2, “h8”, is against the rules"),
        (GOMOKU, "h8 h16", "Move 2, “h16”, is not on the board"),
        (GOMOKU, "h8 " * 4000, "too long"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_the_wrong_move_is_named(notation, text, words):
    with pytest.raises(ValueError, match=words):
        notation.read(text)


@pytest.mark.parametrize("notation", [FOUR, GOMOKU, REVERSI])
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_is_read_as_it_was_written(notation, seed):
    dice, board = random.Random(seed), notation.rules()
    while not board.is_over:
        board.play(dice.choice(board.legal_moves()))
    assert notation.read(notation.write(board.moves)).moves == board.moves
