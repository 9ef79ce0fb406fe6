"""Which articles may be cleared, and clearing them."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, or_, select, update

from core.storage import search
from core.storage.schema.following import members, stories, update_sentences
from core.storage.schema.subscriptions import entries
from core.storage.schema.texts import articles, versions
from core.storage.sql import among
from core.storage.values import State

_KEPT = or_(
    articles.c.state == State.READ,
    articles.c.starred,
    articles.c.imported,
    exists().where(
        members.c.article_id == articles.c.id,
        ~members.c.removed,
        members.c.story_id == stories.c.id,
        stories.c.followed,
    ),
    exists().where(versions.c.article_id == articles.c.id, update_sentences.c.version_id == versions.c.id),
)


def release(db: Connection, article_ids: Sequence[int], source: str) -> None:
    """Of the articles that no feed holds any more, clear those that nothing else keeps."""
    orphaned = among(articles.c.id, article_ids) & ~exists().where(entries.c.article_id == articles.c.id)
    cleared = list(db.scalars(select(articles.c.id).where(orphaned, ~_KEPT)))
    search.remove(db, cleared)
    db.execute(delete(articles).where(among(articles.c.id, cleared)))
    db.execute(update(articles).where(orphaned).values(source=source))
