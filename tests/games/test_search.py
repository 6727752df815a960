"""The shared search against plain minimax, and Gomoku's bitboards against the rules."""

import functools
import random

import pytest

from actorgrid_games.gomoku.rules import Board
from actorgrid_games.gomoku.threats import STRIDE, FourChaser, Threats
from actorgrid_games.search import Budget, Search, bits_of


class Picking(Search):
    """The players take cells in turn, and the final split has a random value."""

    CELLS = 7

    def __init__(self, seed):
        super().__init__(Budget(100, 10**9, None))
        self.seed = seed

    def after(self, mine, theirs, move):
        return theirs, mine | 1 << move

    def options(self, mine, theirs, depth):
        free = list(bits_of(127 ^ mine ^ theirs))
        return free if free and depth > 0 else random.Random(mine + self.seed).randint(-50, 50)


@pytest.mark.parametrize("seed", range(0, 2000, 128))
def test_the_search_agrees_with_minimax(seed):
    search = Picking(seed)

    @functools.cache
    def minimax(mine, theirs):
        moves = search.options(mine, theirs, 1)
        if isinstance(moves, int):
            return moves
        return max(-minimax(*search.after(mine, theirs, move)) for move in moves)

    move = search.best_move((0, 0), list(range(7)), range(1, 8))
    assert -minimax(0, 1 << move) == minimax(0, 0) == search.value(0, 0, 7, -99, 99)


def sides(board):
    stones = [1 << STRIDE * y + x for x, y in reversed(board.moves)]
    return sum(stones[1::2]), sum(stones[::2])


def point(bit):
    return bit % STRIDE, bit // STRIDE


def random_positions(games):
    for seed in range(games):
        board, dice = Board(), random.Random(seed)
        while not board.is_over:
            yield board.copy()
            board.play(dice.choice(board.legal_moves()))


def test_the_fives_of_the_bitboards_are_those_of_the_rules():
    found = 0
    for board in random_positions(3):
        expected = set()
        for move in board.legal_moves():
            board.play(move)
            expected |= {move} if board.winner is not None else set()
            board.undo()
        assert set(map(point, bits_of(Threats(*sides(board)).fives))) == expected
        found += len(expected)
    assert found


def test_a_chain_of_fours_really_wins():
    chains = 0
    for board in random_positions(6):
        mine, theirs = sides(board)
        if Threats(mine, theirs).fives or Threats(theirs, mine).fives:
            continue
        chaser, attacker = FourChaser(Budget(50, 10**9, None), thorough=True), board.to_move
        if chaser.first_move(mine, theirs, 2) is None:
            continue
        chains += 1
        while not board.is_over:
            mine, theirs = sides(board)
            forced = Threats(mine, theirs).fives or Threats(theirs, mine).fives
            move = next(bits_of(forced)) if forced else chaser.first_move(mine, theirs, 1)
            board.play(point(chaser.first_move(mine, theirs, 2) if move is None else move))
        assert board.winner == attacker
    assert chains > 20
