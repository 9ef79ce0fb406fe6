"""Fetching the pages of articles that their feeds cut short."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import aclosing
from datetime import datetime
from http import HTTPStatus

from sqlalchemy import Connection

from core.addresses import server_of
from core.errors import FeedError, SinceThenError
from core.feeds import limits, walls
from core.feeds.article_page import read_page
from core.feeds.batches import in_batches, in_worker
from core.feeds.failures import FetchError
from core.feeds.fetch import Fetcher
from core.storage import entries, feeds, hosts, pages, versions
from core.storage.library import Library
from core.storage.pages import WantedPage
from core.storage.values import Content, Origin
from core.stories import topics
from core.text.markup import html_to_text
from core.workers.pool import WorkerPool

MOST_ATTEMPTS = 4
_ACCEPT = "text/html, application/xhtml+xml, */*;q=0.1"
_REFUSALS: dict[int | None, str] = {
    HTTPStatus.UNAUTHORIZED: walls.PAYWALL,
    HTTPStatus.PAYMENT_REQUIRED: walls.PAYWALL,
    HTTPStatus.FORBIDDEN: "The site does not let feed readers fetch the page.",
    HTTPStatus.NOT_FOUND: walls.MISSING,
    HTTPStatus.GONE: walls.MISSING,
}
# A page that has shrunk below this share of its length was more likely walled off than edited.
_LEAST_LEFT_BY_AN_EDIT = 1 / 3

Progress = Callable[[int, int], None]
"""Told how many pages are done, and how many there are."""


def fetch_pages(library: Library, progress: Progress = lambda done, total: None, limit: int | None = None) -> int:
    """Tries each wanted page once, or the first `limit`. Returns the number of articles that got their text."""
    wanted = library.read(_to_fetch, limit)
    return asyncio.run(_fetch_all(library, wanted, progress)) if wanted else 0


def _to_fetch(db: Connection, limit: int | None) -> dict[WantedPage, bool]:
    """The pages in order, each with whether it may be on a private address."""
    paused = hosts.pauses(db)
    wanted = [page for page in pages.wanted(db) if server_of(page.url) not in paused][:limit]
    return {page: feeds.may_link_privately(db, page.article_id) for page in wanted}


async def _fetch_all(library: Library, wanted: dict[WantedPage, bool], progress: Progress) -> int:
    done = completed = 0
    with (
        WorkerPool(limits.PARSING_SECONDS) as workers,
        Fetcher(limits.PAGE, _ACCEPT, library.read(hosts.pauses)) as fetcher,
    ):

        async def fetch(page: WantedPage) -> str:
            return await _article_html(fetcher, workers, page.url, wanted[page])

        async with aclosing(in_batches(list(wanted), lambda page: page.url, fetch)) as batches:
            async for batch in batches:
                completed += await asyncio.to_thread(library.write, _store, batch, dict(fetcher.new_pauses))
                for _ in batch:
                    done += 1
                    progress(done, len(wanted))
    return completed


async def _article_html(fetcher: Fetcher, workers: Executor, url: str, allow_private: bool) -> str:
    answer = await fetcher.get(url, allow_private)
    if wall := walls.wall_in_redirect(url, answer.source.address):
        raise FeedError(wall)
    if answer.headers.get("Content-Type", "").lower().startswith(("image/", "audio/", "video/", "application/pdf")):
        raise FeedError("The link leads to a file, not to a web page.")
    return await in_worker(workers, read_page, answer.body or b"", answer.source.address)


def _store(
    db: Connection, batch: Sequence[tuple[WantedPage, str | SinceThenError]], pauses: Mapping[str, datetime]
) -> int:
    hosts.pause(db, pauses)
    first: dict[int, Content] = {}
    edited: dict[int, Content] = {}
    for page, result in batch:
        article_id = page.article_id
        if not pages.is_wanted(db, article_id):
            continue  # cleared, or completed by a feed, while it was being fetched
        if isinstance(result, SinceThenError):
            _record_failure(db, page, result)
            continue
        current, had_page = entries.current_content(db, article_id), pages.was_fetched(db, article_id)
        content = Content(current.title, html_to_text(result), result)
        is_enough = len(content.text) > len(current.text) * (_LEAST_LEFT_BY_AN_EDIT if had_page else 1)
        if is_enough and versions.digest(content) != versions.digest(current):
            (edited if had_page else first)[article_id] = content
        pages.record_done(db, article_id, fetched=had_page or is_enough)
    versions.append(db, first, Origin.PAGE)
    versions.append(db, edited, Origin.EDIT)
    topics.place(db, [*first, *edited])
    return len(first) + len(edited)


def _record_failure(db: Connection, page: WantedPage, error: SinceThenError) -> None:
    fetch = error if isinstance(error, FetchError) else FetchError(str(error))
    # When the feed is out of reach too we are probably offline, which says nothing about the page.
    blameless = fetch.paused_until or (fetch.unreachable and pages.has_failing_feed(db, page.article_id))
    attempts = page.attempts + (not blameless)
    if fetch.passing and attempts < MOST_ATTEMPTS:
        pages.record_retry(db, page.article_id, str(error), attempts)
    else:
        pages.give_up(db, page.article_id, _REFUSALS.get(fetch.status, str(error)))
