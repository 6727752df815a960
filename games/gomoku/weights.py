"""The easy opponent: it weighs every empty point by the runs of stones that end there."""

import random

from actorgrid_games.search import Breathe

from .rules import DIRECTIONS, SIZE, Board, Cell

# By the length of a run: its weight when its far end is open, and when that is blocked.
WEIGHTS = {0: (0, 0), 1: (10, 4), 2: (100, 25), 3: (2000, 150), 4: (50_000, 50_000)}
OWN_FACTOR = 1.2  # Extending a run is better than blocking an equal one.


def heaviest_point(board: Board, breathe: Breathe) -> Cell:
    """The empty point that weighs most for both colours together; any one of equals."""
    weights = {}
    for i, point in enumerate(board.legal_moves()):
        if i % SIZE == 0:
            breathe()
        own, other = (_weight(board, point, side) for side in (board.to_move, 1 - board.to_move))
        weights[point] = OWN_FACTOR * own + other
    most = max(weights.values())
    return random.choice([point for point, weight in weights.items() if weight == most])


def _weight(board: Board, point: Cell, player: int) -> int:
    total = 0
    for dx, dy in DIRECTIONS:
        length, blocked = 0, False
        # The runs on both sides of the point count as one, since a stone there joins them.
        for step_x, step_y in ((dx, dy), (-dx, -dy)):
            if run := board.run_length(point, step_x, step_y, player):
                x, y = point[0] + (run + 1) * step_x, point[1] + (run + 1) * step_y
                length += run
                blocked |= not (0 <= x < SIZE and 0 <= y < SIZE and board.owner(x, y) is None)
        total += WEIGHTS[min(length, 4)][blocked]
    return total
