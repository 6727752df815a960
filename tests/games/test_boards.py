"""What the boards of all three games promise."""

import json
import random

import pytest
from notation import BOARDS

pytestmark = pytest.mark.parametrize("game", BOARDS)

NO_MOVES = [None, True, False, 3.0, -1, 15, 10**30, "3", "d3", b"\3\2", (), [3], [3, 2, 0], {3, 2}]
NO_MOVES += [(3.0, 2), (3, 2.0), (True, True), (-1, 2), (3, -6), (15, 0), (11, 1, 0), ("3", "2")]
NO_MOVES += [[[3], [2]], {3: 0, 2: 0}, (None, None), (3, 10**30), "x" * 10_000]


def state(board):
    return repr(board), board.moves, board.to_move, board.legal_moves(), board.is_over, board.winner


def random_game(game, seed):
    board, dice = BOARDS[game](), random.Random(seed)
    states = [state(board)]
    while not board.is_over:
        board.play(dice.choice(board.legal_moves()))
        states.append(state(board))
    return board, states


def test_what_is_no_move_is_refused_briefly_and_changes_nothing(game):
    board = BOARDS[game]()
    for move in NO_MOVES:
        with pytest.raises(ValueError, match=r"^A move is .{10,100}$"):
            board.play(move)
    assert state(board) == state(BOARDS[game]())


def test_moves_survive_json(game):
    board, _ = random_game(game, 1)
    replay = BOARDS[game]()
    for move in json.loads(json.dumps(board.moves)):
        replay.play(move)
    assert state(replay) == state(board)


@pytest.mark.parametrize("seed", range(5))
def test_undo_goes_back_through_every_position(game, seed):
    board, states = random_game(game, seed)
    for expected in reversed(states[:-1]):
        board.undo()
        assert state(board) == expected
    with pytest.raises(ValueError, match="take back"):
        board.undo()


def test_a_finished_game_takes_no_move(game):
    board, states = random_game(game, 2)
    assert board.legal_moves() == []
    for move in BOARDS[game]().legal_moves():
        with pytest.raises(ValueError, match="over"):
            board.play(move)
    assert state(board) == states[-1]


def test_copies_and_lists_are_independent(game):
    board, states = random_game(game, 3)
    twin = board.copy()
    assert state(twin) == states[-1]
    twin.undo()
    board.moves.clear()
    assert (state(board), state(twin)) == (states[-1], states[-2])


def test_nobody_owns_what_is_off_the_board(game):
    board, _ = random_game(game, 4)
    cells = [cell for i in range(15) for cell in ((-1, i), (i, -1), (15, i), (i, 15))]
    assert {board.owner(*cell) for cell in cells} == {None}
