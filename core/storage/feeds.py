"""Subscriptions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from core.addresses import server_of
from core.errors import InputError
from core.storage import hosts, retention
from core.storage.schema.subscriptions import entries, feeds
from core.storage.schema.texts import articles
from core.storage.sql import now
from core.storage.values import State
from core.text.markup import plain_line


@dataclass(frozen=True)
class Validators:
    """What lets a refresh skip a feed that has not changed."""

    etag: str | None = None
    last_modified: str | None = None
    body_hash: bytes | None = None


@dataclass(frozen=True, slots=True)
class Feed:
    """`title` is `user_title` or else `own_title`. `url` may hold a password, so show it `without_password`."""

    id: int
    url: str = field(repr=False)
    title: str
    error: str | None
    last_success: datetime | None
    validators: Validators
    own_title: str
    user_title: str | None
    site_url: str | None
    folder: tuple[str, ...]
    failures: int
    next_try: datetime | None
    gone: bool
    full_text: bool
    private: bool | None


shown_title = func.coalesce(feeds.c.user_title, feeds.c.title)
_listed = select(feeds, shown_title.label("shown")).order_by(feeds.c.id)


def all_feeds(db: Connection) -> list[Feed]:
    return _feeds(db)


def count(db: Connection) -> int:
    return db.execute(select(func.count()).select_from(feeds)).scalar_one()


def get(db: Connection, feed_id: int) -> Feed:
    if found := _feeds(db, feeds.c.id == feed_id):
        return found[0]
    raise InputError(f"There is no feed {feed_id}.")


def id_at(db: Connection, url: str) -> int | None:
    found: int | None = db.scalar(select(feeds.c.id).where(feeds.c.url == url))
    return found


def exists(db: Connection, feed_id: int) -> bool:
    return db.scalar(select(feeds.c.id).where(feeds.c.id == feed_id)) is not None


def may_link_privately(db: Connection, article_id: int) -> bool:
    """Any feed that holds an article can change its links, so all of them must be the user's own."""
    holders = select(feeds.c.private).join_from(entries, feeds).where(entries.c.article_id == article_id)
    return set(db.scalars(holders)) == {True}


def unread_counts(db: Connection) -> dict[int, int]:
    counts = (
        select(entries.c.feed_id, func.count(articles.c.id.distinct()))
        .join_from(articles, entries)
        .where(articles.c.state == State.UNREAD)
        .group_by(entries.c.feed_id)
    )
    return dict(db.execute(counts).all())


def add(
    db: Connection,
    url: str,
    title: str,
    user_title: str | None = None,
    site_url: str | None = None,
    folder: Sequence[str] = (),
    full_text: bool = True,
) -> int:
    row = {"url": url, "title": title, "user_title": user_title, "site_url": site_url}
    added = db.execute(insert(feeds).returning(feeds.c.id), {**row, "folder": list(folder), "full_text": full_text})
    return int(added.scalar_one())


def rename(db: Connection, feed_id: int, title: str) -> None:
    """An empty title brings back the feed's own."""
    _set(db, feed_id, user_title=plain_line(title) or None)


def move(db: Connection, feed_id: int, folder: Sequence[str]) -> None:
    """A folder is its names from the outermost in, and `()` is the top. It exists while it holds a feed."""
    _set(db, feed_id, folder=[name for name in map(plain_line, folder) if name])


def rename_folder(db: Connection, old: Sequence[str], new: Sequence[str]) -> None:
    """Both are whole paths, so this also moves or merges a folder. Those inside it follow."""
    for feed in all_feeds(db):
        if feed.folder[: len(old)] == tuple(old):
            move(db, feed.id, (*new, *feed.folder[len(old) :]))


def set_full_text(db: Connection, feed_id: int, wanted: bool) -> None:
    _set(db, feed_id, full_text=wanted)


def remove(db: Connection, feed_id: int) -> None:
    """Unsubscribe. Articles that the user has a stake in stay, under the feed's name."""
    title = get(db, feed_id).title
    held = list(db.scalars(select(entries.c.article_id).where(entries.c.feed_id == feed_id)))
    db.execute(delete(feeds).where(feeds.c.id == feed_id))
    retention.release(db, held, title)


def describe(db: Connection, feed_id: int, title: str, site_url: str | None) -> None:
    _set(db, feed_id, title=title, site_url=site_url)


def locate(db: Connection, feed_id: int, url: str, private: bool) -> None:
    """A feed that moved to an address we already have keeps its old one."""
    if id_at(db, url) in (None, feed_id):
        _set(db, feed_id, url=url, private=private)


def record_successes(db: Connection, validators: Mapping[int, Validators]) -> None:
    healthy = update(feeds).values(error=None, last_success=now(), failures=0, next_try=None, gone=False)
    if rows := [{"feed": feed_id, **vars(received)} for feed_id, received in validators.items()]:
        db.execute(healthy.where(feeds.c.id == bindparam("feed")), rows)


def record_failure(
    db: Connection, feed_id: int, error: str, failures: int = 1, next_try: datetime | None = None, gone: bool = False
) -> None:
    _set(db, feed_id, error=error, failures=failures, next_try=next_try, gone=gone)


def _set(db: Connection, feed_id: int, **values: object) -> None:
    db.execute(update(feeds).where(feeds.c.id == feed_id).values(values))


def _feeds(db: Connection, *conditions: ColumnElement[bool]) -> list[Feed]:
    pauses = hosts.pauses(db)
    return [
        Feed(
            id=row["id"],
            url=row["url"],
            title=row["shown"],
            error=row["error"],
            last_success=row["last_success"],
            validators=Validators(row["etag"], row["last_modified"], row["body_hash"]),
            own_title=row["title"],
            user_title=row["user_title"],
            site_url=row["site_url"],
            folder=tuple(row["folder"]),
            failures=row["failures"],
            next_try=max(filter(None, (row["next_try"], pauses.get(server_of(row["url"])))), default=None),
            gone=row["gone"],
            full_text=row["full_text"],
            private=row["private"],
        )
        for row in db.execute(_listed.where(*conditions)).mappings()
    ]
