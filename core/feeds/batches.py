"""Many downloads at once, handed over in batches so that each batch can be one write."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor
from itertools import count, islice, takewhile
from threading import Event
from typing import ParamSpec, TypeVar

from core.addresses import is_web_address, server_of
from core.errors import SinceThenError
from core.feeds.failures import FetchError
from core.feeds.fetch import AT_ONCE_PER_HOST

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R")

_TICK_SECONDS = 0.15
# These bound the bodies that wait in memory for a parser, and keep one host from taking every place.
_IN_FLIGHT, _IN_FLIGHT_PER_HOST = 32, 2 * AT_ONCE_PER_HOST
# Keeps each write short, for the sake of other writers.
_LARGEST_BATCH = 100


async def in_batches(
    targets: Sequence[T],
    address_of: Callable[[T], str],
    work: Callable[[T], Awaitable[R]],
    stop: Event | None = None,
    in_order: bool = False,
) -> AsyncGenerator[list[tuple[T, R | SinceThenError]], None]:
    """Each target succeeds or fails on its own. A stop abandons the work under way, but not what has finished."""
    finished: dict[int, R | SinceThenError] = {}
    overall = asyncio.Semaphore(_IN_FLIGHT)
    per_host: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_IN_FLIGHT_PER_HOST))

    async def attempt(position: int) -> None:
        address = address_of(targets[position])
        async with per_host[server_of(address) if is_web_address(address) else ""], overall:
            try:
                finished[position] = await work(targets[position])
            except SinceThenError as error:
                finished[position] = error

    tasks = [asyncio.create_task(attempt(position)) for position in range(len(targets))]
    everything, handed_over = asyncio.gather(*tasks), 0
    try:
        while not everything.done() and not (stop and stop.is_set()):
            await asyncio.wait([everything], timeout=_TICK_SECONDS)
            ready = takewhile(finished.__contains__, count(handed_over)) if in_order else finished
            if positions := list(islice(ready, _LARGEST_BATCH)):
                handed_over += len(positions)
                yield [(targets[position], finished.pop(position)) for position in positions]
        if everything.done():
            everything.result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(everything, *tasks, return_exceptions=True)
    while positions := sorted(finished)[:_LARGEST_BATCH]:
        yield [(targets[position], finished.pop(position)) for position in positions]


async def in_worker(workers: Executor, job: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    try:
        return await asyncio.wrap_future(workers.submit(job, *args, **kwargs))
    except (BrokenExecutor, MemoryError):
        raise FetchError("Reading it was interrupted.", passing=True) from None
    except TimeoutError:
        raise FetchError("Reading it took too long.") from None
    except SinceThenError:
        raise
    except Exception as error:  # parsers let many kinds escape on malformed input
        raise FetchError("It is too malformed to be read.") from error
