"""Which articles wait for a story, where the others are, and recording where they go. Times are in seconds."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Integer, exists, func, or_, select, type_coerce, update

from core.storage.schema.following import stories, updates
from core.storage.schema.texts import articles, versions
from core.storage.sql import among, current_version_id

_PLACES = select(
    articles.c.id,
    current_version_id,
    type_coerce(articles.c.published, Integer),
    articles.c.story_id,
    articles.c.pinned,
)
_in_story = articles.c.story_id == stories.c.id
_HOMES = select(
    stories.c.id,
    stories.c.title,
    stories.c.words,
    select(func.count()).where(_in_story).scalar_subquery(),
    or_(
        stories.c.followed,
        stories.c.muted,
        stories.c.user_title.is_not(None),
        exists().where(updates.c.story_id == stories.c.id),
    ),
    exists().where(_in_story, articles.c.pinned),
).where(stories.c.merged_into.is_(None))
_LATEST_MEMBERS = """
    SELECT member.id FROM json_each(?) AS story CROSS JOIN articles AS member
    WHERE member.id IN (SELECT id FROM articles WHERE story_id = story.value ORDER BY id DESC LIMIT ?)
"""


class Place(NamedTuple):
    """An article, at its current version, and the story that it is in."""

    id: int
    version: int
    published: int
    story_id: int | None
    pinned: bool


class Label(NamedTuple):
    title: str
    words: str


class Home(NamedTuple):
    """A story that articles may join. It is `used` if the user followed, muted or renamed it, or saved an update."""

    id: int
    label: Label
    size: int
    used: bool
    has_pinned: bool


def any_waiting(db: Connection) -> bool:
    return db.exec_driver_sql("SELECT 1 FROM articles WHERE grouped = 0 LIMIT 1").first() is not None


def waiting(db: Connection, limit: int) -> list[Place]:
    oldest = _PLACES.where(~articles.c.grouped).order_by(articles.c.published, articles.c.id).limit(limit)
    return list(map(Place._make, db.execute(oldest)))


def places(db: Connection, article_ids: Iterable[int]) -> list[Place]:
    return list(map(Place._make, db.execute(_PLACES.where(among(articles.c.id, article_ids)).order_by(articles.c.id))))


def homes(db: Connection, story_ids: Iterable[int]) -> dict[int, Home]:
    rows = db.execute(_HOMES.where(among(stories.c.id, story_ids)).order_by(stories.c.id))
    return {key: Home(key, Label(title, words), *rest) for key, title, words, *rest in rows}


def latest_members(db: Connection, story_ids: Iterable[int], each: int) -> list[int]:
    return list(db.exec_driver_sql(_LATEST_MEMBERS, (json.dumps(list(story_ids)), each)).scalars())


def latest_placed(db: Connection, until: int, limit: int) -> list[int]:
    """Those that have a story among the last articles published until then."""
    last = "SELECT id, story_id FROM articles WHERE published <= ? ORDER BY published DESC LIMIT ?"
    return list(db.exec_driver_sql(f"SELECT id FROM ({last}) WHERE story_id IS NOT NULL", (until, limit)).scalars())


def openings(db: Connection, version_ids: Iterable[int], length: int) -> dict[int, tuple[str, str]]:
    """The title and the first characters of each version."""
    columns = select(versions.c.id, versions.c.title, func.substr(versions.c.text, 1, length))
    return {key: (title, text) for key, title, text in db.execute(columns.where(among(versions.c.id, version_ids)))}


def add_stories(db: Connection, labels: Sequence[Label]) -> list[int]:
    if not labels:
        return []
    db.exec_driver_sql("INSERT INTO stories (title, words, found, followed) VALUES (?, ?, 1, 0)", list(labels))
    return sorted(db.scalars(select(stories.c.id).order_by(stories.c.id.desc()).limit(len(labels))))


def relabel(db: Connection, labels: Mapping[int, Label]) -> None:
    if rows := [(*label, story_id) for story_id, label in labels.items()]:
        db.exec_driver_sql("UPDATE stories SET title = ?, words = ? WHERE id = ?", rows)


def merge(db: Connection, story_id: int, into: int) -> None:
    db.execute(update(articles).where(articles.c.story_id == story_id).values(story_id=into))
    db.execute(update(stories).where(stories.c.id == story_id).values(merged_into=into))


def place(db: Connection, story_ids: Mapping[int, int]) -> None:
    """Give each article, by id, its story."""
    rows = [(story_id, article_id) for article_id, story_id in story_ids.items()]
    db.exec_driver_sql("UPDATE articles SET story_id = ?, grouped = 1 WHERE id = ?", rows)


def ask_again(db: Connection, article_ids: Iterable[int]) -> None:
    db.execute(update(articles).where(among(articles.c.id, article_ids)).values(grouped=False))
