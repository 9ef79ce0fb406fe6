"""Stories, and the updates that were shown of them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
    text,
    true,
)

from core.storage.schema.columns import Moment, metadata, owner

# A found story holds the articles whose `story_id` names it. Any other has `members`: the articles that match its
# query, or that the user chose. `words` is the papers' q.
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
    Column("merged_into", Integer, ForeignKey("stories.id", ondelete="SET NULL"), index=True),
    Column("found", Boolean, nullable=False, server_default=false()),
    # Nearly every story is found and left alone, so the others have indexes of their own.
    Index("ix_stories_not_found", "id", sqlite_where=text("found = 0")),
    Index("ix_stories_chosen", "id", sqlite_where=text("followed = 1 OR muted = 1")),
    sqlite_autoincrement=True,
)

# A removed member keeps its row, so that matching never undoes the user's correction.
members = Table(
    "members",
    metadata,
    owner("story_id", "stories", primary_key=True),
    owner("article_id", "articles", primary_key=True, index=True),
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
    Column("printed", Boolean, nullable=False, server_default=false()),  # by the command line, which catches up later
    sqlite_autoincrement=True,
)

update_sources = Table(
    "update_sources",
    metadata,
    owner("update_id", "updates", primary_key=True),
    owner("version_id", "versions", primary_key=True, index=True),
    Column("skipped", Boolean, nullable=False, server_default=false()),  # by catching up, so undoing it knows which
    sqlite_with_rowid=False,
)

update_sentences = Table(
    "update_sentences",
    metadata,
    owner("update_id", "updates", primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("version_id", Integer, ForeignKey("versions.id", ondelete="RESTRICT"), nullable=False, index=True),
    Column("start", Integer, nullable=False),
    Column("end", Integer, nullable=False),
    Column("text", Text, nullable=False, index=True),
)

# `before` holds the rows that a correction changed, as they were.
corrections = Table(
    "corrections",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("told", Text, nullable=False),
    Column("before", JSON, nullable=False),
    sqlite_autoincrement=True,
)
