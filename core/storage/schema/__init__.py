"""The tables of the current format. A change here needs a step in `migrations`.

Ids that scripts can see use AUTOINCREMENT, so that none is given out twice.
"""

from sqlalchemy import Connection

from core.storage.schema import following, grouping, subscriptions, texts
from core.storage.schema.columns import metadata

__all__ = ["create_schema", "following", "grouping", "subscriptions", "texts"]


def create_schema(db: Connection) -> None:
    metadata.create_all(db, checkfirst=False)
    for statement in texts.BEYOND_TABLES:
        db.exec_driver_sql(statement)
