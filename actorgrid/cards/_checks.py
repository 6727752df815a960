"""Checks the arguments of the card classes."""

import math
from enum import Enum
from numbers import Real
from typing import Any, TypeVar

from ..advice._mistakes import forgotten_init

T = TypeVar("T")


def inner(value: object, kind: str) -> Any:
    """What one of our classes keeps apart from its subclasses' fields, in `self.__inner`."""
    if (found := getattr(value, f"_{kind}__inner", None)) is not None:
        return found
    cls = value if isinstance(value, type) else type(value)
    if any(base.__name__ == kind for base in cls.__mro__):
        if value is cls:
            raise TypeError(f"A {kind} belongs here, not its class. Write {cls.__name__}(...).")
        raise TypeError(forgotten_init(value))
    raise TypeError(f"A {kind} belongs here, not {value!r}.")


def checked(value: T, kind: type) -> T:
    """`value` itself, if it is of a kind."""
    if not isinstance(value, kind):
        owner = "Hand." * (kind.__name__ in ("SortType", "CardAlignment"))
        example = f", such as {owner}{next(iter(kind))}," if issubclass(kind, Enum) else ""
        raise TypeError(f"A {kind.__name__}{example} belongs here, not {value!r}.")
    return value


def number(value: float, what: str, least: float = -math.inf) -> float:
    """`value` itself, if it is a finite number that is not too small."""
    if not isinstance(value, int | float | Real):
        raise TypeError(f"{what} is a number, not {value!r}.")
    if not math.isfinite(value) or value < least:
        wanted = "finite" if math.isinf(least) else f"{least} or more"
        raise ValueError(f"{what} must be {wanted}, not {value}.")
    return value
