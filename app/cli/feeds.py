"""Commands for subscriptions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli import options, output
from app.cli.root import open_library, require_network
from app.phrases import age, counted, dotted
from core.addresses import is_web_address, without_password
from core.errors import InputError

if TYPE_CHECKING:
    from core.feeds.refresh import Outcome
    from core.storage.feeds import Feed
    from core.storage.library import Library

_NO_FEEDS = "There are no feeds yet. Subscribe with: sincethen add URL"
_feed_names = click.argument("names", nargs=-1, required=True, metavar="FEED...")


@click.command(epilog=options.examples("add example.org --folder News/World"))
@click.argument("urls", nargs=-1, required=True, metavar="URL...")
@click.option("--folder", metavar="NAME[/NAME]", help="Put them in this folder.")
def add(urls: Sequence[str], folder: str | None) -> int:
    """Subscribe to feeds, or to a site's feed, and store their articles."""
    from core.feeds.jobs import FEED_PARSER
    from core.feeds.limits import PARSING_SECONDS
    from core.workers import worker_pool

    require_network()
    with worker_pool(PARSING_SECONDS) as workers, _bar("Fetching feeds") as advance:
        workers.prepare(FEED_PARSER, len(urls))
        from core.feeds.refresh import Refresher
        from core.storage import feeds

        library = open_library()
        outcomes = Refresher(library, lambda _, total: advance(total), workers=workers).subscribe(urls)
    for outcome in outcomes:
        if folder is not None and outcome.feed_id:
            library.write(feeds.move, outcome.feed_id, folder.split("/"))
        _report(outcome)
    _group(library)
    return int(any(outcome.error for outcome in outcomes))


@click.command(epilog=options.examples("refresh --no-full-text"))
@click.option("--no-full-text", is_flag=True, help="Fetch feeds only, never article pages.")
def refresh(no_full_text: bool) -> int:
    """Fetch every feed now, then the pages of articles that are cut short.

    Feeds that are gone, and hosts that asked for a pause, are left out.
    """
    from core.feeds.refresh import Refresher
    from core.storage import feeds

    require_network()
    library = open_library()
    with _bar("Fetching feeds") as advance:
        outcomes = Refresher(library, lambda _, total: advance(total)).refresh()
    _report_refresh(outcomes, len(library.read(feeds.all_feeds)))
    if not no_full_text:
        _fetch_pages(library)
    _group(library)
    # A feed that is down is routine; all of them down is a failure.
    return int(bool(outcomes) and all(outcome.error for outcome in outcomes))


@click.command("feeds", epilog=options.examples("feeds --json"))
@options.as_json
def list_feeds(as_json: bool) -> None:
    """List the subscriptions, with their folders and health."""
    from core.storage import feeds

    listed = open_library().read(feeds.all_feeds)
    if as_json:
        output.as_json(
            [{"id": f.id, "url": without_password(f.url), "title": f.title, "error": f.error} for f in listed]
        )
    else:
        rows = ((f.id, f.title, "/".join(f.folder), without_password(f.url), _health(f)) for f in listed)
        output.table(("ID", "TITLE", "FOLDER", "URL", "HEALTH"), rows, _NO_FEEDS)


@click.command(epilog=options.examples("remove 3 https://example.org/rss"))
@_feed_names
def remove(names: Sequence[str]) -> None:
    """Unsubscribe from feeds, by id, address or title.

    Articles that are read, starred, imported, followed or cited in a saved update stay.
    """
    from core.storage import feeds

    library = open_library()
    for feed in _named(library, names):
        library.write(feeds.remove, feed.id)
        output.line(f"Removed {feed.title}.")


@click.command("full-text", epilog=options.examples("full-text off 3"))
@click.argument("setting", type=click.Choice(["on", "off"]))
@_feed_names
def full_text(setting: str, names: Sequence[str]) -> None:
    """Choose whether article pages are fetched for feeds, named by id, address or title."""
    from core.storage import feeds

    library = open_library()
    for feed in _named(library, names):
        library.write(feeds.set_full_text, feed.id, setting == "on")
        output.line(f"Full text is {setting} for {feed.title}.")


@click.command(epilog=options.examples("export subscriptions.opml"))
@click.argument("file", type=options.PATH)
def export(file: Path) -> None:
    """Save the subscriptions as OPML. With - for FILE, print them."""
    from core.feeds.atomic import write_atomically
    from core.feeds.opml import export_opml
    from core.storage import feeds

    library = open_library()
    opml, listed = library.read(export_opml), library.read(feeds.all_feeds)
    if str(file) == "-":
        output.document(opml)
        return
    try:
        if file.exists() and (not file.is_file() or file.samefile(library.path)):
            raise InputError(f"{file} is the library itself, or is not a file. Choose another name.")
        write_atomically(file.resolve(), opml.encode(), durable=True)
    except OSError as error:
        raise InputError(f"{file} can't be written: {error.strerror}.") from error
    output.line(f"Exported {counted(len(listed), 'feed')} to {file}.")
    if any(feed.url != without_password(feed.url) for feed in listed):
        output.warn("The file holds the passwords of your feeds, so don't share it.")


COMMANDS = (add, refresh, list_feeds, remove, full_text, export)


def import_opml(library: "Library", path: Path) -> bool:
    """Subscribes and prints the result. Returns whether there was a problem."""
    from core.feeds.opml import read_opml, subscribe_all

    try:
        outlines = read_opml(path)
    except InputError as error:
        output.warn(f"{path}: {error}")
        return True
    unusable = [outline.url for outline in outlines if not is_web_address(outline.url)]
    for url in unusable:
        output.warn(f"{path}: “{without_password(url)}” is not a web address.")
    added = library.write(subscribe_all, outlines)
    known = len(outlines) - len(unusable) - added
    repeats = f"; {known:,} already in the library" if known else ""
    output.line(
        f"Subscribed to {counted(added, 'feed')}{repeats}.{' Fetch them with: sincethen refresh' * bool(added)}"
    )
    return bool(unusable)


@contextmanager
def _bar(label: str) -> Iterator[Callable[[int], None]]:
    """A progress bar for work that reports each step by a call, with the number of steps in all."""
    steps: Iterator[int] | None = None

    def advance(total: int) -> None:
        nonlocal steps
        if steps is None:
            steps = output.progress(range(total), total, label)
            next(steps)
        next(steps, None)

    yield advance


def _fetch_pages(library: "Library") -> None:
    from core.feeds.full_text import fetch_pages

    tried: list[int] = []
    with _bar("Fetching pages") as advance:

        def progress(done: int, total: int) -> None:
            tried.append(done)
            advance(total)

        completed = fetch_pages(library, progress)
    if tried:
        output.line(f"Full text for {completed:,} of {counted(len(tried), 'article')}.")


def _group(library: "Library") -> None:
    from core.stories.grouping import group_new

    group_new(library)


def _report(outcome: "Outcome") -> None:
    if outcome.error:
        output.warn(f"{outcome.name}: {outcome.error}")
    else:
        output.line(f"{outcome.name}: {counted(outcome.added, 'new article')}")


def _report_refresh(outcomes: Sequence["Outcome"], subscribed: int) -> None:
    if not subscribed:
        output.warn(_NO_FEEDS)
        return
    for outcome in sorted(outcomes, key=lambda outcome: outcome.feed_id or 0):
        if outcome.added or outcome.error:
            _report(outcome)
    failed, left_out = sum(bool(outcome.error) for outcome in outcomes), subscribed - len(outcomes)
    added = counted(sum(outcome.added for outcome in outcomes), "new article")
    output.line(
        dotted(
            f"{added} from {counted(len(outcomes) - failed, 'feed')}",
            f"{failed:,} failed" if failed else None,
            f"{left_out:,} paused or gone" if left_out > 0 else None,
        )
    )


def _named(library: "Library", names: Sequence[str]) -> list["Feed"]:
    """Every name must single out a feed before any is changed."""
    from core.storage import feeds

    listed, chosen = library.read(feeds.all_feeds), {}
    for name in names:
        found = [feed for feed in listed if str(feed.id) == name] or [
            feed for feed in listed if name in (feed.url, without_password(feed.url), feed.title)
        ]
        if len(found) != 1:
            problem = "Several feeds are called" if found else "There is no feed"
            raise InputError(f"{problem} “{without_password(name)}”. Find its id with: sincethen feeds")
        chosen[found[0].id] = found[0]
    return list(chosen.values())


def _health(feed: "Feed") -> str:
    next_try = feed.next_try.astimezone() if feed.next_try and feed.next_try > datetime.now(UTC) else None
    return dotted(
        feed.error,
        f"fetched {age(feed.last_success)}" if feed.last_success else "never fetched",
        f"next try {next_try:%a %H:%M}" if next_try else None,
        None if feed.full_text else "full text off",
    )
