"""JSON Feed 1 and 1.1. A field of the wrong type counts as missing."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from core.errors import FeedError
from core.feeds import limits
from core.feeds.items import Item, NotAFeedError, ParsedFeed, check_item_count, feed_of
from core.text.markup import sanitise, text_to_html, without_controls


def parse_json_feed(text: str, base_url: str) -> ParsedFeed:
    # An upper bound on the number of values, each of which takes far more memory than its few characters.
    if text.count("{") + text.count("[") + text.count(",") > limits.FEED_ELEMENTS:
        raise FeedError(f"The feed has more than {limits.FEED_ELEMENTS:,} elements.")
    try:
        feed = json.loads(text, strict=False)
    except RecursionError as error:
        raise FeedError("The feed is nested too deeply.") from error
    except ValueError as error:
        raise FeedError("The feed is too malformed to be read.") from error
    if "jsonfeed.org" not in _text(feed, "version") or not isinstance(feed.get("items"), list):
        raise NotAFeedError("This is JSON, but not a JSON Feed.")
    check_item_count(len(feed["items"]))
    items = [_item(item, base_url) for item in _objects(feed, "items")]
    return feed_of(_text(feed, "title"), _text(feed, "home_page_url"), items, base_url)


def _item(item: dict[str, Any], base_url: str) -> Item:
    guid = item.get("id")
    return Item(
        guid=str(guid) if isinstance(guid, str | int | float) else "",
        link=_text(item, "url") or _text(item, "external_url"),
        title=_text(item, "title"),
        summary=text_to_html(_text(item, "summary")),
        contents=[sanitise(_text(item, "content_html"), base_url) or text_to_html(_text(item, "content_text"))],
        dates=_dates(item),
        attachment=next((_text(attachment, "url") for attachment in _objects(item, "attachments")), ""),
    )


def _dates(item: dict[str, Any]) -> list[datetime]:
    dates = []
    for field in ("date_published", "date_modified"):
        with suppress(ValueError, OverflowError):
            date = datetime.fromisoformat(_text(item, field).strip().upper())
            # The library keeps whole seconds, and an item must be recognised by its date.
            dates.append(date.replace(microsecond=0, tzinfo=date.tzinfo or UTC).astimezone(UTC))
    return dates


def _text(holder: dict[str, Any], field: str) -> str:
    value = holder.get(field)
    return without_controls(value) if isinstance(value, str) else ""


def _objects(holder: dict[str, Any], field: str) -> list[dict[str, Any]]:
    values = holder.get(field)
    return [value for value in values if isinstance(value, dict)] if isinstance(values, list) else []
