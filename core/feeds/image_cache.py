"""Images on disk, one file for each address. Nothing here uses the network."""

import os
import re
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from core.feeds.atomic import write_atomically
from core.feeds.limits import IMAGE_CACHE_MEGABYTES

_OUR_NAME = re.compile(r"[0-9a-f]{32}")


def cached_image(cache: Path, url: str) -> bytes | None:
    file = _file(cache, url)
    try:
        data = file.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(file)  # marks it as recently used
    return data


def keep_image(cache: Path, url: str, data: bytes) -> None:
    """An image that can't be kept is simply fetched again next time."""
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
        write_atomically(_file(cache, url), data)


def trim(cache: Path, megabytes: float = IMAGE_CACHE_MEGABYTES) -> None:
    """Drop the images that were used longest ago, until the rest fit."""
    with suppress(OSError):
        files = [(file.stat(), file) for file in cache.iterdir() if _OUR_NAME.fullmatch(file.name)]
        room = megabytes * 1_000_000
        for status, file in sorted(files, key=lambda each: -each[0].st_mtime):
            room -= status.st_size
            if room < 0:
                file.unlink(missing_ok=True)


def _file(cache: Path, url: str) -> Path:
    return cache / blake2b(url.encode(errors="replace"), digest_size=16).hexdigest()
