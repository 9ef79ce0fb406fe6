"""Sets A and B of a story: what the reader knows, and what is new."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from sqlalchemy import Connection

from core.storage import articles, history, stories
from core.storage.history import Revision
from core.storage.values import Headline, Origin, Scope, State, Story
from core.text.analysis import analyse
from core.text.document import Document, Span
from core.text.words import one_line


@dataclass(frozen=True)
class StorySets:
    story: Story
    read: tuple[Document, ...]
    new: tuple[Document, ...]
    last_read: datetime | None


def story_sets(db: Connection, story_id: int) -> StorySets:
    """A skipped article is in neither set."""
    story = stories.get(db, story_id)
    held = [article for article in articles.headlines(db, Scope(story=story_id)) if article.state is not State.SKIPPED]
    revisions = history.revisions(db, [article.id for article in held])
    read, new = [], []
    for article in reversed(held):
        if article.state is State.UNREAD:
            new.append(_document(article, revisions[article.id][-1]))
        else:
            read += _known(article, revisions[article.id])
            new += _added_since_reading(article, revisions[article.id])
    last_read = max((each.read_at for several in revisions.values() for each in several if each.read_at), default=None)
    return StorySets(story, tuple(read), tuple(new), last_read)


def _known(article: Headline, revisions: list[Revision]) -> list[Document]:
    """The versions that were read. A sentence that several of them share counts once."""
    first, *later = (revision for revision in revisions if revision.read_at)
    documents = [_document(article, first)]
    seen = set(_sentences(first)) if later else set()
    for revision in later:
        sentences = _sentences(revision)
        documents.append(_document(article, revision, tuple(sentences[text] for text in sentences if text not in seen)))
        seen.update(sentences)
    return documents


def _added_since_reading(article: Headline, revisions: list[Revision]) -> list[Document]:
    """What the publisher's edits added. The rest of a fuller text is neither known nor news."""
    last_read = max(number for number, revision in enumerate(revisions) if revision.read_at)
    added: set[str] = set()
    for before, after in pairwise(revisions[last_read:]):
        if after.origin is Origin.EDIT:
            added |= _sentences(after).keys() - _sentences(before).keys()
    if not added:
        return []
    added -= _sentences(revisions[last_read]).keys()
    spans = tuple(span for text, span in _sentences(revisions[-1]).items() if text in added)
    return [_document(article, revisions[-1], spans)] if spans else []


def _sentences(revision: Revision) -> dict[str, Span]:
    return {one_line(revision.text[start:end]): (start, end) for start, end in analyse(revision.text).spans()}


def _document(article: Headline, revision: Revision, only: tuple[Span, ...] | None = None) -> Document:
    return Document(
        article.id,
        revision.text,
        revision.title,
        article.source,
        article.published,
        article.url,
        only,
        revision.version,
    )
