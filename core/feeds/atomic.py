"""Writing a file so that it is never seen half written."""

import os
from pathlib import Path
from tempfile import mkstemp


def write_atomically(path: Path, data: bytes, durable: bool = False) -> None:
    """The file is readable by its owner alone. `durable` waits until the data is on the disk."""
    handle, name = mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
