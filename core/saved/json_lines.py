"""JSON Lines: one article a row."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from core.errors import InputError
from core.saved.dates import parse_date
from core.saved.decoding import decode
from core.saved.values import Problem, SavedArticle, saved_article


def read_json_lines(data: bytes, file: Path) -> Iterator[SavedArticle | Problem]:
    for number, row in json_rows(decode(data)):
        name = f"{file}:{number}"
        try:
            yield article_from_row(lower_keys(row), name, file.name)
        except InputError as error:
            yield Problem(name, str(error))


def json_rows(text: str) -> Iterator[tuple[int, object]]:
    """Each line's number and value; None for a line that is not JSON. Empty lines are passed over."""
    # Not `splitlines`, which also splits at characters that JSON allows inside a string.
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.lstrip("\ufeff").strip():
            try:
                yield number, json.loads(line, strict=False)
            except (ValueError, RecursionError):
                yield number, None


def lower_keys(row: object) -> dict[str, Any]:
    if not isinstance(row, dict):
        raise InputError("The row is not a valid JSON object.")
    return {key.strip().lower(): value for key, value in row.items()}


def article_from_row(row: dict[str, Any], name: str, default_source: str = "") -> SavedArticle:
    if not isinstance(row.get("text"), str):
        raise InputError("The row has no “text”.")
    title, url, source = ("" if row.get(key) is None else str(row[key]) for key in ("title", "url", "source"))
    return saved_article(name, row["text"], source or default_source, title, url, parse_date(row.get("published")))
