"""The values that go into a summary and come out of it."""

from dataclasses import dataclass
from datetime import datetime

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Document:
    """One article's text. `only` narrows it to the sentences that overlap those spans."""

    id: int | str
    text: str
    title: str = ""
    source: str = ""
    published: datetime | None = None
    url: str | None = None
    only: tuple[Span, ...] | None = None
    version: int | None = None

    @property
    def is_excerpt(self) -> bool:
        return self.only is not None


@dataclass(frozen=True, slots=True)
class Sentence:
    """`text` is `document.text[start:end]`, perhaps with words left out.

    `previous` is the sentence that the reader saw before, when this one changes a fact in it.
    """

    text: str
    document: Document
    start: int
    end: int
    previous: "Sentence | None" = None
