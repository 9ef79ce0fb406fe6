"""The tables of the current format. A change here needs a step in `migrations`."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Dialect,
    Enum,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    true,
)

from core.storage.values import Origin, State


class Moment(TypeDecorator[datetime]):
    """An aware datetime, stored as seconds since 1970."""

    impl = Integer
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else int(value.timestamp())

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else datetime.fromtimestamp(value, UTC)


def _one_of(values: type[StrEnum]) -> Enum:
    return Enum(values, values_callable=lambda members: [member.value for member in members])


def _owner(name: str, table: str, **options: Any) -> Column[int]:
    return Column(name, Integer, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, **options)


metadata = MetaData()

# AUTOINCREMENT throughout: scripts keep ids, so an id is never given out twice.
feeds = Table(
    "feeds",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("url", Text, nullable=False, unique=True),
    Column("title", Text, nullable=False),
    Column("user_title", Text),
    Column("site_url", Text),
    Column("etag", Text),
    Column("last_modified", Text),
    Column("body_hash", LargeBinary),
    Column("last_success", Moment),
    Column("error", Text),
    sqlite_autoincrement=True,
)

articles = Table(
    "articles",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("url", Text),
    Column("link_key", Text, index=True),
    Column("source", Text, nullable=False),  # shown when no feed holds the article
    Column("published", Moment, nullable=False, index=True),
    Column("stored", Moment, nullable=False),
    Column("state", _one_of(State), nullable=False, server_default=State.UNREAD.value),
    Column("starred", Boolean, nullable=False, server_default=false()),
    Column("imported", Boolean, nullable=False, server_default=false()),
    Index("ix_articles_state", "state", "published"),
    sqlite_autoincrement=True,
)

# An article's current version is its latest.
versions = Table(
    "versions",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner("article_id", "articles", index=True),
    Column("origin", _one_of(Origin), nullable=False),
    Column("feed_id", Integer),  # no foreign key: a version never changes, not even when its feed goes
    Column("stored", Moment, nullable=False),
    Column("digest", LargeBinary, nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("snippet", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("html", Text, nullable=False),
    Column("spaced", Text),  # what the search index reads, for scripts that have no spaces
    sqlite_autoincrement=True,
)

readings = Table(
    "readings",
    metadata,
    _owner("version_id", "versions", primary_key=True),
    Column("read_at", Moment, nullable=False),
)

# An item as a feed last listed it. It outlives its article, so that a cleared item doesn't come back.
entries = Table(
    "entries",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner("feed_id", "feeds", index=True),
    Column("article_id", Integer, ForeignKey("articles.id", ondelete="SET NULL"), index=True),
    Column("guid_key", Text),
    Column("link_key", Text),
    Column("dated", Moment),
    Column("title_hash", LargeBinary, nullable=False),
    Column("body_hash", LargeBinary, nullable=False),
)

# A story with a query is a topic, which matching articles join. `words` is the papers' q.
stories = Table(
    "stories",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("title", Text, nullable=False),
    Column("user_title", Text),
    Column("query", Text),
    Column("words", Text, nullable=False),
    Column("followed", Boolean, nullable=False, server_default=true()),
    Column("muted", Boolean, nullable=False, server_default=false()),
    Column("merged_into", Integer, ForeignKey("stories.id", ondelete="SET NULL")),
    sqlite_autoincrement=True,
)

# A removed member keeps its row, so that matching never undoes the user's correction.
members = Table(
    "members",
    metadata,
    _owner("story_id", "stories", primary_key=True),
    _owner("article_id", "articles", primary_key=True, index=True),
    Column("by_user", Boolean, nullable=False, server_default=false()),
    Column("removed", Boolean, nullable=False, server_default=false()),
    sqlite_with_rowid=False,
)

# Knowledge belongs to the articles, so a saved update outlives its story.
updates = Table(
    "updates",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("story_id", Integer, ForeignKey("stories.id", ondelete="SET NULL"), index=True),
    Column("method", Text, nullable=False),
    Column("shown_at", Moment, nullable=False),
    Column("caught_up_at", Moment),
    sqlite_autoincrement=True,
)

update_sources = Table(
    "update_sources",
    metadata,
    _owner("update_id", "updates", primary_key=True),
    _owner("version_id", "versions", primary_key=True, index=True),
    sqlite_with_rowid=False,
)

update_sentences = Table(
    "update_sentences",
    metadata,
    _owner("update_id", "updates", primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("version_id", Integer, ForeignKey("versions.id", ondelete="RESTRICT"), nullable=False, index=True),
    Column("start", Integer, nullable=False),
    Column("end", Integer, nullable=False),
    Column("text", Text, nullable=False),
)

_BEYOND_TABLES = (
    """CREATE TRIGGER versions_are_immutable BEFORE UPDATE ON versions
       BEGIN SELECT RAISE(ABORT, 'a version never changes'); END""",
    """CREATE VIEW searchable AS
       SELECT article_id, coalesce(spaced, title || char(10) || text) AS body FROM versions AS version
       WHERE id = (SELECT max(id) FROM versions WHERE article_id = version.article_id)""",
    """CREATE VIRTUAL TABLE search USING fts5(
       body, content=searchable, content_rowid=article_id, tokenize='porter unicode61 remove_diacritics 2')""",
)


def create_schema(db: Connection) -> None:
    metadata.create_all(db, checkfirst=False)
    for statement in _BEYOND_TABLES:
        db.exec_driver_sql(statement)
