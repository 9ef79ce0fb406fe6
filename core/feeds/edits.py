"""Which text an article has when a feed changes it, or when several feeds and its page each offer one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from core.feeds.items import Entry
from core.storage import entries, pages, versions
from core.storage.values import Content, Origin
from core.text.markup import html_to_text, text_to_html
from core.text.words import count_words

# A copy with this share of another's length is the same article in full, not its teaser.
_NEARLY_AS_LONG = 0.8
_SHORTEST_SENTENCE = 4


@dataclass(frozen=True, slots=True)
class Edit:
    entry: Entry
    retitled: bool


def apply_edits(db: Connection, feed_id: int, edits: Mapping[int, Edit]) -> list[int]:
    """A feed edits its own text freely, but never costs an article a fuller one. Returns the articles that changed."""
    replaced, amended, incomplete = {}, {}, set()
    for article_id, edit in edits.items():
        offered, current = edit.entry.content, entries.current_content(db, article_id)
        fuller = _fuller_text(db, feed_id, article_id, edit, current)
        if edit.entry.cut_short if fuller is None else pages.was_fetched(db, article_id):
            incomplete.add(article_id)
        if fuller is None:
            replaced[article_id] = offered
        else:
            amended[article_id] = replace(fuller, title=offered.title if edit.retitled else current.title)
    if replaced:
        pages.forget(db, replaced)
    pages.want_all(db, incomplete)
    return [*_append_changed(db, replaced, feed_id), *_append_changed(db, amended, None)]


def take_fuller(db: Connection, feed_id: int, shared: Mapping[int, Entry]) -> list[int]:
    """For articles that a feed lists for the first time, and the library already has. Returns those that changed."""
    if not shared:
        return []
    fuller = {
        article_id: shared[article_id].content
        for article_id, current in versions.provenance(db, shared).items()
        if len(shared[article_id].content.text) > current.length
        and not (shared[article_id].cut_short and pages.was_fetched(db, article_id))
    }
    pages.forget(db, [article_id for article_id in fuller if not shared[article_id].cut_short])
    versions.append(db, fuller, Origin.FEED, feed_id)
    return list(fuller)


def _fuller_text(db: Connection, feed_id: int, article_id: int, edit: Edit, current: Content) -> Content | None:
    """The text to keep in place of the edited item's, if there is one."""
    offered = edit.entry.content
    if pages.was_fetched(db, article_id):
        return current if edit.entry.cut_short or len(offered.text) <= len(current.text) else None
    listed, lister = entries.last_listed(db, article_id)
    if lister == feed_id or len(offered.text) > len(listed.text):
        return None
    added = _sentences_missing_from(listed.text, offered.text)
    if added and len(offered.text) >= _NEARLY_AS_LONG * len(listed.text):
        return None
    if not added:
        return current
    # Another feed's copy is fuller but may never be updated, so what this one adds goes above it.
    html = text_to_html(" ".join(added)) + listed.html
    return Content(listed.title, html_to_text(html), html)


def _sentences_missing_from(text: str, other: str) -> list[str]:
    from core.text.analysis import analyse  # slow to load, and seldom needed here

    known = _letters(text)
    sentences = (other[start:end] for start, end in analyse(other).spans())
    return [each for each in sentences if count_words(each) >= _SHORTEST_SENTENCE and _letters(each) not in known]


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.casefold())


def _append_changed(db: Connection, contents: Mapping[int, Content], feed_id: int | None) -> list[int]:
    current = versions.provenance(db, contents) if contents else {}
    changed = {key: content for key, content in contents.items() if versions.digest(content) != current[key].digest}
    versions.append(db, changed, Origin.EDIT, feed_id)
    return list(changed)
