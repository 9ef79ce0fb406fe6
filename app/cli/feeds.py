"""Commands for subscriptions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from app.cli import options, output
from app.cli.root import open_library, require_network
from app.phrases import counted

if TYPE_CHECKING:
    from core.feeds.refresh import Outcome


@click.command()
@click.argument("urls", nargs=-1, required=True, metavar="URL...")
def add(urls: Sequence[str]) -> int:
    """Subscribe to feeds and store their articles."""
    from core.feeds.refresh import Refresher

    require_network()
    outcomes = Refresher(open_library(), _report).subscribe(urls)
    return int(any(outcome.error for outcome in outcomes))


@click.command()
@click.option("--no-full-text", is_flag=True, expose_value=False, help="Fetch feeds only, never article pages.")
def refresh() -> int:
    """Fetch every feed now."""
    from core.feeds.refresh import Refresher

    require_network()
    outcomes = Refresher(open_library(), _report).refresh()
    if not outcomes:
        output.warn("There are no feeds yet. Subscribe with: sincethen add URL")
    # A feed that is down is routine; all of them down is a failure.
    return int(bool(outcomes) and all(outcome.error for outcome in outcomes))


@click.command("feeds")
@options.as_json
def list_feeds(as_json: bool) -> None:
    """List the subscriptions."""
    from core.addresses import without_password
    from core.storage import feeds

    rows = [
        {"id": feed.id, "url": without_password(feed.url), "title": feed.title, "error": feed.error}
        for feed in open_library().read(feeds.all_feeds)
    ]
    if as_json:
        output.as_json(rows)
    else:
        cells = ((row["id"], row["title"], row["url"], row["error"] or "") for row in rows)
        output.table(("ID", "TITLE", "URL", "ERROR"), cells, "No feeds yet. Subscribe with: sincethen add URL")


def _report(outcome: "Outcome", _total: int) -> None:
    if outcome.error:
        output.warn(f"{outcome.name}: {outcome.error}")
    else:
        output.line(f"{outcome.name}: {counted(outcome.added, 'new article')}")
