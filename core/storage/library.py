"""Opening a library, and running queries in transactions."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection, NullPool, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from core.errors import LibraryError
from core.storage.backup import back_up
from core.storage.connections import (
    LOCK_WAIT,
    NOT_A_LIBRARY,
    cause_of,
    connect,
    connect_read_only,
    is_busy,
    only_writing_fails,
)
from core.storage.migrations import current_format, migrate
from core.storage.schema import create_schema

P = ParamSpec("P")
T = TypeVar("T")

_APPLICATION_ID = int.from_bytes(b"SnTh")

# SQLite has no queue of writers, so a run of batches would keep the others out. Those who wait ask often, and a
# long write is followed by a pause in which they get their turn.
_ASK_EVERY, _LONG_WRITE, _PAUSE = 0.002, 0.05, 0.01


class Library:
    """One SQLite file, usable from any thread and beside other processes. It is created when missing.

    A query is a function whose first argument is a connection: `library.read(articles.headline, 7)`.
    """

    def __init__(self, path: Path, lock_wait: float = LOCK_WAIT) -> None:
        self.path = path
        self._lock_wait = lock_wait
        self._pause_until = 0.0
        self._engine = create_engine("sqlite://", creator=partial(connect, path, lock_wait), poolclass=QueuePool)
        # Not pooled, so that each read sees the file afresh and finds out when it can be written again.
        self._last_resort = create_engine("sqlite://", creator=partial(connect_read_only, path), poolclass=NullPool)
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def read(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self._explained(), self._reader() as db, db.begin():
            db.exec_driver_sql("BEGIN")
            return query(db, *args, **kwargs)

    def write(self, change: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """When this returns, the change is on the disk."""
        with self._writing() as db:
            return change(db, *args, **kwargs)

    def close(self) -> None:
        self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _reader(self) -> Connection:
        try:
            return self._engine.connect()
        except DBAPIError as error:
            if not only_writing_fails(self.path, error.orig):
                raise
            return self._last_resort.connect()

    @contextmanager
    def _writing(self, *pragmas: str) -> Iterator[Connection]:
        if (pause := self._pause_until - time.monotonic()) > 0:
            time.sleep(pause)
        with self._explained(), self._engine.begin() as db:
            # IMMEDIATE takes the lock at the start; a reader that turns writer would fail at once.
            self._wait_for_lock(db, [*pragmas, "BEGIN IMMEDIATE"])
            began = time.monotonic()
            yield db
        if (ended := time.monotonic()) - began > _LONG_WRITE:
            self._pause_until = ended + _PAUSE

    def _wait_for_lock(self, db: Connection, statements: list[str]) -> None:
        """SQLite's own wait asks only ten times a second, ignores Ctrl-C, and skips a change of journal mode."""
        deadline = time.monotonic() + self._lock_wait
        db.exec_driver_sql("PRAGMA busy_timeout = 0")
        try:
            while statements:
                try:
                    db.exec_driver_sql(statements[0])
                    del statements[0]
                except DBAPIError as error:
                    if not is_busy(error.orig) or time.monotonic() > deadline:
                        raise
                    time.sleep(_ASK_EVERY)
        finally:
            if not db.invalidated:  # as it is by Ctrl-C
                db.exec_driver_sql(f"PRAGMA busy_timeout = {self._lock_wait * 1000:.0f}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise self._error(cause_of(error.orig)) from error

    def _open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._error(f"can't be created: {error.strerror}") from error
        # Nothing is written until the file has proved to be empty or ours.
        if self.read(self._format) == current_format():
            return
        # Rebuilding a table drops it, which would cascade to its rows' children if foreign keys were on.
        with self._writing("PRAGMA journal_mode = WAL", "PRAGMA foreign_keys = OFF") as db:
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
            raise self._error(NOT_A_LIBRARY)
        if found > current_format():
            raise self._error("was saved by a newer version of Since Then; update the app to open it")
        return int(found)

    def _error(self, cause: str) -> LibraryError:
        return LibraryError(f"The library {self.path} {cause}.")
