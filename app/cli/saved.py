"""Commands for saved articles: summarising them with no library, and importing them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli import options, output
from app.cli.feeds import import_opml
from app.cli.root import open_library
from app.cli.summaries import print_summaries
from app.phrases import counted
from core.storage.values import State

if TYPE_CHECKING:
    from core.saved.values import SavedArticle
    from core.storage.library import Library

_IMPORT_BATCH = 500


@click.command(epilog=options.examples("summarize --read monday/ --new tuesday/ --topic 'rail strike'"))
@click.option("--read", "read_paths", type=options.PATH, multiple=True, help="A file or folder that you have read.")
@click.option(
    "--new", "new_paths", type=options.PATH, multiple=True, required=True, help="A file or folder that is new."
)
@click.option("--topic", default="", help="The words that the summary should lean towards.")
@options.method
@options.words
@options.as_json
@options.export_format
def summarize(
    read_paths: Sequence[Path],
    new_paths: Sequence[Path],
    topic: str,
    method: str,
    words: int,
    as_json: bool,
    export_format: str | None,
) -> int:
    """Summarise what new files add to those you have read."""
    from core.summarizers import summary

    names = options.method_names(method, as_json, export_format)
    (read, read_problems), (new, new_problems) = _read(read_paths), _read(new_paths)
    if new:
        a, b = ([article.document() for article in side] for side in (read, new))
        summaries = [summary.summarize(a, b, topic, name, words) for name in names]
        print_summaries(topic or "Update", summaries, as_json, export_format, with_texts=True)
    return int(read_problems or new_problems)


@click.command("import", epilog=options.examples("import feeds.opml", "import saved/ --read"))
@click.argument("paths", type=options.PATH, nargs=-1, required=True, metavar="PATH...")
@click.option("--read", "already_read", is_flag=True, help="Mark them as read.")
def import_(paths: Sequence[Path], already_read: bool) -> int:
    """Subscribe to the feeds in OPML, or copy in saved articles: files, folders or JSON Lines."""
    from core.feeds.opml import is_opml

    library = open_library()
    problems = [import_opml(library, path) for path in paths if is_opml(path)]
    if others := [path for path in paths if not is_opml(path)]:
        problems.append(_import_articles(library, others, already_read))
    return int(any(problems))


def _import_articles(library: "Library", paths: Sequence[Path], already_read: bool) -> bool:
    from core.saved.importing import import_articles
    from core.storage import marks
    from core.stories.grouping import group_new

    saved, had_problems = _read(paths)
    added = 0
    # In batches, so that an open window never waits long for the library.
    for start in range(0, len(saved), _IMPORT_BATCH):
        ids, new = library.write(import_articles, saved[start : start + _IMPORT_BATCH])
        added += new
        if already_read:
            library.write(marks.mark, ids, State.READ)
    group_new(library)
    if saved:
        repeats = f"; {len(saved) - added:,} already in the library" if added < len(saved) else ""
        output.line(f"Imported {counted(added, 'article')}{repeats}.")
    return had_problems


def _read(paths: Sequence[Path]) -> tuple[list["SavedArticle"], bool]:
    """The articles, and whether anything had to be reported."""
    from core.saved.files import list_files, read_files

    files = list_files(paths)
    found = (each for several in output.progress(read_files(files), len(files), "Reading") for each in several)
    return output.without_problems(found)


COMMANDS = (summarize, import_)
