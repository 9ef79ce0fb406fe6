"""The bytes of an RSS or Atom feed to safe entries. This runs in a worker process."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from html import escape
from io import BytesIO
from typing import Any

import feedparser

from core.addresses import host_of, is_web_address, link_key
from core.errors import FeedError
from core.storage.values import Content, EntryKey
from core.text.markup import html_to_text, sanitise, text_to_html, without_controls
from core.text.words import headline_from, one_line

_LONGEST_TITLE = 500
_EARLIEST_DATE = datetime(1971, 1, 1, tzinfo=UTC)
_CLOCK_ERROR = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Entry:
    key: EntryKey
    url: str | None
    content: Content


@dataclass(frozen=True, slots=True)
class ParsedFeed:
    title: str
    site_url: str | None
    entries: list[Entry]


def parse_feed(body: bytes, base_url: str) -> ParsedFeed:
    if not body.strip():
        raise FeedError("The server sent an empty page, not a feed.")
    # Servers' own Content-Type is wrong more often than the feed's declaration is.
    headers = {"content-location": base_url, "content-type": "application/xml"}
    try:
        parsed = feedparser.parse(
            BytesIO(body), response_headers=headers, sanitize_html=False, resolve_relative_uris=False
        )
    except Exception as error:  # feedparser lets many kinds escape on malformed input
        raise FeedError("The feed is too malformed to be read.") from error
    if not parsed.get("version"):
        raise FeedError("This is not an RSS or Atom feed.")
    entries = (_entry(item, base_url) for item in parsed.entries)
    return ParsedFeed(
        _title(parsed.feed) or host_of(base_url),
        _link(parsed.feed),
        [entry for entry in entries if entry.content.title],
    )


def _entry(item: Any, base_url: str) -> Entry:
    url = _link(item)
    bodies = [
        _safe_html(detail, base_url) for detail in (*item.get("content", ()), item.get("summary_detail")) if detail
    ]
    text, html = max(((html_to_text(html), html) for html in bodies), key=lambda body: len(body[0]), default=("", ""))
    title = _title(item) or headline_from(text) or url or ""
    guid = without_controls(item.get("id") or "").strip()
    key = EntryKey(link_key(guid) or None, url and link_key(url), _date(item), _hash(title), _hash(text))
    # A headline with no body is still news, so it stands in as the text.
    return Entry(key, url, Content(title, text or title, html if text else html + text_to_html(title)))


def _safe_html(detail: Any, base_url: str) -> str:
    html = detail.value if "html" in detail.type else text_to_html(detail.value)
    base = detail.get("base") or ""
    return sanitise(html, base if is_web_address(base) else base_url)


def _title(item: Any) -> str:
    detail = item.get("title_detail")
    if not detail:
        return ""
    # Not the detail's value, which a nested element such as an author's job title overwrites.
    html = item.title if "html" in detail.type else escape(item.title)
    return one_line(html_to_text(sanitise(html)))[:_LONGEST_TITLE]


def _link(item: Any) -> str | None:
    link = without_controls(item.get("link") or "").strip()
    return link if is_web_address(link) else None


def _date(item: Any) -> datetime | None:
    for field in ("published_parsed", "updated_parsed"):
        # `in` first: feedparser warns when it falls back from one field to the other.
        if field in item and item[field] and 1 <= item[field].tm_year <= 9999:
            year, month, day, hour, minute, *_ = item[field]
            date = datetime(year, month, day, hour, minute, min(item[field].tm_sec, 59), tzinfo=UTC)
            if _EARLIEST_DATE < date < datetime.now(UTC) + _CLOCK_ERROR:
                return date
    return None


def _hash(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=8).digest()
