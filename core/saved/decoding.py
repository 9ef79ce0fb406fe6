"""Files to bytes, and bytes to text."""

from pathlib import Path

import chardet

from core.errors import InputError
from core.text.words import with_plain_line_ends


def read_limited(file: Path, megabytes: int) -> bytes:
    limit = megabytes * 1_000_000
    try:
        # The size is checked twice because a pipe has none until it has been read.
        with file.open("rb") as stream:
            data = None if file.stat().st_size > limit else stream.read(limit + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}.") from error
    if data is None or len(data) > limit:
        raise InputError(f"It is larger than {megabytes} MB, the limit for this type of file.")
    if not data:
        raise InputError("It is empty.")
    return data


def decode(data: bytes) -> str:
    """The text, with `\\n` for every kind of line end."""
    found = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True, max_bytes=len(data))
    text = data.decode(found["encoding"], errors="replace") if found["encoding"] else "\x00"
    if "\x00" in text:
        raise InputError("It is a binary file, not text.")
    return with_plain_line_ends(text)
