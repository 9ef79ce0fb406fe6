"""RSS 0.9 to 2.0, RDF and Atom, read by feedparser."""

import re
from datetime import UTC, datetime
from html import escape
from io import BytesIO
from typing import Any

import feedparser

from core.addresses import is_web_address
from core.errors import FeedError
from core.feeds import buffered_sax, limits, xml_repair
from core.feeds.items import Item, NotAFeedError, ParsedFeed, check_item_count, feed_of
from core.text.markup import excess_in, html_to_text, sanitise, text_to_html

_NOT_A_FEED = "This is not an RSS, Atom or JSON feed."
_ITEM_TAG = re.compile(r"<(/?)(?:\w{1,20}:)?(?:item|entry)[\s>]")
_ROOT_END = re.compile(r"</(?:\w{1,20}:)?(?:rss|feed|rdf|channel)\s*>", re.IGNORECASE)
# feedparser takes a picture's caption for the item's own text. Under a name that it doesn't know, it is kept apart.
_MEDIA_TEXT = re.compile(r"<(/?)media:(description|title)(?:\s[^<>]*)?(?<!/)>")
# Never shown, and feedparser's time for them grows with the square of their number or length.
_UNUSED = re.compile(
    r"<(/?)(?:\w{1,20}:)?(?:category|subject|keywords|tags|author|creator|publisher|managingEditor|webMaster)(?=[\s/>])",
    re.IGNORECASE,
)

feedparser.api.PREFERRED_XML_PARSERS = [buffered_sax.__name__]


def parse_xml_feed(text: str, base_url: str) -> ParsedFeed:
    xml = xml_repair.from_root(text, "rss|feed|rdf|html")
    if xml is None or xml[:5].lower() == "<html":
        raise NotAFeedError(_NOT_A_FEED)
    _check_limits(xml_repair.without_literals(xml))
    xml = _MEDIA_TEXT.sub(r"<\1media:own\2>", _UNUSED.sub(r"<\1unused", _without_cut_off_item(xml)))
    headers = {"content-location": base_url, "content-type": "application/xml; charset=utf-8"}
    source = BytesIO(xml.encode())  # it would take a string or bytes for a path
    parsed = feedparser.parse(source, response_headers=headers, sanitize_html=False, resolve_relative_uris=False)
    if not parsed.get("version"):
        raise NotAFeedError(_NOT_A_FEED)
    items = [_item(entry, base_url) for entry in parsed.entries]
    return feed_of(_title(parsed.feed), parsed.feed.get("link") or "", items, base_url)


def _check_limits(markup: str) -> None:
    if markup.count("<") - markup.count("</") > limits.FEED_ELEMENTS:
        raise FeedError(f"The feed has more than {limits.FEED_ELEMENTS:,} elements.")
    check_item_count(_ITEM_TAG.findall(markup).count(""))
    if excess := excess_in(markup):
        raise FeedError(f"The feed has {excess}.")


def _without_cut_off_item(xml: str) -> str:
    """Half an item would be stored as an edit of the whole one, or as another article."""
    tags = list(_ITEM_TAG.finditer(xml))
    is_cut_off = tags and not tags[-1][1] and not _ROOT_END.search(xml, tags[-1].end())
    return xml[: tags[-1].start()] if is_cut_off else xml


def _item(entry: Any, base_url: str) -> Item:
    summary = _safe_html(entry.summary_detail, base_url) if "summary_detail" in entry else ""
    contents = [_safe_html(detail, base_url) for detail in entry.get("content", ())]
    if not summary and not contents:  # as in video feeds
        contents = [text_to_html(_plain(entry.get("media_owndescription")))]
    return Item(
        guid=entry.get("id") or "",
        link=entry.get("link") or "",
        title=_title(entry) or _plain(entry.get("media_owntitle")),
        summary=summary,
        contents=contents,
        dates=_dates(entry),
        attachment=next(
            (each.get("href") or "" for each in entry.get("links", ()) if each.get("rel") == "enclosure"), ""
        ),
    )


def _plain(value: object) -> str:
    return value if isinstance(value, str) else ""


def _safe_html(detail: Any, base_url: str) -> str:
    html = detail.value if "html" in detail.type else text_to_html(detail.value)
    base = detail.get("base") or ""
    return sanitise(html, base if is_web_address(base) else base_url)


def _title(entry: Any) -> str:
    detail = entry.get("title_detail")
    if not detail:
        return ""
    # Not the detail's value, which a nested element such as an author's job title overwrites.
    return html_to_text(sanitise(entry.title) if "html" in detail.type else escape(entry.title))


def _dates(entry: Any) -> list[datetime]:
    # `in` first: feedparser warns when it falls back from one field to the other.
    times = (entry[field] for field in ("published_parsed", "updated_parsed") if field in entry)
    return [
        datetime(time.tm_year, time.tm_mon, time.tm_mday, time.tm_hour, time.tm_min, min(time.tm_sec, 59), tzinfo=UTC)
        for time in times
        if time and 1 <= time.tm_year <= 9999
    ]
