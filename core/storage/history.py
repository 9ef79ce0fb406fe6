"""Every version of a story's articles, with when it was read."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from core.storage.schema.texts import readings, versions
from core.storage.sql import among
from core.storage.values import Origin


@dataclass(frozen=True, slots=True)
class Revision:
    version: int
    origin: Origin
    title: str
    text: str
    read_at: datetime | None


def revisions(db: Connection, article_ids: list[int]) -> dict[int, list[Revision]]:
    """By article id, oldest first."""
    columns = versions.c.article_id, versions.c.id, versions.c.origin, versions.c.title, versions.c.text
    rows = db.execute(
        select(*columns, readings.c.read_at)
        .outerjoin_from(versions, readings)
        .where(among(versions.c.article_id, article_ids))
        .order_by(versions.c.id)
    )
    found = defaultdict(list)
    for article_id, *revision in rows:
        found[article_id].append(Revision(*revision))
    return found
