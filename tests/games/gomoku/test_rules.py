import pytest
from notation import board_after, parse_move
from support import reference_games

GAME = "gomoku"


def test_a_taken_point_is_refused():
    board = board_after(GAME, "a15")
    with pytest.raises(ValueError, match="stone on"):
        board.play((0, 0))
    assert (board.owner(0, 0), board.to_move, len(board.legal_moves())) == (0, 1, 224)


def test_six_in_a_line_win_too():
    board = board_after(GAME, "a15 a1 b15 c1 c15 e1 e15 g1 f15 i1 d15")
    assert (board.winner, board.winning_cells) == (0, [(x, 0) for x in range(6)])


def test_a_line_does_not_run_round_the_edge():
    assert not board_after(GAME, "m15 a1 n15 c1 o15 e1 a14 g1 b14").is_over


def test_reference_games():
    games = [case for case in reference_games(GAME) if case["kind"] == "game"]
    assert games
    for case in games:
        board = board_after(GAME, case["moves"])
        assert board.is_over
        assert board.winner == {"black": 0, "white": 1, "draw": None}[case["result"]]
        cells = {parse_move(GAME, name) for line in case["lines"].values() for name in line}
        assert board.winning_cells == sorted(cells)
