"""Whether real feeds give the right number of articles and first title, and real OPML files the right feeds."""

from pathlib import Path
from typing import Any

from benchmarks.data import data_folder, rows
from core.errors import SinceThenError
from core.feeds import identity
from core.feeds.opml import read_opml
from core.feeds.parse import parse_feed
from core.text.words import one_line


def fault_in(file: Path, expected: dict[str, Any]) -> str | None:
    if "feeds" in expected:
        found = len(read_opml(file))
        return None if found == expected["feeds"] else f"{found} feeds, not {expected['feeds']}"
    entries = parse_feed(file.read_bytes(), "https://feeds.example/").entries
    found = len(identity.distinct([entry.key for entry in entries]))
    if not expected["entries"] - expected.get("optional", 0) <= found <= expected["entries"]:
        return f"{found} articles, not {expected['entries']}"
    title = entries[0].content.title
    if expected["first_title"] and title != one_line(expected["first_title"]):
        return f"{title!r}, not {expected['first_title']!r}"
    return None


def main() -> None:
    data = data_folder(__doc__)
    files = rows(data / "feed-files.jsonl")
    for kind, field in (("feeds", "entries"), ("OPML files", "feeds")):
        listed, right = [row for row in files if field in row], 0
        for row in listed:
            try:
                fault = fault_in(data / row["file"], row)
            except SinceThenError as error:
                fault = str(error)
            right += fault is None
            if fault:
                print(f"{row['file']}: {fault}")
        print(f"{right} of {len(listed)} {kind} are right.")


if __name__ == "__main__":
    main()
