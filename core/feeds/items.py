"""What every feed format comes down to, and the safe entries that are made of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from hashlib import blake2b

from core.addresses import host_of, is_front_page, link_key, resolved
from core.errors import FeedError
from core.feeds import limits, teasers
from core.storage.values import Content, EntryKey
from core.text.markup import html_to_text, plain_line, text_to_html, without_controls
from core.text.words import headline_from

_LONGEST_TITLE = 500
_EARLIEST_DATE = datetime(1971, 1, 1, tzinfo=UTC)
_CLOCK_ERROR = timedelta(days=1)


class NotAFeedError(FeedError):
    """It may be a web page that names its feed."""


@dataclass(frozen=True, slots=True)
class Item:
    """As the feed gives it, but `title` is plain text, and `summary` and `contents` are sanitised HTML."""

    guid: str
    link: str
    title: str
    summary: str
    contents: Sequence[str]
    dates: Sequence[datetime]
    attachment: str


@dataclass(frozen=True, slots=True)
class Entry:
    """`cut_short` means that its page should have more."""

    key: EntryKey
    url: str | None
    content: Content
    cut_short: bool


@dataclass(frozen=True, slots=True)
class ParsedFeed:
    title: str
    site_url: str | None
    entries: list[Entry]


def check_item_count(count: int) -> None:
    if count > limits.FEED_ITEMS:
        raise FeedError(f"The feed has more than {limits.FEED_ITEMS:,} items.")


def feed_of(title: str, site_link: str, items: Sequence[Item], base_url: str) -> ParsedFeed:
    site_url = _address(site_link, base_url)
    urls = [_address(item.link, base_url) for item in items]
    bodies = [_fullest_body(item) for item in items]
    cut_short = teasers.cut_short([body for body, _ in bodies])
    # A page that several items point into, such as a live blog, is the text of none of them.
    titles = Counter(page for page, _ in {(_page(url), item.title) for url, item in zip(urls, items, strict=True)})
    entries = []
    for item, url, (body, html), is_teaser in zip(items, urls, bodies, cut_short, strict=True):
        has_own_page = bool(url and not is_front_page(url) and url != site_url and titles[_page(url)] == 1)
        link = url or _address(item.attachment, base_url)
        if entry := _entry(item, url, link, body.text, html, is_teaser and has_own_page):
            entries.append(entry)
    return ParsedFeed(_label(title) or host_of(base_url), site_url, entries)


def _entry(item: Item, url: str | None, link: str | None, text: str, html: str, cut_short: bool) -> Entry | None:
    guid = without_controls(item.guid).strip()
    title = (
        _label(item.title)
        or headline_from(text)
        or link
        or ("Untitled" if guid or item.dates or "<img" in html else "")
    )
    if not title:
        return None
    date = next((date for date in item.dates if _EARLIEST_DATE < date < datetime.now(UTC) + _CLOCK_ERROR), None)
    key = EntryKey(link_key(guid) or None, url and link_key(url), date, _hash(title), _hash(text))
    # A headline with no body is still news, so it stands in as the text.
    return Entry(key, link, Content(title, text or title, html if text else html + text_to_html(title)), cut_short)


def _fullest_body(item: Item) -> tuple[teasers.Body, str]:
    """The body, and its HTML."""
    summary = html_to_text(item.summary)
    contents = ((summary if html == item.summary else html_to_text(html), html) for html in item.contents)
    text, html = max((*contents, (summary, item.summary)), key=lambda body: len(body[0]))
    return teasers.Body(text, is_summary=text == summary, has_title=bool(item.title.strip())), html


def _address(link: str, base_url: str) -> str | None:
    return resolved(without_controls(link), base_url)


def _page(url: str | None) -> str:
    return link_key(url or "").partition("#")[0]


def _label(text: str) -> str:
    return plain_line(text)[:_LONGEST_TITLE].rstrip()


def _hash(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=8).digest()
