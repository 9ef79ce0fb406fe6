"""Format versions, and the steps from each to the next."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from core.storage.migrations import to_format_2

if TYPE_CHECKING:
    from alembic.operations import Operations

# STEPS[0] takes format 1 to format 2, and so on. A step spells out its own columns and never imports `schema`.
STEPS: list[Callable[["Operations"], None]] = [to_format_2.step]


def current_format() -> int:
    return len(STEPS) + 1


def migrate(db: Connection, found_format: int) -> None:
    """Run the missing steps in the caller's transaction, so that a failure leaves the old library whole."""
    from alembic.migration import MigrationContext
    from alembic.operations import Operations

    operations = Operations(MigrationContext.configure(db))
    for step in STEPS[found_format - 1 :]:
        step(operations)
