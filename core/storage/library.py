"""Opening a library, and running queries in transactions."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from core.errors import LibraryError
from core.storage.backup import back_up
from core.storage.migrations import current_format, migrate
from core.storage.schema import create_schema

P = ParamSpec("P")
T = TypeVar("T")

_APPLICATION_ID = int.from_bytes(b"SnTh")
_NOT_A_LIBRARY = "is damaged, or is not a Since Then library"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program; try again when that has finished",
    sqlite3.SQLITE_NOTADB: _NOT_A_LIBRARY,
    sqlite3.SQLITE_CORRUPT: "is damaged; restore it from a backup",
    sqlite3.SQLITE_FULL: "can't be written: the disk is full",
    sqlite3.SQLITE_READONLY: "can't be written: it is read-only",
    sqlite3.SQLITE_CANTOPEN: "can't be opened; check that it is a file in a folder you can write to",
}


class Library:
    """One SQLite file, usable from any thread and beside other processes. It is created when missing.

    A query is a function whose first argument is a connection: `library.read(articles.headline, 7)`.
    """

    def __init__(self, path: Path, lock_wait: float = 5.0) -> None:
        self.path = path
        self._lock_wait = lock_wait
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=QueuePool)
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def read(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self._transaction("BEGIN") as db:
            return query(db, *args, **kwargs)

    def write(self, change: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        # IMMEDIATE waits for the lock at the start; a reader that turns writer would fail at once.
        with self._transaction("BEGIN IMMEDIATE") as db:
            return change(db, *args, **kwargs)

    def close(self) -> None:
        self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, self._lock_wait, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as db:
                for statement in opening:
                    db.exec_driver_sql(statement)
                yield db
        except DBAPIError as error:
            primary_code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            raise self._error(_CAUSES.get(primary_code, f"can't be used: {error.orig}")) from error

    def _open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._error(f"can't be created: {error.strerror}") from error
        # Nothing is written until the file has proved to be empty or ours.
        if self.read(self._format) == current_format():
            return
        # Rebuilding a table drops it, which would cascade to its rows' children if foreign keys were on.
        with self._transaction("PRAGMA journal_mode = WAL", "PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE") as db:
            found = self._format(db)  # again, as another process may have got here first
            if 0 < found < current_format():
                back_up(self.path, self.path.with_name(f"{self.path.stem}.format-{found}{self.path.suffix}"))
                migrate(db, found)
            elif not found:
                create_schema(db)
            db.exec_driver_sql(f"PRAGMA application_id = {_APPLICATION_ID}")
            db.exec_driver_sql(f"PRAGMA user_version = {current_format()}")
        self._engine.dispose()

    def _format(self, db: Connection) -> int:
        """The library's format version, or 0 for an empty file."""
        application, found, tables = db.exec_driver_sql(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).one()
        # SQLite takes a file of one byte for an empty database.
        if not (application or found or tables) and self.path.stat().st_size != 1:
            return 0
        if application != _APPLICATION_ID or found < 1:
            raise self._error(_NOT_A_LIBRARY)
        if found > current_format():
            raise self._error("was saved by a newer version of Since Then; update the app to open it")
        return int(found)

    def _error(self, cause: str) -> LibraryError:
        return LibraryError(f"The library {self.path} {cause}.")
