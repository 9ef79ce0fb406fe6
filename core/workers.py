"""Worker processes for long pure-Python work, which on a thread would stall the window."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

_MOST_WORKERS = 4


@contextmanager
def worker_pool() -> Iterator[ProcessPoolExecutor]:
    """Workers start with the first job and end with the block."""
    size = min(os.cpu_count() or 1, _MOST_WORKERS)
    pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
