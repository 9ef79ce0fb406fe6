"""Storing a parsed feed: new articles, new versions of known ones, and their place in topics."""

from collections import Counter

from sqlalchemy import Connection

from core.addresses import link_key
from core.feeds import identity
from core.feeds.parse import Entry, ParsedFeed
from core.storage import articles, entries, feeds, versions
from core.storage.values import Content, NewArticle, Origin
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
    revised = _revise(db, feed_id, edited, {key: entry.content for key, entry in shared.items()})
    topics.place(db, [*added, *revised])
    return len(added)


def _recognise(db: Connection, feed_id: int, listed: list[Entry]) -> tuple[dict[int, Content], list[Entry]]:
    """The edited contents of articles that this feed has listed before, and the items that it hasn't."""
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
            edited[before.article_id] = entry.content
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
        is_own_page = link_uses[link] == len(titles) == 1 and link != front_page and not _is_bare_host(link)
        same = (key for key, title in titles.items() if is_own_page or title == entry.content.title)
        if article_id := next((key for key in same if key not in shared), None):
            shared[article_id] = entry
        else:
            new.append(entry)
    return shared, new


def _is_bare_host(key: str) -> bool:
    return "/" not in key and key.endswith("?#")


def _revise(db: Connection, feed_id: int, edited: dict[int, Content], shared: dict[int, Content]) -> list[int]:
    """A feed may edit its own text freely. Any other text, a fetched page above all, gives way only to a longer one."""
    edits, fuller = {}, {}
    for article_id, current in versions.provenance(db, [*edited, *shared]).items():
        content = edited.get(article_id) or shared[article_id]
        is_longer = len(content.text) > current.length
        if versions.digest(content) == current.digest:
            continue
        if article_id in edited and (is_longer or (current.feed_id == feed_id and current.origin is not Origin.PAGE)):
            edits[article_id] = content
        elif is_longer:
            fuller[article_id] = content
    versions.append(db, edits, Origin.EDIT, feed_id)
    versions.append(db, fuller, Origin.FEED, feed_id)
    return [*edits, *fuller]
