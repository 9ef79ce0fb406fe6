"""The immutable values that the library hands out and takes in."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from core.text.document import Document, Span


class State(StrEnum):
    UNREAD = "unread"
    READ = "read"
    SKIPPED = "skipped"


class Origin(StrEnum):
    """Where a version came from. Only what an `EDIT` adds is news: a fuller text was there all along."""

    FEED = "feed"
    EDIT = "edit"
    PAGE = "page"
    FILE = "file"


@dataclass(frozen=True, slots=True)
class EntryKey:
    """What an item of a feed can be recognised by."""

    guid_key: str | None
    link_key: str | None
    dated: datetime | None
    title_hash: bytes
    body_hash: bytes


@dataclass(frozen=True, slots=True)
class Content:
    """The makings of a version. `html` is sanitised, and `text` is its plain text."""

    title: str
    text: str
    html: str


@dataclass(frozen=True, slots=True)
class NewArticle:
    content: Content
    source: str
    url: str | None = None
    link_key: str | None = None
    published: datetime | None = None


@dataclass(frozen=True, slots=True)
class Headline:
    """An article as a list shows it, at its current version."""

    id: int
    version: int
    title: str
    snippet: str
    source: str
    feed: int | None
    url: str | None
    published: datetime
    state: State
    starred: bool
    story: int | None

    def document(self, text: str, version: int | None, only: tuple[Span, ...] | None = None) -> Document:
        return Document(self.id, text, self.title, self.source, self.published, self.url, only, version)


@dataclass(frozen=True, slots=True)
class Version:
    id: int
    article: Headline
    origin: Origin
    content: Content


@dataclass(frozen=True, slots=True)
class Story:
    """One that the app found, a topic with a query, or a set of chosen articles. `words` is the papers' q."""

    id: int
    title: str
    query: str | None
    words: str
    followed: bool
    muted: bool
    found: bool
    unread: int


@dataclass(frozen=True, slots=True)
class Scope:
    """Which articles a list holds. With nothing set, all of them."""

    feed: int | None = None
    folder: tuple[str, ...] = ()
    story: int | None = None
    unread: bool = False
    today: bool = False
    starred: bool = False
    imported: bool = False
    match: str | None = None
    """An expression for the search index."""
