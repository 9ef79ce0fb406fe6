"""Builds a large library through the real path from feed to story. All but the latest 1,000 articles are dealt with."""

from datetime import datetime
from email.utils import format_datetime
from html import escape
from itertools import islice
from pathlib import Path

from sqlalchemy import Connection

from benchmarks.data import arguments
from benchmarks.growing_news import Row, news
from core.feeds.ingest import ingest
from core.feeds.parse import parse_feed
from core.storage import articles, feeds, marks
from core.storage.library import Library
from core.storage.values import Scope, State
from core.stories import topics
from core.stories.grouping import group_new
from core.text.markup import text_to_html

FEEDS = 500
_LEFT_UNREAD = 1000
_A_BATCH = 5000


def build(path: Path, data: Path, size: int) -> None:
    stream = enumerate(news(data, size))
    with Library(path) as library:
        for number in range(FEEDS):
            library.write(
                feeds.add, f"http://127.0.0.1:9/feed/{number}.xml", f"Feed {number}", folder=[f"Folder {number % 20}"]
            )
        library.write(topics.follow, "earthquake")
        for start in range(0, size, _A_BATCH):
            library.write(_store, list(islice(stream, min(_A_BATCH, size - start))))
            group_new(library)
        older = library.read(articles.ids_in, Scope())[_LEFT_UNREAD:]
        library.write(marks.mark, older, State.SKIPPED)
        library.write(marks.mark, older[::5], State.READ)


def _store(db: Connection, batch: list[tuple[int, Row]]) -> None:
    for feed in range(FEEDS):
        items = "".join(_item(number, row) for number, row in reversed(batch[feed::FEEDS]))
        rss = f"<rss version='2.0'><channel><title>Feed {feed}</title>{items}</channel></rss>"
        ingest(db, feed + 1, parse_feed(rss.encode(), "http://127.0.0.1:9/"))


def _item(number: int, row: Row) -> str:
    return (
        f"<item><title>{escape(row['title'])}</title><guid isPermaLink='false'>old-{number}</guid>"
        f"<pubDate>{format_datetime(datetime.fromisoformat(row['published']))}</pubDate>"
        f"<description>{escape(text_to_html(row['text']))}</description></item>"
    )


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--size", type=int, default=100_000)
    parser.add_argument("--output", type=Path, required=True)
    options = parser.parse_args()
    build(options.output, options.data, options.size)
