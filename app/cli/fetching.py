"""Commands that use the network."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from app.cli import options, output
from app.cli.feeds import NO_FEEDS
from app.cli.root import open_library, require_network
from app.phrases import counted, dotted

if TYPE_CHECKING:
    from core.feeds.refresh import Outcome
    from core.storage.library import Library


@click.command(epilog=options.examples("add example.org --folder News/World"))
@click.argument("urls", nargs=-1, required=True, metavar="URL...")
@click.option("--folder", metavar="NAME[/NAME]", help="Put them in this folder.")
def add(urls: Sequence[str], folder: str | None) -> int:
    """Subscribe to feeds, or to a site's feed, and store their articles."""
    from core.feeds.jobs import FEED_PARSER
    from core.feeds.limits import PARSING_SECONDS
    from core.workers.pool import WorkerPool

    require_network()
    with WorkerPool(PARSING_SECONDS) as workers, output.progress_bar("Fetching feeds") as advance:
        workers.prepare(FEED_PARSER, len(urls))
        from core.feeds.refresh import Refresher
        from core.storage import feeds
        from core.stories.grouping import group_new

        library = open_library()
        outcomes = Refresher(library, lambda _, total: advance(total), workers=workers).subscribe(urls)
    for outcome in outcomes:
        if folder is not None and outcome.feed_id:
            library.write(feeds.move, outcome.feed_id, folder.split("/"))
        _report(outcome)
    group_new(library)
    return int(any(outcome.error for outcome in outcomes))


@click.command(epilog=options.examples("refresh --no-full-text"))
@click.option("--no-full-text", is_flag=True, help="Fetch feeds only, never article pages.")
def refresh(no_full_text: bool) -> int:
    """Fetch every feed now, then the pages of articles that are cut short.

    Feeds that are gone, and hosts that asked for a pause, are left out.
    """
    from core.feeds.refresh import Refresher
    from core.storage import feeds, retention
    from core.stories.grouping import group_new

    require_network()
    library = open_library()
    with output.progress_bar("Fetching feeds") as advance:
        outcomes = Refresher(library, lambda _, total: advance(total)).refresh()
    _report_refresh(outcomes, library.read(feeds.count))
    if not no_full_text:
        _fetch_pages(library)
    group_new(library)
    retention.clear_old(library)
    # A feed that is down is routine; all of them down is a failure.
    return int(bool(outcomes) and all(outcome.error for outcome in outcomes))


def _fetch_pages(library: "Library") -> None:
    from core.feeds.full_text import fetch_pages

    tried: list[int] = []
    with output.progress_bar("Fetching pages") as advance:

        def progress(done: int, total: int) -> None:
            tried.append(done)
            advance(total)

        completed = fetch_pages(library, progress)
    if tried:
        output.line(f"Full text for {completed:,} of {counted(len(tried), 'article')}.")


def _report(outcome: "Outcome") -> None:
    if outcome.error:
        output.warn(f"{outcome.name}: {outcome.error}")
    else:
        output.line(f"{outcome.name}: {counted(outcome.added, 'new article')}")


def _report_refresh(outcomes: Sequence["Outcome"], subscribed: int) -> None:
    if not subscribed:
        output.warn(NO_FEEDS)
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


COMMANDS = (add, refresh)
