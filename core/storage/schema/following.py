"""Stories, and the updates that were shown of them."""


from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Integer,
    Table,
    Text,
    false,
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
    sqlite_autoincrement=True,
)

update_sources = Table(
    "update_sources",
    metadata,
    owner("update_id", "updates", primary_key=True),
    owner("version_id", "versions", primary_key=True, index=True),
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
    Column("text", Text, nullable=False),
)
