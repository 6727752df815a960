"""A server's tables in SQLite.

Unlike a `Storage`, it keeps its file open and writes ahead, so that a move costs no wait for the
disk and is still safe against a kill.
"""

import json
import logging
import math
import os
import secrets
import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ...player._database import is_damage, path_of, set_aside
from ...runtime._scheduler import current
from ...runtime._waiting import now

log = logging.getLogger("actorgrid.net")

_VERSION = 1
_RETRY_MS = 5000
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


class _ForeignError(Exception):
    """The file is not this server's to use."""


class Store:
    """No fault of the file stops a game: there is one warning, and later writes catch up."""

    def __init__(self, name: str, *, only_looks: bool = False) -> None:
        self.server_id = secrets.token_hex(8)
        self.records: dict[int, Record] = {}
        """What the file had at the start."""
        self.is_lasting = False
        """Whether the next server will find our id."""
        self._has_warned = only_looks
        self._db: sqlite3.Connection | None = None
        self._retry_at = math.inf
        self._written: dict[int, tuple[object, int]] = {}
        """For each table in the file: its list of moves, and how many of them are there."""
        self._owed: dict[int, Record | None] = {}
        self._held = ExitStack()
        current().on_close.append(self.close)
        self._path = Path(".actorgrid")
        try:
            self._path = path_of(name)
            if not only_looks or self._path.exists():
                self._start()
        except (sqlite3.Error, OSError, _ForeignError) as error:
            self._let_go()
            self._warn(error)

    def write(self, number: int, record: Record | None, *, only_moves: bool = False) -> None:
        """Bring a table up to date, or with None forget it."""
        self._owed[number] = record
        if not self._db and now() >= self._retry_at:
            self._retry_at = now() + _RETRY_MS
            try:
                self._lock()
                self._open()
            except (sqlite3.Error, OSError, _ForeignError):
                self._let_go()
        self._catch_up(only_moves=only_moves and len(self._owed) == 1)

    def _catch_up(self, *, only_moves: bool = False) -> None:
        try:
            while self._db and self._owed:
                number = next(reversed(self._owed))
                self._write(self._db, number, self._owed[number], only_moves)
                del self._owed[number]
        except sqlite3.Error as error:
            self._warn(error)

    def _write(
        self, db: sqlite3.Connection, number: int, record: Record | None, only_moves: bool
    ) -> None:
        moves, count = self._written.pop(number, (None, 0))
        with db:
            db.execute("BEGIN IMMEDIATE")
            if not record or record.moves is not moves:
                db.execute("DELETE FROM moves WHERE number = ?", (number,))
                count, only_moves = 0, False
            if not record:
                db.execute("DELETE FROM tables WHERE number = ?", (number,))
                db.execute("DELETE FROM courses WHERE number = ?", (number,))
                return
            db.execute("REPLACE INTO courses VALUES (?, ?)", (number, json.dumps(record.course)))
            if not only_moves:
                db.execute("REPLACE INTO tables VALUES (?, ?)", (number, json.dumps(record.state)))
            new = enumerate(map(json.dumps, record.moves[count:]), count)
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(number, *m) for m in new])
        self._written[number] = record.moves, len(record.moves)

    def close(self, *, forget: bool = False) -> None:
        """Let go of the file, and if told so remove it."""
        was_open, self._retry_at = self._db is not None, math.inf
        self._catch_up()
        self._shut()
        with suppress(OSError):
            if was_open and forget:
                self._path.unlink()
        self._held.close()
        with suppress(OSError):
            if was_open and forget:
                self._path.with_suffix(".lock").unlink()

    def _start(self) -> None:
        try:
            self._lock()
            try:
                self._read(self._open())
            except (sqlite3.DatabaseError, ValueError) as error:
                if not is_damage(error):
                    raise
                self._shut()
                aside = set_aside(self._path)
                log.warning("The saved tables are damaged (%s). They are kept as %s.", error, aside)
                self._open()
        except (sqlite3.Error, OSError):
            self._let_go()
            with suppress(sqlite3.Error, OSError, ValueError):
                if self._path.exists() and self._path.stat().st_size:
                    self._read_without_writing()
                self._retry_at = now() + _RETRY_MS  # Only over what we know, or over nothing.
            raise

    def _read_without_writing(self) -> None:
        """SQLite's usual way to the latest moves is an index in a file, which it cannot make now.

        A reader that takes no locks and says that it is alone keeps that index in memory.
        """
        lockless = "win32-none" if sys.platform == "win32" else "unix-none"
        has_log = Path(f"{self._path}-wal").exists()
        how = f"mode=ro&vfs={lockless}" if has_log else "immutable=1"
        with closing(sqlite3.connect(f"{self._path.absolute().as_uri()}?{how}", uri=True)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            if _version_of(db):
                self._read(db)

    def _lock(self) -> None:
        """The system ends the lock with the process. The tables' own file stays readable."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(self._path.with_suffix(".lock"), timeout=0)
        self._held.enter_context(closing(lock))
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise _ForeignError("another server is using it") from None

    def _open(self) -> sqlite3.Connection:
        # It has the seeds, which tell every hand. SQLite would open a read-only file silently.
        os.close(os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600))
        db = self._db = sqlite3.connect(self._path, timeout=0.05, isolation_level=None)
        version = _version_of(db)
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
            self.is_lasting = True
        return db

    def _read(self, db: sqlite3.Connection) -> None:
        [(server_id,)] = db.execute("SELECT id FROM server")
        records = {
            number: Record(json.loads(state), json.loads(course), [])
            for number, state, course in db.execute("SELECT * FROM tables NATURAL JOIN courses")
        }
        for number, move in db.execute("SELECT number, move FROM moves ORDER BY number, count"):
            if number in records:
                records[number].moves.append(json.loads(move))
        self.server_id, self.records, self.is_lasting = server_id, records, True

    def _let_go(self) -> None:
        self._shut()
        self._held.close()

    def _shut(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _warn(self, error: Exception) -> None:
        if not self._has_warned:
            self._has_warned = True
            log.warning(
                "The tables cannot be saved in %s (%s). Play goes on, but a restart would lose it.",
                self._path,
                error,
            )


def running_games(name: str) -> list[int]:
    """How many play in each unfinished game of a store that no server has."""
    games = []
    with closing(Store(name, only_looks=True)) as store:
        for record in store.records.values():
            match record.state:
                case {"phase": "playing", "game": {"players": int(players)}}:
                    games.append(players)
    return games


def _version_of(db: sqlite3.Connection) -> int:
    """0 for a new file. Raises if it is damaged, or a later release's."""
    if (verdict := db.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > _VERSION:
        raise _ForeignError(f"it has version {version}; update actorgrid to read it")
    return int(version)
