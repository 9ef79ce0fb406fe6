"""Which articles may be cleared, and clearing them."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, delete, exists, or_, select, update

from core.storage import search, settings
from core.storage.library import Library
from core.storage.schema.following import stories, update_sentences, updates
from core.storage.schema.subscriptions import entries
from core.storage.schema.texts import articles, versions
from core.storage.sql import among, is_followed, now
from core.storage.values import State

_CLEARED_AT_ONCE = 500

_citing = select(update_sentences.c.update_id).join_from(versions, update_sentences)
_KEPT = or_(
    articles.c.state == State.READ,
    articles.c.starred,
    articles.c.imported,
    is_followed,
    _citing.join(updates).where(versions.c.article_id == articles.c.id, updates.c.caught_up_at.is_not(None)).exists(),
)


def clear_old(library: Library) -> int:
    """Clear what was stored too long ago and that nothing keeps, in short transactions. Returns how many."""
    days = library.read(settings.load).keep_days
    if not days:
        return 0
    is_old = articles.c.stored < now() - timedelta(days=days)
    old = library.read(_clearable, is_old)
    batches = (old[start : start + _CLEARED_AT_ONCE] for start in range(0, len(old), _CLEARED_AT_ONCE))
    return sum(library.write(_clear, among(articles.c.id, batch)) for batch in batches)


def release(db: Connection, article_ids: Sequence[int], source: str) -> None:
    """Of the articles that no feed holds any more, clear those that nothing else keeps."""
    orphaned = among(articles.c.id, article_ids) & ~exists().where(entries.c.article_id == articles.c.id)
    _clear(db, orphaned)
    db.execute(update(articles).where(orphaned).values(source=source))


def _clearable(db: Connection, condition: ColumnElement[bool]) -> list[int]:
    return list(db.scalars(select(articles.c.id).where(condition, ~_KEPT)))


def _clear(db: Connection, condition: ColumnElement[bool]) -> int:
    cleared = _clearable(db, condition)
    chosen = among(articles.c.id, cleared)
    their_stories = list(db.scalars(select(articles.c.story_id).where(chosen).distinct()))
    # An update that was only printed keeps nothing.
    db.execute(delete(updates).where(updates.c.id.in_(_citing.where(among(versions.c.article_id, cleared)))))
    search.remove(db, cleared)
    db.execute(delete(articles).where(chosen))
    is_empty = ~exists().where(articles.c.story_id == stories.c.id)
    db.execute(delete(stories).where(among(stories.c.id, their_stories), is_empty, ~stories.c.followed))
    return len(cleared)
