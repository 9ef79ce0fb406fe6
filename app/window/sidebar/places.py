"""The rows of the sidebar."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from core.errors import InputError
from core.storage import articles, feeds, stories
from core.storage.feeds import Feed
from core.storage.values import Scope, Story
from core.stories.briefing import Briefing, list_briefing

UNREAD, TODAY, STARRED = Scope(unread=True), Scope(today=True), Scope(starred=True)
EVERYTHING, SAVED = Scope(), Scope(imported=True)
BRIEFING, FOLLOWING, DEVELOPING, FEEDS, MUTED = "Briefing", "Following", "Developing", "Feeds", "Muted"

Key = Scope | str

_MOST_DEVELOPING = 5


@dataclass(frozen=True)
class Place:
    """A list of articles, the Briefing or, with neither, a section's heading."""

    title: str
    scope: Scope | None = None
    icon: str = ""
    unread: int = 0
    depth: int = 0
    feed: Feed | None = None
    story: Story | None = None
    briefing: Briefing | None = None
    search: str = ""

    @property
    def key(self) -> Key:
        return self.scope or self.title

    @property
    def is_heading(self) -> bool:
        return not (self.scope or self.briefing)

    @property
    def folder(self) -> tuple[str, ...]:
        return self.scope.folder if self.scope else ()


def load_places(db: Connection, current: Key, cards: int, closed: Collection[Key]) -> tuple[list[Place], Key]:
    """The rows, and the key of the current one, which changes when its story has been merged."""
    briefing, chosen = list_briefing(db, cards), stories.followed_or_muted(db)
    widely_covered = (card.story for card in briefing.cards if card.articles > 1 and not card.story.followed)
    developing = list(widely_covered)[:_MOST_DEVELOPING]
    if open_story := _story_at(db, current):
        current = Scope(story=open_story.id)
        if open_story.found and open_story not in (*chosen, *developing):
            developing.append(open_story)
    muted = [story for story in chosen if story.muted]
    shown_muted = [story for story in muted if MUTED not in closed or story == open_story]
    return [
        Place(BRIEFING, None, "sun-horizon", briefing.total, briefing=briefing),
        Place("Unread", UNREAD, "tray", articles.count(db, UNREAD)),
        Place("Today", TODAY, "calendar-blank", articles.count(db, Scope(today=True, unread=True))),
        Place("Starred", STARRED, "star"),
        Place("Saved", SAVED, "archive"),
        Place("All articles", EVERYTHING, "newspaper"),
        Place(FOLLOWING),
        *(_story_place(story, "hash" if story.query else "bookmark-simple") for story in chosen if story.followed),
        *([Place(DEVELOPING)] if developing else []),
        *(_story_place(story, "trend-up") for story in developing),
        Place(FEEDS),
        *_feed_places(feeds.all_feeds(db), (), feeds.unread_counts(db), closed),
        *([Place(MUTED, icon="caret-right" if MUTED in closed else "caret-down")] if muted else []),
        *(_story_place(story, "bell-slash") for story in shown_muted),
    ], current


def _story_at(db: Connection, key: Key) -> Story | None:
    try:
        return stories.get(db, key.story) if isinstance(key, Scope) and key.story else None
    except InputError:
        return None


def _story_place(story: Story, icon: str) -> Place:
    return Place(story.title, Scope(story=story.id), icon, story.unread, story=story)


def _feed_places(
    held: Sequence[Feed], folder: tuple[str, ...], unread: Mapping[int, int], closed: Collection[Key]
) -> Iterator[Place]:
    """The folders inside this one, then its own feeds."""
    depth = len(folder)
    for name in sorted({feed.folder[depth] for feed in held if len(feed.folder) > depth}, key=str.casefold):
        scope = Scope(folder=(*folder, name))
        inside = [feed for feed in held if feed.folder[: depth + 1] == scope.folder]
        icon = "caret-right" if scope in closed else "caret-down"
        yield Place(name, scope, icon, sum(unread.get(feed.id, 0) for feed in inside), depth)
        if scope not in closed:
            yield from _feed_places(inside, scope.folder, unread, closed)
    for feed in sorted((feed for feed in held if feed.folder == folder), key=lambda feed: feed.title.casefold()):
        yield Place(feed.title, Scope(feed=feed.id), "rss-simple", unread.get(feed.id, 0), depth, feed)
