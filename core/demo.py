"""The sample library: fictional news, stored the way that real feeds are."""

import tomllib
from datetime import timedelta
from email.utils import format_datetime
from html import escape
from typing import Any

from sqlalchemy import Connection, Integer, select, type_coerce, update

from core.feeds.ingest import ingest
from core.feeds.parse import parse_feed
from core.paths import RESOURCES
from core.storage import articles, corrections, feeds, marks
from core.storage.library import Library
from core.storage.schema.texts import articles as article_rows
from core.storage.schema.texts import readings, versions
from core.storage.sql import now
from core.storage.values import Scope, State
from core.stories import topics
from core.stories.grouping import group_new
from core.text.markup import text_to_html


def fill_with_samples(library: Library) -> None:
    library.write(_store)
    group_new(library)


def _store(db: Connection) -> None:
    sample = tomllib.loads((RESOURCES / "demo.toml").read_text(encoding="utf-8"))
    for topic in sample["topics"]:
        corrections.rename(db, topics.follow(db, topic["query"]).id, topic["title"])
    for outlet, address in sample["outlets"].items():
        items = "".join(_item(article) for article in sample["articles"] if article["outlet"] == outlet)
        rss = f"<rss version='2.0'><channel><title>{outlet}</title>{items}</channel></rss>"
        ingest(db, feeds.add(db, address, outlet), parse_feed(rss.encode(), address))
    read = {article["title"] for article in sample["articles"] if article.get("read")}
    marks.mark(db, [article.id for article in articles.headlines(db, Scope()) if article.title in read], State.READ)
    # As if each had arrived when it was published, and had been read an hour later.
    published = select(type_coerce(article_rows.c.published, Integer) + 3600).join_from(article_rows, versions)
    an_hour_later = published.where(versions.c.id == readings.c.version_id).scalar_subquery()
    db.execute(update(article_rows).values(stored=article_rows.c.published))
    db.execute(update(readings).values(read_at=an_hour_later))


def _item(article: dict[str, Any]) -> str:
    published = format_datetime(now() - timedelta(hours=article["hours_ago"]))
    return (
        f"<item><title>{escape(article['title'])}</title><pubDate>{published}</pubDate>"
        f"<description>{escape(text_to_html(article['text']))}</description></item>"
    )
