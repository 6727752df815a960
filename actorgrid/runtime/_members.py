"""What has become of each member of the Java libraries, as `members.tsv` records it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple


class Member(NamedTuple):
    """One overload, field or, in the first row of each class, the class itself."""

    owner: str
    """The simple Java name of the class; a nested one is dotted."""
    java: str
    """The declaration. A parameter has its name only where `python` uses that."""
    status: str
    """One of built, rewritten and refused."""
    python: str
    """If built, our name for it. If refused, advice. If rewritten, code in `self` and the
    parameters; a field that can be assigned has `getter ; setter`, the setter in `value`."""


@cache
def members() -> tuple[Member, ...]:
    """All rows, read at first need."""
    lines = Path(__file__).with_name("members.tsv").read_text(encoding="utf-8").splitlines()
    return tuple(Member(*line.split("\t")) for line in lines[1:])
