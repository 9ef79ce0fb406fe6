"""An update as Markdown, HTML or plain text, with its source links. Article text stays text in each."""

import re
from collections.abc import Callable, Sequence
from html import escape
from urllib.parse import quote

from core.addresses import is_web_address, without_password
from core.text.document import Document, Sentence
from core.text.markup import without_controls
from core.text.words import one_line

# Inline markup anywhere; list, heading and quote markers only where a line starts.
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>&~|$#]|^[-+=]|(?<=\d)[.)](?= )")


def as_text(title: str, sentences: Sequence[Sentence]) -> str:
    blocks = (
        "\n  ".join(filter(None, (_clean(each.text), _credit(each.document), _link(each.document))))
        for each in sentences
    )
    return "\n\n".join((_clean(title), *blocks)) + "\n"


def as_markdown(title: str, sentences: Sequence[Sentence]) -> str:
    def literal(text: str) -> str:
        return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", _clean(text))

    def source(document: Document) -> str:
        credit, link = literal(_credit(document)), _link(document)
        return f"[{credit}]({link})" if link else credit

    items = "".join(f"- {literal(each.text)} — {source(each.document)}\n" for each in sentences)
    return f"# {literal(title)}\n\n{items}"


def as_html(title: str, sentences: Sequence[Sentence]) -> str:
    def source(document: Document) -> str:
        credit, link = escape(_credit(document)), _link(document)
        return f'<a href="{escape(link)}">{credit}</a>' if link else credit

    heading = escape(_clean(title))
    body = "".join(
        f'<p dir="auto">{escape(_clean(each.text))}<br><small>{source(each.document)}</small></p>\n'
        for each in sentences
    )
    return (
        f'<!doctype html>\n<html><head><meta charset="utf-8"><title>{heading}</title></head>\n'
        f'<body style="font: 17px/1.5 system-ui, sans-serif; max-width: 40em; margin: 2em auto">\n'
        f"<h1>{heading}</h1>\n{body}</body></html>\n"
    )


EXPORTERS: dict[str, Callable[[str, Sequence[Sentence]], str]] = {
    "markdown": as_markdown,
    "html": as_html,
    "text": as_text,
}


def _clean(text: str) -> str:
    return one_line(without_controls(text))


def _credit(document: Document) -> str:
    date = document.published
    return _clean(
        ", ".join(filter(None, (document.source or document.title, f"{date.day} {date:%b %Y}" if date else "")))
    )


def _link(document: Document) -> str | None:
    """Percent-encoded, so that it can't close the syntax around it."""
    if document.url and is_web_address(document.url):
        return quote(without_password(document.url), safe=":/?#@!$&+,;=%")
    return None
