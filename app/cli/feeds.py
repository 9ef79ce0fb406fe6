"""Commands for subscriptions."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli import options, output
from app.cli.root import open_library
from app.phrases import age, counted, dotted
from core.addresses import is_web_address, without_password
from core.errors import InputError

if TYPE_CHECKING:
    from core.storage.feeds import Feed
    from core.storage.library import Library

NO_FEEDS = "There are no feeds yet. Subscribe with: sincethen add URL"
_feed_names = click.argument("names", nargs=-1, required=True, metavar="FEED...")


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
        output.table(("ID", "TITLE", "FOLDER", "URL", "HEALTH"), rows, NO_FEEDS)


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


COMMANDS = (list_feeds, remove, full_text, export)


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
