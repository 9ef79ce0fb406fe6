"""A whole copy of a library, made while it is in use."""

import glob
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from core.errors import LibraryError
from core.storage.connections import connect_to_read


def back_up(library: Path, target: Path) -> None:
    """An existing file is replaced only once the copy is whole."""
    failure = f"The backup {target} can't be saved"
    try:
        if target.exists() and (target.samefile(library) or Path(f"{target}-wal").exists()):
            raise LibraryError(f"{failure}: that is a library in use.")
        drafts = f".sincethen-draft-of-{target.name[:40]}-"
        for abandoned in target.parent.glob(glob.escape(drafts) + "*"):  # by a backup that was killed
            shutil.rmtree(abandoned, ignore_errors=True)
        with TemporaryDirectory(prefix=drafts, dir=target.parent) as folder:
            draft = Path(folder, "backup")
            with closing(connect_to_read(library)) as source, closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.chmod(library.stat().st_mode & 0o777)  # it may hold feeds' passwords
            draft.replace(target)
        _sync_folder(target.parent)
    except OSError as error:
        raise LibraryError(f"{failure}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise LibraryError(f"{failure}: {error}.") from error


def _sync_folder(folder: Path) -> None:
    """Or a power cut could keep a migration and lose the name of its backup."""
    with suppress(OSError):  # Windows and some file systems can't
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
