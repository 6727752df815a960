"""The computer's play in Gomoku: forcing threats first, then a search of the likeliest moves."""

import random
from itertools import islice

from actorgrid_games.search import Breathe, Budget, Search, bits_of, check_request, win_at

from .rules import SIZE, Board, Cell
from .threats import ALL, STRIDE, FourChaser, Threats, ranked
from .weights import heaviest_point

_NODES_PER_MS = 50
_DEPTH_AND_NOISE = {"medium": (2, 20), "hard": (20, 6)}
_FOURS = {"medium": 2, "hard": 16}  # the longest chain of fours that a level sees
_ROOT_WIDTH = 20
_WIDTH = 9
_LIKELY_WIN = 10_000


def choose_move(
    board: Board, level: str, *, nodes: int | None = None, breathe: Breathe | None = None
) -> Cell:
    """A point for the player to move. `nodes` replaces the time limit; `breathe` is called often.

    ValueError if the game is over or the level unknown.
    """
    level = check_request(level, board.is_over)
    budget = Budget(_NODES_PER_MS, nodes, breathe)
    if not board.moves:
        return SIZE // 2 + random.randint(-1, 1), SIZE // 2 + random.randint(-1, 1)
    if level == "easy":
        return heaviest_point(board.copy(), budget.breathe)
    stones = [1 << STRIDE * y + x for x, y in reversed(board.moves)]
    point = _best_point(sum(stones[1::2]), sum(stones[::2]), level, budget)
    return point % STRIDE, point // STRIDE


def _best_point(mine: int, theirs: int, level: str, budget: Budget) -> int:
    me, them = Threats(mine, theirs), Threats(theirs, mine)
    if urgent := me.fives or them.fives or me.winning_fours:
        return next(bits_of(urgent))
    # A quick chase finds most wins; the thorough one can drown in a crowded position.
    for thorough in (False, True):
        chaser = FourChaser(budget, thorough=thorough)
        with budget.share(0.3):
            for fours in range(2, _FOURS[level] + 1):
                if (point := chaser.first_move(mine, theirs, fours)) is not None:
                    return point
    search = _GomokuSearch(budget, _FOURS[level])
    candidates = list(ranked(_worth_trying(me, them), me, them))
    moves: list[int] = []
    with budget.share(0.4):
        for move in candidates:
            if len(moves) < _ROOT_WIDTH and not search.loses_to_fours(mine, theirs, move):
                moves.append(move)
    depth, noise = _DEPTH_AND_NOISE[level]
    moves = moves or candidates[:_ROOT_WIDTH]
    return search.best_move((mine, theirs), moves, range(1, depth + 1), noise=noise)


def _worth_trying(me: Threats, them: Threats) -> int:
    """Against an open three, only a block or a four is any use."""
    return (them.winning_fours and (them.defences() | me.fours or them.winning_fours)) or me.empty


class _GomokuSearch(Search):
    CELLS = ALL.bit_length()

    def __init__(self, budget: Budget, fours: int) -> None:
        super().__init__(budget)
        self._fours = fours
        self._chaser = FourChaser(budget, thorough=False)

    def loses_to_fours(self, mine: int, theirs: int, move: int) -> bool:
        """Whether the other side can answer the move with a winning chain of fours."""
        self.budget.spend()
        mine |= 1 << move
        if Threats(mine, theirs).fives:
            return False
        return self._chaser.first_move(theirs, mine, self._fours) is not None

    def after(self, mine: int, theirs: int, move: int) -> tuple[int, int]:
        return theirs, mine | 1 << move

    def options(self, mine: int, theirs: int, depth: int) -> int | list[int]:
        me, them = Threats(mine, theirs), Threats(theirs, mine)
        stones = (mine | theirs).bit_count()
        if not me.empty:
            return 0
        if me.fives:
            return win_at(stones + 1)
        if them.fives:
            return -win_at(stones + 2) if them.fives.bit_count() > 1 else [*bits_of(them.fives)]
        # Past the depth, not every defence has been tried, so a win is only likely.
        if me.winning_fours:
            return win_at(stones + 3) if depth >= 0 else _LIKELY_WIN
        if me.fours and self._chaser.first_move(mine, theirs, self._fours) is not None:
            return win_at(stones + 2 * self._fours + 1) if depth >= 0 else _LIKELY_WIN
        if depth > 0:
            self.budget.spend()
            moves = ranked(_worth_trying(me, them), me, them)
            return list(moves if them.winning_fours else islice(moves, _WIDTH))
        if them.winning_fours and depth > -2:
            return list(bits_of(them.defences())) or -_LIKELY_WIN
        # The player to move is the first to make something of a good shape.
        lead = 3 * me.strength // 2 - them.strength - 10 * them.forks.bit_count()
        return lead + (150 if me.forks and not them.fours else 40 if me.forks else 0)
