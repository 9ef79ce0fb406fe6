"""The bytes of a feed to safe entries. This runs in a worker process."""

from html import escape
from urllib.parse import unquote

from core.errors import FeedError
from core.feeds.items import ParsedFeed
from core.feeds.json_feed import parse_json_feed
from core.feeds.xml_feed import parse_xml_feed
from core.text.markup import decode_markup


def parse_feed(body: bytes, base_url: str, credentials: str = "") -> ParsedFeed:
    """`credentials` is the subscription's `name:password@`, which some feeds repeat in their links and titles."""
    text = decode_markup(body).strip()
    if not text:
        raise FeedError("The server sent an empty page, not a feed.")
    if credentials:
        for spelling in (credentials, unquote(credentials), escape(unquote(credentials))):
            text = text.replace(f"/{spelling}", "/")
    return parse_json_feed(text, base_url) if text.startswith("{") else parse_xml_feed(text, base_url)
