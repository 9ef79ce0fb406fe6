"""Made-up news from a seed: stories that share their own names, as files to import and as a site that changes."""

import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path
from random import Random
from typing import NamedTuple

FEEDS = ("whole-a.xml", "whole-b.xml", "teasers-a.xml", "teasers-b.xml")
NEW_AN_EDITION = 3
_LISTED = 3 * NEW_AN_EDITION
_ARTICLES_A_STORY = 4
_SYLLABLES = [consonant + vowel for consonant in "bdgklmnprstv" for vowel in "aeiou"]
_SENTENCES = (
    "Officials in {} said on Monday that the {} would stay closed until the {} had been inspected.",
    "The council of {} voted to pay for the {} after a long debate about the {}.",
    "Residents of {} told reporters that the {} had been moved to the {} during the night.",
    "An inquiry in {} will ask why the {} was sold before the {} was finished.",
)


class Article(NamedTuple):
    title: str
    paragraphs: list[str]
    published: datetime


def article(seed: int, number: int) -> Article:
    story, own = Random(f"{seed} story {number // _ARTICLES_A_STORY}"), Random(f"{seed} article {number}")
    names = ["".join(story.choices(_SYLLABLES, k=4)).title() for _ in range(8)]
    paragraphs = [" ".join(line.format(*own.sample(names, 3)) for line in own.sample(_SENTENCES, 3)) for _ in range(5)]
    published = datetime(2021, 3, 1, tzinfo=UTC) + timedelta(minutes=10 * number)
    return Article(f"{names[0]} and {names[1]}: report {number}", paragraphs, published)


def write_json_lines(path: Path, seed: int, numbers: range) -> Path:
    with path.open("w", encoding="utf-8") as file:
        for number in numbers:
            title, paragraphs, published = article(seed, number)
            row = {"title": title, "text": "\n\n".join(paragraphs), "published": published.isoformat()}
            print(json.dumps(row | {"url": f"https://saved.example/{number}"}), file=file)
    return path


def site(seed: int, edition: int, feeds: tuple[str, ...] = FEEDS) -> dict[str, str]:
    """Feeds and pages by name. Each edition adds articles and drops the oldest, and one whole article is edited."""
    files = {}
    for feed in feeds:
        end = (edition + 1) * NEW_AN_EDITION
        items = []
        for position in reversed(range(max(0, end - _LISTED), end)):
            number = position * len(FEEDS) + FEEDS.index(feed)
            title, paragraphs, published = article(seed, number)
            body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
            if feed.startswith("teasers"):
                files[f"{number}.html"] = f"<html><title>{title}</title><body><article>{body}</article></body></html>"
                body = f"{paragraphs[0][:80]}…"
            elif position == 0:
                body += f"<p>This report has been corrected {edition} times.</p>"
            items.append(
                f"<item><title>{title}</title><link>/{number}.html</link><guid isPermaLink='false'>{number}</guid>"
                f"<pubDate>{format_datetime(published)}</pubDate><description><![CDATA[{body}]]></description></item>"
            )
        files[feed] = f"<rss version='2.0'><channel><title>{feed}</title>{''.join(items)}</channel></rss>"
    return files
