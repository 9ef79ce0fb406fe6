"""Connections to one origin: through the user's proxy, or straight to the addresses that the guard has seen."""

import asyncio
import ssl
import sys
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module
from urllib.request import getproxies, proxy_bypass

import httpcore
import httpx

from core.feeds import guard
from core.feeds.failures import FetchError
from core.feeds.sockets import PinnedSockets

_MOST_CONNECT_TIMEOUTS = 4


def proxy_settings() -> dict[str, str]:
    return {scheme: url if "://" in url else f"http://{url}" for scheme, url in getproxies().items()}


class Origin:
    """httpx's engine, httpcore, is used without the client: no cookies, no addresses in logs, and our own sockets."""

    def __init__(self, url: httpx.URL, proxies: dict[str, str], resolvers: Executor, silence_seconds: float) -> None:
        self._host, self._secure = url.raw_host.decode(), url.scheme == "https"
        proxy = proxies.get(url.scheme) or proxies.get("all")
        self._proxy = proxy if proxy and not (proxy_bypass(url.netloc.decode()) or proxy_bypass(self._host)) else None
        self._timeouts = httpx.Timeout(silence_seconds).as_dict()
        self._destination = resolvers.submit(guard.look_up, self._host, bool(self._proxy))
        self._sockets: PinnedSockets | None = None
        self._connect_timeouts = 0
        self._pool: httpcore.AsyncConnectionPool | None = None
        self._users = 0

    async def destination(self) -> guard.Destination:
        if not self._destination.done():
            await asyncio.shield(asyncio.wrap_future(self._destination))
        return self._destination.result()

    @asynccontextmanager
    async def kept_open(self) -> AsyncIterator[None]:
        """Connections are reused while anyone waits for them, and then closed, or hundreds of hosts would add up."""
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            if not self._users and self._pool:
                pool, self._pool = self._pool, None
                await pool.aclose()

    async def send(self, url: httpx.URL, headers: httpx.Headers) -> httpx.Response:
        if self._connect_timeouts >= _MOST_CONNECT_TIMEOUTS:
            raise httpcore.ConnectTimeout("Waiting for each of a dead host's pages would take hours.")
        self._pool = self._pool or self._new_pool()
        target = httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
        request = httpcore.Request("GET", target, headers=headers.raw, extensions={"timeout": self._timeouts})
        try:
            answer = await self._pool.handle_async_request(request)
        except httpcore.ConnectTimeout:
            self._connect_timeouts += 1
            raise
        self._connect_timeouts = 0
        return httpx.Response(answer.status, headers=answer.headers, stream=_Body(answer))

    def _new_pool(self) -> httpcore.AsyncConnectionPool:
        self._sockets = self._sockets or PinnedSockets(() if self._proxy else self._destination.result().addresses)
        try:
            # Loading the certificates is slow, so plain HTTP gets a context that has none.
            context = _system_certificates() if self._secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            proxy = _parsed(self._proxy) if self._proxy else None
            return httpcore.AsyncConnectionPool(context, proxy, network_backend=self._sockets)
        except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
            words = "The proxy or certificate settings in the environment can't be used."
            raise FetchError(words, passing=True, unreachable=True) from error


class _Body(httpx.AsyncByteStream):
    def __init__(self, answer: httpcore.Response) -> None:
        self._answer = answer

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self._answer.aiter_stream()

    async def aclose(self) -> None:
        await self._answer.aclose()


def _parsed(address: str) -> httpcore.Proxy:
    proxy = httpx.Proxy(address)
    if proxy.url.scheme.startswith("socks"):
        import_module("socksio")  # optional, and httpcore would only miss it at the first request
    return httpcore.Proxy(str(proxy.url), proxy.raw_auth)


@cache
def _system_certificates() -> ssl.SSLContext:
    if sys.platform == "darwin":
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return ssl.create_default_context()
