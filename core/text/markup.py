"""Untrusted HTML to safe HTML, and safe HTML to the plain text that offsets refer to."""

import re
import warnings
from collections import Counter
from functools import lru_cache
from html import escape, unescape
from typing import TYPE_CHECKING, Any

import nh3

from core.text.words import one_line

if TYPE_CHECKING:
    from trafilatura.settings import Document

_BLOCK_TAGS = {
    *("p", "div", "br", "hr", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "figure", "figcaption"),
    *("ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "thead", "tbody", "tr"),
    *("article", "section", "header", "footer", "aside", "center", "details", "summary"),
}
_CELL_TAGS = {"td", "th"}
_INLINE_TAGS = {"a", "b", "strong", "i", "em", "u", "s", "del", "sub", "sup", "code", "cite", "small", "img"}
_ATTRIBUTES = {
    "*": {"dir"},
    "a": {"href"},
    "img": {"src", "alt", "width", "height"},
    **{cell: {"colspan", "rowspan"} for cell in _CELL_TAGS},
}
DEEPEST_NESTING = 500
# These need no end tag in HTML, so a run of them is not nesting.
_NEVER_NESTED = frozenset(
    "area base br col dd dt embed hr img input li link meta option p param source td th tr wbr".split()
)
LINK_SCHEMES = {"http", "https", "mailto"}

# Enough for what nh3 writes: lower-case names, and attribute values in double quotes.
_TAG = re.compile(r'</?(\w+)(?:[^>"]|"[^"]*")*>')
_ANY_TAG = re.compile(r"<(/?)([a-zA-Z][^\s<>/]*+)[^<>]*+>")
_LAZY_IMAGE = re.compile(
    r"""<img(?=\s)(?=[^<>]*?\sdata-(?:lazy-src|original|src)=("[^"<>]+"|'[^'<>]+'))""", re.IGNORECASE
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")
_BREAK = "\x00"


def without_controls(text: str) -> str:
    """Drop the characters that a terminal would obey or a database would refuse."""
    return _CONTROL.sub("", text)


def decode_markup(data: bytes) -> str:
    """A byte-order mark or the document's own declaration counts. A server's Content-Type is too often wrong."""
    import chardet

    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=len(data) + 1)
    return without_controls(data.decode(found["encoding"] or "utf-8", errors="replace"))


def is_nested_too_deeply(markup: str) -> bool:
    """One linear pass over HTML or XML, to run before parsers whose time grows with the square of the depth."""
    if markup.count("<") <= DEEPEST_NESTING:
        return False
    open_tags: list[str] = []
    times_open = Counter[str]()
    for tag in _ANY_TAG.finditer(markup):
        name = tag[2].lower()
        if tag[1] and times_open[name]:
            while (closed := open_tags.pop()) != name:
                times_open[closed] -= 1
            times_open[name] -= 1
        elif not (tag[1] or name in _NEVER_NESTED or tag[0].endswith("/>")):
            open_tags.append(name)
            times_open[name] += 1
            if len(open_tags) > DEEPEST_NESTING:
                return True
    return False


def sanitise(html: str, base_url: str | None = None) -> str:
    """Keep structure and emphasis. Scripts, styles, frames and links to anything but the web are dropped."""
    html = without_controls(html)
    if is_nested_too_deeply(html):
        html = _ANY_TAG.sub(lambda tag: "<br>" if tag[2].lower() in _BLOCK_TAGS else "", html)
    # Of two attributes with one name the first counts, so this displaces a placeholder.
    return _cleaner(base_url).clean(_LAZY_IMAGE.sub(r"<img src=\1", html))


@lru_cache(maxsize=4)
def _cleaner(base_url: str | None) -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=_BLOCK_TAGS | _CELL_TAGS | _INLINE_TAGS,
        clean_content_tags={"script", "style", "iframe", "object", "svg", "template", "noscript", "title"},
        attributes=_ATTRIBUTES,
        url_schemes=LINK_SCHEMES,
        url_relative=("rewrite_with_base", base_url) if base_url else "deny",
        link_rel=None,
    )


def article_in(page: str, **options: Any) -> "Document | None":
    """A web page's article, without menus, adverts or comments. The options are trafilatura's."""
    # Loading it warns about a proxy library that only its downloader would use.
    with warnings.catch_warnings(action="ignore"):
        from trafilatura import bare_extraction
        from trafilatura.settings import Document

    whole = page if "<html" in page[:5000].lower() else f"<html>{page}</html>"
    article = bare_extraction(whole, fast=True, include_comments=False, **options)
    return article if isinstance(article, Document) and article.text else None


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
