"""The settings that are kept in the library, because the window and the command line must agree on them."""

from dataclasses import dataclass, fields

from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert

from core.storage.schema.texts import settings


@dataclass(frozen=True, slots=True)
class LibrarySettings:
    keep_days: int = 180
    """0 keeps everything."""
    full_text: bool = True


def load(db: Connection) -> LibrarySettings:
    saved, defaults = dict(db.execute(select(settings.c.name, settings.c.value)).all()), LibrarySettings()
    values = {field.name: getattr(defaults, field.name) for field in fields(defaults)}
    return LibrarySettings(**{name: type(value)(saved.get(name, value)) for name, value in values.items()})


def save(db: Connection, /, **values: int) -> None:
    for name, value in values.items():
        db.execute(insert(settings).prefix_with("OR REPLACE").values(name=name, value=value))
