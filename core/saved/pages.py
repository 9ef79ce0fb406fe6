"""Web pages as browsers save them: HTML and MHTML."""

import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from pathlib import Path

from core.errors import InputError
from core.saved.dates import parse_date
from core.saved.decoding import decode
from core.saved.values import SavedArticle, saved_article
from core.text.markup import article_in
from core.text.words import one_line

_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(\S+) -->")


def read_html(data: bytes, file: Path) -> Iterator[SavedArticle]:
    html = decode(data)
    origin = _SAVED_FROM.search(html, 0, 2000)
    yield _article(html, file, origin[1] if origin else None)


def read_mhtml(data: bytes, file: Path) -> Iterator[SavedArticle]:
    archive = message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=policy.compat32)
    page = next((part for part in archive.walk() if part.get_content_type() == "text/html"), None)
    body = page.get_payload(decode=True) if page else None
    if page is None or not isinstance(body, bytes):
        raise InputError("It is not an MHTML archive of a web page.")
    yield _article(decode(body), file, str(page.get("Content-Location", "")) or None)


def _article(html: str, file: Path, url: str | None) -> SavedArticle:
    page = article_in(
        html,
        with_metadata=True,
        # Guessing a date from the text is slow, and often finds another date than the article's.
        date_extraction_params={"extensive_search": False, "original_date": True},
    )
    if page is None or not page.text:
        raise InputError("The page has no article text.")
    text = "\n\n".join(filter(None, map(one_line, page.text.split("\n"))))
    text = text.removeprefix(f"{page.title}\n\n")
    return saved_article(
        str(file), text, page.sitename or file.name, page.title, url or page.url, parse_date(page.date)
    )
