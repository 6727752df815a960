"""Checks the arguments of the card classes."""

from enum import Enum
from typing import TypeVar

from ..advice._mistakes import forgotten_init

T = TypeVar("T")


def checked(value: T, kind: type) -> T:
    """`value` itself, if it is of a kind and has been set up."""
    if type(value) is kind:
        return value
    if isinstance(value, type) and issubclass(value, kind) and not issubclass(kind, Enum):
        name = value.__name__
        raise TypeError(f"A {kind.__name__} belongs here, not its class. Write {name}(...).")
    if not isinstance(value, kind):
        owner = "Hand." * (kind.__name__ in ("SortType", "CardAlignment"))
        example = f", such as {owner}{next(iter(kind))}," if issubclass(kind, Enum) else ""
        raise TypeError(f"A {kind.__name__}{example} belongs here, not {value!r}.")
    ours = f"_{kind.__name__}__"
    if not (isinstance(value, Enum) or any(field.startswith(ours) for field in vars(value))):
        raise TypeError(forgotten_init(value))
    return value
