"""Finding Gomoku's threats on bitboards, for the whole board at once.

Bit 16 * y + x stands for a point. The sixteenth bit of each row stays clear, so that no line runs
round the edge. A window is five points in line with none of the other side's stones, and a set of
windows is the bitboard of their first points.
"""

from collections.abc import Iterator

from actorgrid_games.search import Budget, bits_of

from .rules import SIZE

STRIDE = SIZE + 1
ALL = sum((1 << SIZE) - 1 << STRIDE * y for y in range(SIZE))

# For each direction: one, two and four steps along it, and the points of a window at bit 0.
_LINES = [
    (step, 2 * step, 4 * step, sum(1 << i * step for i in range(5)))
    for step in (1, STRIDE - 1, STRIDE, STRIDE + 1)
]
# Squares around the middle of the board, which decide between equal points.
_CENTRES = [
    sum(1 << STRIDE * y + x for x in span for y in span) for span in (range(3, 12), range(6, 9))
]


def _windows(mine: int, theirs: int) -> list[tuple[int, int, int, int]]:
    """For each direction, the windows with one, two, three and four of my stones."""
    free = ALL ^ theirs
    found = []
    for one, two, four, _ in _LINES:
        pairs = free & free >> one
        windows = pairs & pairs >> two & free >> four
        # Add up five shifted boards as an adder circuit would, into three binary digits.
        second, fifth = mine >> one, mine >> four
        single, double = mine ^ second, mine & second
        next_single, next_double = single >> two, double >> two
        odd = single ^ next_single
        ones = (odd ^ fifth) & windows
        twos = (double ^ next_double ^ (single & next_single | odd & fifth)) & windows
        fours = (double & next_double | (double | next_double) & odd & fifth) & windows
        threes = ones & twos
        found.append((ones ^ threes, twos ^ threes, threes, fours))
    return found


def _points(windows: int, step: int) -> int:
    pairs = windows | windows << step
    return pairs | pairs << 2 * step | windows << 4 * step


def _open_pairs(windows: int, step: int, empty: int) -> int:
    """The windows that share all their stones with the next one, like those in `_XX_X_`."""
    return windows & windows >> step & empty & empty >> 5 * step


def _inner_points(open_pairs: int, step: int) -> int:
    pairs = (open_pairs | open_pairs << step) << step
    return pairs | pairs << 2 * step


class Threats:
    """The empty points on which one player would make a five, a four and so on."""

    def __init__(self, mine: int, theirs: int) -> None:
        self.empty = empty = ALL ^ mine ^ theirs
        self.windows = _windows(mine, theirs)
        fives = fours = threes = open_fours = double_fours = forks = strength = 0
        for (step, *_), (_, with_two, with_three, with_four) in zip(
            _LINES, self.windows, strict=True
        ):
            new_fours = new_threes = 0
            if with_four:
                fives |= _points(with_four, step)
            if with_three:
                strength += 9 * with_three.bit_count()
                new_fours = _points(with_three, step)
                open_fours |= _inner_points(_open_pairs(with_three, step, empty), step)
            if with_two:
                open_twos = _open_pairs(with_two, step, empty)
                strength += 4 * with_two.bit_count() + 4 * open_twos.bit_count()
                new_threes = _inner_points(open_twos, step)
            double_fours |= fours & new_fours
            forks |= (fours | threes) & (new_fours | new_threes)
            fours |= new_fours
            threes |= new_threes
        self.fives = fives & empty
        self.fours = fours & empty
        self.winning_fours = (open_fours | double_fours) & empty
        """Points that make two fours, of which only one can be blocked."""
        self.forks = forks & empty
        """Points that make an open three or a four in each of two directions."""
        self.strength = strength + sum(windows[0].bit_count() for windows in self.windows)

    def defences(self) -> int:
        """The points on which the other side might stop all the winning fours with one stone."""
        points = self.fours
        for (step, _, _, window), (_, _, with_three, _) in zip(_LINES, self.windows, strict=True):
            for start in bits_of(_open_pairs(with_three, step, self.empty)):
                points &= (window | window << step) << start
        return points

    def gains(self) -> Iterator[tuple[int, int]]:
        """Sets of points, each with a rank from 0 to 2 for what a stone there builds."""
        for (step, *_), (with_one, with_two, with_three, _) in zip(
            _LINES, self.windows, strict=True
        ):
            yield _inner_points(_open_pairs(with_one, step, self.empty), step), 0
            if with_two:
                yield _points(with_two, step), 0
                yield _inner_points(_open_pairs(with_two, step, self.empty), step), 1
            if with_three:
                yield _points(with_three, step), 1
        yield self.forks, 2


def ranked(points: int, me: Threats, them: Threats) -> Iterator[int]:
    """The points in order of what they build and what they block, the best first."""
    digits = [0] * 8  # Every point's score, in binary: one bitboard for each digit.
    for threats, own in ((me, 1), (them, 0)):
        for carry, rank in threats.gains():
            digit = rank + own
            carry &= points
            while carry:
                digits[digit], carry = digits[digit] ^ carry, digits[digit] & carry
                digit += 1
    groups = [points]
    for ones in filter(None, [*reversed(digits), *_CENTRES]):
        groups = [part for group in groups for part in (group & ones, group & ~ones) if part]
    for group in groups:
        yield from bits_of(group)


class FourChaser:
    """Looks for a win by one four after another, each of which leaves only one reply."""

    def __init__(self, budget: Budget, *, thorough: bool) -> None:
        """Unless it is `thorough`, it only tries fours that use the stone played before."""
        self._budget = budget
        self._thorough = thorough
        self._failed: dict[int, int] = {}  # position -> the number of fours that was not enough

    def first_move(self, mine: int, theirs: int, fours: int) -> int | None:
        """The start of a win with up to that many fours. Neither side may have a four already."""
        return self._chase(mine, theirs, fours, ALL, 0)

    def _chase(self, mine: int, theirs: int, fours: int, through: int, block: int) -> int | None:
        key = mine << SIZE * STRIDE | theirs
        if self._failed.get(key, 0) >= fours:
            return None
        self._budget.spend()
        replies: dict[int, int] = {}  # a four -> the points on which it threatens five
        for (*_, window), (_, _, with_three, _) in zip(_LINES, _windows(mine, theirs), strict=True):
            for start in bits_of(with_three):
                if block or window << start & through:
                    gaps = window << start & ~mine
                    low = gaps & -gaps
                    for stone, reply in ((low, gaps ^ low), (gaps ^ low, low)):
                        if not block or stone == block:
                            replies[stone] = replies.get(stone, 0) | reply
        for stone, reply in replies.items():
            if reply & (reply - 1):
                return stone.bit_length() - 1
        for stone, reply in replies.items() if fours > 1 else ():
            self._budget.spend()
            now_mine, now_theirs = mine | stone, theirs | reply
            counter = 0  # Their block may make a four of their own.
            for (step, *_), windows in zip(_LINES, _windows(now_theirs, now_mine), strict=True):
                if windows[3]:
                    counter |= _points(windows[3], step) & ~now_theirs
            if counter & (counter - 1):
                continue
            through = ALL if self._thorough else stone
            if self._chase(now_mine, now_theirs, fours - 1, through, counter) is not None:
                return stone.bit_length() - 1
        self._failed[key] = fours
        return None
