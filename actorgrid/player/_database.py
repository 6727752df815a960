"""An SQLite file that is never the reason why a game stops, and is never overwritten."""

import hashlib
import json
import re
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ..advice._mistakes import warn
from ..runtime._scheduler import current

T = TypeVar("T")

_PATIENCE_S = 20
"""How long another copy of the game may keep the file locked."""
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class _NewerError(Exception):
    """A later release has written the file."""


def file_name(name: str) -> str:
    """Readable, and different for different names even where letter case does not count."""
    words = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "game"
    digest = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()
    return f"{words}-{digest[:16]}.sqlite"


def path_of(name: str) -> Path:
    """Where a name's file is. Raises OSError if the user has no home."""
    try:
        return current().host.home() / ".actorgrid" / file_name(name)
    except RuntimeError as error:
        raise OSError(error) from error


def is_damage(error: Exception) -> bool:
    """Whether an error is the fault of a file's content, and not of the disk or a lock."""
    return getattr(error, "sqlite_errorname", _DAMAGE[0]) in _DAMAGE


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with what belongs to it, and give the new name."""
    aside = path.with_name(f"{path.name}.damaged-{secrets.token_hex(4)}")
    for ending in ("-journal", "-wal", "-shm", ""):
        with suppress(FileNotFoundError):  # Another copy of the game may have been quicker.
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


class Database:
    """Opens its file for each transaction, so that it holds nothing that must be closed."""

    def __init__(self, name: str, version: int, schema: str) -> None:
        self._name, self._version, self._schema = name, version, schema
        self._memory: sqlite3.Connection | None = None
        self._checked = False

    def run(self, action: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        """Do all of an action or none of it."""
        if self._memory:
            with self._memory:
                return action(self._memory)
        try:
            try:
                return self._run_on_disk(action, writes)
            except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
                if not is_damage(error):
                    raise
                self._set_aside(error)
                return self._run_on_disk(action, writes)
        except (sqlite3.Error, OSError, _NewerError) as error:
            self._go_on_in_memory(error)
            return self.run(action)

    def _run_on_disk(self, action: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        path = path_of(self._name)
        if not writes and not path.exists():
            with closing(self._empty()) as nothing:
                return action(nothing)
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=_PATIENCE_S)) as db, db:
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            if not self._checked and (verdict := _one(db, "PRAGMA quick_check")) != "ok":
                raise sqlite3.DatabaseError(verdict)
            self._checked = True
            version = int(_one(db, "PRAGMA user_version"))
            if version > self._version:
                raise _NewerError(f"it has version {version}; update actorgrid to read it")
            if not version and not writes:
                with closing(self._empty()) as nothing:
                    return action(nothing)
            if not version:
                db.execute(self._schema)
                db.execute(f"PRAGMA user_version = {self._version}")
            return action(db)

    def _empty(self) -> sqlite3.Connection:
        db = sqlite3.connect(":memory:")
        db.execute(self._schema)
        return db

    def _set_aside(self, error: Exception) -> None:
        aside = set_aside(path_of(self._name))
        warn(f"What {self._name!r} had stored is damaged ({error}). It is kept as {aside}.")

    def _go_on_in_memory(self, error: Exception) -> None:
        self._memory = self._empty()
        if not isinstance(error, _NewerError):
            with suppress(sqlite3.Error, OSError):  # What can still be read is taken along.
                self._run_on_disk(self._copy, writes=False)
        warn(
            f"{self._name!r} cannot use its file in the folder .actorgrid of your home ({error}). "
            "What it stores now lasts only until the program ends."
        )

    def _copy(self, db: sqlite3.Connection) -> None:
        assert self._memory
        db.backup(self._memory)


def _one(db: sqlite3.Connection, query: str) -> str:
    return str(db.execute(query).fetchone()[0])
