"""Articles: adding, listing and opening them."""

from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from core.errors import InputError
from core.storage import search
from core.storage import versions as version_store
from core.storage.feeds import all_feeds, shown_title
from core.storage.schema.subscriptions import entries, feeds
from core.storage.schema.texts import articles, versions
from core.storage.sql import among, current_version_id, held_by, now
from core.storage.values import Content, Headline, NewArticle, Origin, Scope, State, Version

_MOST_PARAMETERS = 5000
# A page of a search comes from the matches stored last, so a common word costs no more in a large library.
_MATCHES_SORTED = 2000
_holding = (entries.c.article_id == articles.c.id, entries.c.feed_id == feeds.c.id)
_first_feed = select(feeds.c.id).where(*_holding).order_by(entries.c.id).limit(1)
_HEADLINES = select(
    articles.c.id,
    versions.c.id,
    versions.c.title,
    versions.c.snippet,
    func.coalesce(_first_feed.with_only_columns(shown_title).scalar_subquery(), articles.c.source),
    _first_feed.scalar_subquery(),
    articles.c.url,
    articles.c.published,
    articles.c.state,
    articles.c.starred,
    articles.c.story_id,
).join_from(articles, versions, versions.c.id == current_version_id)
_NEWEST_FIRST = (articles.c.published.desc(), articles.c.id.desc())


def add(db: Connection, new: Sequence[NewArticle], origin: Origin, feed_id: int | None = None) -> list[int]:
    """An article with no date, or one in the future, is dated now."""
    if not new:
        return []
    stored = now()
    rows = [
        {
            "url": article.url,
            "link_key": article.link_key,
            "source": article.source,
            "published": min(article.published or stored, stored),
            "stored": stored,
            "imported": origin is Origin.FILE,
        }
        for article in new
    ]
    # Ids rise in the order of insertion, though RETURNING may list them in any.
    ids = sorted(db.scalars(insert(articles).returning(articles.c.id), rows))
    version_store.append(db, {key: article.content for key, article in zip(ids, new, strict=True)}, origin, feed_id)
    return ids


def relink(db: Connection, article_id: int, url: str, link_key: str | None) -> None:
    db.execute(update(articles).where(articles.c.id == article_id).values(url=url, link_key=link_key))


def with_content(
    db: Connection, digests: Sequence[bytes], state: State | None = None
) -> dict[tuple[bytes, str | None], int]:
    """The ids of articles that have had one of these contents, by digest and link key."""
    holders = select(versions.c.digest, articles.c.link_key, articles.c.id).join_from(versions, articles)
    holders = holders.where(articles.c.state == state) if state else holders
    batches = (digests[start : start + _MOST_PARAMETERS] for start in range(0, len(digests), _MOST_PARAMETERS))
    rows = (row for batch in batches for row in db.execute(holders.where(versions.c.digest.in_(batch))))
    return {(digest, link_key): article_id for digest, link_key, article_id in rows}


def keep_as_imported(db: Connection, article_ids: Iterable[int]) -> None:
    db.execute(update(articles).where(among(articles.c.id, article_ids)).values(imported=True))


def headlines(db: Connection, scope: Scope, limit: int | None = None, also: Iterable[int] = ()) -> list[Headline]:
    """The newest articles in the scope. Those in `also` are listed even if they have left it."""
    return with_ids(db, [*ids_in(db, scope, limit), *also])


def with_ids(db: Connection, ids: Iterable[int]) -> list[Headline]:
    return [Headline(*row) for row in db.execute(_HEADLINES.where(among(articles.c.id, ids)).order_by(*_NEWEST_FIRST))]


def ids_in(db: Connection, scope: Scope, limit: int | None = None) -> list[int]:
    listed = select(articles.c.id).where(*_conditions(db, scope, limit and max(limit, _MATCHES_SORTED)))
    return list(db.scalars(listed.order_by(*_NEWEST_FIRST).limit(limit)))


def require(db: Connection, ids: Sequence[int]) -> None:
    present = set(db.scalars(select(articles.c.id).where(among(articles.c.id, ids))))
    if missing := [str(key) for key in ids if key not in present]:
        raise InputError(f"There is no article {', '.join(missing)}. Nothing was changed.")


def count(db: Connection, scope: Scope) -> int:
    return db.execute(select(func.count()).select_from(articles).where(*_conditions(db, scope))).scalar_one()


def version(db: Connection, version_id: int) -> Version:
    row = db.execute(select(versions).where(versions.c.id == version_id)).first()
    if row is None:
        raise InputError("This article is no longer in the library.")
    article = Headline(*db.execute(_HEADLINES.where(articles.c.id == row.article_id)).one())
    return Version(row.id, article, row.origin, Content(row.title, row.text, row.html))


def _conditions(db: Connection, scope: Scope, most_matches: int | None = None) -> list[ColumnElement[bool]]:
    conditions: list[ColumnElement[bool]] = []
    if scope.feed is not None:
        conditions.append(articles.c.id.in_(select(entries.c.article_id).where(entries.c.feed_id == scope.feed)))
    if scope.folder:
        inside = [feed.id for feed in all_feeds(db) if feed.folder[: len(scope.folder)] == scope.folder]
        conditions.append(articles.c.id.in_(select(entries.c.article_id).where(among(entries.c.feed_id, inside))))
    if scope.story is not None:
        conditions.append(held_by(scope.story))
    if scope.match is not None:
        conditions.append(articles.c.id.in_(search.latest_matches(scope.match, most_matches)))
    if scope.today:
        conditions.append(articles.c.published >= now().astimezone().replace(hour=0, minute=0, second=0))
    if scope.starred:
        conditions.append(articles.c.starred)
    if scope.unread:
        conditions.append(articles.c.state == State.UNREAD)
    if scope.imported:
        conditions.append(articles.c.imported)
    return conditions
