"""Untrusted HTML to safe HTML, and safe HTML to the plain text that offsets refer to."""

import re
from html import escape, unescape

import nh3

from core.text.words import one_line

_BLOCK_TAGS = {
    *("p", "div", "br", "hr", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "figure", "figcaption"),
    *("ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "thead", "tbody", "tr"),
    *("article", "section", "header", "footer", "aside", "center", "details", "summary"),
}
_CELL_TAGS = {"td", "th"}
_INLINE_TAGS = {"a", "b", "strong", "i", "em", "u", "s", "del", "sub", "sup", "code", "cite", "small", "img"}
_ATTRIBUTES = {"a": {"href"}, "img": {"src", "alt"}, "td": {"colspan", "rowspan"}, "th": {"colspan", "rowspan"}}
LINK_SCHEMES = {"http", "https", "mailto"}

# Enough for what nh3 writes: lower-case names, and attribute values in double quotes.
_TAG = re.compile(r'</?(\w+)(?:[^>"]|"[^"]*")*>')
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")
_BREAK = "\x00"


def without_controls(text: str) -> str:
    """Drop the characters that a terminal would obey or a database would refuse."""
    return _CONTROL.sub("", text)


def sanitise(html: str, base_url: str | None = None) -> str:
    """Keep structure and emphasis. Scripts, styles, frames and links to anything but the web are dropped."""
    return nh3.clean(
        without_controls(html),
        tags=_BLOCK_TAGS | _CELL_TAGS | _INLINE_TAGS,
        clean_content_tags={"script", "style", "iframe", "object", "svg", "template", "noscript", "title"},
        attributes=_ATTRIBUTES,
        url_schemes=LINK_SCHEMES,
        url_relative=("rewrite_with_base", base_url) if base_url else "deny",
        link_rel=None,
    )


def html_to_text(safe_html: str) -> str:
    """The text of `sanitise`'s result, with a blank line between blocks."""
    blocks = _TAG.sub(_separator, safe_html).split(_BREAK)
    paragraphs = (one_line(without_controls(unescape(block))) for block in blocks)
    return "\n\n".join(filter(None, paragraphs))


def text_to_html(text: str) -> str:
    return "".join(f"<p>{escape(line, quote=False)}</p>" for line in text.split("\n") if line.strip())


def _separator(tag: re.Match[str]) -> str:
    if tag[1] in _BLOCK_TAGS:
        return _BREAK
    return " " if tag[1] in _CELL_TAGS else ""
