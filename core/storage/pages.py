"""The articles whose web page is wanted, and what became of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, exists, false, select, update
from sqlalchemy.dialects.sqlite import insert

from core.errors import InputError
from core.storage import settings
from core.storage.schema.subscriptions import entries, feeds, pages
from core.storage.schema.texts import articles
from core.storage.sql import among, is_followed


@dataclass(frozen=True, slots=True)
class WantedPage:
    article_id: int
    url: str
    attempts: int


def _in_a_feed(condition: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(entries.c.article_id == pages.c.article_id, entries.c.feed_id == feeds.c.id, condition)


def _allowed(db: Connection) -> ColumnElement[bool]:
    return pages.c.by_user | (_in_a_feed(feeds.c.full_text) if settings.load(db).full_text else false())


def want(db: Connection, article_id: int) -> None:
    """The user asks for the page: it is fetched first, whatever the settings and whatever happened before."""
    if not db.scalar(select(articles.c.url).where(articles.c.id == article_id)):
        raise InputError("This article has no web page.")
    want_all(db, [article_id])
    _set(db, article_id, by_user=True)


def want_all(db: Connection, article_ids: Iterable[int]) -> None:
    afresh = {"wanted": True, "attempts": 0, "problem": None}
    if rows := [{"article_id": article_id} for article_id in article_ids]:
        db.execute(insert(pages).on_conflict_do_update(index_elements=["article_id"], set_=afresh), rows)


def forget(db: Connection, article_ids: Iterable[int]) -> None:
    """A feed now gives the whole text."""
    db.execute(delete(pages).where(among(pages.c.article_id, article_ids)))


def wanted(db: Connection) -> list[WantedPage]:
    """Those that the user asked for, then those of followed stories, then the newest. Retries come last."""
    rows = db.execute(
        select(articles.c.id, articles.c.url, pages.c.attempts)
        .join_from(pages, articles)
        .where(pages.c.wanted, _allowed(db))
        .order_by(pages.c.attempts, pages.c.by_user.desc(), is_followed.desc())
        .order_by(articles.c.published.desc(), articles.c.id.desc())
    )
    return [WantedPage(*row) for row in rows]


def is_wanted(db: Connection, article_id: int) -> bool:
    return _holds(db, article_id, pages.c.wanted)


def was_fetched(db: Connection, article_id: int) -> bool:
    return _holds(db, article_id, pages.c.fetched)


def has_failing_feed(db: Connection, article_id: int) -> bool:
    return _holds(db, article_id, _in_a_feed(feeds.c.error.is_not(None)))


def note(db: Connection, article_id: int) -> str | None:
    """Why the article may be incomplete, in a sentence for the reader."""
    row = db.execute(select(pages, _allowed(db).label("allowed")).where(pages.c.article_id == article_id)).first()
    if row is None or row.fetched:
        return None
    if row.problem:
        again = " It will be tried again." if row.wanted and row.allowed else ""
        return f"Only a teaser: {row.problem[0].lower()}{row.problem[1:]}{again}"
    if not row.wanted:
        return None
    return f"Only a teaser: {'the page has not been fetched yet' if row.allowed else 'full text is switched off'}."


def record_done(db: Connection, article_id: int, fetched: bool) -> None:
    _set(db, article_id, wanted=False, by_user=False, problem=None, fetched=fetched)


def record_retry(db: Connection, article_id: int, problem: str, attempts: int) -> None:
    _set(db, article_id, problem=problem, attempts=attempts)


def give_up(db: Connection, article_id: int, problem: str) -> None:
    _set(db, article_id, wanted=False, by_user=False, problem=problem)


def _holds(db: Connection, article_id: int, condition: ColumnElement[bool]) -> bool:
    return db.scalar(select(pages.c.article_id).where(pages.c.article_id == article_id, condition)) is not None


def _set(db: Connection, article_id: int, **values: object) -> None:
    db.execute(update(pages).where(pages.c.article_id == article_id).values(values))
