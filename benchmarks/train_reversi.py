"""Learn the weights of games/reversi/patterns.py from nothing, by self-play, and write them.

Thousands of games run side by side in NumPy arrays. Each side looks one move ahead, and each
position's weights move towards what came of it (temporal-difference learning).
"""

import argparse
import gzip

import numpy as np

from actorgrid_games.reversi import patterns
from actorgrid_games.reversi.bitboard import ALL, INNER_COLUMNS
from actorgrid_games.reversi.rules import Board

GAMES_AT_ONCE = 1000
RANDOM_OPENING = 6  # moves
EXPLORATION = 0.06  # the share of random moves after the opening
TRACE = 0.7  # how much of a target comes from later in the game, not from the next position
STEPS = ((1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, ALL), (9, INNER_COLUMNS))


def runs(start, theirs):
    """For each direction: the discs that follow `start` without a gap, and those one further."""
    for step, allowed in STEPS:
        between = theirs & np.uint64(allowed)
        for shift in (np.left_shift, np.right_shift):
            run = shift(start, step) & between
            for _ in range(5):
                run |= shift(run, step) & between
            yield run, shift(run, step)


def playable(mine, theirs):
    """The legal moves of many positions."""
    return np.bitwise_or.reduce([ends for _, ends in runs(mine, theirs)]) & ~(mine | theirs)


def flipped(mine, theirs, move):
    """The discs that one move turns in each of many positions."""
    return sum(run * (ends & mine != 0) for run, ends in runs(move, theirs))


def rows(bitboards):
    """The eight bytes of each bitboard."""
    return bitboards.astype("<u8").view(np.uint8).reshape(-1, 8)


def mirror_twins():
    """For each weight, the first one that stands for the same pattern or its mirror image."""
    twins = np.arange(patterns.STAGE_SIZE)
    mirrors = (lambda x, y: (7 - x, y), lambda x, y: (y, x), lambda x, y: (7 - y, 7 - x))
    for table, shape in zip(patterns.SHAPE_TABLES, patterns.SHAPES, strict=True):
        images = ([mirror(*cell) for cell in shape] for mirror in mirrors)
        image = next(cells for cells in images if set(cells) == set(shape))
        numbers = np.arange(3 ** len(shape))
        other = sum(numbers // 3**i % 3 * 3 ** shape.index(cell) for i, cell in enumerate(image))
        twins[table + numbers] = table + np.minimum(numbers, other)
    return twins


class Learner:
    """The weights, in discs, and the games that improve them."""

    def __init__(self):
        self.random = np.random.default_rng(1)
        self.weights = np.zeros((patterns.STAGES, patterns.STAGE_SIZE), np.float32)
        self.twins = mirror_twins()
        self.starts = [table for table, _ in patterns.PLACEMENTS]
        self.starts += [patterns.MOBILITY_TABLE, patterns.DISCS_TABLE]
        self.digits = np.zeros((8, 256, len(self.starts)), np.uint16)
        for i, (_, squares) in enumerate(patterns.PLACEMENTS):
            for power, square in enumerate(squares):
                self.digits[square // 8, np.arange(256) >> square % 8 & 1 == 1, i] += 3**power

    def features(self, mine, theirs, moves):
        """The places of each position's weights."""
        ones, twos = (
            sum(self.digits[y].take(row, axis=0) for y, row in enumerate(rows(side).T))
            for side in (mine, theirs)
        )
        numbers = ones + 2 * twos
        numbers[:, -2] = np.bitwise_count(moves)
        numbers[:, -1] = np.bitwise_count(mine | theirs)
        return numbers + np.array(self.starts)

    def play(self):
        """Play a batch of games; yield for each move what `learn` needs."""
        mine, theirs = (np.full(GAMES_AT_ONCE, side, np.uint64) for side in Board().bitboards)
        games, moves = np.arange(GAMES_AT_ONCE), playable(mine, theirs)
        features = self.features(mine, theirs, moves)
        for turn in range(60):
            parent, square = np.nonzero(np.unpackbits(rows(moves), axis=1, bitorder="little"))
            move = np.uint64(1) << square.astype(np.uint64)
            turned = flipped(mine[parent], theirs[parent], move)
            mine, theirs = theirs[parent] ^ turned, mine[parent] | turned | move
            moves = playable(mine, theirs)
            passes = moves == 0
            mine[passes], theirs[passes] = theirs[passes], mine[passes]
            moves[passes] = playable(mine[passes], theirs[passes])
            sign = np.where(passes, 1, -1)
            next_features = self.features(mine, theirs, moves)
            guess = self.weights[(turn + 1) * patterns.STAGES // 61].take(next_features).sum(axis=1)
            lead = np.bitwise_count(mine).astype(int) - np.bitwise_count(theirs)
            value = sign * np.where(moves == 0, lead, guess)

            first = np.searchsorted(parent, np.arange(len(games)))
            best = np.lexsort((-value, parent))[first]
            explores = self.random.random(len(games)) < max(EXPLORATION, turn < RANDOM_OPENING)
            any_move = first + self.random.integers(np.bincount(parent))
            chosen = np.where(explores, any_move, best)
            goes_on = moves[chosen] != 0
            yield turn, games, features, value[best], sign[chosen], goes_on & ~explores
            games, chosen = games[goes_on], chosen[goes_on]
            mine, theirs, moves = mine[chosen], theirs[chosen], moves[chosen]
            features = next_features[chosen]

    def learn(self, rate):
        """Play a batch, and move each weight by the mean error of the positions that used it."""
        later = np.zeros(GAMES_AT_ONCE)
        places, errors = [], []
        for turn, games, features, best, sign, followed in reversed(list(self.play())):
            later[games] = best + TRACE * followed * (sign * later[games] - best)
            stage = turn * patterns.STAGES // 61
            error = later[games] - self.weights[stage].take(features).sum(axis=1)
            places.append(self.twins[features].ravel() + stage * patterns.STAGE_SIZE)
            errors.append(error.repeat(features.shape[1]))
        places, errors = np.concatenate(places), np.concatenate(errors)
        # Neighbouring stages learn from each other, which fills in the rare patterns.
        stages = np.arange(patterns.STAGES)
        blend = 0.2 ** abs(stages[:, None] - stages)
        total, count = (
            blend @ np.bincount(places, each, self.weights.size).reshape(self.weights.shape)
            for each in (errors, None)
        )
        self.weights += rate * (total / (count + 4))[:, self.twins]
        return errors.std()


def main():
    """Train, and replace the weights file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=600, help=f"of {GAMES_AT_ONCE} games")
    batches = parser.parse_args().batches
    learner = Learner()
    for batch in range(batches):
        error = learner.learn(rate=0.025 * min(1, 2.1 - 2 * batch / batches))
        print(f"batch {batch + 1} of {batches}: error {error:.2f} discs", flush=True)
    packed = np.round(learner.weights * patterns.DISC).clip(-127, 127).astype(np.int8)
    patterns.WEIGHTS_FILE.write_bytes(gzip.compress(packed.tobytes(), mtime=0))


if __name__ == "__main__":
    main()
