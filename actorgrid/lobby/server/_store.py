"""A server's tables in SQLite.

Unlike a `Storage`, it keeps its file open and writes ahead, so that a move costs no wait for the
disk and is still safe against a kill.
"""

import json
import logging
import secrets
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ...player._database import is_damage, path_of, set_aside
from ...runtime._scheduler import current

log = logging.getLogger("actorgrid.net")

_VERSION = 1
_SCHEMA = (
    "CREATE TABLE server (id TEXT NOT NULL)",
    "CREATE TABLE tables (number INTEGER PRIMARY KEY, state TEXT NOT NULL)",
    # Apart from the state, with its logs, so that a move writes few pages.
    "CREATE TABLE courses (number INTEGER PRIMARY KEY, course TEXT NOT NULL)",
    "CREATE TABLE moves (number INTEGER, count INTEGER, move TEXT NOT NULL, "
    "PRIMARY KEY (number, count)) WITHOUT ROWID",
)


class Record(NamedTuple):
    """One table."""

    state: dict[str, Any]
    """What seldom changes: the seats, the phase and the seed."""
    course: dict[str, Any]
    """What changes with each move: the fingerprint and the clocks."""
    moves: list[Any]


class Store:
    """No fault of the file stops a game: there is one warning, and each write tries again."""

    def __init__(self, name: str, *, only_looks: bool = False) -> None:
        self.server_id = secrets.token_hex(8)
        self.records: dict[int, Record] = {}
        """What the file had at the start."""
        self._name, self._has_warned = name, only_looks
        self._db: sqlite3.Connection | None = None
        self._written: dict[int, tuple[object, int]] = {}
        """For each table in the file: its list of moves, and how many of them are there."""
        self._held = ExitStack()
        current().on_close.append(self.close)
        try:
            self._path = path_of(name)
            if only_looks and not self._path.exists():
                return
            self._lock()
            try:
                self._open()
            except (sqlite3.DatabaseError, ValueError) as error:
                if not is_damage(error):
                    raise
                self._shut()
                aside = set_aside(self._path)
                log.warning("The saved tables are damaged (%s). They are kept as %s.", error, aside)
                self._open()
        except (sqlite3.Error, OSError) as error:
            self._shut()
            self._held.close()
            self._warn(error)

    def is_open(self) -> bool:
        """False if the file could not be used at all."""
        return self._db is not None

    def write(self, number: int, record: Record | None, *, only_moves: bool = False) -> None:
        """Bring a table up to date, or with None forget it."""
        if not (db := self._db):
            return
        moves, count = self._written.pop(number, (None, 0))
        try:
            with db:
                db.execute("BEGIN IMMEDIATE")
                if not record or record.moves is not moves:
                    db.execute("DELETE FROM moves WHERE number = ?", (number,))
                    count, only_moves = 0, False
                if not record:
                    db.execute("DELETE FROM tables WHERE number = ?", (number,))
                    db.execute("DELETE FROM courses WHERE number = ?", (number,))
                    return
                db.execute(
                    "REPLACE INTO courses VALUES (?, ?)", (number, json.dumps(record.course))
                )
                if not only_moves:
                    db.execute(
                        "REPLACE INTO tables VALUES (?, ?)", (number, json.dumps(record.state))
                    )
                new = enumerate(map(json.dumps, record.moves[count:]), count)
                db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(number, *m) for m in new])
            self._written[number] = record.moves, len(record.moves)
        except sqlite3.Error as error:
            self._warn(error)

    def close(self, *, forget: bool = False) -> None:
        """Let go of the file, and if told so remove it."""
        was_open = self.is_open()
        self._shut()
        with suppress(OSError):
            if was_open and forget:
                self._path.unlink()
        self._held.close()
        with suppress(OSError):
            if was_open and forget:
                self._path.with_suffix(".lock").unlink()

    def _lock(self) -> None:
        """The system ends the lock with the process. The tables' own file stays readable."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(self._path.with_suffix(".lock"), 0)
        self._held.enter_context(closing(lock))
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise OSError("another server is using it") from None

    def _open(self) -> None:
        self._path.touch(0o600)  # It has the seeds, which tell every hand.
        db = self._db = sqlite3.connect(self._path, 0.05, isolation_level=None)
        if (verdict := db.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > _VERSION:
            raise OSError(f"it has version {version}; update actorgrid to read it")
        # Only a checkpoint waits for the disk, so they are made small and rare.
        db.execute("PRAGMA page_size = 1024")
        db.execute("PRAGMA wal_autocheckpoint = 4000")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        if not version:
            with db:
                db.execute("BEGIN IMMEDIATE")
                for statement in (*_SCHEMA, f"PRAGMA user_version = {_VERSION}"):
                    db.execute(statement)
                db.execute("INSERT INTO server VALUES (?)", (self.server_id,))
        [(server_id,)] = db.execute("SELECT id FROM server")
        records = {
            number: Record(json.loads(state), json.loads(course), [])
            for number, state, course in db.execute("SELECT * FROM tables NATURAL JOIN courses")
        }
        for number, move in db.execute("SELECT number, move FROM moves ORDER BY number, count"):
            if number in records:
                records[number].moves.append(json.loads(move))
        self.server_id, self.records = server_id, records

    def _shut(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _warn(self, error: Exception) -> None:
        if not self._has_warned:
            self._has_warned = True
            place = getattr(self, "_path", Path(".actorgrid"))
            log.warning(
                "The tables cannot be saved in %s (%s). Play goes on, but a restart would lose it.",
                place,
                error,
            )
