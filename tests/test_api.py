"""Every member that real Java programs use is there, and every public function is run by a test."""

import csv
import functools
import inspect
import re
import runpy
from pathlib import Path

import pytest
from measured import PUBLIC, Meter, has_code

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


@functools.cache
def words_in_tests():
    files = [*TESTS.glob("*/**/test_*.py"), *TESTS.glob("recorded/*.json")]
    return {word for file in files for word in re.findall(r"\w+", file.read_text(encoding="utf-8"))}


@pytest.mark.parametrize(("cls", "member"), USED)
def test_a_member_of_tier_one_or_two(cls, member):
    first, *rest = cls.split(".")
    owner = functools.reduce(getattr, rest, PUBLIC[first])
    assert hasattr(owner, member) or member in owner.__annotations__
    found = getattr(owner, member, None)
    if not (member.startswith("__") or (inspect.isfunction(found) and has_code(found))):
        assert member in words_in_tests()  # A constant or a hook has no code to measure.


def test_every_public_function_has_run(meter):
    assert len(meter.watched) > 500
    assert not meter.never_run(), f"No test runs {', '.join(meter.never_run())}."


def test_the_meter_counts_calls_and_not_mentions(tmp_path):
    source = """
class Thing:
    def called(self): return super().__str__()
    def mentioned(self): return 1
    def hook(self): "To be overridden."
    @property
    def unread(self): return 2
    @staticmethod
    def static(): return 3
"""
    (tmp_path / "thing.py").write_text(source)
    thing = runpy.run_path(str(tmp_path / "thing.py"))["Thing"]
    measuring = Meter([thing])
    assert thing().called() and thing.mentioned and thing.static() == 3
    assert measuring.never_run() == ["Thing.mentioned", "Thing.unread"]


@pytest.mark.parametrize("name", PUBLIC)
def test_public_members_have_docstrings(name):
    members = vars(PUBLIC[name]).items() if inspect.isclass(PUBLIC[name]) else ()
    functions = [value for key, value in members if inspect.isfunction(value) and key[0] != "_"]
    assert [thing for thing in (PUBLIC[name], *functions) if not inspect.getdoc(thing)] == []
