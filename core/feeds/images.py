"""Fetching the images of an article."""

import asyncio
import re
from collections.abc import Callable, Iterable
from contextlib import aclosing, suppress
from pathlib import Path
from threading import Event

from core.addresses import without_password
from core.errors import FeedError, LibraryError
from core.feeds import limits
from core.feeds.batches import in_batches
from core.feeds.fetch import Fetcher
from core.feeds.image_cache import cached_image, keep_image, trim
from core.storage import feeds, hosts
from core.storage.library import Library

_ACCEPT = "image/webp, image/png, image/jpeg, image/gif"
# Not SVG, which can name local files for the renderer to load.
_RASTER_IMAGE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|BM", re.DOTALL)

Arrived = Callable[[str, bytes], None]


def fetch_images(
    library: Library, article_id: int, urls: Iterable[str], cache: Path, arrived: Arrived, stop: Event | None = None
) -> None:
    """Calls `arrived` on this thread for each image, cached ones first. One that can't be had is left out."""
    missing = []
    for url in list(dict.fromkeys(urls))[: limits.IMAGES_IN_AN_ARTICLE]:
        if data := cached_image(cache, url):
            arrived(url, data)
        else:
            missing.append(url)
    if not missing:
        return
    allow_private = library.read(feeds.may_link_privately, article_id)
    with Fetcher(limits.IMAGE, _ACCEPT, library.read(hosts.pauses)) as fetcher:
        asyncio.run(_fetch_all(fetcher, missing, allow_private, cache, arrived, stop))
    trim(cache)
    if fetcher.new_pauses:
        with suppress(LibraryError):  # no reason to interrupt reading
            library.write(hosts.pause, fetcher.new_pauses)


async def _fetch_all(
    fetcher: Fetcher, urls: list[str], allow_private: bool, cache: Path, arrived: Arrived, stop: Event | None
) -> None:
    async def fetch(url: str) -> bytes:
        body = (await fetcher.get(without_password(url), allow_private)).body
        if not body or not _RASTER_IMAGE.match(body):
            raise FeedError("This is not an image.")
        return body

    async with aclosing(in_batches(urls, str, fetch, stop)) as batches:
        async for batch in batches:
            for url, result in batch:
                if isinstance(result, bytes):
                    keep_image(cache, url, result)
                    arrived(url, result)
