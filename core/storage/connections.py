"""Connections to the library's file, also when it can't be written, and what SQLite's failures mean."""

import os
import sqlite3
from pathlib import Path

LOCK_WAIT = 15.0
NOT_A_LIBRARY = "is damaged, or is not a Since Then library"
_FULL = "can't be written: the disk is full"
_READ_ONLY = "can't be written: it or its folder is read-only"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program; try again when that has finished",
    sqlite3.SQLITE_NOTADB: NOT_A_LIBRARY,
    sqlite3.SQLITE_CORRUPT: "is damaged; restore it from a backup",
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: _FULL,
    sqlite3.SQLITE_IOERR: "can't be used: its disk has no room, is failing or was disconnected",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "can't be opened; check that it is a file in a folder you can write to",
}
_NO_WRITING = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Works on a full disk and in a read-only folder too."""
    try:
        return connect(path, LOCK_WAIT)
    except sqlite3.Error as error:
        if not only_writing_fails(path, error):
            raise
        return connect_read_only(path)


def connect(path: Path, lock_wait: float) -> sqlite3.Connection:
    # SQLite would open it, but leave read-only files beside it that block writing even once it is writable again.
    if _may(os.R_OK, path) and not _may(os.W_OK, path):
        refusal = sqlite3.OperationalError("the file is read-only")
        refusal.sqlite_errorcode = sqlite3.SQLITE_READONLY
        raise refusal
    connection = sqlite3.connect(path, lock_wait, isolation_level=None, check_same_thread=False)
    try:
        # Some builds default to NORMAL, with which a power cut undoes commits; macOS also needs fullfsync.
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
        connection.execute("PRAGMA schema_version").fetchall()  # fails now if the log's files can't be made
    except BaseException:
        connection.close()
        raise
    return connection


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Makes no file. `immutable` would overlook the commits that are still in the log."""
    log = Path(f"{path.resolve()}-wal")
    how = "readonly_shm" if log.exists() and log.stat().st_size else "immutable"
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&{how}=1", isolation_level=None, uri=True)


def only_writing_fails(path: Path, error: BaseException | None) -> bool:
    return _code(error) & 0xFF in _NO_WRITING and _may(os.R_OK, path) and path.is_file()


def is_busy(error: BaseException | None) -> bool:
    return _code(error) & 0xFF == sqlite3.SQLITE_BUSY


def cause_of(error: BaseException | None) -> str:
    """To follow "The library …"."""
    return _CAUSES.get(_code(error)) or _CAUSES.get(_code(error) & 0xFF, f"can't be used: {error}")


def _may(access: int, path: Path) -> bool:
    return os.access(path, access, effective_ids=os.access in os.supports_effective_ids)


def _code(error: BaseException | None) -> int:
    """SQLite's extended code, whose low byte is the primary one."""
    return getattr(error, "sqlite_errorcode", 0)
