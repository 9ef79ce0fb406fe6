"""An article's safe HTML, as Qt's rich text can show it."""

import re
from collections.abc import Container
from html import escape, unescape

from app.phrases import age, dotted
from core.feeds.limits import IMAGES_IN_AN_ARTICLE
from core.storage.values import Version

_BLOCKS_THAT_QT_LACKS = re.compile(r"(?<=<)(/?)(?:article|section|header|footer|aside|figure|details|summary)\b")
_IMAGE = re.compile(r'<img(?:[^>"]|"[^"]*")*>')
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')
_EMPTY_PARAGRAPH = re.compile(r"<p>(?:\s|&nbsp;|<br>)*</p>")
# Qt would size a heading by its level, whatever the style says, and put such an image on the block's last line.
_HEADING_START, _HEADING_END = re.compile(r"<h[1-6]\b"), re.compile(r"</h[1-6]>")
_IMAGE_AFTER_A_BLOCK = re.compile(r"(</(?:p|div|ul|ol|blockquote|pre)>)\s*(<img [^>]*>|<a [^>]*><img [^>]*></a>)")
_TRACKER_SIZES = {"0", "1", "2"}


def image_addresses(safe_html: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_address, _IMAGE.findall(safe_html)))))[:IMAGES_IN_AN_ARTICLE]


def page_for_qt(version: Version, images: Container[str]) -> str:
    """Qt knows HTML 4 only. An image that is not among `images` gets no room."""

    def image(tag: re.Match[str]) -> str:
        address = _address(tag[0])
        return f'<img src="{escape(address)}" style="max-width: 100%">' if address in images else ""

    body = _BLOCKS_THAT_QT_LACKS.sub(r"\1div", version.content.html)
    body = body.replace("<figcaption", "<div class='caption'").replace("</figcaption", "</div")
    body = _HEADING_END.sub("</div>", _HEADING_START.sub("<div class='heading'", body))
    byline = dotted(version.article.source, age(version.article.published))
    page = (
        f"<body><p class='title'>{escape(version.content.title)}</p><p class='byline'>{escape(byline)}</p>"
        f"{_EMPTY_PARAGRAPH.sub('', _IMAGE.sub(image, body))}</body>"
    )
    return _IMAGE_AFTER_A_BLOCK.sub(r"\1<p>\2</p>", page)


def _address(tag: str) -> str:
    """Empty for a tracking pixel."""
    attributes = dict(_ATTRIBUTE.findall(tag))
    is_tracker = {attributes.get("width"), attributes.get("height")} & _TRACKER_SIZES
    return "" if is_tracker else unescape(attributes.get("src", ""))
