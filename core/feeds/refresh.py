"""Subscribing and refreshing: many feeds at once, each succeeding or failing on its own."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import aclosing, nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime
from threading import Event

from sqlalchemy import Connection

from core.addresses import feed_address, server_of, without_password
from core.errors import InputError, SinceThenError
from core.feeds import health
from core.feeds.batches import in_batches
from core.feeds.download import ACCEPT, Download, Downloader
from core.feeds.fetch import Fetcher
from core.feeds.ingest import ingest
from core.feeds.limits import FEED, PARSING_SECONDS, Limits
from core.storage import feeds, hosts
from core.storage.feeds import Feed
from core.storage.library import Library
from core.storage.sql import now
from core.workers.pool import WorkerPool


@dataclass(frozen=True)
class Outcome:
    """`name` is the feed's title or, before it has one, its address."""

    name: str
    feed_id: int | None = None
    added: int = 0
    error: str | None = None


Progress = Callable[[Outcome, int], None]
"""Told of each feed as it finishes, with the number of feeds in all."""

_Target = Feed | str


@dataclass(frozen=True)
class Refresher:
    """`workers` is for a caller that has started them early. Otherwise they start if there is something to parse."""

    library: Library
    progress: Progress = lambda outcome, total: None
    stop: Event | None = None
    limits: Limits = FEED
    workers: Executor | None = None

    def subscribe(self, typed_addresses: Iterable[str]) -> list[Outcome]:
        """An address is kept only once it has proved to be a feed. A site's address finds its feed."""
        return asyncio.run(self._run(list(dict.fromkeys(typed_addresses)), in_order=True))

    def refresh(self, due_only: bool = False) -> list[Outcome]:
        """Gone feeds and paused hosts are left out, and with `due_only` so are feeds that are backing off."""
        return asyncio.run(self._run(self.library.read(_to_refresh, due_only), in_order=False))

    async def _run(self, targets: Sequence[_Target], in_order: bool) -> list[Outcome]:
        outcomes: list[Outcome] = []
        with (
            nullcontext(self.workers) if self.workers else WorkerPool(PARSING_SECONDS) as workers,
            Fetcher(self.limits, ACCEPT, self.library.read(hosts.pauses)) as fetcher,
        ):
            downloader = Downloader(fetcher, workers)

            async def download(target: _Target) -> Download:
                return await (
                    downloader.again(target) if isinstance(target, Feed) else downloader.find(feed_address(target))
                )

            async with aclosing(in_batches(targets, _address, download, self.stop, in_order)) as batches:
                async for batch in batches:
                    for outcome in await asyncio.to_thread(self.library.write, _store, batch, dict(fetcher.new_pauses)):
                        outcomes.append(outcome)
                        self.progress(outcome, len(targets))
        return outcomes


def _to_refresh(db: Connection, due_only: bool) -> list[Feed]:
    paused, moment = hosts.pauses(db), now()
    live = (feed for feed in feeds.all_feeds(db) if not feed.gone and server_of(feed.url) not in paused)
    return [feed for feed in live if not (due_only and feed.next_try and feed.next_try > moment)]


def _address(target: _Target) -> str:
    with suppress(InputError):
        return target.url if isinstance(target, Feed) else feed_address(target)
    return ""


def _store(
    db: Connection, batch: Sequence[tuple[_Target, Download | SinceThenError]], pauses: Mapping[str, datetime]
) -> list[Outcome]:
    """Validators are saved with the entries, so that a failed write is fetched again."""
    hosts.pause(db, pauses)
    outcomes, validators = [], {}
    for target, result in batch:
        if isinstance(result, SinceThenError):
            outcome = _store_failure(db, target, result)
        else:
            outcome = _store_again(db, target, result) if isinstance(target, Feed) else _store_new(db, target, result)
            if outcome.feed_id:
                validators[outcome.feed_id] = result.validators
        outcomes.append(outcome)
    feeds.record_successes(db, validators)
    return outcomes


def _store_failure(db: Connection, target: _Target, error: SinceThenError) -> Outcome:
    if isinstance(target, Feed):
        return Outcome(target.title, target.id, error=health.record_failure(db, target, error))
    return Outcome(without_password(target), error=str(error))


def _store_new(db: Connection, typed: str, download: Download) -> Outcome:
    home = download.home
    known_id = feeds.id_at(db, home.address) or feeds.id_at(db, feed_address(typed))
    feed_id = known_id or feeds.add(db, home.address, without_password(typed))
    feeds.locate(db, feed_id, home.address, home.private)
    return _store_entries(db, feed_id, download)


def _store_again(db: Connection, feed: Feed, download: Download) -> Outcome:
    if download.home.address != feed.url or feed.private is None:
        feeds.locate(db, feed.id, download.home.address, download.home.private)
    if download.feed is None:
        return Outcome(feed.title, feed.id)
    # It may have been removed while it was being fetched.
    return _store_entries(db, feed.id, download) if feeds.exists(db, feed.id) else Outcome(feed.title)


def _store_entries(db: Connection, feed_id: int, download: Download) -> Outcome:
    added = ingest(db, feed_id, download.feed) if download.feed else 0
    return Outcome(feeds.get(db, feed_id).title, feed_id, added)
