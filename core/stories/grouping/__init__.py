"""Finding stories: each article joins one or starts one. `docs/grouping.md` has the method."""

from threading import Event

from core.storage import placements
from core.storage.library import Library


def group_new(library: Library, stop: Event | None = None) -> None:
    """Place every article that is new or has a new version. After a stop, the next call places the rest."""
    while not (stop and stop.is_set()) and library.read(placements.any_waiting):
        from core.stories.grouping.batch import place_batch  # loads numpy

        place_batch(library)
