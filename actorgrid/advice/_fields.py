"""Warns of `actor.x = 5`, which moves an actor in other libraries, and here is a mere field."""

import dis
import inspect
import itertools
from collections.abc import Callable, Iterable, Iterator
from types import CodeType
from typing import Any

from ._mistakes import is_ours, users_frame, warn

_FIXES = {"x": "set_x", "y": "set_y", "location": "set_location", "direction": "set_direction"}
_PLACES = ("int", "float", "tuple", "Location", "Point", "CompassDirection")


class IdleFields:
    """Looks at a few of a grid's actors now and then, since watching every field would be slow."""

    def __init__(self, grid: type, samples: Callable[[], Iterable[Any]]) -> None:
        frame = users_frame()
        self._maker, self._line = frame.f_code, frame.f_lineno
        self._grid, self._samples = grid, samples
        self._unsettled: dict[type, list[str]] = {}

    def check(self) -> None:
        """Warn once for each class whose actor has such a field, and is not where that says."""
        for actor in self._samples():
            cls = type(actor)
            if cls not in self._unsettled:
                is_plain = not hasattr(cls, "__getattr__")
                self._unsettled[cls] = [n for n in _FIXES if is_plain and not hasattr(cls, n)]
            for name in [n for n in self._unsettled[cls] if hasattr(actor, n)]:
                value, ours = (
                    getattr(actor, name),
                    next(b for b in cls.__mro__ if is_ours(b) and hasattr(b, "get_x")),
                )
                is_place = type(value).__name__ in _PLACES and value
                if is_place and value != getattr(ours, f"get_{name}")(actor):
                    self._unsettled[cls].remove(name)
                    self._judge(cls, name)

    def _judge(self, cls: type, name: str) -> None:
        classes = dict.fromkeys([cls, self._grid, *map(type, self._samples())])
        line = None
        for code in itertools.chain(*map(_code_of, classes), _within(self._maker)):
            for before, step in itertools.pairwise(dis.get_instructions(code)):
                if step.argval != name:
                    continue
                if step.opname == "LOAD_ATTR" and before.opname != "COPY":  # With that it is +=.
                    return
                if step.opname == "STORE_ATTR" and step.positions:
                    line = line or (code.co_filename, step.positions.lineno or 0)
        warn(
            f"Setting {name} does nothing to this {cls.__name__}: it is only a field of yours, "
            f"which its class never reads. Call {_FIXES[name]}(...).",
            line or (self._maker.co_filename, self._line),
        )


def _code_of(cls: type) -> Iterator[CodeType]:
    for base in itertools.filterfalse(is_ours, cls.__mro__):
        for member in vars(base).values():
            function = member.fget if isinstance(member, property) else member
            if callable(function) and inspect.isfunction(function := inspect.unwrap(function)):
                yield from _within(function.__code__)


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _within(constant)
