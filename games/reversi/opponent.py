"""The computer's play in Reversi: a search over learnt values, and an exact one near the end."""

import random

from actorgrid_games.search import Breathe, Budget, Search, bits_of, check_request

from .bitboard import ALL, flipped, playable
from .patterns import DISC, evaluate
from .rules import SIZE, Board, Cell

_NODES_PER_MS = 100
_DEPTH_AND_NOISE = {"easy": (1, 30 * DISC), "medium": (2, 6 * DISC), "hard": (60, DISC // 2)}
_SOLVED_EMPTIES = 15  # From here on, `hard` tries to search to the end.
_PASS = 64
_QUARTERS = (0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32)


def choose_move(
    board: Board, level: str, *, nodes: int | None = None, breathe: Breathe | None = None
) -> Cell:
    """A square for the player to move. `nodes` replaces the time limit; `breathe` is called often.

    ValueError if the game is over or the level unknown.
    """
    level = check_request(level, board.is_over)
    budget = Budget(_NODES_PER_MS, nodes, breathe)
    position = mine, theirs = board.bitboards
    moves = list(bits_of(playable(mine, theirs)))
    random.shuffle(moves)
    empties = (ALL ^ mine ^ theirs).bit_count()
    depth, noise = _DEPTH_AND_NOISE[level]
    solving = level == "hard" and empties <= _SOLVED_EMPTIES
    depths = range(1, min(depth, empties // 2 if solving else empties) + 1)
    share = 0.2 if solving else 1
    best = _MiddleGame(budget).best_move(position, moves, depths, noise=noise, share=share)
    if solving:
        end_game = _EndGame(budget)
        # Win, draw or loss is found much sooner than the best score, so that comes first.
        for window in ((-1, 1), (-65, 65)):
            moves.insert(0, moves.pop(moves.index(best)))
            best = end_game.best_move(position, moves, [empties], window=window)
    return best % SIZE, best // SIZE


def _final_lead(mine: int, theirs: int) -> int:
    """The lead in discs when the game is over. Empty squares count for the winner."""
    my_discs, their_discs = mine.bit_count(), theirs.bit_count()
    if my_discs == their_discs:
        return 0
    return 64 - 2 * their_discs if my_discs > their_discs else 2 * my_discs - 64


class _MiddleGame(Search):
    CELLS = 64

    def after(self, mine: int, theirs: int, move: int) -> tuple[int, int]:
        if move == _PASS:
            return theirs, mine
        turned = flipped(mine, theirs, move)
        return theirs ^ turned, mine | turned | 1 << move

    def options(self, mine: int, theirs: int, depth: int) -> int | list[int]:
        legal = playable(mine, theirs)
        if not legal:
            # A sure result outweighs any estimate.
            return [_PASS] if playable(theirs, mine) else 100 * DISC * _final_lead(mine, theirs)
        if depth <= 0:
            return evaluate(mine, theirs, legal.bit_count())
        if depth <= 2:
            return sorted(bits_of(legal), key=self.history.__getitem__, reverse=True)
        return sorted(bits_of(legal), key=lambda move: self._left_to_them(mine, theirs, move))

    def _left_to_them(self, mine: int, theirs: int, move: int) -> int:
        self.budget.spend()
        theirs, mine = self.after(mine, theirs, move)
        mobility = playable(theirs, mine).bit_count()
        # Of two good moves, the one with fewer replies is searched sooner.
        return evaluate(theirs, mine, mobility) + DISC * mobility


class _EndGame(_MiddleGame):
    """Searches to the end of the game; values are final leads in discs."""

    def options(self, mine: int, theirs: int, depth: int) -> int | list[int]:
        if legal := playable(mine, theirs):
            return sorted(bits_of(legal), key=lambda move: self._left_to_them(mine, theirs, move))
        return [_PASS] if playable(theirs, mine) else _final_lead(mine, theirs)

    def value(self, mine: int, theirs: int, depth: int, alpha: int, beta: int) -> int:
        empty = ALL ^ mine ^ theirs
        if empty.bit_count() > 6:
            return super().value(mine, theirs, empty.bit_count(), alpha, beta)
        # The last disc in a region is an advantage, so regions with an odd number come first.
        odd = sum(quarter for quarter in _QUARTERS if (quarter & empty).bit_count() % 2)
        return self._finish(
            mine, theirs, [*bits_of(empty & odd), *bits_of(empty & ~odd)], alpha, beta
        )

    def _finish(
        self, mine: int, theirs: int, empty: list[int], alpha: int, beta: int, passed: bool = False
    ) -> int:
        """Plain alpha-beta: for the last squares, tables and sorting cost more than they save."""
        if len(empty) > 2:  # The smallest searches are too quick to count.
            self.budget.spend()
        best = -65
        for i, square in enumerate(empty):
            if turned := flipped(mine, theirs, square):
                now_mine, now_theirs = mine | turned | 1 << square, theirs ^ turned
                if len(empty) == 1:
                    return 2 * now_mine.bit_count() - 64
                rest = empty[:i] + empty[i + 1 :]
                value = -self._finish(now_theirs, now_mine, rest, -beta, -alpha)
                if value >= beta:
                    return value
                if value > best:
                    best, alpha = value, max(alpha, value)
        if best > -65:
            return best
        if passed:
            return _final_lead(mine, theirs)
        return -self._finish(theirs, mine, empty, -beta, -alpha, passed=True)
