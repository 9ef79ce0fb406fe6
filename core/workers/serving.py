"""The worker's side: jobs arrive pickled on standard input, and answers leave on standard output."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, NamedTuple

from core.tuning import tune_process

Job = Callable[[], object]

_NICENESS = 5


class Told(NamedTuple):
    message: object


def tell(message: object) -> None:
    """For a job: pass something on to the pool's listener, ahead of the result."""
    _send(Told(message))


def serve(module: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    tune_process()
    if sys.platform != "win32":
        os.nice(_NICENESS)  # the window comes first
    _answers()
    import_module(module)
    jobs: SimpleQueue[Job] = SimpleQueue()
    Thread(target=_receive, args=(jobs,), daemon=True).start()
    with suppress(OSError):
        while True:
            _send(_attempt(jobs.get()))
    os._exit(1)


@cache
def _answers() -> BinaryIO:
    """Takes standard output over, or a library that prints would garble them."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return answers


def _send(answer: object) -> None:
    _answers().write(pickle.dumps(answer))
    _answers().flush()


def _receive(jobs: SimpleQueue[Job]) -> None:
    """The pipe closes when the parent ends, however it ends, and the worker follows even in the middle of a job."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(1)


def _attempt(job: Job) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        return None, error
