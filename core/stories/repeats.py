"""How much of an article the reader already knows."""

from dataclasses import dataclass

from sqlalchemy import Connection

from core.storage import articles, stories, versions
from core.storage.values import Headline
from core.stories.sets import known_around
from core.text.document import Document, Span
from core.text.novelty.knowledge import Novelty
from core.text.table import tabulate


@dataclass(frozen=True, slots=True)
class Repeat:
    """A sentence that the reader knows, and where from."""

    span: Span
    source: Document


def repeats_in(db: Connection, version_id: int) -> list[Repeat]:
    """Having read this very version doesn't count, or an article opened again would be grey throughout."""
    version = articles.version(db, version_id)
    known = [each for each in _known(db, version.article) if each.version != version_id or each.only is not None]
    if not known:
        return []
    read, new = tabulate(known), tabulate([Document(0, version.content.text)])
    novelty = Novelty(read, new)
    return [
        Repeat((int(new.starts[row]), int(new.ends[row])), novelty.known_from(row))
        for row in range(len(new))
        if novelty.is_known(row)
    ]


def share_new(db: Connection, article: Headline) -> float:
    """Of its words, credits and plugs aside."""
    known = _known(db, article)
    if not known:
        return 1.0
    new = tabulate([Document(0, text) for text in versions.texts(db, [article.version]).values()])
    novelty = Novelty(tabulate(known), new)
    news = sum(int(new.word_counts[row]) for row in range(len(new)) if novelty.is_news(row))
    repeated = sum(int(new.word_counts[row]) for row in range(len(new)) if novelty.is_known(row))
    return news / max(news + repeated, 1)


def _known(db: Connection, article: Headline) -> list[Document]:
    return known_around(db, article.story, stories.followed_topics_of(db, article.id))
