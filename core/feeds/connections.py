"""Connections to one origin: through the user's proxy, or straight to the addresses that the guard has seen."""

import asyncio
import ssl
import sys
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from functools import cache
from urllib.request import getproxies, proxy_bypass

import httpx

from core.feeds import guard
from core.feeds.failures import FetchError

_SECONDS_BEFORE_NEXT_ADDRESS = 3
_MOST_CONNECT_TIMEOUTS = 4


def proxy_settings() -> dict[str, str]:
    return {scheme: url if "://" in url else f"http://{url}" for scheme, url in getproxies().items()}


class Origin:
    """httpx's transport is used without its client, so there are no cookies and no addresses in logs."""

    def __init__(self, url: httpx.URL, proxies: dict[str, str], resolvers: Executor, silence_seconds: float) -> None:
        self._host, self._secure = url.raw_host.decode(), url.scheme == "https"
        proxy = proxies.get(url.scheme) or proxies.get("all")
        self._proxy = proxy if proxy and not (proxy_bypass(url.netloc.decode()) or proxy_bypass(self._host)) else None
        self._silence_seconds = silence_seconds
        self._destination = resolvers.submit(guard.look_up, self._host, bool(self._proxy))
        self._working_address: str | None = None
        self._connect_timeouts = 0
        self._transport: httpx.AsyncHTTPTransport | None = None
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
            if not self._users and self._transport:
                transport, self._transport = self._transport, None
                await transport.aclose()

    async def send(self, url: httpx.URL, headers: httpx.Headers) -> httpx.Response:
        if self._connect_timeouts >= _MOST_CONNECT_TIMEOUTS:
            raise httpx.ConnectTimeout("Waiting for each of a dead host's pages would take hours.")
        try:
            response = await self._send_to_any_address(url, headers)
        except httpx.ConnectTimeout:
            self._connect_timeouts += 1
            raise
        self._connect_timeouts = 0
        return response

    async def _send_to_any_address(self, url: httpx.URL, headers: httpx.Headers) -> httpx.Response:
        if self._proxy:
            return await self._send_to(self._host, url, headers, self._silence_seconds)
        *others, last = [self._working_address] if self._working_address else (await self.destination()).addresses
        for address in others:
            try:
                return await self._send_to(address, url, headers, _SECONDS_BEFORE_NEXT_ADDRESS)
            except (httpx.ConnectError, httpx.ConnectTimeout):
                continue
        return await self._send_to(last, url, headers, self._silence_seconds)

    async def _send_to(self, address: str, url: httpx.URL, headers: httpx.Headers, seconds: float) -> httpx.Response:
        self._transport = self._transport or self._new_transport()
        timeout = httpx.Timeout(self._silence_seconds, connect=seconds).as_dict()
        # The certificate is checked against the name, not against the address that stands in for it.
        extensions = {"timeout": timeout} if self._proxy else {"timeout": timeout, "sni_hostname": self._host}
        pinned = url if address == self._host else url.copy_with(host=address)
        request = httpx.Request("GET", pinned, headers=headers, extensions=extensions)
        response = await self._transport.handle_async_request(request)
        self._working_address = address
        return response

    def _new_transport(self) -> httpx.AsyncHTTPTransport:
        try:
            # Loading the certificates is slow, so plain HTTP gets a context that has none.
            context = _system_certificates() if self._secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            return httpx.AsyncHTTPTransport(context, proxy=self._proxy)
        except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
            words = "The proxy or certificate settings in the environment can't be used."
            raise FetchError(words, passing=True, unreachable=True) from error


@cache
def _system_certificates() -> ssl.SSLContext:
    if sys.platform == "darwin":
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return ssl.create_default_context()
