"""The full-text index, which holds the current version of each article."""

import json
import re
from collections.abc import Collection

from sqlalchemy import Connection, Integer, Select, column, select, table, text

from core.text.words import UNSPACED, has_unspaced_script

_UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")
_WANTED = "IN (SELECT value FROM json_each(:ids))"

_INDEX = table("search", column("rowid", Integer), column("search"))

_OPENING_LENGTH = 300
_SHORT_ARTICLE = 2000
# `highlight` puts char(1) before each mention; stored text has no control characters. The title is the first line.
_PROMINENT = f"""
    SELECT id FROM (
        SELECT rowid AS id, highlight(search, 0, char(1), '') AS marked FROM search WHERE search MATCH :phrase {{among}}
        LIMIT -1
    )
    WHERE instr(marked, char(1)) <= instr(marked, char(10)) + {_OPENING_LENGTH}
       OR length(marked) - length(replace(marked, char(1), '')) >= 2 + (length(marked) > {_SHORT_ARTICLE})
"""
_ANYWHERE = "SELECT rowid FROM search WHERE search MATCH :phrase {among}"


def spaced(body: str) -> str | None:
    """SQLite splits words at spaces, so scripts without them are indexed a character at a time."""
    return _UNSPACED_LETTER.sub(r" \g<0> ", body) if has_unspaced_script(body) else None


# One statement for a batch, not a trigger: FTS5 writes a new segment at the end of every statement.
def add(db: Connection, article_ids: Collection[int]) -> None:
    statement = f"INSERT INTO search(rowid, body) SELECT article_id, body FROM searchable WHERE article_id {_WANTED}"
    db.execute(text(statement), {"ids": json.dumps(list(article_ids))})


def remove(db: Connection, article_ids: Collection[int]) -> None:
    """Call this while the indexed version is still the current one."""
    statement = (
        "INSERT INTO search(search, rowid, body) "
        f"SELECT 'delete', article_id, body FROM searchable WHERE article_id {_WANTED}"
    )
    db.execute(text(statement), {"ids": json.dumps(list(article_ids))})


def quoted(phrase: str) -> str:
    """As part of a search expression, in which it can only be text."""
    return '"' + (spaced(phrase) or phrase).replace('"', '""') + '"'


def latest_matches(expression: str, limit: int | None) -> Select[int]:
    matching = select(_INDEX.c.rowid).where(_INDEX.c.search.match(expression))
    return matching.order_by(_INDEX.c.rowid.desc()).limit(limit)


def mentioning(db: Connection, phrase: str, among: Collection[int] | None = None) -> set[int]:
    return _matches(db, _ANYWHERE, phrase, among)


def about(db: Connection, phrase: str, among: Collection[int] | None = None) -> set[int]:
    """The articles that have the phrase in the title, in the opening, or repeatedly."""
    return _matches(db, _PROMINENT, phrase, among)


def _matches(db: Connection, statement: str, phrase: str, among: Collection[int] | None) -> set[int]:
    if among is not None and not among:
        return set()
    # The range lets FTS5 skip older articles; the "+" stops it from running the match once for each id.
    condition = "" if among is None else f"AND rowid >= :lowest AND +rowid {_WANTED}"
    values = {"phrase": quoted(phrase), "ids": json.dumps(list(among or ())), "lowest": min(among or (0,))}
    return set(db.scalars(text(statement.format(among=condition)), values))
