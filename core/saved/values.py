"""What reading a saved file gives."""

from dataclasses import dataclass
from datetime import datetime

from core.addresses import is_web_address
from core.errors import InputError
from core.text.document import Document
from core.text.markup import plain_line, without_controls
from core.text.words import headline_from, with_plain_line_ends

_LONGEST_LABEL = 500


@dataclass(frozen=True, slots=True)
class SavedArticle:
    """`name` is its file, with the line for a row. `html` is sanitised, or None for plain paragraphs."""

    name: str
    text: str
    title: str
    source: str
    url: str | None
    published: datetime | None
    html: str | None

    def document(self) -> Document:
        return Document(self.name, self.text, self.title, self.source, self.published, self.url)


@dataclass(frozen=True, slots=True)
class Problem:
    name: str
    cause: str

    def __str__(self) -> str:
        return f"{self.name}: {self.cause}"


def saved_article(
    name: str,
    text: str,
    source: str,
    title: str | None = None,
    url: str | None = None,
    published: datetime | None = None,
    html: str | None = None,
) -> SavedArticle:
    text = without_controls(with_plain_line_ends(text))
    if not text.strip():
        raise InputError("It is empty.")
    link = without_controls(url or "").strip()
    web_link = link if is_web_address(link) else None
    return SavedArticle(
        name, text, _label(title or "") or headline_from(text), _label(source), web_link, published, html
    )


def _label(text: str) -> str:
    return plain_line(text)[:_LONGEST_LABEL]
