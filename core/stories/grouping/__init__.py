"""Finding stories: each article joins one or starts one. `docs/grouping.md` has the method."""

from core.storage import placements
from core.storage.library import Library


def group_new(library: Library) -> None:
    """Place every article that is new or has a new version. Each batch is one write."""
    while library.read(placements.any_waiting):
        from core.stories.grouping.batch import place_batch  # loads numpy

        place_batch(library)
