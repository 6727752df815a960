"""What has become of each member of the Java libraries, as `members.tsv` records it."""

import re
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

    @property
    def is_class(self) -> bool:
        """Whether the row is about the class itself."""
        return self.java.startswith(("class ", "interface ", "enum "))

    @property
    def name(self) -> str:
        """The Java name. That of a class or a constructor is the class's, without an outer one."""
        declared = self.owner if self.is_class else re.split(r"\(| = ", self.java)[0]
        return re.split(r"[ .]", declared)[-1]


@cache
def members() -> tuple[Member, ...]:
    """All rows, read at first need."""
    lines = Path(__file__).with_name("members.tsv").read_text(encoding="utf-8").splitlines()
    return tuple(Member(*line.split("\t")) for line in lines[1:])
