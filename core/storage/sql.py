"""Pieces of SQL that several nouns share."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, exists, func, select

from core.storage.schema.following import members, stories
from core.storage.schema.texts import articles, versions

_later = versions.alias("later")
_sibling = articles.alias("sibling")
current_version_id = select(func.max(_later.c.id)).where(_later.c.article_id == articles.c.id).scalar_subquery()
is_followed = exists().where(stories.c.id == articles.c.story_id, stories.c.followed) | exists().where(
    members.c.article_id == articles.c.id, ~members.c.removed, members.c.story_id == stories.c.id, stories.c.followed
)
"""Whether the article is in a story or topic that the user follows."""


def among(column: ColumnElement[Any], values: Iterable[int | str]) -> ColumnElement[bool]:
    """`IN`, with no limit on the number of values."""
    return column.in_(select(func.json_each(json.dumps(list(values))).table_valued("value")))


def held_by(story_id: int | ColumnElement[int]) -> ColumnElement[bool]:
    """The articles of a story of any kind."""
    found = select(_sibling.c.id).where(_sibling.c.story_id == story_id)
    listed = select(members.c.article_id).where(members.c.story_id == story_id, ~members.c.removed)
    return articles.c.id.in_(found.union_all(listed))


def now() -> datetime:
    return datetime.now(UTC)
