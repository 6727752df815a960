"""Finds sequences among cards that are grouped by rank."""

import itertools
import math
from typing import TypeVar

T = TypeVar("T")
_MAX_SEQUENCES = 100_000


def sequences(ranks: list[list[T]], length: int) -> list[list[T]]:
    """Each way to take one card of every rank in a whole run of exactly a length from 3."""
    runs = [list(run) for present, run in itertools.groupby(ranks, bool) if present]
    runs = [run for run in runs if len(run) == length >= 3]
    if sum(math.prod(map(len, run)) for run in runs) > _MAX_SEQUENCES:
        raise ValueError(f"There are over {_MAX_SEQUENCES:,} such sequences. Name a suit.")
    return [list(choice) for run in runs for choice in itertools.product(*run)]
