"""Web addresses: as typed, as shown, and as compared."""

import re
from functools import lru_cache
from urllib.parse import urljoin, urlsplit

from core.errors import InputError

_REMEMBERED = 4096  # a refresh asks about each feed's address several times
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d+(?:/|$))", re.IGNORECASE)
_CREDENTIALS = re.compile(r"^((?:[a-z]+:)*//)?[^/?#]*@", re.IGNORECASE)
_UP_TO_LAST_AT = re.compile(r"^((?:[a-z]+:)*//)?[^/?#:]*(?::.*)?@", re.IGNORECASE | re.DOTALL)
_FRONT_PATH = re.compile(r"/?(?:index\.\w+)?")
_TRACKING = re.compile(r"(?:utm_\w+|fbclid|gclid|mc_cid|mc_eid|at_medium|at_campaign)=", re.IGNORECASE)


def feed_address(typed: str) -> str:
    """The address to fetch for what the user typed: `example.org/rss` and `feed://…` mean https."""
    address = re.sub(r"^feed:(?://)?", "", typed.strip(), flags=re.IGNORECASE)
    if not _SCHEME.match(address):
        address = f"https://{address}"
    if not is_web_address(address) or any(map(str.isspace, host_of(address))) or not address.isprintable():
        raise InputError("Not a web address. A feed's address starts with https:// or http://.")
    return address


@lru_cache(maxsize=_REMEMBERED)
def is_web_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def host_of(address: str) -> str:
    return urlsplit(address).hostname or ""


@lru_cache(maxsize=_REMEMBERED)
def server_of(address: str) -> str:
    """The host, with its port if that is an unusual one. Pauses and connection limits apply to this."""
    parts = urlsplit(address)
    return f"{parts.hostname}" if parts.port in (None, 80, 443) else f"{parts.hostname}:{parts.port}"


def is_front_page(address: str) -> bool:
    parts = urlsplit(address)
    return bool(_FRONT_PATH.fullmatch(parts.path)) and not parts.query


def resolved(link: str, base_url: str) -> str | None:
    """A link from a feed or page as an absolute web address with no password, if it is one."""
    try:
        address = urljoin(base_url, link.strip())
    except ValueError:
        return None
    return without_password(address) if link.strip() and is_web_address(address) else None


def credentials_of(address: str) -> str:
    """`name:password@` as it stands in the address, or nothing."""
    return "".join(urlsplit(address).netloc.rpartition("@")[:2])


def without_password(address: str) -> str:
    # An unescaped "/", "?" or "#" in a password spoils the address, and must not bring the password to light.
    pattern = _CREDENTIALS if is_web_address(address.strip()) else _UP_TO_LAST_AT
    return pattern.sub(r"\1", address.strip())


def link_key(address: str) -> str:
    """Equal for two links to one page, whatever their scheme or tracking parameters. Anything else is its own key."""
    if not is_web_address(address):
        return address
    parts = urlsplit(address)
    query = "&".join(pair for pair in parts.query.split("&") if pair and not _TRACKING.match(pair))
    # The fragment stays: live blogs give each post one.
    fragment = "" if _TRACKING.match(parts.fragment) else parts.fragment
    return f"{parts.netloc.lower().removeprefix('www.')}{parts.path.rstrip('/')}?{query}#{fragment}"
