"""From typed text to a search. Any text is valid, and it reads as a topic's query does."""

from sqlalchemy import Connection

from core.errors import InputError
from core.storage import articles, stories
from core.storage.search import quoted
from core.storage.values import Scope, Story
from core.stories.query import LONGEST_QUERY, parse_query
from core.text.markup import without_controls

_NOTHING = '""'
_SHORTEST_PREFIX = 3
_LOOKED_AT = 150
# The index holds stems, and "electio" is the start of no stem, so half-typed endings are finished.
_ENDINGS = "ing ion ation ator ment ent ant ence ance ity ive ous ize able ible ism ness ful ate ed er al ic ly".split()


def search_scope(text: str, still_typing: bool = False) -> Scope:
    """While the user types, the last word may be incomplete."""
    text = without_controls(text)[:LONGEST_QUERY]
    try:
        query = parse_query(text)
    except InputError:
        return Scope(match=_NOTHING)
    groups = [[quoted(phrase) for phrase in group] for group in query.required]
    last = query.required[-1][-1]
    if still_typing and text.endswith(last) and len(last) >= _SHORTEST_PREFIX:
        groups[-1] += [f"{quoted(last)}*", *map(quoted, _finished(last))]
    required = " AND ".join(f"({' OR '.join(group)})" for group in groups)
    return Scope(match=" NOT ".join([f"({required})", *map(quoted, query.excluded)]))


def find_stories(db: Connection, text: str) -> list[Story]:
    """The followed stories with this in their title, then those of the latest articles that match."""
    followed = [story for story in stories.followed_or_muted(db) if text.casefold() in story.title.casefold()]
    listed = articles.headlines(db, search_scope(text, still_typing=True) if text.strip() else Scope(), _LOOKED_AT)
    found = stories.with_ids(db, (article.story for article in listed if article.story))
    return list(dict.fromkeys([*followed, *(found[article.story] for article in listed if article.story in found)]))


def _finished(word: str) -> list[str]:
    cuts = ((ending[:cut], ending[cut:]) for ending in _ENDINGS for cut in range(1, len(ending)))
    return [word + rest for typed, rest in cuts if word.lower().endswith(typed)]
