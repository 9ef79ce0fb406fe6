"""Bytes to text."""

import chardet

from core.errors import InputError


def decode(data: bytes) -> str:
    """The text, with `\\n` for every kind of line end."""
    found = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True, max_bytes=len(data))
    text = data.decode(found["encoding"], errors="replace") if found["encoding"] else "\x00"
    if "\x00" in text:
        raise InputError("This is a binary file, not text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
