"""Worker processes for long pure-Python work, which on a thread would stall the window."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WORKERS = 4


class WorkerPool(Executor):
    """Unlike in a `ProcessPoolExecutor`, a worker's death fails only its own job, and a busy worker can be ended.

    A job whose worker dies is tried once more, and then raises `BrokenProcessPool`. One that overruns raises
    `TimeoutError`.
    """

    def __init__(self, seconds_a_job: float | None = None) -> None:
        self._seconds_a_job = seconds_a_job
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
            with suppress(BrokenProcessPool):
                return worker.run(job, self._seconds_a_job)
            return worker.run(job, self._seconds_a_job)
        finally:
            self._idle.put(worker)


def worker_pool(seconds_a_job: float | None = None) -> WorkerPool:
    """For a `with` block. Workers start with their first job and end with the block."""
    return WorkerPool(seconds_a_job)


class _Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._retired = False
        self._running: tuple[multiprocessing.process.BaseProcess, Connection] | None = None

    def start(self, module: str = __name__) -> Connection:
        with self._lock:
            if self._retired:
                raise BrokenProcessPool("The pool has been shut down.")
            if self._running is None:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                with theirs:
                    process = context.Process(target=_serve, args=(theirs, module), daemon=True)
                    process.start()
                self._running = process, ours
            return self._running[1]

    def run(self, job: Callable[[], T], seconds: float | None) -> T:
        try:
            pipe = self.start()
            pipe.send(job)
            answer: tuple[T, Exception | None] | None = pipe.recv() if pipe.poll(seconds) else None
        except (EOFError, OSError) as death:
            self.stop()
            raise BrokenProcessPool("A worker process ended unexpectedly.") from death
        if answer is None:
            self.stop()
            raise TimeoutError
        result, error = answer
        if error:
            raise error
        return result

    def retire(self) -> None:
        """Safe while another thread waits in `run`, which it wakes."""
        with self._lock:
            self._retired = True
            if self._running:
                self._running[0].kill()

    def stop(self) -> None:
        with self._lock:
            if self._running:
                process, pipe = self._running
                process.kill()
                process.join()
                pipe.close()
                self._running = None


def _serve(pipe: Connection, module: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    import_module(module)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(job: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        return None, error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
