"""Which followed stories have had real news, for notifications."""

from sqlalchemy import Connection

from core.storage import stories, versions
from core.storage.values import Story
from core.stories.sets import story_sets
from core.summarizers.summary import summarize
from core.text.document import Document, Sentence

_WORDS = 45
_COMPARED = 100


def news_since(db: Connection, version_id: int) -> list[tuple[Story, Sentence]]:
    """What versions after this one add to all that the story had, read or not. So a reprint never counts."""
    found: dict[int | str, tuple[Story, Sentence]] = {}
    for story in stories.followed_or_muted(db):
        changed = versions.articles_after(db, version_id, story.id) if story.followed else None
        if not changed:
            continue
        sets = story_sets(db, story.id)
        arrived = [each for each in sets.new if each.id in changed]
        had = [*sets.read, *_latest_before(db, story.id, version_id)]
        for sentence in summarize(had, arrived, story.words, words=_WORDS).sentences[:1]:
            found.setdefault(sentence.document.id, (story, sentence))
    return list(found.values())


def _latest_before(db: Connection, story_id: int, version_id: int) -> list[Document]:
    return [Document(0, text) for text in versions.texts_until(db, version_id, story_id, _COMPARED)]
