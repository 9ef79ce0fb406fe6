"""Subscribing and refreshing: many feeds at once, each succeeding or failing on its own."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from threading import Event

from sqlalchemy import Connection

from core.addresses import feed_address, without_password
from core.errors import FeedError, SinceThenError
from core.feeds.fetch import Fetched, Fetcher, Limits
from core.feeds.ingest import ingest
from core.feeds.parse import ParsedFeed, parse_feed
from core.storage import feeds
from core.storage.feeds import Feed, Validators
from core.storage.library import Library
from core.workers import worker_pool

_STOP_CHECK_SECONDS = 0.05
# Bounds the bodies that wait in memory for the parser or the writer.
_FEEDS_IN_FLIGHT = 64


@dataclass(frozen=True)
class Outcome:
    """`name` is the feed's title or, before it has one, its address."""

    name: str
    feed_id: int | None = None
    added: int = 0
    error: str | None = None


Progress = Callable[[Outcome, int], None]
"""Told of each feed as it finishes, with the number of feeds in all."""


@dataclass(frozen=True)
class Refresher:
    library: Library
    progress: Progress = lambda outcome, total: None
    stop: Event | None = None
    limits: Limits = Limits()  # noqa: RUF009 (frozen)

    def subscribe(self, typed_addresses: Iterable[str]) -> list[Outcome]:
        """An address is kept only once it has proved to be a feed."""
        return asyncio.run(self._run(list(dict.fromkeys(typed_addresses))))

    def refresh(self) -> list[Outcome]:
        return asyncio.run(self._run(self.library.read(feeds.all_feeds)))

    async def _run(self, targets: Sequence[Feed | str]) -> list[Outcome]:
        outcomes = []
        run_in = asyncio.get_running_loop().run_in_executor
        in_flight = asyncio.Semaphore(_FEEDS_IN_FLIGHT)
        with worker_pool() as parsers, ThreadPoolExecutor(1) as writer:
            async with Fetcher(self.limits) as fetcher:

                async def visit(target: Feed | str, earlier: list[asyncio.Task[None]]) -> None:
                    async with in_flight:
                        result = await _download(target, fetcher, parsers)
                        if earlier and isinstance(target, str):
                            await asyncio.wait(earlier)  # so that ids follow the order of the addresses
                        outcome = await run_in(writer, self.library.write, _store, target, result)
                    outcomes.append(outcome)
                    self.progress(outcome, len(targets))

                tasks: list[asyncio.Task[None]] = []
                for target in targets:
                    tasks.append(asyncio.create_task(visit(target, tasks[-1:])))
                await self._until_done_or_stopped(tasks)
        return outcomes

    async def _until_done_or_stopped(self, tasks: list[asyncio.Task[None]]) -> None:
        pending = set(tasks)
        try:
            while pending and not (self.stop and self.stop.is_set()):
                done, pending = await asyncio.wait(pending, timeout=_STOP_CHECK_SECONDS)
                for task in done:
                    task.result()
        finally:
            for task in pending:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


_Download = tuple[Fetched, ParsedFeed | None]


async def _download(target: Feed | str, fetcher: Fetcher, parsers: Executor) -> _Download | SinceThenError:
    try:
        if isinstance(target, Feed):
            fetched = await fetcher.fetch(target.url, target.validators)
        else:
            fetched = await fetcher.fetch(feed_address(target), Validators())
        if fetched.body is None:
            return fetched, None
        return fetched, await asyncio.wrap_future(parsers.submit(parse_feed, fetched.body, fetched.base_url))
    except SinceThenError as error:
        return error
    except BrokenProcessPool:
        return FeedError("Reading the feed was interrupted. The next refresh tries again.")


def _store(db: Connection, target: Feed | str, result: _Download | SinceThenError) -> Outcome:
    """Validators are saved with the entries, so that a failed write is fetched again."""
    if isinstance(result, SinceThenError):
        if isinstance(target, str):
            return Outcome(without_password(target), error=str(result))
        feeds.record_failure(db, target.id, str(result))
        return Outcome(target.title, target.id, error=str(result))
    fetched, parsed = result
    if isinstance(target, str):
        known_id = feeds.id_at(db, fetched.address) or feeds.id_at(db, feed_address(target))
        feed_id = known_id or feeds.add(db, fetched.address, without_password(target))
    elif feeds.exists(db, target.id):
        feed_id = target.id
    else:
        return Outcome(target.title)  # removed while it was being fetched
    added = ingest(db, feed_id, parsed) if parsed else 0
    feeds.record_success(db, feed_id, fetched.address, fetched.validators)
    return Outcome(feeds.get(db, feed_id).title, feed_id, added)
