"""Refreshing on demand and on a timer, subscribing, and what follows them: grouping, full text and retention."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from sqlalchemy import Connection

from app.phrases import counted, dotted
from app.window.session import Session
from app.window.tasks import Failed, Lane, countdown
from core import upkeep
from core.storage import pages, placements

if TYPE_CHECKING:
    from core.feeds.refresh import Outcome

T = TypeVar("T")

_REDRAW_EVERY_MS, _RELOAD_EVERY_MS = 100, 1000
_DOING = {"refresh": "Refreshing", "subscribe": "Subscribing", "pages": "Full text", "group": "Finding stories"}
_OFFLINE = "You are offline, so nothing is fetched."


@dataclass(frozen=True)
class Progress:
    doing: str
    done: int = 0
    total: int = 0


class Network(QObject):
    status_changed = Signal()
    settled = Signal()
    """A refresh has ended, and its articles are in their stories."""
    _advanced = Signal(str, upkeep.Step)

    def __init__(self, session: Session, forced_offline: bool) -> None:
        super().__init__()
        self.forced_offline = forced_offline
        self.last_result = ""
        self._session, self._library = session, session.library
        self._jobs: dict[str, tuple[Progress, Event]] = {}
        self._again: dict[str, Callable[[], None]] = {}
        self._lane = Lane("network", threads=4)  # one for each kind of job
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.refresh_if_automatic)
        self._reload = countdown(self, _RELOAD_EVERY_MS, session.changed.emit)
        self._redraw = countdown(self, _REDRAW_EVERY_MS, self.status_changed.emit)
        self._advanced.connect(self._advance)
        session.preferences.changed.connect(self._apply_settings)
        self._apply_settings()

    @property
    def offline(self) -> bool:
        return self.forced_offline or self._session.preferences.now.offline

    @property
    def progress(self) -> Progress | None:
        return next((self._jobs[kind][0] for kind in _DOING if kind in self._jobs), None)

    @property
    def next_refresh(self) -> datetime | None:
        timer = self._timer
        return datetime.now(UTC) + timedelta(milliseconds=timer.remainingTime()) if timer.isActive() else None

    def begin(self) -> None:
        """Grouping may have been left undone by an upgrade, or by closing in the middle."""
        self.group()
        self.refresh_if_automatic()

    def go_offline(self) -> None:
        self.forced_offline = True
        self._session.preferences.changed.emit()

    def refresh_if_automatic(self) -> None:
        if self._timer.isActive() and "refresh" not in self._jobs:
            self.refresh(due_only=True)

    def refresh(self, due_only: bool = False) -> None:
        if self.offline:
            self._session.announced.emit(_OFFLINE, False)
        else:
            self._start_in_worker("refresh", partial(upkeep.refresh, due_only=due_only), self._refreshed)

    def subscribe(self, addresses: Sequence[str], done: Callable[[list["Outcome"]], None], failed: Failed) -> None:
        def work(stop: Event) -> list["Outcome"] | None:
            from core.feeds.refresh import Refresher  # slow to load, so on the network thread

            outcomes = Refresher(self._library, stop=stop).subscribe(addresses)
            return None if stop.is_set() else outcomes

        def subscribed(outcomes: list["Outcome"] | None) -> None:
            if outcomes is not None:
                done(outcomes)
                self._fetch_pages()
            self.group()

        if self.offline:
            failed(_OFFLINE)
        else:
            self._start("subscribe", work, subscribed, failed)

    def group(self) -> None:
        self._start_in_worker("group", upkeep.group, lambda _: None, placements.any_waiting)

    def fetch_page(self, article_id: int) -> None:
        if self.offline:
            self._session.announced.emit(_OFFLINE, False)
        else:
            self._session.write(lambda db: pages.want(db, article_id), lambda _: self._fetch_pages())

    def stop(self, *kinds: str) -> None:
        """With none named, every job that uses the network."""
        for kind in kinds or ("refresh", "subscribe", "pages"):
            self._again.pop(kind, None)
            if kind in self._jobs:
                self._jobs[kind][1].set()

    def close(self) -> None:
        self._timer.stop()
        self.stop(*_DOING)
        self._lane.close()

    def _start(
        self, kind: str, work: Callable[[Event], T], done: Callable[[T], None], failed: Failed | None = None
    ) -> None:
        """One job of a kind runs at a time. Asked for meanwhile, it runs once more afterwards."""
        if kind in self._jobs:
            self._again[kind] = partial(self._start, kind, work, done, failed)
            return

        def finish(tell: Callable[[Any], None], result: object) -> None:
            del self._jobs[kind]
            tell(result)
            self._again.pop(kind, lambda: None)()
            self.status_changed.emit()
            self._session.changed.emit()

        stop = Event()
        self._jobs[kind] = Progress(_DOING[kind]), stop
        self._lane.submit(partial(work, stop), partial(finish, done), partial(finish, failed or self._failed))
        self.status_changed.emit()

    def _start_in_worker(
        self,
        kind: str,
        job: upkeep.Job[T],
        done: Callable[[T | None], None],
        is_needed: Callable[[Connection], object] = lambda _: True,
    ) -> None:
        def work(stop: Event) -> T | None:
            report = partial(self._advanced.emit, kind)
            return upkeep.in_worker(job, self._library, report, stop) if self._library.read(is_needed) else None

        self._start(kind, work, done)

    def _refreshed(self, result: upkeep.Refreshed | None) -> None:
        if result is None:
            self.last_result = "Refresh stopped"
            self.group()
            return
        added = result.added
        if result.failed:
            self.last_result = dotted(f"{added:,} new" if added else "", f"{counted(result.failed, 'feed')} failed")
        else:
            self.last_result = counted(added, "new article") if added else "Up to date" if result.feeds else ""
        self._fetch_pages()

    def _fetch_pages(self) -> None:
        def finished(_: None) -> None:
            self.group()  # after a stop
            self.settled.emit()

        if not self.offline:
            self._start_in_worker("pages", upkeep.complete_teasers, finished, pages.wanted)

    def _apply_settings(self) -> None:
        interval = self._session.preferences.now.refresh_minutes * 60_000
        if self.offline:
            self.stop()
        if self.offline or interval <= 0:
            self._timer.stop()
        elif interval != self._timer.interval() or not self._timer.isActive():
            self._timer.start(interval)
        self.status_changed.emit()

    def _advance(self, kind: str, step: upkeep.Step) -> None:
        if kind in self._jobs:
            self._jobs[kind] = Progress(_DOING[kind], step.done, step.total), self._jobs[kind][1]
        for timer in (self._redraw, self._reload) if step.stored else (self._redraw,):
            if not timer.isActive():
                timer.start()

    def _failed(self, error: str) -> None:
        self.last_result = "Refresh failed"
        self._session.failed.emit(error)
