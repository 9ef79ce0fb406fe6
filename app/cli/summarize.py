"""Summarising files, with no library."""

from collections.abc import Sequence
from pathlib import Path

import click

from app.cli import options, output
from app.cli.summaries import print_summaries
from core.text.document import Document

_PATH = click.Path(path_type=Path, readable=False)


@click.command()
@click.option("--read", "read_paths", type=_PATH, multiple=True, help="A file or folder that you have read.")
@click.option("--new", "new_paths", type=_PATH, multiple=True, required=True, help="A file or folder that is new.")
@click.option("--topic", default="", help="The words that the summary should lean towards.")
@options.method
@options.words
@options.as_json
def summarize(
    read_paths: Sequence[Path], new_paths: Sequence[Path], topic: str, method: str, words: int, as_json: bool
) -> int:
    """Summarise what new files add to those you have read."""
    from core.summarizers import summary

    names = options.method_names(method)
    read, read_problems = _documents(read_paths)
    new, new_problems = _documents(new_paths)
    if new or not new_problems:
        summaries = [summary.summarize(read, new, topic, name, words) for name in names]
        print_summaries(summaries, as_json, as_list=method == options.ALL_METHODS, with_texts=True)
    return int(read_problems or new_problems)


def _documents(paths: Sequence[Path]) -> tuple[list[Document], bool]:
    from core.saved.files import Problem, read_paths

    documents, had_problems = [], False
    for found in read_paths(paths):
        if isinstance(found, Problem):
            output.warn(f"{found.name}: {found.cause}")
            had_problems = True
        else:
            documents.append(found)
    return documents, had_problems
