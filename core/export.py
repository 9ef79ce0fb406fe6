"""An update or a briefing as Markdown, HTML or plain text, with its source links. Article text stays text in each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from urllib.parse import quote

from core.addresses import is_web_address, without_password
from core.text.document import Document, Sentence
from core.text.markup import plain_line

# Inline markup anywhere; list, heading and quote markers only where a line starts.
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>&~|$#]|^[-+=]|(?<=\d)[.)](?= )")


@dataclass(frozen=True)
class Section:
    """One story of a briefing."""

    title: str
    note: str
    sentences: Sequence[Sentence]


def as_text(title: str, sentences: Sequence[Sentence], sections: Sequence[Section] = ()) -> str:
    def blocks(listed: Sequence[Sentence]) -> list[str]:
        lines = ((plain_line(each.text), _credit(each.document), _link(each.document)) for each in listed)
        return ["\n  ".join(filter(None, each)) for each in lines]

    parts = [plain_line(title), *blocks(sentences)]
    for section in sections:
        parts += [f"== {plain_line(section.title)} ==\n{plain_line(section.note)}", *blocks(section.sentences)]
    return "\n\n".join(parts) + "\n"


def as_markdown(title: str, sentences: Sequence[Sentence], sections: Sequence[Section] = ()) -> str:
    def literal(text: str) -> str:
        return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", plain_line(text))

    def source(document: Document) -> str:
        credit, link = literal(_credit(document)), _link(document)
        return f"[{credit}]({link})" if link else credit

    def items(listed: Sequence[Sentence]) -> str:
        return "".join(f"- {literal(each.text)} — {source(each.document)}\n" for each in listed)

    parts = (f"## {literal(each.title)}\n\n{literal(each.note)}\n\n{items(each.sentences)}\n" for each in sections)
    return f"# {literal(title)}\n\n{items(sentences)}{''.join(parts)}"


def as_html(title: str, sentences: Sequence[Sentence], sections: Sequence[Section] = ()) -> str:
    def literal(text: str) -> str:
        return escape(plain_line(text))

    def source(document: Document) -> str:
        credit, link = escape(_credit(document)), _link(document)
        return f'<a href="{escape(link)}">{credit}</a>' if link else credit

    def paragraphs(listed: Sequence[Sentence]) -> str:
        return "".join(
            f'<p dir="auto">{literal(each.text)}<br><small>{source(each.document)}</small></p>\n' for each in listed
        )

    parts = (
        f'<h2 dir="auto">{literal(each.title)}</h2>\n<p><small>{literal(each.note)}</small></p>\n'
        + paragraphs(each.sentences)
        for each in sections
    )
    return (
        f'<!doctype html>\n<html><head><meta charset="utf-8"><title>{literal(title)}</title></head>\n'
        f'<body style="font: 17px/1.5 system-ui, sans-serif; max-width: 40em; margin: 2em auto">\n'
        f"<h1>{literal(title)}</h1>\n{paragraphs(sentences)}{''.join(parts)}</body></html>\n"
    )


EXPORTERS = {"markdown": as_markdown, "html": as_html, "text": as_text}


def _credit(document: Document) -> str:
    date = document.published
    return plain_line(
        ", ".join(filter(None, (document.source or document.title, f"{date.day} {date:%b %Y}" if date else "")))
    )


def _link(document: Document) -> str | None:
    """Percent-encoded, so that it can't close the syntax around it."""
    if document.url and is_web_address(document.url):
        return quote(without_password(document.url), safe=":/?#@!$&+,;=%")
    return None
