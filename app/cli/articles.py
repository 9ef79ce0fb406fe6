"""Commands for articles."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from app.cli import options, output
from app.cli.root import open_grouped_library, open_library
from app.phrases import counted
from core.storage.values import Headline, Scope, State

if TYPE_CHECKING:
    from core.storage.library import Library

_STARS = {"starred": True, "unstarred": False}


@click.command("articles", epilog=options.examples("articles --unread --limit 20", "articles --story 12 --json"))
@click.option("--unread", is_flag=True, help="Only unread ones.")
@click.option("--starred", is_flag=True, help="Only starred ones.")
@click.option("--story", type=options.ID, metavar="ID", help="Only those of this story.")
@click.option("--limit", type=options.ID, metavar="N", help="Only the newest N.")
@options.as_json
def list_articles(unread: bool, starred: bool, story: int | None, limit: int | None, as_json: bool) -> None:
    """List the articles, newest first."""
    from core.storage import articles, stories

    library = open_grouped_library()
    scope = Scope(story=story and library.read(stories.get, story).id, unread=unread, starred=starred)
    _print(library, library.read(articles.headlines, scope, limit), as_json, "No articles.")


@click.command(context_settings=options.QUERY, epilog=options.examples("search levee", "search '\"rail strike\" -bus'"))
@options.query
@click.option("--limit", type=options.ID, default=50, show_default=True, metavar="N", help="The most to list.")
@options.as_json
def search(query: str, limit: int, as_json: bool) -> None:
    """Find articles by their words, with "phrases", OR and -word."""
    from core.storage import articles
    from core.stories.searching import search_scope

    library = open_library()
    _print(library, library.read(articles.headlines, search_scope(query), limit), as_json, "Nothing matches.")


@click.command(epilog=options.examples("mark read 4 5 6", "mark starred 7"))
@click.argument("state", type=click.Choice([*(state.value for state in State), *_STARS], case_sensitive=False))
@click.argument("ids", type=int, nargs=-1, required=True, metavar="ID...")
def mark(state: str, ids: Sequence[int]) -> None:
    """Mark articles as read, unread, skipped or starred."""
    from core.storage import marks

    if state in _STARS:
        open_library().write(marks.star, ids, _STARS[state])
    else:
        open_library().write(marks.mark, ids, State(state))
    output.line(f"Marked {counted(len(set(ids)), 'article')} as {state}.")


def _print(library: "Library", headlines: list[Headline], as_json: bool, when_empty: str) -> None:
    from core.storage import versions

    if not as_json:
        rows = ((a.id, a.state, f"{a.published.astimezone():%Y-%m-%d}", a.source, a.title) for a in headlines)
        output.table(("ID", "STATE", "DATE", "SOURCE", "TITLE"), rows, when_empty)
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
                "starred": article.starred,
                "story": article.story,
                "source": article.source,
                "text": texts.get(article.version, ""),
            }
            for article in headlines
        ]
    )


COMMANDS = (list_articles, search, mark)
