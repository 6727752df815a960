import pytest
from notation import board_after, parse_move
from support import reference_games

GAME = "reversi"


def leaves(board, depth):
    """A pass counts as a move, and a finished game as a leaf."""
    if depth <= 0 or board.is_over:
        return 1
    total = 0
    for move in board.legal_moves():
        board.play(move)
        total += leaves(board, depth - 1 - (board.passed is not None))
        board.undo()
    return total


def test_published_move_counts():
    counts = [leaves(board_after(GAME, ""), depth) for depth in range(1, 7)]
    assert counts == [4, 12, 56, 244, 1396, 8200]


def test_flips_foretell_a_move():
    board = board_after(GAME, "")
    assert board.flips([3, 2]) == [(3, 3)]
    for illegal in ((0, 0), (3, 3), (11, 1)):
        assert board.flips(illegal) == []
        with pytest.raises(ValueError, match=r"turns no disc|A move is"):
            board.play(illegal)
    board.play((3, 2))
    assert (board.count(0), board.count(1), board.owner(3, 3), board.to_move) == (4, 1, 0, 1)


def test_a_player_with_no_move_passes_and_undo_takes_that_back():
    board = board_after(GAME, "d3 c3 b3 b2 f5 a3 a1 c1")
    assert (board.passed, board.to_move, board.is_over) == (0, 1, False)
    board.undo()
    assert (board.passed, board.to_move) == (None, 1)


def test_a_wipe_out_ends_the_game():
    board = board_after(GAME, "d3 c3 b3 d2 e1 d6 d7 e3 f4")
    assert (board.is_over, board.winner, board.count(1), board.passed) == (True, 0, 0, None)


def test_reference_games():
    games = [case for case in reference_games(GAME) if case["kind"] == "game"]
    assert games
    for case in games:
        board, names = board_after(GAME, ""), case["moves"].split()
        for name, following in zip(names, [*names[1:], None], strict=True):
            if name != "pass":
                board.play(parse_move(GAME, name))
                assert (board.passed is not None) == (following == "pass")
        assert board.is_over
        assert board.winner == {"black": 0, "white": 1, "draw": None}[case["result"]]
        assert (board.count(0), board.count(1)) == (case["black"], case["white"])
        assert "".join(repr(board).split()).replace(".", "-") == case["final_board"]


def test_reference_move_counts():
    cases = [case for case in reference_games(GAME) if case["kind"] == "perft" and case["moves"]]
    small = [case for case in cases if case["count"] < 10_000]
    assert small
    for case in small:
        board = board_after(GAME, case["moves"])
        pass_is_due = board.passed is not None and not case["moves"].endswith("pass")
        assert leaves(board, case["depth"] - pass_is_due) == case["count"]
