"""Update cases, and their JSON Lines form."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.errors import InputError
from core.saved.decoding import decode, read_limited
from core.saved.json_lines import article_from_row, json_rows, lower_keys
from core.saved.values import Problem
from core.text.document import Document

_LARGEST_MB = 500


@dataclass(frozen=True)
class Case:
    id: str | int
    topic: str
    read: tuple[Document, ...]
    new: tuple[Document, ...]
    references: tuple[str, ...]


def read_cases(path: Path) -> Iterator[Case | Problem]:
    for number, row in json_rows(decode(read_limited(path, _LARGEST_MB))):
        try:
            yield _case(lower_keys(row), number)
        except InputError as error:
            yield Problem(f"{path}:{number}", str(error))


def _case(row: dict[str, Any], number: int) -> Case:
    if not isinstance(row.get("new"), list) or not isinstance(row.get("read") or [], list):
        raise InputError("A case needs “new”, and may have “read”: each a list of articles.")
    references = row.get("references") or []
    if not isinstance(references, list) or not all(isinstance(reference, str) for reference in references):
        raise InputError("“references” must be a list of texts.")
    read, new = (_documents(row.get(side) or [], side) for side in ("read", "new"))
    return Case(row.get("id", number), str(row.get("topic") or ""), read, new, tuple(references))


def _documents(rows: list[object], side: str) -> tuple[Document, ...]:
    documents = []
    for number, row in enumerate(map(lower_keys, rows), 1):
        if isinstance(row.get("text"), str) and not row["text"].strip():
            continue
        article = article_from_row(row, side)
        # The text exactly as given, since offsets must fit the caller's own copy.
        name = row.get("id", f"{side}-{number}")
        documents.append(Document(name, row["text"], row.get("title") or "", article.source, article.published))
    return tuple(documents)
