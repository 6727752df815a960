"""Java's arithmetic, and its random numbers."""

import math
import random
from dataclasses import dataclass
from typing import Any, TypeVar

N = TypeVar("N", int, float)

MAX_INT, MIN_INT = 2**31 - 1, -(2**31)
MAX_LONG, MIN_LONG = 2**63 - 1, -(2**63)


def div(a: int, b: int) -> int:
    """a / b for whole numbers, cut towards zero. Python's // rounds down."""
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def rem(a: N, b: N) -> N:
    """a % b with the sign of a. Python's has that of b."""
    if isinstance(a, int) and isinstance(b, int):
        return a - div(a, b) * b
    return math.fmod(a, b) if b else math.nan


def divide(a: float, b: float) -> float:
    """a / b, where a division by zero gives infinity or NaN and no error."""
    return a / b if b else a * math.copysign(math.inf, b)


def round(x: float) -> int:
    """The nearest whole number, with a half going up. Python's goes to the even one."""
    return math.floor(x + 0.5) if math.isfinite(x) else whole(x, 64)


def whole(x: float, bits: int = 32) -> int:
    """(int) x, where NaN is 0 and infinity the greatest number of so many bits."""
    half = 1 << bits - 1
    return 0 if math.isnan(x) else int(max(-half, min(x, half - 1)))


def wrap(number: int, bits: int = 32) -> int:
    """A whole number as it overflows in so many bits."""
    half = 1 << bits - 1
    return (number + half) % (2 * half) - half


def unsigned_shift(number: int, by: int, bits: int = 32) -> int:
    """number >>> by"""
    return wrap(number % (1 << bits) >> by % bits, bits)


@dataclass
class Complex:
    """A complex number that can be changed."""

    value: complex


class Random:
    """With a seed, the numbers of java.util.Random. Without one, those of Python's `random`."""

    def __init__(self, seed: int | None = None) -> None:
        self._state: int | None = None
        self._spare: float | None = None
        if seed is not None:
            self.set_seed(seed)

    def set_seed(self, seed: int) -> None:
        """Start the sequence that belongs to a number."""
        self._state, self._spare = (seed ^ 0x5DEECE66D) % 2**48, None

    def next_int(self, bound: int | None = None, end: int | None = None) -> int:
        """From 0 up to but without `bound`, or from `bound` up to but without `end`; or any int."""
        if bound is not None and end is not None:
            return bound + self._below(end - bound)
        if bound is None:
            return wrap(self._bits(32))
        if bound <= 0:
            raise ValueError("bound must be positive")
        if self._state is None:
            return random.randrange(bound)
        if bound.bit_count() == 1:
            return bound * self._bits(31) >> 31
        while (bits := self._bits(31)) - bits % bound + bound > 2**31:
            pass
        return bits % bound

    def next_long(self) -> int:
        """Any long."""
        return wrap((self.next_int() << 32) + self.next_int(), 64)

    def next_boolean(self) -> bool:
        """True or False."""
        return self.next_int(2) == 1

    def next_double(self) -> float:
        """From 0 up to but without 1."""
        if self._state is None:
            return random.random()
        return ((self._bits(26) << 27) + self._bits(27)) / 2**53

    def next_float(self) -> float:
        """The same, less finely."""
        return self._bits(24) / 2**24

    def next_gaussian(self) -> float:
        """Normally distributed about 0, with a deviation of 1."""
        if (spare := self._spare) is not None:
            self._spare = None
            return spare
        square = 0.0
        while not 0 < square < 1:
            x, y = 2 * self.next_double() - 1, 2 * self.next_double() - 1
            square = x * x + y * y
        factor = math.sqrt(-2 * math.log(square) / square)
        self._spare = y * factor
        return x * factor

    def shuffle(self, items: list[Any]) -> None:
        """Shuffle a list as Collections.shuffle does."""
        for last in range(len(items) - 1, 0, -1):
            other = self.next_int(last + 1)
            items[last], items[other] = items[other], items[last]

    def _below(self, count: int) -> int:
        """Java draws from a range in another way than from 0."""
        if self._state is None or count <= 0:
            return self.next_int(count)
        if count.bit_count() == 1:
            return self._bits(32) % count
        while (bits := self._bits(32) >> 1) - bits % count + count > 2**31:
            pass
        return bits % count

    def _bits(self, count: int) -> int:
        if self._state is None:
            return random.randrange(1 << count)
        self._state = (self._state * 0x5DEECE66D + 11) % 2**48
        return self._state >> 48 - count
