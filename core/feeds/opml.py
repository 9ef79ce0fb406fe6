"""Subscriptions to and from OPML. The library is loaded only where it is used, so that `is_opml` is cheap."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape, unescape
from pathlib import Path
from typing import TYPE_CHECKING

from core.addresses import feed_address, is_web_address, resolved, without_password
from core.errors import InputError
from core.feeds import limits, xml_repair
from core.text.markup import decode_markup, plain_line, without_controls

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from core.storage.feeds import Feed

# Exports are often not XML: descriptions hold raw quotes and tags. So an outline runs to the start of the next.
_OUTLINE = re.compile(r"<(/?)outline\b", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""\s([\w:.-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
_EMPTY_ELEMENT = re.compile(r"/\s*+>[^<>]*+\Z")
_BODY_END = re.compile(r"</(?:body|opml)\s*>|<body\s*/>", re.IGNORECASE)
_OPENING_BYTES = 8192


@dataclass(frozen=True, slots=True)
class Outline:
    """One subscription. `url` is as the file has it when it is not a web address."""

    url: str = field(repr=False)
    title: str = ""
    user_title: str | None = None
    site_url: str | None = None
    folder: tuple[str, ...] = ()
    full_text: bool = True


def is_opml(path: Path) -> bool:
    if path.suffix.lower() != ".xml":
        return path.suffix.lower() == ".opml" and not path.is_dir()
    with suppress(OSError), path.open("rb") as file:
        return b"<opml" in file.read(_OPENING_BYTES).replace(b"\0", b"").lower()  # UTF-16 has a zero to each letter
    return False


def read_opml(path: Path) -> list[Outline]:
    """Each feed once, in the first folder that lists it."""
    xml = xml_repair.from_root(_read(path), "opml")
    if xml is None:
        raise InputError("It is not an OPML file.")
    xml = xml_repair.without_literals(xml)
    ends = [end.start() for end in _BODY_END.finditer(xml)]
    if not ends:
        raise InputError("It is cut off before its end. Export it again.")
    outlines: dict[str, Outline] = {}
    for outline in _outlines(xml[: ends[-2:][0]]):
        outlines.setdefault(outline.url, outline)
    return list(outlines.values())


def subscribe_all(db: "Connection", outlines: Iterable[Outline]) -> int:
    """Subscribes without fetching, and returns how many were new. Existing subscriptions stay as they are."""
    from core.storage import feeds

    known = {feed.url for feed in feeds.all_feeds(db)}
    new = {each.url: each for each in outlines if is_web_address(each.url) and each.url not in known}
    for each in new.values():
        title = each.title or without_password(each.url)
        feeds.add(db, each.url, title, each.user_title, each.site_url, each.folder, each.full_text)
    return len(new)


def export_opml(db: "Connection") -> str:
    """Addresses keep their passwords, without which the subscriptions would not work."""
    from core.storage import feeds

    lines = (
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<opml version="2.0" xmlns:sincethen="urn:sincethen:opml">',
        "  <head><title>Since Then subscriptions</title></head>",
        "  <body>",
        *_folder_lines(feeds.all_feeds(db), depth=0),
        "  </body>",
        "</opml>\n",
    )
    return "\n".join(lines)


def _read(path: Path) -> str:
    limit = limits.OPML_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}.") from error
    if len(data) > limit:
        raise InputError(f"It is larger than {limits.OPML_MEGABYTES} MB, the limit for OPML.")
    return decode_markup(data)


def _outlines(xml: str) -> Iterator[Outline]:
    _, *pieces = _OUTLINE.split(xml)
    if pieces[::2].count("") > limits.OPML_OUTLINES:
        raise InputError(f"It has more than {limits.OPML_OUTLINES:,} outlines.")
    parents: list[str] = []
    for closes, tag in zip(pieces[::2], pieces[1::2], strict=True):
        if closes:
            del parents[-1:]
            continue
        given = {name.lower(): unescape(double or single) for name, double, single in reversed(_ATTRIBUTE.findall(tag))}
        name = plain_line(given.get("text", "")) or plain_line(given.get("title", ""))
        if url := given.get("xmlurl", "").strip():
            yield _outline(url, name, given, tuple(filter(None, parents)))
        if not _EMPTY_ELEMENT.search(tag):
            parents.append("" if url else name)
            if len(parents) > limits.OPML_DEPTH:
                raise InputError(f"Its folders are nested more than {limits.OPML_DEPTH} deep.")


def _outline(url: str, name: str, given: dict[str, str], folder: tuple[str, ...]) -> Outline:
    """Other readers don't say who chose a name, so it is taken for the user's and outlasts a refresh."""
    name = "" if name == url else without_password(name) if is_web_address(name) else name
    with suppress(InputError):
        url = feed_address(url)
    return Outline(
        url,
        title=plain_line(given.get("sincethen:feedtitle", "")) or name,
        user_title=None if given.get("sincethen:renamed") == "false" else name or None,
        site_url=resolved(without_controls(given.get("htmlurl", "")), ""),
        folder=folder,
        full_text=given.get("sincethen:fulltext") != "false",
    )


def _folder_lines(feeds: Sequence["Feed"], depth: int) -> Iterator[str]:
    indent = "  " * (depth + 2)
    folders: dict[str, list[Feed]] = {}
    for feed in feeds:
        if len(feed.folder) > depth:
            folders.setdefault(feed.folder[depth], []).append(feed)
        else:
            yield f"{indent}<outline {_attributes(feed)}/>"
    for name, inside in folders.items():
        yield f'{indent}<outline text="{escape(name)}" title="{escape(name)}">'
        yield from _folder_lines(inside, depth + 1)
        yield f"{indent}</outline>"


def _attributes(feed: "Feed") -> str:
    values = {
        "type": "rss",
        "text": feed.title,
        "title": feed.title,
        "xmlUrl": feed.url,
        "htmlUrl": feed.site_url,
        "sincethen:renamed": None if feed.user_title else "false",
        "sincethen:feedTitle": feed.user_title and feed.own_title,
        "sincethen:fullText": None if feed.full_text else "false",
    }
    return " ".join(f'{name}="{escape(value)}"' for name, value in values.items() if value)
