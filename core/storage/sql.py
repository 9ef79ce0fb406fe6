"""Pieces of SQL that several nouns share."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, func, select

from core.storage.schema.texts import articles, versions

_later = versions.alias("later")
current_version_id = select(func.max(_later.c.id)).where(_later.c.article_id == articles.c.id).scalar_subquery()


def among(column: ColumnElement[Any], values: Iterable[int | str]) -> ColumnElement[bool]:
    """`IN`, with no limit on the number of values."""
    return column.in_(select(func.json_each(json.dumps(list(values))).table_valued("value")))


def now() -> datetime:
    return datetime.now(UTC)
