"""How much unseen news each story has: unread articles, and edits to those that were seen."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, func, select

from core.storage.history import edited_since_seen
from core.storage.schema.following import members, stories
from core.storage.schema.texts import articles
from core.storage.sql import among, held_by, now
from core.storage.values import State

_columns = select(*articles.c["id", "story_id", "source", "published"])
_is_unread = articles.c.state == State.UNREAD
_is_edited = articles.c.id.in_(edited_since_seen) & ~_is_unread
# Long enough for a weekend away. Without it, a big story that the reader passed over would lead for months.
_QUIET_AFTER = timedelta(days=3)


@dataclass(frozen=True, slots=True)
class Coverage:
    story: int
    articles: int
    sources: int
    earliest: datetime
    is_single: bool
    """The story has one article, new or not."""


def by_story(db: Connection, first: Iterable[int], limit: int | None) -> tuple[list[Coverage], int]:
    """The found stories that are not muted, and how many there are without the limit.

    Followed stories and those in `first` lead, then the most widely covered, then those that have gone quiet. Single
    articles come last.
    """
    unseen = _columns.where(_is_unread).union_all(_columns.where(_is_edited)).subquery()
    grouped = (
        select(
            unseen.c.story_id,
            func.count().label("articles"),
            func.count(unseen.c.source.distinct()).label("sources"),
            func.min(unseen.c.published).label("earliest"),
            func.max(unseen.c.published).label("latest"),
            func.max(unseen.c.id).label("last"),
        )
        .group_by(unseen.c.story_id)
        .subquery()
    )
    has_other = exists().where(articles.c.story_id == grouped.c.story_id, articles.c.id != grouped.c.last)
    is_single = ((grouped.c.articles == 1) & ~has_other).label("is_single")
    is_wanted = stories.c.followed | among(stories.c.id, first)
    is_quiet = select(articles.c.stored).where(articles.c.id == grouped.c.last).scalar_subquery() < _quiet_before(db)
    widest = grouped.c.sources.desc(), grouped.c.articles.desc(), grouped.c.latest.desc()
    rows = db.execute(
        select(*grouped.c["story_id", "articles", "sources", "earliest"], is_single, func.count().over())
        .join_from(grouped, stories, stories.c.id == grouped.c.story_id)
        .where(~stories.c.muted)
        .order_by(is_wanted.desc(), is_single, is_quiet, *widest, grouped.c.story_id)
        .limit(limit)
    ).all()
    return [Coverage(*row[:-1]) for row in rows], rows[0][-1] if rows else 0


def _quiet_before(db: Connection) -> datetime:
    return (db.scalar(select(func.max(articles.c.stored))) or now()) - _QUIET_AFTER


def in_topics(db: Connection) -> dict[int, dict[int, int]]:
    """For each followed topic, how many of its unseen articles each found story has."""
    topics = select(stories.c.id).where(~stories.c.found, stories.c.followed)
    rows = db.execute(
        select(members.c.story_id, articles.c.story_id, func.count())
        .join_from(members, articles)
        .where(members.c.story_id.in_(topics), ~members.c.removed, _is_unread | _is_edited)
        .group_by(members.c.story_id, articles.c.story_id)
    )
    counts: dict[int, dict[int, int]] = defaultdict(dict)
    for topic_id, story_id, count in rows:
        counts[topic_id][story_id] = count
    return counts


def sources_of(db: Connection, story_id: int) -> int:
    unseen = select(func.count(articles.c.source.distinct())).where(held_by(story_id), _is_unread | _is_edited)
    return db.execute(unseen).scalar_one()


def arrivals(db: Connection, story_id: int) -> list[tuple[int, datetime, datetime]]:
    """The id of each of a story's articles, when it was published and when it was stored. Oldest first."""
    listed = select(*articles.c["id", "published", "stored"]).where(held_by(story_id))
    return [(row.id, row.published, row.stored) for row in db.execute(listed.order_by(articles.c.published))]
