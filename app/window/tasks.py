"""Work off the UI thread, with results delivered back on it."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from core.errors import SinceThenError

T = TypeVar("T")
Failed = Callable[[str], None]

_log = logging.getLogger(__name__)


def countdown(owner: QObject, milliseconds: int, action: Callable[[], object]) -> QTimer:
    """A timer that acts once each time it is started."""
    timer = QTimer(owner, singleShot=True, interval=milliseconds, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(action)
    return timer


class Lane(QObject):
    """Background threads. With one thread, jobs run in the order given."""

    _finished = Signal(object)

    def __init__(self, name: str, threads: int = 1) -> None:
        super().__init__()
        self._executor = ThreadPoolExecutor(threads, name)
        self._waiting: dict[Future[Any], tuple[Callable[[Any], None], Failed]] = {}
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def submit(self, work: Callable[[], T], done: Callable[[T], None], failed: Failed) -> Future[T]:
        if self._closed:
            return Future()
        job = self._executor.submit(work)
        self._waiting[job] = done, failed
        job.add_done_callback(self._finished.emit)
        return job

    def drop(self, job: Future[Any]) -> None:
        """Don't start the job, or, if it has started, ignore its result."""
        self._waiting.pop(job, None)
        job.cancel()

    def close(self, finish_queued: bool = False, wait: bool = True) -> None:
        self._closed = True
        self._waiting.clear()
        self._executor.shutdown(wait, cancel_futures=not finish_queued)

    def _deliver(self, job: Future[Any]) -> None:
        if job not in self._waiting:
            return
        done, failed = self._waiting.pop(job)
        error = job.exception()
        if error is None:
            done(job.result())
        elif isinstance(error, SinceThenError):
            failed(str(error))
        else:
            _log.error("A background job failed", exc_info=error)
            failed(f"Something went wrong: {error!r}")


class Latest:
    """A slot for one job at a time: a new job drops the one before it."""

    def __init__(self, lane: Lane, failed: Failed) -> None:
        self._lane, self._failed = lane, failed
        self._job: Future[Any] | None = None

    def submit(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        self.drop()
        self._job = self._lane.submit(work, done, self._failed)

    def drop(self) -> None:
        if self._job:
            self._lane.drop(self._job)
            self._job = None
