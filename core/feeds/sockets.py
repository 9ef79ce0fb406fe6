"""The sockets under httpcore. They connect only to the addresses that the guard has seen, whatever DNS says later."""

import asyncio
import ssl
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import httpcore

T = TypeVar("T")

_SECONDS_BEFORE_NEXT_ADDRESS = 3
_NOT_CONNECTED = httpcore.ConnectTimeout, httpcore.ConnectError


class PinnedSockets(httpcore.AsyncNetworkBackend):
    """With no addresses, it connects by name, which is for a proxy."""

    def __init__(self, addresses: Sequence[str]) -> None:
        self._addresses = addresses

    async def connect_tcp(
        self, host: str, port: int, timeout: float | None = None, *_: Any, **__: Any
    ) -> httpcore.AsyncNetworkStream:
        *others, last = self._addresses or [host]
        for address in others:
            with suppress(*_NOT_CONNECTED):
                return await self._connect(address, port, _SECONDS_BEFORE_NEXT_ADDRESS)
        return await self._connect(last, port, timeout)

    async def _connect(self, address: str, port: int, seconds: float | None) -> "_Stream":
        stream = _Stream(*await _within(seconds, asyncio.open_connection(address, port), *_NOT_CONNECTED))
        self._addresses = [address]  # the one that works
        return stream


class _Stream(httpcore.AsyncNetworkStream):
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        return await _within(timeout, self._reader.read(max_bytes), httpcore.ReadTimeout, httpcore.ReadError)

    async def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._writer.write(buffer)  # a request is small, and a failure shows when its answer is read

    async def aclose(self) -> None:
        self._writer.transport.abort()

    async def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> "_Stream":
        await _within(timeout, self._writer.start_tls(ssl_context, server_hostname=server_hostname), *_NOT_CONNECTED)
        return self

    def get_extra_info(self, info: str) -> bool | None:
        """httpcore drops an idle connection that is readable, as the server has closed it."""
        return self._reader.at_eof() or self._writer.is_closing() if info == "is_readable" else None


async def _within(seconds: float | None, step: Awaitable[T], late: type[Exception], failed: type[Exception]) -> T:
    try:
        async with asyncio.timeout(seconds):
            return await step
    except TimeoutError as error:
        raise late from error
    except OSError as error:
        raise failed from error
