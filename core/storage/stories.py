"""Stories, followed topics among them, and their members."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, Connection, func, select, update
from sqlalchemy.dialects.sqlite import insert

from core.errors import InputError
from core.storage.schema.following import members, stories
from core.storage.schema.texts import articles
from core.storage.values import State, Story
from core.text.words import one_line

_unread = (
    select(func.count())
    .join_from(members, articles)
    .where(members.c.story_id == stories.c.id, ~members.c.removed, articles.c.state == State.UNREAD)
    .scalar_subquery()
)
_STORIES = select(
    stories.c.id,
    func.coalesce(stories.c.user_title, stories.c.title),
    stories.c.query,
    stories.c.words,
    stories.c.followed,
    _unread,
).order_by(stories.c.id)


def all_stories(db: Connection) -> list[Story]:
    """A topic that is no longer followed is not listed. It is kept, so that following it again restores it."""
    return _stories(db, stories.c.followed | stories.c.query.is_(None))


def get(db: Connection, story_id: int) -> Story:
    if found := _stories(db, stories.c.id == story_id):
        return found[0]
    raise InputError(f"There is no story {story_id}.")


def topic_queries(db: Connection) -> dict[int, str]:
    return dict(db.execute(select(stories.c.id, stories.c.query).where(stories.c.query.is_not(None))).all())


def article_ids(db: Connection) -> dict[int, list[int]]:
    """The members of every story, by story id."""
    held = defaultdict(list)
    for story_id, article_id in db.execute(select(members.c.story_id, members.c.article_id).where(~members.c.removed)):
        held[story_id].append(article_id)
    return held


def add(db: Connection, title: str, words: str, query: str | None = None) -> int:
    added = insert(stories).values(title=title, words=words, query=query).returning(stories.c.id)
    return int(db.execute(added).scalar_one())


def gather(db: Connection, ids: Collection[int], title: str, words: str) -> int:
    """A followed story of exactly these articles. Gathering them again under the same words gives the same one."""
    held = article_ids(db)
    for story in _stories(db, stories.c.query.is_(None), stories.c.words == words):
        if set(held[story.id]) == set(ids):
            set_followed(db, story.id, True)
            return story.id
    story_id = add(db, title, words)
    add_members(db, story_id, ids, by_user=True)
    return story_id


def add_members(db: Connection, story_id: int, ids: Iterable[int], by_user: bool = False) -> None:
    if rows := [{"story_id": story_id, "article_id": article_id, "by_user": by_user} for article_id in ids]:
        db.execute(insert(members).on_conflict_do_nothing(), rows)


def rename(db: Connection, story_id: int, title: str) -> None:
    """The query stays as it is. An empty title brings back the original one."""
    db.execute(update(stories).where(stories.c.id == story_id).values(user_title=one_line(title) or None))


def set_followed(db: Connection, story_id: int, followed: bool) -> None:
    db.execute(update(stories).where(stories.c.id == story_id).values(followed=followed))


def _stories(db: Connection, *conditions: ColumnElement[bool]) -> list[Story]:
    return [Story(*row) for row in db.execute(_STORIES.where(*conditions))]
