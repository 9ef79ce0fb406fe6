"""Following a topic by its words."""

from collections.abc import Collection

from sqlalchemy import Connection

from core.storage import search, stories
from core.storage.values import Story
from core.stories.query import Query, parse_query
from core.text.markup import plain_line


def follow(db: Connection, text: str) -> Story:
    """Stored articles join at once. Following the same words again gives the same topic."""
    text = plain_line(text)
    query = parse_query(text)
    for story_id, other in stories.topic_queries(db).items():
        if _folded(parse_query(other)) == _folded(query):
            stories.follow_again(db, story_id)
            return stories.get(db, story_id)
    story_id = stories.add(db, query.title, query.words, text)
    stories.add_members(db, story_id, matching(db, query))
    return stories.get(db, story_id)


def place(db: Connection, article_ids: Collection[int]) -> None:
    """Add new or changed articles to the topics that they match."""
    for story_id, text in stories.topic_queries(db).items():
        stories.add_members(db, story_id, matching(db, parse_query(text), article_ids))


def matching(db: Connection, query: Query, among: Collection[int] | None = None) -> set[int]:
    for group in query.required:
        among = set[int]().union(*(search.about(db, phrase, among) for phrase in group))
    found = set(among or ())
    for phrase in query.excluded:
        found -= search.mentioning(db, phrase, found)
    return found


def _folded(query: Query) -> tuple[object, object]:
    return {frozenset(map(str.casefold, group)) for group in query.required}, set(map(str.casefold, query.excluded))
