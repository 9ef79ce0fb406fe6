"""A story by day: how much was published, what it said, and when the reader came by."""

from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby, pairwise

from sqlalchemy import Connection

from core.storage import articles, coverage, history, updates, versions
from core.storage.updates import Quote
from core.text.document import Document, Sentence

_ARTICLES_A_DAY = 8
_SENTENCE_WORDS = 55


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    articles: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Timeline:
    """`first_unseen` is the first day with an article that came after the last visit."""

    days: tuple[Day, ...]
    last_visit: datetime | None
    first_unseen: date | None


@dataclass(frozen=True, slots=True)
class Entry:
    """A day with its main sentence, or an update that was caught up on, after the last day that it quotes."""

    date: date
    articles: int
    sentences: tuple[Sentence, ...]
    caught_up_at: datetime | None = None


def timeline(db: Connection, story_id: int) -> Timeline:
    arrivals = coverage.arrivals(db, story_id)
    by_day = groupby(arrivals, lambda arrival: arrival[1].astimezone().date())
    days = tuple(Day(day, tuple(article_id for article_id, _, _ in held)) for day, held in by_day)
    visit = history.last_visit(db, story_id)
    # By when it was stored: an article can arrive long after its date.
    unseen = (published.astimezone().date() for _, published, stored in arrivals if visit and stored > visit)
    return Timeline(days, visit, next(unseen, None))


def entries(db: Connection, days: tuple[Day, ...], latest: int, topic: str) -> list[Entry]:
    """The latest days, and the updates about them that the reader caught up on. Newest first."""
    found = []
    for before, day in list(pairwise((None, *days)))[-latest:]:
        assert day
        sentence = _main_sentence(db, day, before, topic)
        found.append(Entry(day.date, len(day.articles), (sentence,) if sentence else ()))
    for moment, quotes in updates.caught_up_on(db, (key for day in days[-latest:] for key in day.articles)):
        sentences = tuple(_sentence(db, quote) for quote in quotes)
        dates = (each.document.published.astimezone().date() for each in sentences if each.document.published)
        found.append(Entry(max(dates), 0, sentences, moment))
    return sorted(found, key=lambda entry: entry.date)[::-1]


def _main_sentence(db: Connection, day: Day, before: Day | None, topic: str) -> Sentence | None:
    """What leads the day's update for someone who had read the day before. None if it only repeats that."""
    from core.summarizers.summary import summarize  # the chart alone needs no numpy

    earlier, new = (_documents(db, each.articles[-_ARTICLES_A_DAY:] if each else ()) for each in (before, day))
    return next(iter(summarize(earlier, new, topic, words=_SENTENCE_WORDS).sentences), None)


def _sentence(db: Connection, quote: Quote) -> Sentence:
    version = articles.version(db, quote.version)
    return Sentence(quote.text, version.article.document(version.content.text, version.id), quote.start, quote.end)


def _documents(db: Connection, article_ids: tuple[int, ...]) -> list[Document]:
    listed = articles.with_ids(db, article_ids)
    texts = versions.texts(db, (article.version for article in listed))
    return [article.document(texts[article.version], article.version) for article in listed]
