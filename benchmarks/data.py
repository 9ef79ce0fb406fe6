"""The benchmark data, which is not part of the project."""

import argparse
import json
from pathlib import Path
from typing import Any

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


def documents(articles: list[dict[str, Any]]) -> list[Document]:
    return [Document(article["id"], article["text"]) for article in articles]
