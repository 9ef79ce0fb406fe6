"""From an address to a parsed feed, skipping work early: a conditional request, then a hash, then parsing."""

from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from urllib.parse import urlsplit

from core.addresses import credentials_of
from core.errors import SinceThenError
from core.feeds import jobs
from core.feeds.batches import in_worker
from core.feeds.fetch import Answer, Fetcher, Place
from core.feeds.items import NotAFeedError, ParsedFeed
from core.storage.feeds import Feed, Validators

ACCEPT = "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, */*;q=0.5"
_NOTHING_KNOWN = Validators()


@dataclass(frozen=True)
class Download:
    """`feed` is None when it has not changed."""

    feed: ParsedFeed | None
    home: Place
    validators: Validators


@dataclass(frozen=True)
class Downloader:
    fetcher: Fetcher
    workers: Executor

    async def again(self, feed: Feed) -> Download:
        known = feed.validators
        conditions = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified}
        sent = {name: value for name, value in conditions.items() if value}
        return await self._read(await self.fetcher.get(feed.url, feed.private is not False, sent), known)

    async def find(self, address: str) -> Download:
        """The feed at an address that the user gave, or the feed of the site that is there."""
        answer = await self.fetcher.get(address, allow_private=True)
        with suppress(NotAFeedError):
            return await self._read(answer)
        for candidate in await in_worker(self.workers, jobs.feed_candidates, answer.body or b"", answer.source.address):
            with suppress(SinceThenError):
                return await self._read(await self.fetcher.get(_signed_in(candidate, address), answer.source.private))
        raise NotAFeedError("This is not an RSS, Atom or JSON feed, and no feed was found on its site.")

    async def _read(self, answer: Answer, known: Validators = _NOTHING_KNOWN) -> Download:
        etag, modified = answer.headers.get("ETag"), answer.headers.get("Last-Modified")
        if answer.body is None:
            renewed = Validators(etag or known.etag, modified or known.last_modified, known.body_hash)
            return Download(None, answer.home, renewed)
        validators = Validators(etag, modified, blake2b(answer.body, digest_size=16).digest())
        if validators.body_hash == known.body_hash:
            return Download(None, answer.home, validators)
        credentials = credentials_of(answer.home.address)
        feed = await in_worker(self.workers, jobs.parse_feed, answer.body, answer.source.address, credentials)
        return Download(feed, answer.home, validators)


def _signed_in(candidate: str, typed: str) -> str:
    """The site's password is also its feed's, on the same server only."""
    ours, theirs = urlsplit(typed), urlsplit(candidate)
    same = theirs.scheme in (ours.scheme, "https") and (ours.hostname, ours.port) == (theirs.hostname, theirs.port)
    return candidate.replace("//", f"//{credentials_of(typed)}", 1) if same else candidate
