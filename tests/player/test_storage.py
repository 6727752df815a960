import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import stage

from actorgrid import Location, Storage
from actorgrid.testing import play

SAMPLE = Path(__file__).with_name("my-game-ba27fa6fda619e54.sqlite")
SCORES = Storage("my-game")
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


def files(home):
    return sorted((home / ".actorgrid").iterdir())


def python(code):
    head = "from actorgrid import Storage; scores = Storage('my-game')\n"
    return subprocess.Popen([sys.executable, "-c", head + code], stdout=subprocess.PIPE)


def test_it_is_a_dict_that_outlives_the_program():
    with python("scores['best'] = 7; scores.update(names=('Zoë', '李'), gone=1)") as process:
        assert process.wait() == 0
    del SCORES["gone"]
    SCORES["best"] += 1
    assert list(SCORES.items()) == [("best", 8), ("names", ["Zoë", "李"])]
    assert (len(SCORES), SCORES.get("none", 0), 1 in SCORES) == (2, 0, False)
    with pytest.raises(KeyError):
        del SCORES["gone"]
    SCORES.clear()
    assert (dict(SCORES), repr(SCORES)) == ({}, "Storage('my-game')")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text(st.characters()), JSON)
def test_what_is_stored_comes_back(key, value):
    with play(stage):
        SCORES[key] = value
        assert dict(SCORES) == {key: value}


@pytest.mark.parametrize(
    "value",
    [Location(1, 2), {1, 2}, b"x", float("nan"), [{"a": {1: 2}}], "x" * 16_000_001],
    ids=lambda value: type(value).__name__,
)
def test_what_would_not_come_back_is_refused_and_changes_nothing(value):
    SCORES["a"] = 1
    with pytest.raises((TypeError, ValueError), match=r"(?i)store"):
        SCORES.update(a=2, b=value)
    assert dict(SCORES) == {"a": 1}


def test_a_name_is_never_a_path(tmp_path):
    names = ["../up", "/abs", "a/b", "a\\b", "a-b", "A-B", "CON", ".", "游戏", "x" * 999, "n\0l"]
    for name in names:
        Storage(name)["name"] = name
    assert [Storage(name)["name"] for name in names] == names
    assert len(files(tmp_path)) == len(names) == len(list(tmp_path.rglob("*.sqlite")))


@pytest.mark.parametrize("name", ["", "  ", None, Path("scores")])
def test_a_name_is_a_text(name):
    with pytest.raises((TypeError, ValueError), match="my-game"):
        Storage(name)


def test_reading_makes_no_file(tmp_path):
    assert (SCORES.get("best"), len(SCORES), list(tmp_path.iterdir())) == (None, 0, [])


def test_a_test_starts_empty_unless_it_gives_a_folder(tmp_path):
    SCORES["best"] = 1
    for home, found in ((None, None), (None, None), (tmp_path / "a", None), (tmp_path / "a", 2)):
        with play(stage, home=home):
            assert SCORES.get("best") == found
            SCORES["best"] = 2
    assert SCORES["best"] == 1


def test_two_copies_lose_nothing():
    code = "for _ in range(40): scores.change('games', lambda n: n + 1, 0)"
    with python(code) as first, python(code) as second:
        assert (first.wait(), second.wait(), SCORES["games"]) == (0, 0, 80)


def test_a_change_starts_again_if_another_came_between():
    def appended(names):
        SCORES.setdefault("names", ["ben"])
        return [*names, "anna"]

    assert SCORES.change("names", appended, []) == SCORES["names"] == ["ben", "anna"]


def test_a_kill_leaves_a_whole_update():
    code = "for n in range(10**6): scores.update(a=[n] * 50_000, b=n); print(n, flush=True)"
    for _ in range(2):
        with python(code) as process:
            confirmed = [int(process.stdout.readline()) for _ in range(3)][-1]
            process.kill()
        assert SCORES["a"] == [SCORES["b"]] * 50_000 and SCORES["b"] >= confirmed


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"no database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + bytes(len(data) - 4096),
        lambda data: data.replace(b"[1, 2]", b"[1, 2{"),
        lambda data: data.replace(b"[1, 2]", b"[1, \xff]"),
        lambda data: data.replace(b"entries", b"entrees"),
    ],
)
def test_a_damaged_file_is_set_aside(tmp_path, damage):
    SCORES["a"] = [1, 2]
    [file] = files(tmp_path)
    file.write_bytes(damaged := damage(file.read_bytes()))
    with play(stage, home=tmp_path):
        with pytest.warns(UserWarning, match="damaged.*kept as"):
            assert SCORES.get("a") is None
        SCORES["b"] = 3
    assert dict(SCORES) == {"b": 3}
    assert [other.read_bytes() for other in files(tmp_path) if other != file] == [damaged]


def test_a_later_version_is_left_alone(tmp_path):
    SCORES["a"] = 1
    [file] = files(tmp_path)
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 2")
    before = file.read_bytes()
    with pytest.warns(UserWarning, match="update actorgrid"):
        SCORES["b"] = 2
    assert (dict(SCORES), file.read_bytes()) == ({"b": 2}, before)


def test_with_no_place_to_write_the_game_goes_on(tmp_path):
    (tmp_path / ".actorgrid").write_text("a file")
    with pytest.warns(UserWarning, match="only until the program ends"):
        SCORES["a"] = 1
    SCORES["b"] = 2
    assert dict(SCORES) == {"a": 1, "b": 2}


@pytest.mark.parametrize("pragma", ["query_only = 1", "max_page_count = 1"])
def test_a_read_only_or_full_disk_keeps_what_was_stored(monkeypatch, pragma):
    def connect(path, real=sqlite3.connect, **options):
        db = real(path, **options)
        if path != ":memory:":
            db.execute(f"PRAGMA {pragma}")
        return db

    SCORES["a"] = 1
    monkeypatch.setattr(sqlite3, "connect", connect)
    with pytest.warns(UserWarning, match="only until the program ends"):
        SCORES["b"] = "b" * 9999
    assert list(SCORES) == ["a", "b"]


def test_version_1_opens(tmp_path):
    (tmp_path / ".actorgrid").mkdir()
    shutil.copy(SAMPLE, tmp_path / ".actorgrid")
    assert dict(SCORES) == {"best": 120, "Zoë 李": {"levels": [1, 2.5, None], "won": True}}


def test_slips_get_their_fix():
    with play(stage):
        with pytest.raises(TypeError, match=r"store \[x, y\]"):
            SCORES["at"] = [{"hero": Location(1, 2)}]
        with pytest.raises(TypeError, match=r"storage\['best'\] = 5"):
            SCORES.change("best", 5)
        with pytest.raises(TypeError, match=r"change\('best', function, 0\)"):
            SCORES.change("best", lambda best: max(best, 1))
        assert not SCORES
