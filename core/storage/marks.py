"""Reading, skipping and starring."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, literal, select, update
from sqlalchemy.dialects.sqlite import insert

from core.storage.articles import ids_in, require
from core.storage.schema.columns import Moment
from core.storage.schema.texts import articles, readings, versions
from core.storage.sql import among, current_version_id, now
from core.storage.values import Scope, State


@dataclass(frozen=True, slots=True)
class Marks:
    """How some articles stood before a change. `restore` puts it back."""

    states: dict[int, State]
    readings: dict[int, datetime]


def mark(db: Connection, article_ids: Sequence[int], state: State) -> Marks:
    """Read records the current versions. Unread and skipped forget what was read."""
    require(db, article_ids)
    before = _snapshot(db, article_ids)
    _set_state(db, article_ids, state)
    if state is State.READ:
        current = select(current_version_id, literal(now(), Moment)).select_from(articles)
        current = current.where(among(articles.c.id, article_ids))
        db.execute(insert(readings).from_select(["version_id", "read_at"], current).on_conflict_do_nothing())
    else:
        _forget_readings(db, article_ids)
    return before


def read_version(db: Connection, version_id: int, copies: Iterable[int] = ()) -> Marks:
    """Mark exactly what was on screen, which may no longer be current, and skip its copies. Empty if it was read."""
    article_ids = list(db.scalars(select(versions.c.article_id).where(versions.c.id == version_id)))
    before = _snapshot(db, article_ids)
    if not article_ids or version_id in before.readings:
        return Marks({}, {})
    _set_state(db, article_ids, State.READ)
    db.execute(insert(readings).values(version_id=version_id, read_at=now()))
    return Marks(before.states | skip_unread(db, copies).states, before.readings)


def skip_unread(db: Connection, article_ids: Iterable[int]) -> Marks:
    """Skip those that are still unread, so that what was read stays known."""
    unread = select(articles.c.id).where(among(articles.c.id, article_ids), articles.c.state == State.UNREAD)
    return mark(db, list(db.scalars(unread)), State.SKIPPED)


def skip_all(db: Connection, scope: Scope) -> Marks:
    return skip_unread(db, ids_in(db, scope))


def star(db: Connection, article_ids: Sequence[int], starred: bool) -> None:
    require(db, article_ids)
    db.execute(update(articles).where(among(articles.c.id, article_ids)).values(starred=starred))


def restore(db: Connection, before: Marks) -> None:
    for state in State:
        _set_state(db, [key for key, was in before.states.items() if was is state], state)
    _forget_readings(db, before.states)
    if remaining := list(db.scalars(select(versions.c.id).where(among(versions.c.id, before.readings)))):
        db.execute(insert(readings), [{"version_id": key, "read_at": before.readings[key]} for key in remaining])


def _snapshot(db: Connection, article_ids: Sequence[int]) -> Marks:
    states = select(articles.c.id, articles.c.state).where(among(articles.c.id, article_ids))
    read = select(readings).join_from(readings, versions).where(among(versions.c.article_id, article_ids))
    return Marks(dict(db.execute(states).all()), dict(db.execute(read).all()))


def _set_state(db: Connection, article_ids: Iterable[int], state: State) -> None:
    db.execute(update(articles).where(among(articles.c.id, article_ids)).values(state=state))


def _forget_readings(db: Connection, article_ids: Iterable[int]) -> None:
    theirs = select(versions.c.id).where(among(versions.c.article_id, article_ids))
    db.execute(delete(readings).where(readings.c.version_id.in_(theirs)))
