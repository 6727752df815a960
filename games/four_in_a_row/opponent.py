"""The computer's play in Four in a Row.

It searches on bitboards: bit 7 * column + height stands for a cell. The seventh bit of each column
stays clear, so that no line runs from the top of one column into the next.
"""

import random

from actorgrid_games.search import Breathe, Budget, Search, bits_of, check_request, win_at

from .rules import COLUMNS, ROWS, Board

_NODES_PER_MS = 130
_DEPTH_AND_NOISE = {"medium": (4, 12), "hard": (COLUMNS * ROWS, 3)}

_STRIDE = ROWS + 1
_BOTTOM = sum(1 << _STRIDE * x for x in range(COLUMNS))
_ALL = _BOTTOM * 0b111111
_ODD_ROWS = _BOTTOM * 0b010101  # the first, third and fifth from the bottom
_EVEN_ROWS = _BOTTOM * 0b101010
_CENTRE = 0b111111 << _STRIDE * 3
_MIDDLE = sum(0b011110 << _STRIDE * x for x in (2, 3, 4))
_CENTRALITY = [3 - abs(bit // _STRIDE - 3) for bit in range(COLUMNS * _STRIDE)]


def choose_move(
    board: Board, level: str, *, nodes: int | None = None, breathe: Breathe | None = None
) -> int:
    """A column for the player to move. `nodes` replaces the time limit; `breathe` is called often.

    ValueError if the game is over or the level unknown.
    """
    level = check_request(level, board.is_over)
    search = _FourSearch(Budget(_NODES_PER_MS, nodes, breathe))
    mine, theirs = _tokens(board, board.to_move), _tokens(board, 1 - board.to_move)
    open_cells = ((mine | theirs) + _BOTTOM) & _ALL
    if wins := _completing(mine) & open_cells:
        return next(bits_of(wins)) // _STRIDE
    threats = _completing(theirs)
    if level == "easy":  # It blocks a four, but does not see what its token opens up.
        moves = list(bits_of(threats & open_cells or open_cells))
        return random.choices(moves, [1 + _CENTRALITY[move] for move in moves])[0] // _STRIDE
    candidates = threats & open_cells or open_cells & ~(threats >> 1) or open_cells
    moves = sorted(bits_of(candidates), key=_CENTRALITY.__getitem__, reverse=True)
    depth, noise = _DEPTH_AND_NOISE[level]
    depths = range(1, min(depth, COLUMNS * ROWS - (mine | theirs).bit_count()) + 1)
    return search.best_move((mine, theirs), moves, depths, noise=noise) // _STRIDE


class _FourSearch(Search):
    CELLS = COLUMNS * _STRIDE

    def after(self, mine: int, theirs: int, move: int) -> tuple[int, int]:
        return theirs, mine | 1 << move

    def options(self, mine: int, theirs: int, depth: int) -> int | list[int]:
        taken = mine | theirs
        empty, tokens = _ALL ^ taken, taken.bit_count()
        if not empty:
            return 0
        open_cells = (taken + _BOTTOM) & _ALL
        my_threats = _completing(mine) & empty
        if my_threats & open_cells:
            return win_at(tokens + 1)
        their_threats = _completing(theirs) & empty
        forced = their_threats & open_cells
        safe = (forced or open_cells) & ~(their_threats >> 1)
        if not safe or forced & (forced - 1):
            return -win_at(tokens + 2)
        if not safe & (safe - 1):
            return [safe.bit_length() - 1]
        if depth <= 0:
            if tokens % 2:
                return -_first_players_lead(theirs, mine, their_threats, my_threats)
            return _first_players_lead(mine, theirs, my_threats, their_threats)
        moves = list(bits_of(safe))
        if depth > 2:
            self.budget.spend(2)
            moves.sort(
                key=lambda move: (
                    -4 * (_completing(mine | 1 << move) & empty).bit_count() - _CENTRALITY[move]
                )
            )
        else:
            moves.sort(key=self.history.__getitem__, reverse=True)
        return moves


def _tokens(board: Board, player: int) -> int:
    cells = ((x, y) for x in range(COLUMNS) for y in range(ROWS) if board.owner(x, y) == player)
    return sum(1 << _STRIDE * x + ROWS - 1 - y for x, y in cells)


def _completing(tokens: int) -> int:
    """The cells that would make a four with these tokens."""
    cells = tokens << 1 & tokens << 2 & tokens << 3
    for step, twice in ((6, 12), (7, 14), (8, 16)):
        before, beyond = tokens << step, tokens >> step
        pair = tokens & before
        cells |= pair << step & (before << twice | beyond)
        cells |= pair >> twice & (beyond >> twice | before)
    return cells


def _first_players_lead(first: int, second: int, first_threats: int, second_threats: int) -> int:
    """As the board fills up, the first player gets the odd rows and the second the even ones."""
    odd = first_threats & _ODD_ROWS & ~_above(second_threats & _EVEN_ROWS)
    even = second_threats & _EVEN_ROWS & ~_above(first_threats & _ODD_ROWS)
    lead = 10 * (first_threats.bit_count() - second_threats.bit_count())
    lead -= 12 * (second_threats & _ODD_ROWS).bit_count()
    lead += 50 if odd else -40 if even else 0
    lead += 3 * ((first & _CENTRE).bit_count() - (second & _CENTRE).bit_count())
    lead += 2 * ((first & _MIDDLE).bit_count() - (second & _MIDDLE).bit_count())
    return lead + _prospects(first, second, _ODD_ROWS) - _prospects(second, first, _EVEN_ROWS)


def _above(cells: int) -> int:
    """The cells 1, 3 or 5 rows higher than any of these."""
    cells = cells << 1 & _ALL
    cells |= (cells & _BOTTOM * 0b001111) << 2
    return cells | (cells & _BOTTOM * 0b001111) << 2


def _prospects(mine: int, theirs: int, my_rows: int) -> int:
    """Points for the lines that are still open, and more for those that only lack `my_rows`."""
    free = _ALL ^ theirs
    likely = mine | free & my_rows
    points = 0
    for step, twice in ((6, 12), (7, 14), (8, 16)):
        pairs, likely_pairs = free & free >> step, likely & likely >> step
        points += (pairs & pairs >> twice).bit_count()
        points += 2 * (likely_pairs & likely_pairs >> twice).bit_count()
    return 2 * points
