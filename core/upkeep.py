"""The window's long jobs. They run in a worker process, because on a thread they would stall it."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, wait
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import Event
from typing import TypeVar

from core.errors import SinceThenError
from core.storage import pages, retention
from core.storage.library import Library
from core.stories.grouping import group_new

T = TypeVar("T")

_STOP_CHECK_SECONDS = 0.05
# Between batches the stories are regrouped, and a page that the user has asked for gets its turn.
_PAGES_A_BATCH = 60


@dataclass(frozen=True)
class Step:
    """`stored` says that there is something new to show."""

    done: int
    total: int
    stored: bool


@dataclass(frozen=True)
class Refreshed:
    feeds: int
    failed: int
    added: int


Report = Callable[[Step], None]
Job = Callable[[Library, Report], T]


def in_worker(job: Job[T], library: Library, report: Report, stop: Event) -> T | None:
    """A stop ends the worker at once, and gives None. What it has stored stays, and the next run does the rest."""
    from core.workers.pool import WorkerPool

    with WorkerPool(listener=report) as pool:
        running = pool.submit(_run, job, library.path)
        while not wait([running], _STOP_CHECK_SECONDS).done:
            if stop.is_set():
                return None
        try:
            return running.result()
        except BrokenExecutor as error:
            raise SinceThenError("The work was interrupted. The next refresh tries again.") from error


def _run(job: Job[T], path: Path) -> T:
    from core.workers.serving import tell

    with Library(path) as library:
        return job(library, tell)


def group(library: Library, _: Report) -> None:
    group_new(library)


def refresh(library: Library, report: Report, due_only: bool) -> Refreshed:
    from core.feeds.refresh import Refresher

    finished = count(1)
    refresher = Refresher(library, lambda outcome, total: report(Step(next(finished), total, outcome.added > 0)))
    outcomes = refresher.refresh(due_only)
    group_new(library)
    retention.clear_old(library)
    return Refreshed(len(outcomes), sum(o.error is not None for o in outcomes), sum(o.added for o in outcomes))


def complete_teasers(library: Library, report: Report) -> None:
    from core.feeds.full_text import fetch_pages

    total, finished = len(library.read(pages.wanted)), count(1)
    for before in range(0, total, _PAGES_A_BATCH):
        batch = min(_PAGES_A_BATCH, total - before)
        if fetch_pages(library, lambda *_: report(Step(next(finished), total, stored=False)), limit=batch):
            group_new(library)
            report(Step(before + batch, total, stored=True))
