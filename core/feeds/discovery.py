"""Where a site's feed may be. This runs in a worker process."""

import re
from html.parser import HTMLParser
from urllib.parse import urlsplit

from core.addresses import resolved
from core.text.markup import decode_markup

_MOST_NAMED = 5
_FEED_TYPES = {"application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/feed+json"}
# Sites also use these for their APIs and site maps.
_VAGUE_TYPES = {"application/json", "application/xml", "text/xml"}
_USUAL_PATHS = ("feed", "rss", "feed.xml", "rss.xml", "atom.xml", "index.xml", "feed.json")
_FEED_PATH = re.compile(r"(?:\.(?:xml|rss|atom|rdf|json)|/(?:feed|rss|atom)/?)$", re.IGNORECASE)
_COMMENTS = re.compile(r"\b(?:comments?|kommentare?|commentaires|comentarios|commenti)\b", re.IGNORECASE)
_LINK_TAG = re.compile(r"<(?:link|base)\s[^<>]{1,2000}>", re.IGNORECASE)


def feed_candidates(page: bytes, url: str) -> list[str]:
    """Best first: the feeds that the page names, then the usual paths, and feeds of comments last."""
    head = _Links(url)
    for tag in _LINK_TAG.findall(decode_markup(page)):
        head.reset()
        head.feed(tag)
    named = [address for _, address in sorted(head.feeds, key=lambda feed: feed[0])][:_MOST_NAMED]
    path = urlsplit(url).path
    # A page at a feed's own address is an error page, and another of the site's feeds is not what was asked for.
    folders = () if _FEED_PATH.search(path) else (re.sub(r"/[^/]*\.\w{1,5}$", "", path).rstrip("/"), "")
    usual = [resolved(f"{folder}/{name}", url) for folder in folders for name in _USUAL_PATHS]
    return [address for address in dict.fromkeys((*named, *usual, *head.comments[:1])) if address and address != url]


class _Links(HTMLParser):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._base = url
        self.feeds: list[tuple[bool, str]] = []
        self.comments: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        address = resolved(given.get("href", ""), self._base)
        kind = given.get("type", "").partition(";")[0].strip().lower()
        if address and tag == "base":
            self._base = address
        elif address and "alternate" in given.get("rel", "").lower().split() and kind in _FEED_TYPES | _VAGUE_TYPES:
            if _COMMENTS.search(f"{given.get('title')} {urlsplit(address).path} {urlsplit(address).query}"):
                self.comments.append(address)
            else:
                self.feeds.append((kind in _VAGUE_TYPES, address))
