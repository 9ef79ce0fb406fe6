"""Refreshing on demand and on a timer, and subscribing. Nothing else in the window makes a request."""

from collections.abc import Callable, Sequence
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from app.phrases import counted, dotted
from app.window.session import Session
from app.window.tasks import Failed, Lane, countdown

if TYPE_CHECKING:
    from core.feeds.refresh import Outcome, Progress, Refresher

_RELOAD_EVERY_MS = 700
_OFFLINE = "You are offline, so nothing is fetched."


class Network(QObject):
    status_changed = Signal()
    _feed_finished = Signal(int, int)

    def __init__(self, session: Session, forced_offline: bool) -> None:
        super().__init__()
        self.forced_offline = forced_offline
        self.progress: tuple[int, int] | None = None
        self.last_result = ""
        self._session = session
        self._lane = Lane("network", threads=2)  # so that subscribing need not wait for a refresh
        self._stop_refresh, self._stop_subscribing = Event(), Event()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.refresh_if_automatic)
        self._reload = countdown(self, _RELOAD_EVERY_MS, session.changed.emit)
        self._feed_finished.connect(self._advance)
        session.preferences.changed.connect(self._apply_settings)
        self._apply_settings()

    @property
    def offline(self) -> bool:
        return self.forced_offline or self._session.preferences.now.offline

    def refresh_if_automatic(self) -> None:
        if self._timer.isActive():
            self.refresh()

    def refresh(self) -> None:
        if self.offline:
            self._session.announced.emit(_OFFLINE, False)
        elif self.progress is None:
            self.progress = (0, 0)
            stop = self._stop_refresh = Event()

            def report(outcome: "Outcome", total: int) -> None:
                self._feed_finished.emit(outcome.added, total)

            self._lane.submit(lambda: self._refresher(stop, report).refresh(), self._refreshed, self._refresh_failed)
            self.status_changed.emit()

    def stop_refresh(self) -> None:
        self._stop_refresh.set()

    def subscribe(self, addresses: Sequence[str], done: Callable[[list["Outcome"]], None], failed: Failed) -> None:
        if self.offline:
            failed(_OFFLINE)
            return

        def subscribed(outcomes: list["Outcome"]) -> None:
            if not stop.is_set():
                done(outcomes)
            self._session.changed.emit()

        stop = self._stop_subscribing = Event()
        self._lane.submit(lambda: self._refresher(stop).subscribe(addresses), subscribed, failed)

    def stop_subscribing(self) -> None:
        self._stop_subscribing.set()

    def close(self) -> None:
        self._timer.stop()
        self._stop_all()
        self._lane.close()

    def _refresher(self, stop: Event, progress: "Progress" = lambda outcome, total: None) -> "Refresher":
        from core.feeds.refresh import Refresher  # slow to load, so on the network thread

        return Refresher(self._session.library, progress, stop)

    def _stop_all(self) -> None:
        self.stop_refresh()
        self.stop_subscribing()

    def _apply_settings(self) -> None:
        interval = self._session.preferences.now.refresh_minutes * 60_000
        if self.offline:
            self._stop_all()
        if self.offline or interval <= 0:
            self._timer.stop()
        elif interval != self._timer.interval() or not self._timer.isActive():
            self._timer.start(interval)
        self.status_changed.emit()

    def _advance(self, added: int, total: int) -> None:
        if self.progress:
            self.progress = (self.progress[0] + 1, total)
            self.status_changed.emit()
        if added and not self._reload.isActive():
            self._reload.start()

    def _refreshed(self, outcomes: list["Outcome"]) -> None:
        added, failures = sum(o.added for o in outcomes), sum(o.error is not None for o in outcomes)
        if self._stop_refresh.is_set():
            self._finish("Refresh stopped")
        elif failures:
            self._finish(dotted(f"{added:,} new" if added else "", f"{counted(failures, 'feed')} failed"))
        else:
            self._finish(counted(added, "new article") if added else "Up to date" if outcomes else "")

    def _refresh_failed(self, error: str) -> None:
        self._finish("Refresh failed")
        self._session.failed.emit(error)

    def _finish(self, result: str) -> None:
        self.progress, self.last_result = None, result
        self._reload.stop()
        self.status_changed.emit()
        self._session.changed.emit()
