"""Stories of every kind, and their members."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, Connection, exists, func, select
from sqlalchemy.dialects.sqlite import insert

from core.errors import InputError
from core.storage.schema.following import members, stories
from core.storage.schema.texts import articles
from core.storage.sql import among, held_by
from core.storage.values import State, Story

shown_title = func.coalesce(stories.c.user_title, stories.c.title)

_unread = select(func.count()).select_from(articles).where(articles.c.state == State.UNREAD)
_listed = select(members.c.article_id).where(members.c.story_id == stories.c.id, ~members.c.removed).correlate(stories)
_STORIES = select(
    stories.c.id,
    shown_title,
    stories.c.query,
    stories.c.words,
    stories.c.followed,
    stories.c.muted,
    stories.c.found,
    _unread.where(articles.c.story_id == stories.c.id).scalar_subquery()
    + select(func.count(articles.c.id).filter(articles.c.state == State.UNREAD))
    .where(articles.c.id.in_(_listed))
    .scalar_subquery(),
).where(stories.c.merged_into.is_(None))


def all_stories(db: Connection) -> list[Story]:
    """A topic that is no longer followed is not listed. It is kept, so that following it again restores it."""
    return _stories(db, stories.c.followed | exists().where(articles.c.story_id == stories.c.id))


def followed_or_muted(db: Connection) -> list[Story]:
    return _stories(db, stories.c.followed | stories.c.muted)


def with_ids(db: Connection, ids: Iterable[int]) -> dict[int, Story]:
    return {story.id: story for story in _stories(db, among(stories.c.id, ids))}


def get(db: Connection, story_id: int) -> Story:
    """The id of a story that was merged stands for the one it joined."""
    while merged_into := db.scalar(select(stories.c.merged_into).where(stories.c.id == story_id)):
        story_id = merged_into
    if found := _stories(db, stories.c.id == story_id):
        return found[0]
    raise InputError(f"There is no story {story_id}.")


def with_merged(db: Connection, story_id: int) -> list[int]:
    """Its id, and those of the stories that have joined it."""
    ids = [story_id]
    for each in ids:
        ids += db.scalars(select(stories.c.id).where(stories.c.merged_into == each))
    return ids


def followed_topics_of(db: Connection, article_id: int) -> list[int]:
    holding = select(stories.c.id).join_from(members, stories).where(members.c.article_id == article_id)
    return list(db.scalars(holding.where(~members.c.removed, stories.c.followed)))


def topic_queries(db: Connection) -> dict[int, str]:
    return dict(db.execute(select(stories.c.id, stories.c.query).where(~stories.c.found, stories.c.query != "")).all())


def article_ids(db: Connection, story_id: int) -> list[int]:
    return list(db.scalars(select(articles.c.id).where(held_by(story_id)).order_by(articles.c.id)))


def all_article_ids(db: Connection) -> dict[int, list[int]]:
    """The articles of every story, by story id."""
    found = select(articles.c.story_id, articles.c.id)
    listed = select(members.c.story_id, members.c.article_id).where(~members.c.removed)
    held = defaultdict(list)
    for story_id, article_id in db.execute(found.union_all(listed).order_by(articles.c.id)):
        held[story_id].append(article_id)
    return held


def add(db: Connection, title: str, words: str, query: str | None = None, found: bool = False) -> int:
    added = insert(stories).values(title=title, words=words, query=query, found=found, followed=not found)
    return int(db.execute(added.returning(stories.c.id)).scalar_one())


def gather(db: Connection, ids: Collection[int], title: str, words: str) -> int:
    """A followed story of exactly these articles. Gathering them again under the same words gives the same one."""
    for story in _stories(db, ~stories.c.found, stories.c.query.is_(None), stories.c.words == words):
        if set(article_ids(db, story.id)) == set(ids):
            follow_again(db, story.id)
            return story.id
    story_id = add(db, title, words)
    add_members(db, story_id, ids, by_user=True)
    return story_id


def add_members(db: Connection, story_id: int, ids: Iterable[int], by_user: bool = False) -> None:
    if rows := [{"story_id": story_id, "article_id": article_id, "by_user": by_user} for article_id in ids]:
        db.execute(insert(members).on_conflict_do_nothing(), rows)


def follow_again(db: Connection, story_id: int) -> None:
    db.execute(stories.update().where(stories.c.id == story_id).values(followed=True))


def _stories(db: Connection, *conditions: ColumnElement[bool]) -> list[Story]:
    return sorted((Story(*row) for row in db.execute(_STORIES.where(*conditions))), key=lambda story: story.id)
