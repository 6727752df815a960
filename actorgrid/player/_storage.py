"""Scores, settings and saved games."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, MutableMapping
from typing import TYPE_CHECKING, Any, TypeVar

from ..runtime._scheduler import current

if TYPE_CHECKING:
    from sqlite3 import Connection

    from ._database import Database

T = TypeVar("T")

_VERSION = 1
_SCHEMA = "CREATE TABLE entries (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)"
_PUT = "INSERT INTO entries VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"
_MOST_CHARACTERS = 16_000_000
_KINDS = "Store numbers, texts, True, False, None, and lists and dicts of those."
_NO_DEFAULT = "{0!r} is not stored yet, so the function got None. Write change({0!r}, function, 0)."
_ABSENT = object()


class _Databases(dict[str, "Database"]):
    """A run's files, by the names of their storages."""


class Storage(MutableMapping[str, Any]):
    """A dict of JSON values that outlives the program. Each assignment is on disk at once.

    What you read is a copy: after changing a list or dict, assign it again.
    """

    def __init__(self, name: str) -> None:
        if not isinstance(name, str):
            raise TypeError(f'A storage is named by a text, such as "my-game", not {name!r}.')
        if not name.strip():
            raise ValueError('A storage needs a name, such as "my-game".')
        self.__name = name

    def __repr__(self) -> str:
        return f"Storage({self.__name!r})"

    def __getitem__(self, key: str) -> Any:
        value = self.__run(lambda db: _read(db, key, _ABSENT))
        if value is _ABSENT:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: Any) -> None:
        Storage.update(self, {key: value})

    def __delitem__(self, key: str) -> None:
        query, row = "DELETE FROM entries WHERE key = ?", (_key(key),)
        if not self.__run(lambda db: db.execute(query, row).rowcount, writes=True):
            raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        query = "SELECT key FROM entries ORDER BY rowid"
        return iter(self.__run(lambda db: [json.loads(key) for (key,) in db.execute(query)]))

    def __len__(self) -> int:
        return self.__run(lambda db: int(db.execute("SELECT count(*) FROM entries").fetchone()[0]))

    def update(self, *values: Any, **more: Any) -> None:
        """Store several values, as a dict would: all of them, or after a crash none."""
        rows = [(_key(key), _text(value)) for key, value in dict(*values, **more).items()]
        self.__run(lambda db: db.executemany(_PUT, rows), writes=True)

    def change(self, key: str, function: Callable[[Any], Any], default: Any = None) -> Any:
        """Store and give `function(old value)`. No other copy of the game gets in between."""
        if not callable(function):
            raise TypeError(
                f"change takes a function of the old value, such as lambda old: old + 1. "
                f"To store a value, write storage[{key!r}] = {function!r}."
            )

        def attempt(db: Connection) -> bool:
            return _read(db, key, _ABSENT) == old and bool(db.execute(_PUT, row))

        while True:  # The function runs with no lock held, so it may wait or use the storage.
            old = self.__run(lambda db: _read(db, key, _ABSENT))
            try:
                new = function(default if old is _ABSENT else json.loads(json.dumps(old)))
            except (TypeError, AttributeError) as error:
                if old is _ABSENT and default is None:
                    error.add_note(_NO_DEFAULT.format(key))
                raise
            row = _key(key), _text(new)
            if self.__run(attempt, writes=True):
                return new

    def clear(self) -> None:
        """Forget everything."""
        self.__run(lambda db: db.execute("DELETE FROM entries"), writes=True)

    def __run(self, action: Callable[[Connection], T], writes: bool = False) -> T:
        # Found anew each time, since a storage made on import must not lead a test to real files.
        databases = current().local(_Databases)
        if self.__name not in databases:
            from ._database import Database  # Most programs never need SQLite.

            databases[self.__name] = Database(self.__name, _VERSION, _SCHEMA)
        return databases[self.__name].run(action, writes=writes)


def _read(db: Connection, key: object, default: object) -> Any:
    query = "SELECT value FROM entries WHERE key = ?"
    row = db.execute(query, (_key(key),)).fetchone() if isinstance(key, str) else None
    return json.loads(row[0]) if row else default


def _key(key: object) -> str:
    if not isinstance(key, str):
        raise TypeError(f"A stored key is a text, not {key!r}. Write str(key).")
    return json.dumps(key)


def _text(value: object) -> str:
    try:
        text = json.dumps(value, allow_nan=False)
    except (TypeError, ValueError) as error:
        fix = " For a place, store [x, y]." * bool(re.search("type (Location|Point) ", str(error)))
        raise type(error)(f"This cannot be stored: {error}. {_KINDS}{fix}") from None
    if len(text) > _MOST_CHARACTERS:
        raise ValueError(f"A stored value has at most {_MOST_CHARACTERS:,} characters as JSON.")
    _check_keys(value)
    return text


def _check_keys(value: object) -> None:
    """JSON would turn the key 1 into "1", under which the game would not find it."""
    if isinstance(value, dict):
        for key in value:
            _key(key)
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            _check_keys(item)
