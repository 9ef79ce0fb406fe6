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
_DEEPEST_NESTING = 500
_MOST_ATTRIBUTES = 1000
_VOID_TAGS = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_OPTIONAL_END_TAGS = frozenset("dd dt li option p td th tr".split())
LINK_SCHEMES = {"http", "https", "mailto"}

# Enough for what nh3 writes: lower-case names, and attribute values in double quotes.
_TAG = re.compile(r'</?(\w+)(?:[^>"]|"[^"]*")*>')
_ANY_TAG = re.compile(r"<(/?)([a-zA-Z][^\s<>/]*+)[^<>]*+>")
_ASSIGNMENT = re.compile(r"""=\s*+["']""")
_LAZY_IMAGE = re.compile(
    r"""<img(?=\s)(?=[^<>]*?\sdata-(?:lazy-src|original|src)=("[^"<>]+"|'[^'<>]+'))""", re.IGNORECASE
)
_CODE = re.compile(r"<(script|style)\b.*?(?:</\1[^<>]*>|\Z)", re.IGNORECASE | re.DOTALL)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")
_BREAK = "\x00"


def without_controls(text: str) -> str:
    """Drop the characters that a terminal would obey or a database would refuse."""
    return _CONTROL.sub("", text)


def plain_line(text: str) -> str:
    """Any text, made fit to be a title or a label."""
    return one_line(without_controls(text))


def decode_markup(data: bytes) -> str:
    """A byte-order mark or the document's own declaration counts. A server's Content-Type is too often wrong."""
    import chardet

    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", errors="replace").removeprefix("\ufeff")


def excess_in(markup: str, strict: bool = False) -> str | None:
    """What HTML or XML has too much of, found in one pass. Parsers' time grows with the square of these.

    `strict` assumes the worst of an HTML5 parser, which ignores "/>" and may ignore an end tag that is out of order.
    """
    if markup.count("<") <= _DEEPEST_NESTING and markup.count("=") <= _MOST_ATTRIBUTES:
        return None
    open_tags: list[str] = []
    times_open = Counter[str]()
    for tag in _ANY_TAG.finditer(markup):
        name = tag[2].lower()
        if len(tag[0]) > _MOST_ATTRIBUTES and len(_ASSIGNMENT.findall(tag[0])) > _MOST_ATTRIBUTES:
            return f"an element with more than {_MOST_ATTRIBUTES:,} attributes"
        if tag[1]:
            if times_open[name] and (not strict or open_tags[-1] == name):
                while (closed := open_tags.pop()) != name:
                    times_open[closed] -= 1
                times_open[name] -= 1
        elif _opens_a_level(name, tag[0], open_tags, strict):
            open_tags.append(name)
            times_open[name] += 1
            if len(open_tags) > _DEEPEST_NESTING:
                return f"elements nested more than {_DEEPEST_NESTING} deep"
    return None


def _opens_a_level(name: str, tag: str, open_tags: list[str], strict: bool) -> bool:
    if name in _VOID_TAGS:
        return False
    if strict:
        return name != "p" and not (name in _OPTIONAL_END_TAGS and open_tags[-1:] == [name])
    return name not in _OPTIONAL_END_TAGS and not tag.endswith("/>")


def sanitise(html: str, base_url: str | None = None) -> str:
    """Keep structure and emphasis. Scripts, styles, frames and links to anything but the web are dropped."""
    html = without_controls(html)
    if excess_in(html, strict=True):
        html = _ANY_TAG.sub(_flattened, without_code(html))
    # Of two attributes with one name the first counts, so this displaces a placeholder.
    return _cleaner(base_url).clean(_LAZY_IMAGE.sub(r"<img src=\1", html))


def without_code(html: str) -> str:
    return _CODE.sub("", html)


def _flattened(tag: re.Match[str]) -> str:
    return "<br>" if tag[2].lower() in _BLOCK_TAGS else " " if tag[2].lower() in _CELL_TAGS else ""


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
    blocks = unescape(_TAG.sub(_separator, without_controls(safe_html))).split(_BREAK)
    return "\n\n".join(filter(None, map(one_line, blocks)))


def text_to_html(text: str) -> str:
    return "".join(f"<p>{escape(line, quote=False)}</p>" for line in text.split("\n") if line.strip())


def _separator(tag: re.Match[str]) -> str:
    if tag[1] in _BLOCK_TAGS:
        return _BREAK
    return " " if tag[1] in _CELL_TAGS else ""
