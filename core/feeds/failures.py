"""Why a download failed, in plain words, and whether to try it again."""

import socket
import ssl
import zlib
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import partial

import httpcore
import httpx

from core.errors import FeedError

_LONGEST_PAUSE = timedelta(days=7)
_UNSTATED_PAUSE = timedelta(minutes=5)


@dataclass(eq=False)
class FetchError(FeedError):
    """`passing` failures may not recur. An `unreachable` server may only mean that we are offline."""

    words: str
    status: int | None = None
    passing: bool = False
    unreachable: bool = False
    paused_until: datetime | None = None

    def __str__(self) -> str:
        return self.words


def paused(until: datetime) -> FetchError:
    return FetchError("The server asked for a pause.", passing=True, paused_until=until)


def from_status(response: httpx.Response) -> FetchError:
    status = response.status_code
    if until := _pause_asked_for(response):
        return paused(until)
    named = f"{status} {httpx.codes.get_reason_phrase(status)}".strip()
    passing = response.is_server_error or status in (httpx.codes.REQUEST_TIMEOUT, httpx.codes.TOO_MANY_REQUESTS)
    return FetchError(f"The server answered “{named}”.", status, passing)


def _pause_asked_for(response: httpx.Response) -> datetime | None:
    if response.status_code not in (httpx.codes.TOO_MANY_REQUESTS, httpx.codes.SERVICE_UNAVAILABLE):
        return None
    now, value = datetime.now(UTC), response.headers.get("Retry-After", "").strip()
    if value.isdecimal():
        wait = timedelta(seconds=min(float(value), _LONGEST_PAUSE.total_seconds()))
    elif until := _http_date(value):
        wait = min(until - now, _LONGEST_PAUSE)
    else:
        wait = _UNSTATED_PAUSE if response.status_code == httpx.codes.TOO_MANY_REQUESTS else timedelta()
    return now + wait if wait > timedelta() else None


def _http_date(value: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)


_HTTP_ERRORS = httpcore.NetworkError, httpcore.TimeoutException, httpcore.ProtocolError, httpcore.ProxyError
NETWORK_ERRORS = (*_HTTP_ERRORS, httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, zlib.error)
_unreachable = partial(FetchError, passing=True, unreachable=True)
_NO_CONNECTION = _unreachable("The server can't be reached.")
_BROKEN = _unreachable("The connection broke before everything had arrived.")
_CAUSES: dict[type[Exception] | tuple[type[Exception], ...], FetchError] = {
    socket.gaierror: _unreachable("The server can't be found. Check the address and your connection."),
    httpcore.ConnectTimeout: _NO_CONNECTION,
    (TimeoutError, httpcore.TimeoutException): FetchError("The server took too long to answer.", passing=True),
    # A captive portal shows as a bad certificate, so this too may be our own connection's fault.
    ssl.SSLCertVerificationError: _unreachable("The server's certificate can't be trusted."),
    (httpcore.ReadError, httpcore.RemoteProtocolError): _BROKEN,
    ssl.SSLError: FetchError("A secure connection can't be made. The address may need http:// in front.", passing=True),
    httpcore.ProxyError: _unreachable("The proxy refused the request."),
    zlib.error: FetchError("The server's answer can't be decompressed.", passing=True),
    (httpx.InvalidURL, ValueError): FetchError("Not a valid web address."),
}


def from_exception(error: BaseException) -> FetchError:
    """The libraries' own messages are never shown: they are obscure, and may quote an address."""
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.append(cause)
        cause = cause.__cause__ or cause.__context__
    explained = (failure for kinds, failure in _CAUSES.items() if any(isinstance(link, kinds) for link in chain))
    return replace(next(explained, _NO_CONNECTION))
