"""How good a Reversi position is: learnt weights for mobility and for patterns of discs.

A shape is a line or a corner of the board. Its contents, read as a number in base 3, select a
weight, and the weights add up to the expected final lead of the player to move.
"""

import gzip
import struct
from array import array
from itertools import accumulate
from operator import getitem, itemgetter
from pathlib import Path

Shape = list[tuple[int, int]]

DISC = 8  # the value of one disc's lead
STAGES = 4  # each quarter of the game has its own weights
WEIGHTS_FILE = Path(__file__).with_name("weights.gz")

SHAPES: list[Shape] = [
    [(x, 0) for x in range(8)] + [(1, 1), (6, 1)],
    [(x, y) for x in range(3) for y in range(3)],
    *([(x, y) for x in range(8)] for y in (1, 2, 3)),
    *([(x, x - start) for x in range(start, 8)] for start in (0, 1, 2, 3)),
]
# A stage's weights: a table for each shape, one by number of moves, one by number of discs.
*SHAPE_TABLES, MOBILITY_TABLE, DISCS_TABLE, STAGE_SIZE = accumulate(
    [3 ** len(shape) for shape in SHAPES] + [64, 65], initial=0
)


def _placements() -> list[tuple[int, list[int]]]:
    """Each shape in each of its quarter turns: where its table starts, and its squares."""
    found: dict[frozenset[tuple[int, int]], tuple[int, list[int]]] = {}
    for table, shape in zip(SHAPE_TABLES, SHAPES, strict=True):
        for _ in range(4):
            found.setdefault(frozenset(shape), (table, [8 * y + x for x, y in shape]))
            shape = [(7 - y, x) for x, y in shape]
    return list(found.values())


PLACEMENTS = _placements()


def _row_digits(y: int) -> list[int]:
    """What each of a row's 256 sets of discs adds to every placement's number."""
    sums = [0]
    for square in range(8 * y, 8 * y + 8):
        digits = sum(
            3 ** squares.index(square) << 32 * i
            for i, (_, squares) in enumerate(PLACEMENTS)
            if square in squares
        )
        sums += [others + digits for others in sums]
    return sums


# The numbers of all placements lie side by side in one long int, so that they add up at once.
_NUMBERS = struct.Struct(f"<{len(PLACEMENTS)}I")
_TABLE_STARTS = sum(table << 32 * i for i, (table, _) in enumerate(PLACEMENTS))
_ROWS = [_row_digits(y) for y in range(8)]
_PACKED = gzip.decompress(WEIGHTS_FILE.read_bytes())
_WEIGHTS = [array("b", _PACKED[i * STAGE_SIZE : (i + 1) * STAGE_SIZE]) for i in range(STAGES)]


def evaluate(mine: int, theirs: int, mobility: int) -> int:
    """The expected lead of the owner of `mine`, who is to move and has `mobility` moves."""
    ones = sum(map(getitem, _ROWS, mine.to_bytes(8, "little")))
    twos = sum(map(getitem, _ROWS, theirs.to_bytes(8, "little")))
    numbers = _NUMBERS.unpack((_TABLE_STARTS + ones + 2 * twos).to_bytes(_NUMBERS.size, "little"))
    discs = (mine | theirs).bit_count()
    pick = itemgetter(MOBILITY_TABLE + mobility, DISCS_TABLE + discs, *numbers)
    return sum(pick(_WEIGHTS[(discs - 4) * STAGES // 61]))
