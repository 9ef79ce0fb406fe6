"""Subscriptions."""

from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from core.errors import InputError
from core.storage import retention
from core.storage.schema.subscriptions import entries, feeds
from core.storage.schema.texts import articles
from core.storage.sql import now
from core.storage.values import State
from core.text.words import one_line


@dataclass(frozen=True, slots=True)
class Validators:
    """What lets a refresh skip a feed that has not changed."""

    etag: str | None = None
    last_modified: str | None = None
    body_hash: bytes | None = None


@dataclass(frozen=True, slots=True)
class Feed:
    id: int
    url: str
    title: str
    error: str | None
    last_success: datetime | None
    validators: Validators


shown_title = func.coalesce(feeds.c.user_title, feeds.c.title)


def all_feeds(db: Connection) -> list[Feed]:
    return _feeds(db)


def get(db: Connection, feed_id: int) -> Feed:
    if found := _feeds(db, feeds.c.id == feed_id):
        return found[0]
    raise InputError(f"There is no feed {feed_id}.")


def id_at(db: Connection, url: str) -> int | None:
    found: int | None = db.scalar(select(feeds.c.id).where(feeds.c.url == url))
    return found


def exists(db: Connection, feed_id: int) -> bool:
    return bool(_feeds(db, feeds.c.id == feed_id))


def unread_counts(db: Connection) -> dict[int, int]:
    counts = (
        select(entries.c.feed_id, func.count(articles.c.id.distinct()))
        .join_from(articles, entries)
        .where(articles.c.state == State.UNREAD)
        .group_by(entries.c.feed_id)
    )
    return dict(db.execute(counts).all())


def add(db: Connection, url: str, title: str) -> int:
    return int(db.execute(insert(feeds).values(url=url, title=title).returning(feeds.c.id)).scalar_one())


def rename(db: Connection, feed_id: int, title: str) -> None:
    """An empty title brings back the feed's own."""
    _set(db, feed_id, user_title=one_line(title) or None)


def remove(db: Connection, feed_id: int) -> None:
    """Unsubscribe. Articles that the user has a stake in stay, under the feed's name."""
    title = get(db, feed_id).title
    held = list(db.scalars(select(entries.c.article_id).where(entries.c.feed_id == feed_id)))
    db.execute(delete(feeds).where(feeds.c.id == feed_id))
    retention.release(db, held, title)


def describe(db: Connection, feed_id: int, title: str, site_url: str | None) -> None:
    _set(db, feed_id, title=title, site_url=site_url)


def record_success(db: Connection, feed_id: int, url: str, validators: Validators) -> None:
    # A feed that moved to an address we already have keeps its old one.
    address = {} if id_at(db, url) else {"url": url}
    _set(db, feed_id, error=None, last_success=now(), **address, **asdict(validators))


def record_failure(db: Connection, feed_id: int, error: str) -> None:
    _set(db, feed_id, error=error)


def _set(db: Connection, feed_id: int, **values: object) -> None:
    db.execute(update(feeds).where(feeds.c.id == feed_id).values(values))


def _feeds(db: Connection, *conditions: ColumnElement[bool]) -> list[Feed]:
    rows = db.execute(select(feeds, shown_title.label("shown")).where(*conditions).order_by(feeds.c.id))
    return [
        Feed(r.id, r.url, r.shown, r.error, r.last_success, Validators(r.etag, r.last_modified, r.body_hash))
        for r in rows
    ]
