"""Sets A and B of a story: what the reader knows, and what is new."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from core.storage import articles, history, stories, updates
from core.storage.updates import Quote, Shown
from core.storage.values import State, Story
from core.stories.knowledge import added_since_seen, document_of, excerpt, known_of, long_sentences
from core.text.document import Document, Sentence

# A topic can hold years of reading, of which the latest is what a new article is likely to repeat.
_KNOWN_FROM_A_TOPIC = 40
_CHECKED_ELSEWHERE = 100


@dataclass(frozen=True)
class StorySets:
    story: Story
    read: tuple[Document, ...]
    new: tuple[Document, ...]
    last_visit: datetime | None

    @property
    def changed(self) -> list[Document]:
        """Set B without the edits that added nothing."""
        return [document for document in self.new if document.only != ()]

    def shown(self, method: str, sentences: Iterable[Sentence]) -> Shown:
        """An update of these sets, as catching up needs it."""
        quotes = (Quote(each.document.version or 0, each.start, each.end, each.text) for each in sentences)
        return Shown(self.story.id, method, tuple(each.version or 0 for each in self.new), tuple(dict.fromkeys(quotes)))


def story_sets(db: Connection, story_id: int, topic_id: int | None = None) -> StorySets:
    """Shown under a topic, a story is also judged against what the reader knows of the topic."""
    story = stories.get(db, story_id)
    held = history.known_or_new(db, story.id)
    around = set(history.latest_known(db, topic_id, _KNOWN_FROM_A_TOPIC) if topic_id else ()).difference(held)
    revisions = history.revisions(db, [*held, *around])
    read, new = [], []
    for article in reversed(articles.with_ids(db, revisions)):
        read += known_of(article, revisions[article.id])
        if article.id in around:
            continue
        if article.state is State.UNREAD:
            new.append(document_of(article, revisions[article.id][-1]))
        else:
            new += added_since_seen(article, revisions[article.id])
    read += _shown_elsewhere(db, new[-_CHECKED_ELSEWHERE:], set(revisions))
    return StorySets(story, tuple(read), tuple(new), history.last_visit(db, story.id))


def _shown_elsewhere(db: Connection, new: Sequence[Document], held: set[int]) -> list[Document]:
    """Outlets reuse paragraphs, so a sentence that was caught up on can turn up again in another story."""
    quotes = updates.quoted_among(db, {text for document in new for text in long_sentences(document.text)})
    sources = {article.id: article for article in articles.with_ids(db, set(quotes.values()) - held)}
    return [excerpt(sources[key], text) for text, key in quotes.items() if key in sources]


def known_around(db: Connection, story_id: int | None, topic_ids: Sequence[int]) -> list[Document]:
    """What the reader knows of an article's story and of its topics."""
    ids = {key for topic_id in topic_ids for key in history.latest_known(db, topic_id, _KNOWN_FROM_A_TOPIC)}
    ids.update(history.latest_known(db, story_id, None) if story_id else ())
    revisions = history.revisions(db, list(ids))
    return [each for article in articles.with_ids(db, ids) for each in known_of(article, revisions[article.id])]
