"""Plain text and Markdown."""

import re
from collections.abc import Iterator
from pathlib import Path

from core.saved.decoding import decode
from core.saved.values import SavedArticle, saved_article
from core.text.markup import html_to_text, sanitise
from core.text.sentences import reflow

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n\w+:(?:.*\n){1,60}?---[ \t]*\n")


def read_text(data: bytes, file: Path) -> Iterator[SavedArticle]:
    yield saved_article(str(file), reflow(decode(data)), file.name)


def read_markdown(data: bytes, file: Path) -> Iterator[SavedArticle]:
    from markdown_it import MarkdownIt

    markdown = MarkdownIt().enable(["table", "strikethrough"])
    html = sanitise(markdown.render(_FRONT_MATTER.sub("", decode(data))))
    yield saved_article(str(file), html_to_text(html), file.name, html=html)
