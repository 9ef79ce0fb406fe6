"""Which articles wait for a story."""

from sqlalchemy import Connection


def any_waiting(db: Connection) -> bool:
    return db.exec_driver_sql("SELECT 1 FROM articles WHERE grouped = 0 LIMIT 1").first() is not None
