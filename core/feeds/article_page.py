"""The bytes of an article's web page to its safe HTML. This runs in a worker process."""

import re
from typing import TYPE_CHECKING

from core.errors import FeedError
from core.feeds import limits, walls
from core.text.markup import (
    article_in,
    decode_markup,
    excess_in,
    html_to_text,
    sanitise,
    without_code,
    without_controls,
)

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_NEARLY_ALL = 0.97
_MOST_SEARCHES = 500
_MARKED_AS_PAID = re.compile(r'"isAccessibleForFree"\s*:\s*"?false', re.IGNORECASE)  # schema.org
_RIGHT_TO_LEFT = re.compile(r"""<(?:html|body)\s[^<>]{0,1000}?\bdir=["']?rtl""", re.IGNORECASE)


def read_page(body: bytes, url: str) -> str:
    page = without_controls(decode_markup(body))
    markup = without_code(page)
    _check_limits(markup)
    article = _article_body(page, url)
    html = "" if article is None else _as_html(article)
    html = sanitise(f'<div dir="rtl">{html}</div>' if _RIGHT_TO_LEFT.search(markup) else html, url)
    if wall := walls.wall_in_page(markup, html_to_text(html), bool(_MARKED_AS_PAID.search(page))):
        raise FeedError(wall)
    return html


def _check_limits(markup: str) -> None:
    if markup.count("<") - markup.count("</") > limits.PAGE_ELEMENTS:
        raise FeedError(f"The page has more than {limits.PAGE_ELEMENTS:,} elements.")
    if excess := excess_in(markup):
        raise FeedError(f"The page has {excess}.")


def _article_body(page: str, url: str) -> "Element | None":
    """trafilatura chooses the text worse when it keeps links and images, so a pass without them is the judge."""
    plain = article_in(page, url=url, include_formatting=True)
    rich = plain and article_in(page, url=url, include_formatting=True, include_links=True, include_images=True)
    if plain is None or rich is None:
        return plain and plain.body
    chosen = _letters(plain.body)
    ours = {_letters(block) for block in plain.body}
    # Matching pieces is for pages whose paragraphs the two passes cut differently, and is bounded to stay linear.
    searches = iter(range(_MOST_SEARCHES))
    for block in list(rich.body):
        letters = _letters(block)
        if letters and letters not in ours and not (next(searches, None) is not None and letters in chosen):
            rich.body.remove(block)
    return rich.body if len(_letters(rich.body)) >= _NEARLY_ALL * len(chosen) else plain.body


def _letters(element: "Element") -> str:
    return "".join("".join(element.itertext()).split())


def _as_html(body: "Element") -> str:
    from lxml.etree import tostring
    from trafilatura.htmlprocessing import convert_to_html

    # The article pane shows the headline itself.
    if (
        (first := body.find("head")) is not None
        and first.get("rend") == "h1"
        and not first.xpath("preceding-sibling::p")
    ):
        first.clear(keep_tail=True)
        first.tag = "span"
    # trafilatura would make a block of code that stands inside a sentence.
    inline_code = body.xpath(".//p//code | .//item/code | .//cell/code | .//head/code")
    tree = convert_to_html(body)
    for element in inline_code:
        element.tag = "pre" if "\n" in (element.text or "").strip() else "code"
    html: str = tostring(tree, method="html", encoding="unicode")
    return html
