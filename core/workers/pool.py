"""Handing jobs to worker processes.

In a `ProcessPoolExecutor` one death fails every job, a busy worker can't be ended, and a tracker process stays behind.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import LifoQueue
from typing import Any, ParamSpec, TypeVar, cast

from core.workers.serving import Told

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WORKERS = 4
_START = "import sys; _, module, *sys.path = sys.argv; from core.workers.serving import serve; serve(module)"
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class WorkerPool(Executor):
    """For a `with` block. Workers start with their first job and end with the block.

    A job whose worker dies is tried once more, and then raises `BrokenExecutor`. One that overruns raises
    `TimeoutError`. `listener` hears what jobs `tell`.
    """

    def __init__(self, seconds_a_job: float | None = None, listener: Callable[[Any], None] = lambda _: None) -> None:
        self._seconds_a_job, self._listener = seconds_a_job, listener
        self._workers = [_Worker() for _ in range(min(os.cpu_count() or 1, _MOST_WORKERS))]
        self._threads = ThreadPoolExecutor(len(self._workers))
        # Last in, first out: a second worker starts only when the first is busy.
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in reversed(self._workers):
            self._idle.put(worker)

    def prepare(self, module: str, jobs: int) -> None:
        """Start the workers that this many jobs need, so that they load the module while the caller gets ready."""
        for worker in self._workers[:jobs]:
            worker.start(module)

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._threads.submit(self._run, partial(job, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Unfinished jobs are abandoned."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.retire()
        self._threads.shutdown()
        for worker in self._workers:
            worker.stop()

    def _run(self, job: Callable[[], T]) -> T:
        worker = self._idle.get()
        try:
            with suppress(BrokenExecutor):
                return worker.run(job, self._seconds_a_job, self._listener)
            return worker.run(job, self._seconds_a_job, self._listener)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._retired = False
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, module: str = "core") -> subprocess.Popen[bytes]:
        with self._lock:
            if self._retired:
                raise BrokenExecutor("The pool has been shut down.")
            if self._process is None:
                command, pipe = [sys.executable, "-P", "-c", _START, module, *sys.path], subprocess.PIPE
                self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, creationflags=_NO_CONSOLE)
            return self._process

    def run(self, job: Callable[[], T], seconds: float | None, listener: Callable[[Any], None]) -> T:
        def end_for_overrunning() -> None:
            overran.set()
            process.kill()

        overran, limit = threading.Event(), threading.Timer(seconds or threading.TIMEOUT_MAX, end_for_overrunning)
        try:
            process = self.start()
            assert process.stdin and process.stdout
            limit.start()
            process.stdin.write(pickle.dumps(job))
            process.stdin.flush()
            while isinstance(answer := pickle.load(process.stdout), Told):
                listener(answer.message)
        except (EOFError, OSError, pickle.UnpicklingError) as death:
            self.stop()
            if overran.is_set():
                raise TimeoutError from None
            raise BrokenExecutor("A worker process ended unexpectedly.") from death
        finally:
            limit.cancel()
        result, error = answer
        if error:
            raise error
        return cast(T, result)

    def retire(self) -> None:
        """Safe while another thread waits in `run`, which it wakes."""
        with self._lock:
            self._retired = True
            if self._process:
                self._process.kill()

    def stop(self) -> None:
        with self._lock:
            if process := self._process:
                self._process = None
                with suppress(OSError), process:  # closes the pipes, and waits
                    process.kill()
