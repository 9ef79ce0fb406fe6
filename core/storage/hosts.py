"""The servers that have asked for a pause."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select

from core.storage.schema.subscriptions import paused_hosts
from core.storage.sql import now


def pauses(db: Connection) -> dict[str, datetime]:
    """When each pause that is still running ends, by `server_of` an address."""
    return dict(db.execute(select(paused_hosts).where(paused_hosts.c.until > now())).all())


def pause(db: Connection, ends: Mapping[str, datetime]) -> None:
    if rows := [{"server": server, "until": until} for server, until in ends.items()]:
        db.execute(delete(paused_hosts).where(paused_hosts.c.until <= now()))
        db.execute(insert(paused_hosts).prefix_with("OR REPLACE"), rows)
