"""The user's corrections to stories. Each saves the rows that it changes, so that it can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from core.errors import InputError
from core.storage import articles as article_store
from core.storage import stories as story_store
from core.storage.schema.following import corrections, members, stories
from core.storage.schema.texts import articles
from core.storage.sql import among
from core.storage.values import Story
from core.text.markup import plain_line

_UNDO_DEPTH = 200


@dataclass(frozen=True, slots=True)
class Correction:
    """`story` is the one that it made, or left the articles in."""

    id: int
    told: str
    story: int


def follow(db: Connection, story_id: int, followed: bool = True) -> Correction:
    edit, story = _Edit(db), story_store.get(db, story_id)
    edit.set_story(story.id, followed=followed, muted=story.muted and not followed)
    return edit.save(f"{'Following' if followed else 'Stopped following'} “{story.title}”", story.id)


def mute(db: Connection, story_id: int, muted: bool = True) -> Correction:
    edit, story = _Edit(db), _found(db, story_id, "muted")
    edit.set_story(story.id, muted=muted, followed=story.followed and not muted)
    return edit.save(f"{'Muted' if muted else 'Unmuted'} “{story.title}”", story.id)


def rename(db: Connection, story_id: int, title: str) -> Correction:
    """The query stays as it is. An empty title brings back the original one."""
    edit, story = _Edit(db), story_store.get(db, story_id)
    edit.set_story(story.id, user_title=_title(title))
    return edit.save(f"Renamed “{story.title}”", story.id)


def merge(db: Connection, story_id: int, into_id: int) -> Correction:
    edit, story, into = _Edit(db), _found(db, story_id, "merged"), _found(db, into_id, "merged")
    if story.id == into.id:
        raise InputError("These are already one story.")
    edit.pin([*story_store.article_ids(db, story.id), *story_store.article_ids(db, into.id)], into.id)
    edit.set_story(story.id, merged_into=into.id)
    if story.followed:
        edit.set_story(into.id, followed=True, muted=False)
    return edit.save(f"Merged “{story.title}” into “{into.title}”", into.id)


def move(db: Connection, article_ids: Sequence[int], into_id: int) -> Correction:
    """Into a topic an article is added, and keeps the story that it has."""
    article_store.require(db, article_ids)
    edit, into = _Edit(db), story_store.get(db, into_id)
    if into.found:
        # Its other articles are pinned too, or regrouping could take them from under the new ones.
        edit.pin([*article_ids, *story_store.article_ids(db, into.id)], into.id)
    else:
        edit.set_members(into.id, article_ids, removed=False)
    return edit.save(f"{'Moved' if into.found else 'Added'} to “{into.title}”", into.id)


def remove(db: Connection, article_ids: Sequence[int], story_id: int) -> Correction:
    """Every article has a found story, so one that leaves its own starts another."""
    edit, story = _Edit(db), story_store.get(db, story_id)
    held = set(story_store.article_ids(db, story.id))
    if strangers := [str(key) for key in article_ids if key not in held]:
        raise InputError(f"Story {story.id} has no article {', '.join(strangers)}. Nothing was changed.")
    if story.found:
        edit.pin(list(held.difference(article_ids)), story.id)
        for article in article_store.with_ids(db, article_ids):
            edit.pin([article.id], story_store.add(db, article.title, article.title, found=True))
    else:
        edit.set_members(story.id, article_ids, removed=True)
    return edit.save(f"Removed from “{story.title}”", story.id)


def make(db: Connection, article_ids: Sequence[int], title: str = "") -> Correction:
    """A followed story of these articles, which later ones can join."""
    article_store.require(db, article_ids)
    edit, first = _Edit(db), article_store.with_ids(db, article_ids)[-1]
    story_id = story_store.add(db, first.title, first.title, found=True)
    edit.set_story(story_id, followed=True, user_title=_title(title))
    edit.pin(article_ids, story_id)
    return edit.save(f"Made the story “{_title(title) or first.title}”", story_id)


def undo(db: Connection, correction_id: int | None = None) -> str:
    """Undo this correction, or the last. Returns what it had done."""
    wanted = select(corrections).order_by(corrections.c.id.desc()).limit(1)
    row = db.execute(wanted.where(corrections.c.id == correction_id) if correction_id else wanted).first()
    if row is None:
        raise InputError("There is no correction to undo.")
    for values in reversed(row.before["stories"]):
        db.execute(update(stories).where(stories.c.id == values["id"]).values(values))
    for article_id, story_id, pinned in reversed(row.before["articles"]):
        still_there = select(stories.c.id).where(stories.c.id == story_id).scalar_subquery()
        restored = update(articles).where(articles.c.id == article_id)
        db.execute(restored.values(story_id=still_there, pinned=pinned, grouped=False))
    for story_id, article_id, was in row.before["members"]:
        member = (members.c.story_id == story_id) & (members.c.article_id == article_id)
        db.execute(update(members).where(member).values(was) if was else delete(members).where(member))
    db.execute(delete(corrections).where(corrections.c.id == row.id))
    return str(row.told)


def _found(db: Connection, story_id: int, verb: str) -> Story:
    story = story_store.get(db, story_id)
    if not story.found:
        raise InputError(f"“{story.title}” is a topic, and only stories that were found can be {verb}.")
    return story


def _title(typed: str) -> str | None:
    return plain_line(typed) or None


class _Edit:
    """Changes rows, and remembers them as they were."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._before: dict[str, list[Any]] = {"stories": [], "articles": [], "members": []}

    def set_story(self, story_id: int, **values: object) -> None:
        chosen = stories.c.id == story_id
        was = self._db.execute(select(stories.c.id, *(stories.c[name] for name in values)).where(chosen)).one()
        self._before["stories"].append(was._asdict())
        self._db.execute(update(stories).where(chosen).values(values))

    def pin(self, article_ids: Sequence[int], story_id: int) -> None:
        chosen = among(articles.c.id, article_ids)
        was = self._db.execute(select(articles.c.id, articles.c.story_id, articles.c.pinned).where(chosen))
        self._before["articles"] += map(list, was)
        # Grouping leaves a pinned article where it is, but looks again at its story's title.
        self._db.execute(update(articles).where(chosen).values(story_id=story_id, pinned=True, grouped=False))

    def set_members(self, story_id: int, article_ids: Sequence[int], removed: bool) -> None:
        chosen: ColumnElement[bool] = (members.c.story_id == story_id) & among(members.c.article_id, article_ids)
        rows = self._db.execute(select(members).where(chosen))
        was = {row.article_id: {"by_user": row.by_user, "removed": row.removed} for row in rows}
        self._before["members"] += ([story_id, key, was.get(key)] for key in article_ids)
        values = {"by_user": True, "removed": removed}
        self._db.execute(
            upsert(members).on_conflict_do_update(index_elements=members.primary_key, set_=values),
            [{"story_id": story_id, "article_id": key, **values} for key in article_ids],
        )

    def save(self, told: str, story_id: int) -> Correction:
        saved = insert(corrections).values(told=told, before=self._before).returning(corrections.c.id)
        correction_id = int(self._db.execute(saved).scalar_one())
        self._db.execute(delete(corrections).where(corrections.c.id <= correction_id - _UNDO_DEPTH))
        return Correction(correction_id, told, story_id)
