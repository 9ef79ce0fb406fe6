"""Every version of an article, with what the reader has seen of it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, literal_column, select

from core.storage.schema.following import update_sentences, update_sources, updates
from core.storage.schema.texts import articles, readings, versions
from core.storage.sql import among, held_by
from core.storage.updates import Quote
from core.storage.values import Origin, State

_is_caught_up = updates.c.caught_up_at.is_not(None)
_caught_up_at = (
    select(func.max(updates.c.caught_up_at))
    .join_from(update_sources, updates)
    .where(update_sources.c.version_id == versions.c.id)
    .correlate(versions)
    .scalar_subquery()
)
_was_seen = exists().where(readings.c.version_id == versions.c.id).correlate(versions) | _caught_up_at.is_not(None)
_edit = versions.alias("edit")
_last_seen = select(func.max(versions.c.id)).where(versions.c.article_id == _edit.c.article_id, _was_seen)
# Spelled out, so that SQLite sees that the index of edits applies.
edited_since_seen = select(_edit.c.article_id).where(
    _edit.c.origin == literal_column("'edit'"), _edit.c.id > _last_seen.scalar_subquery()
)
_is_quoted = (
    select(versions.c.id)
    .join_from(versions, update_sentences)
    .join(updates)
    .where(versions.c.article_id == articles.c.id, _is_caught_up)
    .exists()
)
_has_knowledge = (articles.c.state == State.READ) | _is_quoted
# Built once, as the Briefing asks for each of its cards.
_visits = (
    select(func.max(readings.c.read_at), func.max(_caught_up_at))
    .join_from(articles, versions)
    .outerjoin(readings)
    .where(held_by(bindparam("story")))
)


@dataclass(frozen=True, slots=True)
class Revision:
    """`quotes` are its sentences in updates that the reader caught up on."""

    version: int
    origin: Origin
    title: str
    text: str
    read_at: datetime | None
    caught_up_at: datetime | None
    quotes: list[Quote]


def revisions(db: Connection, article_ids: list[int]) -> dict[int, list[Revision]]:
    """By article id, oldest first."""
    chosen = among(versions.c.article_id, article_ids)
    quoted = select(*update_sentences.c["version_id", "start", "end", "text"]).join(versions).join(updates)
    quotes = defaultdict(list)
    for quote in db.execute(quoted.where(chosen, _is_caught_up).distinct().order_by(update_sentences.c.start)):
        quotes[quote.version_id].append(Quote(*quote))
    columns = versions.c["article_id", "id", "origin", "title", "text"]
    listed = select(*columns, readings.c.read_at, _caught_up_at).outerjoin_from(versions, readings)
    found = defaultdict(list)
    for article_id, version, origin, title, text, *seen in db.execute(listed.where(chosen).order_by(versions.c.id)):
        found[article_id].append(Revision(version, origin, title, text, seen[0], seen[1], quotes[version]))
    return found


def known_or_new(db: Connection, story_id: int) -> list[int]:
    """The articles of a story that may add to set A or set B."""
    is_edited = edited_since_seen.where(_edit.c.article_id == articles.c.id).exists()
    return _latest(db, story_id, (articles.c.state != State.SKIPPED) | _is_quoted | is_edited)


def latest_known(db: Connection, story_id: int, limit: int | None) -> list[int]:
    return _latest(db, story_id, _has_knowledge, limit)


def last_visit(db: Connection, story_id: int) -> datetime | None:
    """When the reader last read, or caught up on, an article of the story."""
    return max(filter(None, db.execute(_visits, {"story": story_id}).one()), default=None)


def _latest(db: Connection, story_id: int, condition: ColumnElement[bool], limit: int | None = None) -> list[int]:
    chosen = select(articles.c.id).where(held_by(story_id), condition)
    return list(db.scalars(chosen.order_by(articles.c.published.desc()).limit(limit)))
