"""A story by day: how much was published, what it said, and when the reader came by."""

from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby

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
    """`seen_until` is where the last visit falls among the dates of publication."""

    days: tuple[Day, ...]
    last_visit: datetime | None
    seen_until: datetime | None


def timeline(db: Connection, story_id: int) -> Timeline:
    arrivals = coverage.arrivals(db, story_id)
    by_day = groupby(arrivals, lambda arrival: arrival[1].astimezone().date())
    days = tuple(Day(day, tuple(article_id for article_id, _, _ in held)) for day, held in by_day)
    visit = history.last_visit(db, story_id)
    # An article can arrive long after its date, and was still not there to be seen.
    seen_until = visit and min([visit, *(published for _, published, stored in arrivals if stored > visit)])
    return Timeline(days, visit, seen_until)


def main_sentence(db: Connection, day: Day, before: Day | None, topic: str) -> Sentence | None:
    """What leads the day's update for someone who had read the day before. None if it only repeats that."""
    from core.summarizers.summary import summarize

    earlier, new = (_documents(db, each.articles[-_ARTICLES_A_DAY:] if each else ()) for each in (before, day))
    return next(iter(summarize(earlier, new, topic, words=_SENTENCE_WORDS).sentences), None)


def caught_up_updates(db: Connection, days: tuple[Day, ...]) -> list[tuple[datetime, list[Sentence]]]:
    """What the reader caught up on about the articles of these days, in whichever story. Oldest first."""
    found = updates.caught_up_on(db, (key for day in days for key in day.articles))
    return [(moment, [_sentence(db, quote) for quote in quotes]) for moment, quotes in found]


def _sentence(db: Connection, quote: Quote) -> Sentence:
    version = articles.version(db, quote.version)
    return Sentence(quote.text, version.article.document(version.content.text, version.id), quote.start, quote.end)


def _documents(db: Connection, article_ids: tuple[int, ...]) -> list[Document]:
    listed = articles.with_ids(db, article_ids)
    texts = versions.texts(db, (article.version for article in listed))
    return [article.document(texts[article.version], article.version) for article in listed]
