"""Storing a parsed feed: new articles, new versions of known ones, and their place in topics."""

from collections import Counter

from sqlalchemy import Connection

from core.addresses import is_front_page, link_key
from core.feeds import identity
from core.feeds.edits import Edit, apply_edits, take_fuller
from core.feeds.items import Entry, ParsedFeed
from core.storage import articles, entries, feeds, pages
from core.storage.values import NewArticle, Origin
from core.stories import topics


def ingest(db: Connection, feed_id: int, feed: ParsedFeed) -> int:
    """Returns the number of new articles."""
    feeds.describe(db, feed_id, feed.title, feed.site_url)
    # Feeds list the newest first; ids should rise with time.
    listed = [feed.entries[position] for position in reversed(identity.distinct([e.key for e in feed.entries]))]
    edited, unknown = _recognise(db, feed_id, listed)
    shared, new = _find_in_other_feeds(db, feed_id, unknown, Counter(entry.key.link_key for entry in listed), feed)

    added = articles.add(
        db, [NewArticle(e.content, feed.title, e.url, e.key.link_key, e.key.dated) for e in new], Origin.FEED, feed_id
    )
    entries.add(db, feed_id, ((key, entry.key) for key, entry in (*shared.items(), *zip(added, new, strict=True))))
    pages.want_all(db, [key for key, entry in zip(added, new, strict=True) if entry.cut_short])
    revised = [*apply_edits(db, feed_id, edited), *take_fuller(db, feed_id, shared)]
    topics.place(db, [*added, *revised])
    return len(added)


def _recognise(db: Connection, feed_id: int, listed: list[Entry]) -> tuple[dict[int, Edit], list[Entry]]:
    """The edits to articles that this feed has listed before, and the items that it hasn't."""
    stored = entries.of_feed(db, feed_id)
    pairs = identity.match([entry.key for entry in listed], [entry.key for entry in stored])
    edited = {}
    for position, stored_position in pairs.items():
        entry, before = listed[position], stored[stored_position]
        if entry.key == before.key:
            continue
        entries.rekey(db, before.id, entry.key)
        if before.article_id is None:
            continue
        if entry.url and entry.key.link_key != before.key.link_key:
            articles.relink(db, before.article_id, entry.url, entry.key.link_key)
        if (entry.key.title_hash, entry.key.body_hash) != (before.key.title_hash, before.key.body_hash):
            edited[before.article_id] = Edit(entry, retitled=entry.key.title_hash != before.key.title_hash)
    return edited, [entry for position, entry in enumerate(listed) if position not in pairs]


def _find_in_other_feeds(
    db: Connection, feed_id: int, unknown: list[Entry], link_uses: Counter[str | None], feed: ParsedFeed
) -> tuple[dict[int, Entry], list[Entry]]:
    """The items that the library already has, by article id, and those that are new.

    A link that is a site's front page, or that several items use, needs the same title as well.
    """
    elsewhere = entries.articles_elsewhere(db, feed_id, filter(None, (entry.key.link_key for entry in unknown)))
    front_page = link_key(feed.site_url or "")
    shared: dict[int, Entry] = {}
    new = []
    for entry in unknown:
        link = entry.key.link_key or ""
        titles = elsewhere.get(link, {})
        is_own_page = link_uses[link] == len(titles) == 1 and link != front_page and not is_front_page(entry.url or "")
        same = (key for key, title in titles.items() if is_own_page or title == entry.content.title)
        if article_id := next((key for key in same if key not in shared), None):
            shared[article_id] = entry
        else:
            new.append(entry)
    return shared, new
