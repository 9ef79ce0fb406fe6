"""Articles, their versions, and the search index."""

from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
    text,
)

from core.storage.schema.columns import Moment, metadata, one_of, owner
from core.storage.values import Origin, State

articles = Table(
    "articles",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("url", Text),
    Column("link_key", Text, index=True),
    Column("source", Text, nullable=False),  # shown when no feed holds the article
    Column("published", Moment, nullable=False, index=True),
    Column("stored", Moment, nullable=False, index=True),
    Column("state", one_of(State), nullable=False, server_default=State.UNREAD.value),
    Column("starred", Boolean, nullable=False, server_default=false()),
    Column("imported", Boolean, nullable=False, server_default=false()),
    # The story that the app found or, if pinned, the one that the user chose.
    Column("story_id", Integer, ForeignKey("stories.id", ondelete="SET NULL")),
    Column("pinned", Boolean, nullable=False, server_default=false()),
    Column("grouped", Boolean, nullable=False, server_default=false()),  # false again with each new version
    Index("ix_articles_state", "state", "published"),
    Index("ix_articles_story", "story_id", "state"),
    Index("ix_articles_coverage", "state", "story_id", "source", "published"),
    Index("ix_articles_starred", "published", sqlite_where=text("starred = 1")),
    Index("ix_articles_imported", "published", sqlite_where=text("imported = 1")),
    Index("ix_articles_ungrouped", "published", sqlite_where=text("grouped = 0")),
    sqlite_autoincrement=True,
)

# An article's current version is its latest.
versions = Table(
    "versions",
    metadata,
    Column("id", Integer, primary_key=True),
    owner("article_id", "articles", index=True),
    Column("origin", one_of(Origin), nullable=False),
    Column("feed_id", Integer),  # no foreign key: a version never changes, not even when its feed goes
    Column("stored", Moment, nullable=False),
    Column("digest", LargeBinary, nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("snippet", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("html", Text, nullable=False),
    Column("spaced", Text),  # what the search index reads, for scripts that have no spaces
    Index("ix_versions_edits", "article_id", sqlite_where=text("origin = 'edit'")),
    sqlite_autoincrement=True,
)

readings = Table(
    "readings",
    metadata,
    owner("version_id", "versions", primary_key=True),
    Column("read_at", Moment, nullable=False),
)

# What the window and the command line must agree on.
settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Integer, nullable=False),
)

BEYOND_TABLES = (
    """CREATE TRIGGER versions_are_immutable BEFORE UPDATE ON versions
       BEGIN SELECT RAISE(ABORT, 'a version never changes'); END""",
    """CREATE VIEW searchable AS
       SELECT article_id, coalesce(spaced, title || char(10) || text) AS body FROM versions AS version
       WHERE id = (SELECT max(id) FROM versions WHERE article_id = version.article_id)""",
    """CREATE VIRTUAL TABLE search USING fts5(
       body, content=searchable, content_rowid=article_id, tokenize='porter unicode61 remove_diacritics 2')""",
)
