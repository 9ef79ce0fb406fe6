"""Commands for articles."""

from collections.abc import Sequence

import click

from app.cli import options, output
from app.cli.root import open_library
from app.phrases import counted
from core.storage.values import Scope, State


@click.command("articles")
@options.as_json
def list_articles(as_json: bool) -> None:
    """List the articles, newest first."""
    from core.storage import articles, versions

    library = open_library()
    headlines = library.read(articles.headlines, Scope())
    if not as_json:
        rows = ((a.id, a.state, f"{a.published.astimezone():%Y-%m-%d}", a.source, a.title) for a in headlines)
        output.table(("ID", "STATE", "DATE", "SOURCE", "TITLE"), rows, "No articles yet.")
        return
    texts = library.read(versions.texts, [article.version for article in headlines])
    output.as_json(
        [
            {
                "id": article.id,
                "feed": article.feed,
                "title": article.title,
                "url": article.url,
                "published": article.published.isoformat(),
                "state": article.state,
                "story": None,
                "source": article.source,
                "text": texts.get(article.version, ""),
            }
            for article in headlines
        ]
    )


@click.command()
@click.argument("state", type=click.Choice([state.value for state in State], case_sensitive=False))
@click.argument("ids", type=int, nargs=-1, required=True, metavar="ID...")
def mark(state: str, ids: Sequence[int]) -> None:
    """Mark articles as read, unread or skipped."""
    from core.storage import marks

    before = open_library().write(marks.mark, ids, State(state))
    output.line(f"Marked {counted(len(before.states), 'article')} as {state}.")
