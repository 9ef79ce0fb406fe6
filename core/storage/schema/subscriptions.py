"""Feeds, and the items that they have listed."""

from sqlalchemy import (
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from core.storage.schema.columns import Moment, metadata, owner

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

# An item as a feed last listed it. It outlives its article, so that a cleared item doesn't come back.
entries = Table(
    "entries",
    metadata,
    Column("id", Integer, primary_key=True),
    owner("feed_id", "feeds", index=True),
    Column("article_id", Integer, ForeignKey("articles.id", ondelete="SET NULL"), index=True),
    Column("guid_key", Text),
    Column("link_key", Text),
    Column("dated", Moment),
    Column("title_hash", LargeBinary, nullable=False),
    Column("body_hash", LargeBinary, nullable=False),
)
