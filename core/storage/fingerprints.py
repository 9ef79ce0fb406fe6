"""Articles' fingerprints, the index of their key terms, and how common each term is. Times are in seconds."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from core.storage.schema.grouping import fingerprints, key_terms, term_counts
from core.storage.sql import among

_NEAREST = """
    WITH probes AS MATERIALIZED (
        SELECT key, json_extract(value, '$[0]') AS term, json_extract(value, '$[1]') AS moment FROM json_each(?)
    )
    SELECT (
        SELECT group_concat(article_id) FROM (
            SELECT * FROM (SELECT article_id FROM key_terms WHERE term = probes.term AND published <= moment
                           ORDER BY published DESC, article_id DESC LIMIT ?)
            UNION ALL
            SELECT * FROM (SELECT article_id FROM key_terms WHERE term = probes.term AND published > moment
                           ORDER BY published LIMIT ?)
        )
    ) FROM probes ORDER BY key
"""


class Fingerprint(NamedTuple):
    """The terms of an article's headline and of its opening, in order, four bytes each."""

    headline: bytes
    opening: bytes


class Counts(NamedTuple):
    articles: int
    counts: bytes


def of_articles(db: Connection, article_ids: Iterable[int]) -> dict[int, Fingerprint]:
    rows = db.execute(select(fingerprints).where(among(fingerprints.c.article_id, article_ids)))
    return {article_id: Fingerprint(headline, opening) for article_id, headline, opening in rows}


def replace(db: Connection, prints: Mapping[int, Fingerprint], keys: Iterable[tuple[int, int, int]]) -> None:
    """`keys` are these articles' rows in the index: term, time of publication, article."""
    db.execute(delete(key_terms).where(among(key_terms.c.article_id, prints)))
    db.exec_driver_sql("REPLACE INTO fingerprints VALUES (?, ?, ?)", [(key, *value) for key, value in prints.items()])
    if rows := sorted(keys):
        db.exec_driver_sql("INSERT INTO key_terms VALUES (?, ?, ?)", rows)


def nearest_holders(db: Connection, probes: Sequence[tuple[int, int]], before: int, after: int) -> list[list[int]]:
    """For each term and time, the articles with that key term that were published just before and just after."""
    found = db.exec_driver_sql(_NEAREST, (json.dumps(probes), before, after)).scalars()
    return [list(map(int, ids.split(","))) if ids else [] for ids in found]


def revision(db: Connection) -> int:
    return db.scalar(select(func.max(term_counts.c.revision))) or 0


def counts(db: Connection) -> Counts | None:
    row = db.execute(select(term_counts.c.articles, term_counts.c.counts)).first()
    return None if row is None else Counts(*row)


def set_counts(db: Connection, new: Counts) -> None:
    following = revision(db) + 1
    db.execute(delete(term_counts))
    db.execute(insert(term_counts).values(revision=following, **new._asdict()))
