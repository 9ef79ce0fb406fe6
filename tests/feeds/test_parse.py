from datetime import UTC, datetime

import pytest

from core.errors import FeedError
from core.feeds.parse import parse_feed
from tests.news import item, rss

BASE = "https://herald.example/news/rss"


def only_entry(feed):
    [entry] = parse_feed(feed if isinstance(feed, bytes) else feed.encode(), BASE).entries
    return entry


def test_atom():
    entry = only_entry(
        """<feed xmlns="http://www.w3.org/2005/Atom"><title>Wire</title><entry><id>tag:1</id>
        <title type="html">Levee &lt;i&gt;fails&lt;/i&gt; &amp;amp; floods</title><link href="a/1"/>
        <updated>2021-03-01T10:00:00+01:00</updated><summary>Short.</summary>
        <content type="html">&lt;p&gt;The whole &lt;a href="/b"&gt;text&lt;/a&gt;.&lt;/p&gt;</content></entry></feed>"""
    )
    assert (entry.content.title, entry.content.text) == ("Levee fails & floods", "The whole text.")
    assert entry.url == "https://herald.example/news/a/1"
    assert 'href="https://herald.example/b"' in entry.content.html
    assert entry.key.dated == datetime(2021, 3, 1, 9, tzinfo=UTC)


@pytest.mark.parametrize("encoding", ["windows-1251", "utf-16", "utf-8-sig"])
def test_encodings(encoding):
    feed = f"<?xml version='1.0' encoding='{encoding.removesuffix('-sig')}'?>" + rss(item("Наводнение"))
    assert only_entry(feed.encode(encoding)).content.title == "Наводнение"


@pytest.mark.parametrize("date", ["soon", "01 Jan 1970 00:00:00 GMT", "01 Jan 2999 00:00:00 GMT"])
def test_an_impossible_date_is_no_date(date):
    assert only_entry(rss(item(date=date))).key.dated is None


def test_a_plain_title_keeps_its_angle_brackets():
    assert only_entry(rss(item("Using <animate> well"))).content.title == "Using <animate> well"


def test_a_headline_alone_is_the_text():
    assert only_entry(rss(item("Six people died", body=None))).content.text == "Six people died"


def test_a_link_that_is_not_on_the_web_is_dropped():
    assert only_entry(rss(item(link="file:///secret"))).url is None


@pytest.mark.parametrize("body", [b"", b"<html><body>Oops</body></html>", bytes(range(256)), __file__.encode()])
def test_what_is_no_feed(body):
    with pytest.raises(FeedError, match=r"not (an RSS, Atom or JSON|a) feed"):
        parse_feed(body, BASE)
