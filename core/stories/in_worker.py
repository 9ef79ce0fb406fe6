"""Grouping in a worker process, because on a thread it would stall the window."""

from concurrent.futures import BrokenExecutor, wait
from pathlib import Path
from threading import Event

from core.errors import SinceThenError
from core.storage import placements
from core.storage.library import Library
from core.stories.grouping import group_new

_STOP_CHECK_SECONDS = 0.05


def group_in_worker(library: Library, stop: Event) -> bool:
    """Returns whether any article was waiting. What a stop leaves undone waits for the next time."""
    if stop.is_set() or not library.read(placements.any_waiting):
        return False
    from core.workers.pool import WorkerPool

    with WorkerPool() as pool:
        job = pool.submit(_group, library.path)
        while not wait([job], _STOP_CHECK_SECONDS).done:
            if stop.is_set():
                return True
        try:
            job.result()
        except BrokenExecutor as error:
            raise SinceThenError("Finding stories was interrupted. The next refresh tries again.") from error
    return True


def _group(path: Path) -> None:
    with Library(path) as library:
        group_new(library)
