"""The benchmark data, which is not part of the project."""

import argparse
import json
from pathlib import Path
from typing import Any

from core.evaluation.cases import Case, read_cases
from core.saved.dates import parse_date
from core.text.document import Document


def data_folder(description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    folder: Path = parser.parse_args().data
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    return folder


def rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def cases(folder: Path) -> list[Case]:
    return [case for case in read_cases(folder / "updates.jsonl") if isinstance(case, Case)]


def stories(folder: Path, name: str) -> list[Document]:
    """The articles of one file in `stories/`, oldest first. Each id starts with the article's story label."""
    return [
        Document(f"{r['story']}/{r['id']}", r["text"], r["title"], r["source"], parse_date(r["published"]))
        for r in rows(folder / "stories" / f"{name}.jsonl")
    ]
