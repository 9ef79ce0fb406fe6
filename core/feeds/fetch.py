"""The one way to the network, for feeds, pages and images: bounded, polite and guarded."""

import asyncio
import zlib
from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Self

import httpx

from core import __version__
from core.addresses import is_web_address, server_of
from core.feeds import failures
from core.feeds.connections import Origin, proxy_settings
from core.feeds.failures import FetchError
from core.feeds.limits import Limits

AT_ONCE_PER_HOST = 4
_LOOK_UPS_AT_ONCE = 16
_MOST_REDIRECTS = 8
_PERMANENT = {httpx.codes.MOVED_PERMANENTLY, httpx.codes.PERMANENT_REDIRECT}
_HEADERS = {"User-Agent": f"SinceThen/{__version__} (feed reader)", "Accept-Encoding": "gzip"}
# Latin-1 maps bytes to characters one to one, so a validator goes back exactly as it came.
_HEADER_ENCODING = "latin-1"
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


@dataclass(frozen=True)
class Place:
    address: str = field(repr=False)
    private: bool


@dataclass(frozen=True)
class Answer:
    """`body` is None for "304 Not Modified".

    `source` is where it came from, with no password. `home` is where to ask next time: it follows permanent
    redirects only.
    """

    body: bytes | None
    headers: httpx.Headers
    source: Place
    home: Place


class Fetcher:
    """For one run, in a `with` block. The caller saves `new_pauses`."""

    def __init__(self, limits: Limits, accept: str, pauses: Mapping[str, datetime]) -> None:
        self.new_pauses: dict[str, datetime] = {}
        self._limits, self._accept, self._pauses = limits, accept, pauses
        self._proxies = proxy_settings()
        self._resolvers = ThreadPoolExecutor(_LOOK_UPS_AT_ONCE)
        self._origins: dict[tuple[str, bytes], Origin] = {}
        self._slots: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(AT_ONCE_PER_HOST))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resolvers.shutdown(wait=False, cancel_futures=True)  # a look-up can't be interrupted

    async def get(self, address: str, allow_private: bool, conditions: Mapping[str, str] | None = None) -> Answer:
        if not is_web_address(address):
            raise FetchError("Not a web address.")
        try:
            return await self._follow(address, allow_private, conditions or {})
        except failures.NETWORK_ERRORS as error:
            raise failures.from_exception(error) from None

    async def _follow(self, address: str, allow_private: bool, conditions: Mapping[str, str]) -> Answer:
        asked = httpx.URL(address)
        url = asked.copy_with(userinfo=b"") if asked.userinfo else asked
        home, permanent, seconds_left = None, True, self._limits.total_seconds
        for _ in range(_MOST_REDIRECTS + 1):
            headers = {**_HEADERS, "Accept": self._accept, "Host": url.netloc.decode(), **conditions}
            signed_in = bool(asked.userinfo) and _same_server(asked, url)
            if signed_in:
                headers["Authorization"] = "Basic " + b64encode(f"{asked.username}:{asked.password}".encode()).decode()
            origin, server = self._origin(url), server_of(str(url))
            async with origin.kept_open(), self._slots[server], asyncio.timeout(seconds_left) as deadline:
                self._respect_pause(server)
                private = (await origin.destination()).private
                if private and not allow_private:
                    raise FetchError("The address leads into a private network, so it was not fetched.")
                async with aclosing(await origin.send(url, httpx.Headers(headers, _HEADER_ENCODING))) as response:
                    body = await self._receive(response, server, bool(conditions))
                seconds_left = (deadline.when() or 0) - asyncio.get_running_loop().time()
            if home is None:
                home = Place(address, private)
            elif permanent and (signed_in or not asked.userinfo):
                home = Place(str(url.copy_with(userinfo=asked.userinfo)), private)
            if not response.has_redirect_location:
                return Answer(body, response.headers, Place(str(url), private), home)
            url = _redirect_target(url, response)
            permanent = permanent and response.status_code in _PERMANENT
            allow_private = private  # a public server never gets to point inwards
        raise FetchError("The server redirects in a loop.")

    def _origin(self, url: httpx.URL) -> Origin:
        key = (url.scheme, url.netloc)
        if key not in self._origins:
            self._origins[key] = Origin(url, self._proxies, self._resolvers, self._limits.silence_seconds)
        return self._origins[key]

    def _respect_pause(self, server: str) -> None:
        until = self.new_pauses.get(server) or self._pauses.get(server)
        if until and until > datetime.now(UTC):
            raise failures.paused(until)

    async def _receive(self, response: httpx.Response, server: str, conditional: bool) -> bytes | None:
        if response.has_redirect_location:
            return None
        response.headers.encoding = _HEADER_ENCODING
        if conditional and response.status_code == httpx.codes.NOT_MODIFIED:
            await anext(response.aiter_raw(), None)  # there is nothing to read, but this frees the connection for reuse
            return None
        if not response.is_success:
            error = failures.from_status(response)
            if error.paused_until:
                self.new_pauses[server] = error.paused_until
            raise error
        return await _bounded_body(response, self._limits.megabytes)


def _same_server(asked: httpx.URL, url: httpx.URL) -> bool:
    """Whether a password meant for one may go to the other: a move to https is the only change allowed."""
    return (asked.host, asked.port) == (url.host, url.port) and url.scheme in (asked.scheme, "https")


def _redirect_target(url: httpx.URL, response: httpx.Response) -> httpx.URL:
    target = url.join(response.headers["Location"])
    if not is_web_address(str(target)):
        raise FetchError("The server redirects to something that is not a web address.")
    return target.copy_with(userinfo=b"")


async def _bounded_body(response: httpx.Response, megabytes: int) -> bytes:
    """Decompressed here, because httpx would expand a whole chunk, a thousandfold, before it could be measured."""
    compression = response.headers.get("Content-Encoding", "").lower()
    if "," in compression:
        raise FetchError("The server compressed its answer more than once.")
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB) if compression in ("gzip", "x-gzip", "deflate") else None
    limit, body = megabytes * 1_000_000, bytearray()
    announced = int(response.headers.get("Content-Length", "0"))
    too_large = FetchError(f"The download is larger than {megabytes} MB.")
    if announced > limit:
        raise too_large
    async for chunk in response.aiter_raw():
        body += inflater.decompress(chunk, limit + 1 - len(body)) if inflater else chunk
        if max(len(body), response.num_bytes_downloaded) > limit:
            raise too_large
    if inflater and body and not inflater.eof:
        raise zlib.error("cut off")
    return bytes(body)
