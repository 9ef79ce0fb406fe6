"""Finding stories: each article joins one or starts one."""

from threading import Event

from core.storage import placements
from core.storage.library import Library


def group_new(library: Library, stop: Event | None = None) -> None:
    """Place every article that is new or has a new version."""
    while library.read(placements.any_waiting) and not (stop and stop.is_set()):
        from core.stories.grouping.batch import place_batch  # loads numpy

        library.write(place_batch)
