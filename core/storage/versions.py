"""The immutable texts of articles."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b

from sqlalchemy import Connection, exists, func, insert, select, update

from core.storage import search
from core.storage.schema.texts import articles, versions
from core.storage.sql import among, current_version_id, held_by, now
from core.storage.values import Content, Origin
from core.text.words import one_line

_SNIPPET_LENGTH = 240


@dataclass(frozen=True, slots=True)
class Provenance:
    """Enough about a current version to decide whether another text should follow it."""

    origin: Origin
    feed_id: int | None
    digest: bytes
    length: int


def digest(content: Content) -> bytes:
    """White space doesn't count, so a text that is only wrapped differently is the same text."""
    return blake2b(one_line(f"{content.title} {content.text}").encode(), digest_size=16).digest()


def append(db: Connection, contents: Mapping[int, Content], origin: Origin, feed_id: int | None = None) -> None:
    """Give each article, by id, a new current version."""
    if not contents:
        return
    shared = {"origin": origin, "feed_id": feed_id, "stored": now()}
    search.remove(db, contents)
    db.execute(insert(versions), [{"article_id": key, **shared, **_columns(value)} for key, value in contents.items()])
    search.add(db, contents)
    db.execute(update(articles).where(among(articles.c.id, contents), articles.c.grouped).values(grouped=False))


def provenance(db: Connection, article_ids: Iterable[int]) -> dict[int, Provenance]:
    rows = db.execute(
        select(articles.c.id, versions.c.origin, versions.c.feed_id, versions.c.digest, func.length(versions.c.text))
        .join_from(articles, versions, versions.c.id == current_version_id)
        .where(among(articles.c.id, article_ids))
    )
    return {article_id: Provenance(*rest) for article_id, *rest in rows}


def texts(db: Connection, version_ids: Iterable[int]) -> dict[int, str]:
    return dict(db.execute(select(versions.c.id, versions.c.text).where(among(versions.c.id, version_ids))).all())


def latest_id(db: Connection) -> int:
    return db.scalar(select(func.max(versions.c.id))) or 0


def articles_after(db: Connection, version_id: int, story_id: int) -> set[int]:
    """Those of the story that arrived or were edited after this version. A fuller text is not an arrival."""
    earlier = versions.alias("earlier")
    is_first = ~exists().where(earlier.c.article_id == versions.c.article_id, earlier.c.id < versions.c.id)
    later = select(articles.c.id).join(versions).where(held_by(story_id), versions.c.id > version_id)
    return set(db.scalars(later.where(is_first | (versions.c.origin == Origin.EDIT))))


def texts_until(db: Connection, version_id: int, story_id: int, limit: int) -> list[str]:
    """The story's latest texts, up to this version."""
    until = select(versions.c.id).join(articles).where(held_by(story_id), versions.c.id <= version_id)
    return list(texts(db, db.scalars(until.order_by(versions.c.id.desc()).limit(limit))).values())


def _columns(content: Content) -> dict[str, object]:
    return {
        "digest": digest(content),
        "title": content.title,
        "snippet": one_line(content.text[:_SNIPPET_LENGTH]),
        "text": content.text,
        "html": content.html,
        "spaced": search.spaced(f"{content.title}\n{content.text}"),
    }
