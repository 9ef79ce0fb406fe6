"""The benchmark data, which is not part of the project."""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from core.evaluation.cases import Case, read_cases
from core.saved.dates import parse_date
from core.text.document import Document


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", nargs="?", type=_folder, default="../shared/data")
    return parser


def data_folder(description: str | None) -> Path:
    return Path(arguments(description).parse_args().data)


def _folder(name: str) -> Path:
    if not Path(name).is_dir():
        raise argparse.ArgumentTypeError(f"{name} is not a folder")
    return Path(name)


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


def story_cases(folder: Path, name: str) -> list[Case]:
    """One case for each story of several articles: the first half has been read."""
    grouped = defaultdict(list)
    for article in stories(folder, name):
        grouped[str(article.id).split("/")[0]].append(article)
    return [
        Case(f"{name}/{label}", "", tuple(held[: len(held) // 2]), tuple(held[len(held) // 2 :]), ())
        for label, held in grouped.items()
        if len(held) > 1
    ]
