"""Bounded, conditional HTTP requests."""

import asyncio
import socket
import ssl
from collections import defaultdict
from dataclasses import dataclass
from hashlib import blake2b
from typing import Self

import httpx

from core import __version__
from core.addresses import host_of, is_web_address, without_password
from core.errors import FeedError
from core.storage.feeds import Validators

_MOST_REDIRECTS = 8
_AT_ONCE, _AT_ONCE_PER_HOST = 24, 4
_PERMANENT = {httpx.codes.MOVED_PERMANENTLY, httpx.codes.PERMANENT_REDIRECT}
_HEADERS = {
    "User-Agent": f"SinceThen/{__version__} (feed reader)",
    "Accept": "application/atom+xml, application/rss+xml, application/xml;q=0.9, */*;q=0.5",
    "Accept-Encoding": "gzip",
}
# Latin-1 maps bytes to characters one to one, so a validator goes back exactly as it came.
_HEADER_ENCODING = "latin-1"


@dataclass(frozen=True)
class Limits:
    silence_seconds: float = 15
    total_seconds: float = 40
    megabytes: int = 30


@dataclass(frozen=True)
class Fetched:
    """`body` is None when the feed has not changed. `address` follows permanent redirects only."""

    body: bytes | None
    address: str
    base_url: str
    validators: Validators


class Fetcher:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        try:
            self._client = httpx.AsyncClient(headers=_HEADERS, timeout=limits.silence_seconds)
        except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
            raise FeedError("The proxy or certificate settings in the environment can't be used.") from error
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._host_slots: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_AT_ONCE_PER_HOST))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.aclose()

    async def fetch(self, address: str, known: Validators) -> Fetched:
        try:
            async with self._host_slots[host_of(address)], self._slots, asyncio.timeout(self._limits.total_seconds):
                return await self._follow(address, known)
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
            raise FeedError(_in_plain_words(error)) from error

    async def _follow(self, address: str, known: Validators) -> Fetched:
        """Redirects are followed here because httpx would read their bodies without a limit."""
        conditions = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified}
        headers = httpx.Headers({name: value for name, value in conditions.items() if value}, encoding=_HEADER_ENCODING)
        request = self._client.build_request("GET", address, headers=headers)
        permanent = True
        for _ in range(_MOST_REDIRECTS + 1):
            response = await self._client.send(request, stream=True)
            try:
                if response.next_request is None:
                    return await self._receive(response, address, known)
            finally:
                await response.aclose()
            request = response.next_request
            if not is_web_address(str(request.url)):
                raise FeedError("The server redirects to something that is not a web address.")
            # An address with a password stays as typed: the new one would not carry it.
            permanent = permanent and response.status_code in _PERMANENT and without_password(address) == address
            address = str(request.url) if permanent else address
        raise FeedError("The server redirects in a loop.")

    async def _receive(self, response: httpx.Response, address: str, known: Validators) -> Fetched:
        response.headers.encoding = _HEADER_ENCODING
        etag, modified = response.headers.get("ETag"), response.headers.get("Last-Modified")
        base_url = without_password(str(response.url))
        if response.status_code == httpx.codes.NOT_MODIFIED and known.body_hash:
            renewed = Validators(etag or known.etag, modified or known.last_modified, known.body_hash)
            return Fetched(None, address, base_url, renewed)
        if not response.is_success:
            status = f"{response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}".strip()
            raise FeedError(f"The server answered “{status}”.")
        body = await self._body(response)
        body_hash = blake2b(body, digest_size=16).digest()
        changed = body_hash != known.body_hash
        return Fetched(body if changed else None, address, base_url, Validators(etag, modified, body_hash))

    async def _body(self, response: httpx.Response) -> bytes:
        # Each layer can grow a thousandfold before the size is checked.
        if "," in response.headers.get("Content-Encoding", ""):
            raise FeedError("The server compressed its answer more than once.")
        body = bytearray()
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > self._limits.megabytes * 1_000_000:
                raise FeedError(f"The feed is larger than {self._limits.megabytes} MB.")
        return bytes(body)


_CAUSES = (
    ((TimeoutError, httpx.TimeoutException), "The server took too long to answer."),
    (socket.gaierror, "The server can't be found. Check the address and your connection."),
    (ssl.SSLCertVerificationError, "The server's certificate can't be trusted."),
    (ssl.SSLError, "A secure connection can't be made. The address may need http:// in front."),
    (httpx.ProxyError, "The proxy refused the request."),
    (httpx.ConnectError, "The server can't be reached."),
    (httpx.DecodingError, "The server's answer can't be decompressed."),
    ((httpx.InvalidURL, UnicodeError), "Not a valid web address."),
)


def _in_plain_words(error: BaseException) -> str:
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.append(cause)
        cause = cause.__cause__ or cause.__context__
    explained = (words for kinds, words in _CAUSES if any(isinstance(link, kinds) for link in chain))
    return next(explained, "The connection broke before the feed had arrived.")
