"""A whole copy of a library, made while it is in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from core.errors import LibraryError


def back_up(library: Path, target: Path) -> None:
    """An existing file is replaced only once the copy is whole."""
    failure = f"The backup {target} can't be saved"
    try:
        if target.exists() and (target.samefile(library) or Path(f"{target}-wal").exists()):
            raise LibraryError(f"{failure}: that is a library in use.")
        with TemporaryDirectory(prefix=".sincethen-", dir=target.parent) as folder:
            draft = Path(folder, "backup")
            with closing(sqlite3.connect(library)) as source, closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.chmod(library.stat().st_mode & 0o777)  # it may hold feeds' passwords
            draft.replace(target)
    except OSError as error:
        raise LibraryError(f"{failure}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise LibraryError(f"{failure}: {error}.") from error
