"""The rows of the sidebar."""

from dataclasses import dataclass

from sqlalchemy import Connection

from core.storage import articles, feeds, stories
from core.storage.feeds import Feed
from core.storage.values import Scope, Story

UNREAD, EVERYTHING, SAVED = Scope(unread=True), Scope(), Scope(imported=True)
FOLLOWING, FEEDS = "Following", "Feeds"


@dataclass(frozen=True)
class Place:
    """Somewhere to go or, with no scope, a section's heading."""

    title: str
    scope: Scope | None = None
    icon: str = ""
    unread: int = 0
    feed: Feed | None = None
    story: Story | None = None

    @property
    def key(self) -> Scope | str:
        return self.scope or self.title


def load_places(db: Connection) -> list[Place]:
    unread = feeds.unread_counts(db)
    return [
        Place("Unread", UNREAD, "tray", articles.count(db, UNREAD)),
        Place("All articles", EVERYTHING, "newspaper"),
        *([Place("Saved", SAVED, "archive")] if articles.ids_in(db, SAVED, limit=1) else []),
        Place(FOLLOWING),
        *(
            Place(story.title, Scope(story=story.id), "hash", story.unread, story=story)
            for story in stories.all_stories(db)
            if story.followed
        ),
        Place(FEEDS),
        *(
            Place(feed.title, Scope(feed=feed.id), "rss-simple", unread.get(feed.id, 0), feed=feed)
            for feed in sorted(feeds.all_feeds(db), key=lambda feed: feed.title.casefold())
        ),
    ]
