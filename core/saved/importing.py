"""Saved articles into the library, each with its own copy of the text."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from core.addresses import link_key
from core.saved.values import SavedArticle
from core.storage import articles, marks, stories, versions
from core.storage.values import Content, NewArticle, Origin, State
from core.stories import topics
from core.text.markup import text_to_html
from core.text.sentences import unwrap


def import_articles(db: Connection, saved: Sequence[SavedArticle]) -> tuple[list[int], int]:
    """Each article's id, and how many were new. The same text from the same address is the same article."""
    wanted = [_for_library(article) for article in saved]
    keys = list(map(_identity, wanted))
    ids = articles.with_content(db, [digest for digest, _ in keys])
    articles.keep_as_imported(db, [ids[key] for key in keys if key in ids])
    new = {key: article for key, article in zip(keys, wanted, strict=True) if key not in ids}
    added = articles.add(db, list(new.values()), Origin.FILE)
    topics.place(db, added)
    ids.update(zip(new, added, strict=True))
    return [ids[key] for key in keys], len(added)


def import_as_story(db: Connection, saved: Sequence[SavedArticle], read: Collection[int], topic: str) -> int:
    """A story of exactly these articles, of which those at the positions in `read` are known. Returns its id."""
    ids, _ = import_articles(db, saved)
    read_ids = {ids[position] for position in read}
    marks.mark(db, list(read_ids), State.READ)
    marks.mark(db, list(set(ids) - read_ids), State.UNREAD)
    return stories.gather(db, ids, topic or saved[0].title, topic)


def already_read(db: Connection, saved: Sequence[SavedArticle]) -> list[bool]:
    keys = [_identity(_for_library(article)) for article in saved]
    read = articles.with_content(db, [digest for digest, _ in keys], State.READ)
    return [key in read for key in keys]


def _identity(article: NewArticle) -> tuple[bytes, str | None]:
    return versions.digest(article.content), article.link_key


def _for_library(article: SavedArticle) -> NewArticle:
    content = Content(article.title, article.text, article.html or text_to_html(unwrap(article.text)))
    return NewArticle(content, article.source, article.url, article.url and link_key(article.url), article.published)
