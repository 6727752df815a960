import pytest
from notation import board_after
from support import reference_games

GAME = "four_in_a_row"


def positions_after(board, plies):
    boards = [board]
    for _ in range(plies):
        distinct = {}
        for parent in boards:
            for move in parent.legal_moves():
                child = parent.copy()
                child.play(move)
                distinct[repr(child)] = child
        boards = distinct.values()
    return len(boards)


def test_published_position_counts():
    counts = [positions_after(board_after(GAME, ""), plies) for plies in range(6)]
    assert counts == [1, 7, 49, 238, 1120, 4263]


def test_tokens_stack_from_the_bottom_until_the_column_is_full():
    board = board_after(GAME, "11")
    assert [board.owner(0, y) for y in (5, 4, 3)] == [0, 1, None]
    assert board.landing_row(0) == 3
    board = board_after(GAME, "111111")
    assert (board.landing_row(0), board.legal_moves()) == (None, [1, 2, 3, 4, 5, 6])
    with pytest.raises(ValueError, match="full"):
        board.play(0)


def test_the_whole_winning_line_is_named():
    board = board_after(GAME, "112244553")
    assert (board.winner, board.winning_cells) == (0, [(x, 5) for x in range(5)])


def test_reference_games():
    games = [case for case in reference_games(GAME) if case["kind"] == "game"]
    assert games
    for case in games:
        board = board_after(GAME, case["moves"])
        assert board.is_over
        assert board.winner == {"first": 0, "second": 1, "draw": None}[case["result"]]
        assert repr(board).replace(" ", "").replace(".", "-").split() == case["final_board"]
        cells = {(column - 1, 6 - row) for line in case["lines"].values() for column, row in line}
        assert board.winning_cells == sorted(cells)


def test_reference_position_counts():
    cases = [case for case in reference_games(GAME) if case["kind"] == "count" and case["moves"]]
    small = [case for case in cases if case["positions"] < 6000]
    assert small
    for case in small:
        assert positions_after(board_after(GAME, case["moves"]), case["plies"]) == case["positions"]
