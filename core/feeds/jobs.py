"""What worker processes are asked to do. Each job loads its parser when it runs, so only workers pay for that."""

from core.feeds.items import ParsedFeed

FEED_PARSER = "core.feeds.parse"


def parse_feed(body: bytes, base_url: str, credentials: str) -> ParsedFeed:
    from core.feeds import parse

    return parse.parse_feed(body, base_url, credentials)


def feed_candidates(page: bytes, url: str) -> list[str]:
    from core.feeds import discovery

    return discovery.feed_candidates(page, url)
