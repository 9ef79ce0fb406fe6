"""How much is accepted from the network or a file. Each limit is well above what real ones need."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """For one download. The size counts both before and after decompression."""

    silence_seconds: float = 15
    total_seconds: float = 40
    megabytes: int = 30


FEED = Limits()
PAGE = Limits(megabytes=10)
IMAGE = Limits(megabytes=10)

PARSING_SECONDS = 60
FEED_ELEMENTS = 500_000
FEED_ITEMS = 20_000
ENTITY_CHARACTERS = 1_000_000
PAGE_ELEMENTS = 50_000
IMAGES_IN_AN_ARTICLE = 100
IMAGE_CACHE_MEGABYTES = 300
OPML_MEGABYTES = 10
OPML_OUTLINES = 50_000
OPML_DEPTH = 50
