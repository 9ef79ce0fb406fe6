"""The items that each feed has listed, which tie feeds to articles."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, fields

from sqlalchemy import ColumnElement, Connection, exists, insert, select, update

from core.storage.schema.subscriptions import entries
from core.storage.schema.texts import articles, versions
from core.storage.sql import among, current_version_id
from core.storage.values import Content, EntryKey

_KEY_COLUMNS = [field.name for field in fields(EntryKey)]


@dataclass(frozen=True, slots=True)
class StoredEntry:
    id: int
    article_id: int | None
    key: EntryKey


def of_feed(db: Connection, feed_id: int) -> list[StoredEntry]:
    columns = select(entries.c.id, entries.c.article_id, *(entries.c[name] for name in _KEY_COLUMNS))
    rows = db.execute(columns.where(entries.c.feed_id == feed_id).order_by(entries.c.id))
    return [StoredEntry(entry_id, article_id, EntryKey(*key)) for entry_id, article_id, *key in rows]


def articles_elsewhere(db: Connection, feed_id: int, link_keys: Iterable[str]) -> dict[str, dict[int, str]]:
    """For each link, the ids and titles of the articles that have it and are not in this feed."""
    in_this_feed = exists().where(entries.c.article_id == articles.c.id, entries.c.feed_id + 0 == feed_id)
    rows = db.execute(
        select(articles.c.link_key, articles.c.id, versions.c.title)
        .join_from(articles, versions, versions.c.id == current_version_id)
        .where(among(articles.c.link_key, link_keys), ~in_this_feed)
    )
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for link_key, article_id, title in rows:
        found[link_key][article_id] = title
    return found


def current_content(db: Connection, article_id: int) -> Content:
    return _latest(db, versions.c.article_id == article_id)[0]


def last_listed(db: Connection, article_id: int) -> tuple[Content, int | None]:
    """The latest text that one feed gave whole, with that feed's id. With none, the latest text."""
    return _latest(db, versions.c.article_id == article_id, versions.c.feed_id.is_(None))


def _latest(db: Connection, which: ColumnElement[bool], *first: ColumnElement[bool]) -> tuple[Content, int | None]:
    columns = select(versions.c.title, versions.c.text, versions.c.html, versions.c.feed_id)
    title, text, html, feed_id = db.execute(columns.where(which).order_by(*first, versions.c.id.desc()).limit(1)).one()
    return Content(title, text, html), feed_id


def add(db: Connection, feed_id: int, listed: Iterable[tuple[int, EntryKey]]) -> None:
    if rows := [{"feed_id": feed_id, "article_id": article_id, **_columns(key)} for article_id, key in listed]:
        db.execute(insert(entries), rows)


def rekey(db: Connection, entry_id: int, key: EntryKey) -> None:
    db.execute(update(entries).where(entries.c.id == entry_id).values(_columns(key)))


def _columns(key: EntryKey) -> dict[str, object]:
    return {name: getattr(key, name) for name in _KEY_COLUMNS}
