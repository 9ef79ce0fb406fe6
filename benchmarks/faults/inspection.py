"""What a library holds, and what is wrong with it, asked in plain SQL."""

import sqlite3
from contextlib import closing
from pathlib import Path

from core.errors import LibraryError
from core.storage.library import Library

Facts = frozenset[tuple[object, ...]]

# Each gives a row for each fault.
_CHECKS = {
    "integrity_check": "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    "foreign_key_check": "PRAGMA foreign_key_check",
    "the search index": "INSERT INTO search (search, rank) VALUES ('integrity-check', 1)",
    "an article twice": "SELECT url FROM articles WHERE url IS NOT NULL GROUP BY url HAVING count(*) > 1",
    "an article with no text": "SELECT id FROM articles WHERE id NOT IN (SELECT article_id FROM versions)",
}
_UNFINISHED = {
    "an article with no story": "SELECT id FROM articles WHERE NOT grouped OR story_id IS NULL",
    "a page not fetched": "SELECT article_id FROM pages WHERE wanted",
    "a feed in error": "SELECT error FROM feeds WHERE error IS NOT NULL",
}
# Articles go by address, since their ids depend on the order in which feeds answer.
_FACTS = {
    "article": "SELECT url FROM articles",
    "text": "SELECT url, digest, max(versions.id) > 0 FROM articles JOIN versions ON article_id = articles.id"
    " GROUP BY articles.id",
    "mark": "SELECT url, state, starred FROM articles",
    "reading": "SELECT url, digest FROM readings JOIN versions ON version_id = versions.id"
    " JOIN articles ON article_id = articles.id",
    "pin": "SELECT url, story_id FROM articles WHERE pinned",
    "story": "SELECT id, followed, muted, user_title FROM stories WHERE followed OR muted OR user_title IS NOT NULL",
    "correction": "SELECT id FROM corrections",
    "caught up": "SELECT id FROM updates WHERE caught_up_at IS NOT NULL",
    "feed": "SELECT url FROM feeds",
}


def damage(path: Path) -> list[str]:
    try:
        Library(path).close()
    except LibraryError as error:
        return [str(error)]
    return _failures(path, _CHECKS)


def unfinished(path: Path) -> list[str]:
    return _failures(path, _UNFINISHED)


def facts(path: Path) -> Facts:
    with closing(sqlite3.connect(path)) as db:
        return frozenset((kind, *row) for kind, query in _FACTS.items() for row in db.execute(query))


def _failures(path: Path, checks: dict[str, str]) -> list[str]:
    found = []
    with closing(sqlite3.connect(path)) as db:
        for name, query in checks.items():
            try:
                if rows := db.execute(query).fetchall():
                    found.append(f"{name}: {rows[:3]}")
            except sqlite3.DatabaseError as error:
                found.append(f"{name}: {error}")
    return found
