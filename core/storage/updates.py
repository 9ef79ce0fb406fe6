"""Updates that were shown, and catching up on them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from core.errors import InputError
from core.storage import marks
from core.storage import stories as story_store
from core.storage.schema.following import stories, update_sentences, update_sources, updates
from core.storage.schema.texts import articles, versions
from core.storage.sql import among, now
from core.storage.values import State


@dataclass(frozen=True, slots=True)
class Quote:
    """A sentence as it was shown, and its place in a version."""

    version: int
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Shown:
    """An update as the reader saw it, and the versions that it was made from."""

    story: int
    method: str
    sources: tuple[int, ...]
    quotes: tuple[Quote, ...]


@dataclass(frozen=True, slots=True)
class CaughtUp:
    updates: tuple[int, ...]
    cleared: int


def record_printed(db: Connection, printed: Iterable[Shown]) -> None:
    """Printing makes nothing known. It only replaces what `catch_up_on_printed` would use."""
    for shown in printed:
        db.execute(delete(updates).where(updates.c.story_id == shown.story, updates.c.caught_up_at.is_(None)))
        _save(db, shown, printed=True)


def catch_up(db: Connection, shown: Iterable[Shown]) -> CaughtUp:
    return _catch_up(db, [_save(db, each, printed=False) for each in shown])


def catch_up_on_printed(db: Connection, story_id: int) -> CaughtUp:
    last = select(updates).where(among(updates.c.story_id, {story_id, story_store.get(db, story_id).id}))
    row = db.execute(last.where(updates.c.printed).order_by(updates.c.id.desc())).first()
    if row is None:
        raise InputError(f"No update has been printed for story {story_id}. First run: sincethen update {story_id}")
    return _catch_up(db, [] if row.caught_up_at else [row.id])


def catch_up_on_all_printed(db: Connection) -> CaughtUp:
    return _catch_up(db, list(db.scalars(select(updates.c.id).where(updates.c.caught_up_at.is_(None)))))


def undo(db: Connection, update_ids: Iterable[int]) -> int:
    """Returns how many articles are unread again. One that has been read since stays read."""
    update_ids = list(update_ids)
    sources = among(update_sources.c.update_id, update_ids)
    skipped = select(versions.c.article_id).join_from(update_sources, versions).where(sources, update_sources.c.skipped)
    restored = update(articles).where(articles.c.id.in_(skipped), articles.c.state == State.SKIPPED)
    count = db.execute(restored.values(state=State.UNREAD)).rowcount
    db.execute(update(update_sources).where(sources).values(skipped=False))
    db.execute(update(updates).where(among(updates.c.id, update_ids)).values(caught_up_at=None))
    db.execute(delete(updates).where(among(updates.c.id, update_ids), ~updates.c.printed))
    return count


def undo_last(db: Connection, story_id: int) -> int:
    last = select(updates.c.id).where(
        _of_story(db, story_store.get(db, story_id).id), updates.c.caught_up_at.is_not(None)
    )
    if update_id := db.scalar(last.order_by(updates.c.caught_up_at.desc(), updates.c.id.desc())):
        return undo(db, [update_id])
    raise InputError(f"You have not caught up on story {story_id}.")


def caught_up_on(db: Connection, article_ids: Iterable[int]) -> list[tuple[datetime, list[Quote]]]:
    """When the reader caught up on these articles, and what they were shown of them. Oldest first."""
    rows = db.execute(
        select(updates.c.caught_up_at, update_sentences)
        .join_from(versions, update_sentences)
        .join(updates)
        .where(among(versions.c.article_id, article_ids), updates.c.caught_up_at.is_not(None))
        .order_by(updates.c.caught_up_at, updates.c.id, update_sentences.c.position)
    )
    found = defaultdict(list)
    for row in rows:
        found[row.update_id, row.caught_up_at].append(Quote(row.version_id, row.start, row.end, row.text))
    return [(moment, quotes) for (_, moment), quotes in found.items()]


def quoted_among(db: Connection, texts: Iterable[str]) -> dict[str, int]:
    """Those of these sentences that the reader has caught up on, each with the id of its article."""
    quoted = select(update_sentences.c.text, versions.c.article_id).join(versions).join(updates)
    rows = db.execute(quoted.where(among(update_sentences.c.text, texts), updates.c.caught_up_at.is_not(None)))
    return dict(rows.all())


def _of_story(db: Connection, story_id: int) -> ColumnElement[bool]:
    return among(updates.c.story_id, story_store.with_merged(db, story_id))


def _save(db: Connection, shown: Shown, printed: bool) -> int:
    """What has left the library since it was shown is left out."""
    story = select(stories.c.id).where(stories.c.id == shown.story).scalar_subquery()
    saved = insert(updates).values(story_id=story, method=shown.method, shown_at=now(), printed=printed)
    update_id = int(db.execute(saved.returning(updates.c.id)).scalar_one())
    present = set(db.scalars(select(versions.c.id).where(among(versions.c.id, shown.sources))))
    if present:
        db.execute(insert(update_sources), [{"update_id": update_id, "version_id": key} for key in present])
    if rows := [
        {"position": position, "version_id": quote.version, "start": quote.start, "end": quote.end, "text": quote.text}
        for position, quote in enumerate(shown.quotes)
        if quote.version in present
    ]:
        db.execute(insert(update_sentences).values(update_id=update_id), rows)
    return update_id


def _catch_up(db: Connection, update_ids: list[int]) -> CaughtUp:
    sources = among(update_sources.c.update_id, update_ids)
    made_from = db.scalars(select(versions.c.article_id).join_from(update_sources, versions).where(sources))
    cleared = marks.skip_unread(db, made_from).states
    theirs = select(versions.c.id).where(among(versions.c.article_id, cleared))
    db.execute(update(update_sources).where(sources, update_sources.c.version_id.in_(theirs)).values(skipped=True))
    db.execute(update(updates).where(among(updates.c.id, update_ids)).values(caught_up_at=now()))
    return CaughtUp(tuple(update_ids), len(cleared))
