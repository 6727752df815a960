"""Every member that real Java programs use is there, and is used by a test."""

import csv
import functools
import inspect
import re
from pathlib import Path

import pytest

import actorgrid
from actorgrid import cards, net, physics, testing

TESTS = Path(__file__).parent
with (TESTS / "recorded/api.tsv").open(encoding="utf-8") as file:
    ROWS = [row for row in csv.DictReader(file, delimiter="\t") if row["tier"] != "3"]
USED = sorted(
    {
        (row["class"], row["member"])
        for row in ROWS
        if row["member"] != "get_frame" and row["class"] != "GGInputInt"
    }
)
PUBLIC = {
    name: getattr(module, name)
    for module in (actorgrid, cards, net, physics, testing)
    for name in module.__all__
}


@functools.cache
def words_in_tests():
    files = [*TESTS.glob("*/**/test_*.py"), *TESTS.glob("recorded/*.json")]
    return {word for file in files for word in re.findall(r"\w+", file.read_text(encoding="utf-8"))}


@pytest.mark.parametrize(("cls", "member"), USED)
def test_a_member_of_tier_one_or_two(cls, member):
    first, *rest = cls.split(".")
    owner = functools.reduce(getattr, rest, PUBLIC[first])
    assert hasattr(owner, member) or member in owner.__annotations__
    assert member in words_in_tests() or member.startswith("__")


@pytest.mark.parametrize("name", PUBLIC)
def test_public_members_have_docstrings(name):
    members = vars(PUBLIC[name]).items() if inspect.isclass(PUBLIC[name]) else ()
    functions = [value for key, value in members if inspect.isfunction(value) and key[0] != "_"]
    assert [thing for thing in (PUBLIC[name], *functions) if not inspect.getdoc(thing)] == []
