"""Feeds, the items that they have listed, and what is still to be fetched for them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
    true,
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
    Column("folder", JSON, nullable=False, server_default="[]"),  # the names, from the outermost in
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("next_try", Moment),
    Column("gone", Boolean, nullable=False, server_default=false()),
    Column("full_text", Boolean, nullable=False, server_default=true()),
    Column("private", Boolean),  # whether it was added on a private address; unknown until it has been fetched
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

# An article whose web page is wanted, was fetched, or can't be had.
pages = Table(
    "pages",
    metadata,
    owner("article_id", "articles", primary_key=True),
    Column("wanted", Boolean, nullable=False, server_default=true(), index=True),
    Column("by_user", Boolean, nullable=False, server_default=false()),
    Column("fetched", Boolean, nullable=False, server_default=false()),  # the article's text is its page's
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("problem", Text),
)

paused_hosts = Table(
    "paused_hosts",
    metadata,
    Column("server", Text, primary_key=True),
    Column("until", Moment, nullable=False),
)
