"""What the opponents of all three games promise, and how strong they are."""

import importlib
import itertools
import random

import pytest
from notation import BOARDS, board_after, parse_move
from support import reference_games

from actorgrid import delay, spawn
from actorgrid_games import search
from actorgrid_games.search import LEVELS, think

CHOOSE = {
    game: importlib.import_module(f"actorgrid_games.{game}.opponent").choose_move for game in BOARDS
}
OPENINGS = {"four_in_a_row": "44", "gomoku": "h8 i9 h9", "reversi": "f5 d6 c3 d3"}

each_game = pytest.mark.parametrize("game", BOARDS)
each_level = pytest.mark.parametrize("level", LEVELS)


@pytest.fixture(autouse=True)
def _seeded():
    random.seed(1)


def play_out(game, levels, nodes):
    board = BOARDS[game]()
    while not board.is_over:
        before = board.moves
        move = CHOOSE[game](board, levels[board.to_move], nodes=nodes)
        assert board.moves == before
        board.play(move)
    return board


def winning_moves(board):
    found = []
    for move in board.legal_moves():
        board.play(move)
        found += [move] * (board.winner is not None)
        board.undo()
    return found


@each_game
@each_level
def test_games_are_legal_and_vary_but_repeat_with_the_seed(game, level):
    games = []
    for seed in (1, 2, 3, 1):
        random.seed(seed)
        games.append(tuple(play_out(game, [level, level], nodes=200).moves))
    assert games[0] == games[3]
    assert len(set(games)) == 3


@each_game
@each_level
def test_the_smallest_budget_still_gives_legal_moves(game, level):
    assert play_out(game, [level, level], nodes=1).is_over


@each_game
def test_medium_wins_most_games_against_easy(game):
    """`hard` needs its full budget to pull away from `medium`, so the benchmark plays that."""
    wins = sum(play_out(game, ["medium", "easy"], 3000).winner == 0 for _ in range(2))
    wins += sum(play_out(game, ["easy", "medium"], 3000).winner == 1 for _ in range(2))
    assert wins >= 3


@each_game
def test_bad_requests_are_explained(game):
    with pytest.raises(ValueError, match="easy, medium, hard, not 'expert'"):
        CHOOSE[game](BOARDS[game](), "expert")
    for nodes in (0, -1, 1.5, "9"):
        with pytest.raises(ValueError, match="nodes"):
            CHOOSE[game](BOARDS[game](), "hard", nodes=nodes)
    with pytest.raises(ValueError, match="over"):
        CHOOSE[game](play_out(game, [" Easy", "EASY "], 100), "hard")


@pytest.mark.parametrize("game", ["four_in_a_row", "gomoku"])
@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_win_in_one_is_taken_and_a_loss_in_one_blocked(game, level):
    taken = blocked = 0
    while min(taken, blocked) < 10:
        board = BOARDS[game]()
        while not board.is_over:
            near = [m for m in board.legal_moves() if game != "gomoku" or max(m) < 7]
            if not near:
                break
            trial = board.copy()
            trial.play(CHOOSE[game](board, level, nodes=1))
            if winning_moves(board):
                assert trial.winner == board.to_move
                taken += 1
                break
            before = board.copy()
            board.play(random.choice(near))
            blocked += bool(winning_moves(board)) and not winning_moves(trial)
            if winning_moves(trial):
                for move in before.legal_moves():
                    before.play(move)
                    assert winning_moves(before)
                    before.undo()


def test_easy_gomoku_blocks_an_open_three_and_prefers_its_own_five():
    assert CHOOSE["gomoku"](board_after("gomoku", "g8 a1 h8 a3 i8"), "easy") in [(5, 7), (9, 7)]
    assert CHOOSE["gomoku"](board_after("gomoku", "a1 h8 a2 h9 a3 h10 a4 h11"), "easy") == (0, 10)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_gomoku_answers_a_stone_in_the_corner_near_the_middle(level):
    x, y = CHOOSE["gomoku"](board_after("gomoku", "o1"), level, nodes=2000)
    assert max(abs(x - 7), abs(y - 7)) <= 4


@pytest.mark.parametrize(
    ("game", "kind", "answers", "nodes", "share"),
    [
        ("four_in_a_row", "end-easy", "keeping_moves", 40_000, 1),
        ("four_in_a_row", "middle-easy", "keeping_moves", 40_000, 0.9),
        ("gomoku", "vcf", "winning_first_moves", 15_000, 0.9),
        ("reversi", "endgame", "best_moves", 40_000, 0.95),
    ],
)
def test_hard_solves_the_reference_puzzles(game, kind, answers, nodes, share):
    cases = [case for case in reference_games(game) if case.get("set", case["kind"]) == kind]
    solved = [
        CHOOSE[game](board_after(game, case["moves"]), "hard", nodes=nodes)
        in [parse_move(game, name) for name in case[answers]]
        for case in cases
    ]
    assert sum(solved) / len(solved) >= share


@each_game
def test_the_clock_ends_a_search_unless_nodes_are_given(game, monkeypatch):
    breaths = []
    monkeypatch.setattr(search, "now", lambda: 30 * len(breaths))
    board = board_after(game, OPENINGS[game])
    CHOOSE[game](board, "hard", breathe=lambda: breaths.append(1))
    assert 30 <= len(breaths) <= 32
    breaths.clear()
    CHOOSE[game](board, "hard", nodes=8000, breathe=lambda: breaths.append(1))
    assert len(breaths) > 50


@each_game
def test_a_search_ends_though_the_clock_stands_still(game, monkeypatch):
    monkeypatch.setattr(search, "now", lambda: 0)
    monkeypatch.setattr(search, "THINKING_MS", 10)
    board, breaths = board_after(game, OPENINGS[game]), []
    assert CHOOSE[game](board, "hard", breathe=lambda: breaths.append(1)) in board.legal_moves()
    assert 18 <= len(breaths) <= 25


@each_game
def test_a_search_is_not_disturbed_by_another_or_by_a_changing_board(game):
    board = board_after(game, OPENINGS[game])
    alone = CHOOSE[game](board, "hard", nodes=2000)

    def meddle():
        dice = random.getstate()
        CHOOSE[game](board, "hard", nodes=100)
        if board.moves:
            board.undo()
        random.setstate(dice)

    random.seed(1)
    assert CHOOSE[game](board, "hard", nodes=2000, breathe=meddle) == alone


@each_game
def test_think_lets_others_run_and_gives_up_when_told(game):
    board, ticks = board_after(game, OPENINGS[game]), []
    before, asked = board.moves, itertools.count()
    spawn(lambda: (delay(0), ticks.append(1)))
    assert think(CHOOSE[game], board, "hard", lambda: next(asked) < 5) is None
    assert (next(asked), ticks, board.moves) == (6, [1], before)
    assert think(CHOOSE[game], board, "easy", lambda: False) is None
    assert think(CHOOSE[game], board, "medium", lambda: True) in board.legal_moves()
