"""The Briefing: one card for each story with unseen news, and each article on one card only."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from core.storage import articles, coverage, history, stories
from core.storage.coverage import Coverage
from core.storage.values import Scope, Story

CARD_WORDS, SINGLE_WORDS = 70, 55
# A topic that spans more stories than this is broad: one update could not do them justice.
_NARROW = 2


@dataclass(frozen=True, slots=True)
class Card:
    """`topic` is the broad topic that it stands under. `since` is the last visit, or else the first new article."""

    story: Story
    topic: Story | None
    since: datetime
    articles: int
    sources: int
    is_single: bool

    @property
    def is_followed(self) -> bool:
        return self.story.followed or self.topic is not None

    @property
    def topic_id(self) -> int | None:
        return self.topic.id if self.topic else None

    @property
    def words(self) -> int:
        return SINGLE_WORDS if self.is_single else CARD_WORDS


@dataclass(frozen=True, slots=True)
class Briefing:
    """Which cards only repeat what is known shows when their updates are made."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    is_library_empty: bool = False


def list_briefing(db: Connection, limit: int | None = None) -> Briefing:
    in_topics = coverage.in_topics(db)
    covered, total = coverage.by_story(db, {key for held in in_topics.values() for key in held if key}, limit)
    named = stories.with_ids(db, [*in_topics, *(each.story for each in covered)])

    # A topic's stories stay together, at the place of the first of them.
    groups: dict[int, list[Coverage]] = {}
    for each in covered:
        holding = [] if named[each.story].followed else [key for key, held in in_topics.items() if each.story in held]
        owner = max(holding, key=lambda key: (in_topics[key][each.story], -len(in_topics[key])), default=each.story)
        groups.setdefault(owner, []).append(each)

    cards = []
    for owner, group in groups.items():
        if len(group) <= _NARROW and in_topics.get(owner) == {each.story: each.articles for each in group}:
            cards.append(_card(db, named[owner], None, _together(db, owner, group)))
        else:
            topic = named[owner] if owner in in_topics else None
            cards += [_card(db, named[each.story], topic, each) for each in group]
    return Briefing(tuple(cards), total - len(covered) + len(cards), not articles.ids_in(db, Scope(), limit=1))


def _together(db: Connection, topic_id: int, group: list[Coverage]) -> Coverage:
    count, earliest = sum(each.articles for each in group), min(each.earliest for each in group)
    return Coverage(topic_id, count, coverage.sources_of(db, topic_id), earliest, is_single=False)


def _card(db: Connection, story: Story, topic: Story | None, covered: Coverage) -> Card:
    is_fresh = covered.is_single and story.unread
    since = (None if is_fresh else history.last_visit(db, story.id)) or covered.earliest
    return Card(story, topic, since, covered.articles, covered.sources, covered.is_single and not story.followed)
