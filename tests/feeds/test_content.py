"""Faults in what feeds contain, each served over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from core.feeds.refresh import Refresher
from core.storage import feeds
from core.text.markup import sanitise
from tests.news import current, headlines, item, rss


@pytest.fixture
def subscribe(library, site):
    def to(body, **headers):
        with ThreadPoolExecutor(1) as in_process:
            [outcome] = Refresher(library, workers=in_process).subscribe([site.serve("/news/rss", body, **headers)])
        assert outcome.error is None
        return current(library)

    return to


def json_feed(*items, version="1.1"):
    return json.dumps({"version": f"https://jsonfeed.org/version/{version}", "title": "Wire", "items": items})


RDF = (
    "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='{}'><channel><title>Wire</title></channel>"
)
ITEM = "<item><title>Flood</title><link>https://wire.example/1</link></item>"
FORMATS = {
    "RSS 0.90": RDF.format("http://my.netscape.com/rdf/simple/0.9/") + ITEM + "</rdf:RDF>",
    "RSS 0.91": "<!DOCTYPE rss PUBLIC '-//Netscape Communications//DTD RSS 0.91//EN' 'rss-0.91.dtd'>"
    f"<rss version='0.91'><channel><title>Wire</title>{ITEM}</channel></rss>",
    "RSS 1.0": RDF.format("http://purl.org/rss/1.0/") + ITEM + "</rdf:RDF>",
    "RSS 2.0 after a warning": "<br /><b>Notice</b>: undefined index\n<?xml version='1.0'?>" + rss(ITEM, title="Wire"),
    "Atom with a prefix": "<a:feed xmlns:a='http://www.w3.org/2005/Atom'><a:title>Wire</a:title><a:entry>"
    "<a:title>Flood</a:title><a:link href='https://wire.example/1'/></a:entry></a:feed>",
    "JSON Feed 1": json_feed({"id": 1, "title": "Flood", "url": "https://wire.example/1"}, version="1"),
    "JSON Feed 1.1": "\ufeff" + json_feed({"id": "1", "content_text": "Flood", "url": "https://wire.example/1"}),
}


@pytest.mark.parametrize("body", FORMATS.values(), ids=FORMATS)
def test_formats(subscribe, body):
    article = subscribe(body).article
    assert (article.source, article.title, article.url) == ("Wire", "Flood", "https://wire.example/1")


def test_json_feed_keeps_text_as_text_and_passes_over_wrong_types(subscribe, library):
    good = {"id": "1", "title": "<b> & co", "content_text": "a <i> b", "date_published": "2021-03-01T10:00:00.5+01:00"}
    version = subscribe(json_feed(7, {"title": ["x"], "url": 3, "attachments": 1}, good))
    assert (version.content.title, version.content.text) == ("<b> & co", "a <i> b")
    assert version.article.published == datetime(2021, 3, 1, 9, tzinfo=UTC)
    assert len(headlines(library)) == 1


@pytest.mark.parametrize("date", [None, "soon", "01 Jan 1970 00:00:00 GMT", "01 Jan 2999 00:00:00 GMT"])
def test_with_no_usable_date_an_item_keeps_the_time_it_was_first_seen(subscribe, library, site, date):
    first = subscribe(rss(item(date=date))).article
    site.serve("/news/rss", rss(item(date=date)) + "\n")
    Refresher(library).refresh()
    assert headlines(library) == [first]
    assert abs(first.published - datetime.now(UTC)) < timedelta(hours=1)


RUSSIAN = "Наводнение в гавани: жителей нижнего города вывезли на лодках."


@pytest.mark.parametrize(
    ("text", "encoding", "declared", "content_type"),
    [
        (RUSSIAN, "windows-1251", "windows-1251", "text/xml; charset=utf-8"),
        (RUSSIAN, "windows-1251", None, "text/xml; charset=windows-1251"),
        (RUSSIAN, "utf-16", "utf-16", "text/html"),
        (RUSSIAN, "utf-8-sig", None, "text/xml; charset=iso-8859-1"),
        ("港口洪水：朱镕基视察下城区的救援工作。", "gbk", "gb2312", "application/octet-stream"),
        ("L’inondation a coûté 5 € à chaque habitant, déjà éprouvé.", "cp1252", "iso-8859-1", ""),
        ("Überschwemmung in Köln: Straßen bleiben für Wochen gesperrt.", "latin-1", None, "text/plain"),
    ],
)
def test_encodings(subscribe, text, encoding, declared, content_type):
    declaration = f"<?xml version='1.0' encoding='{declared}'?>" if declared else ""
    content = subscribe((declaration + rss(item(text, text))).encode(encoding), Content_Type=content_type).content
    assert (content.title, content.text) == (text, text)


def test_control_characters_bare_ampersands_and_html_entities(subscribe):
    title = "<title>R&D\x0b&#1;&#x1B; at AT&T&nbsp;isn\x92t over &amp; out</title>"
    version = subscribe(rss(f"<item>{title}<link>https://wire.example/?a=1&copy=2&b</link></item>"))
    assert version.content.title == "R&D at AT&T isn’t over & out"
    assert version.article.url == "https://wire.example/?a=1&copy=2&b"


def test_a_reference_to_half_a_character_spoils_nothing_else(subscribe):
    assert subscribe(rss("<item><title>Flood &#55357;&#56832; &#x1F30A;</title></item>")).content.title.endswith(" 🌊")


def test_a_file_cut_off_mid_item_gives_the_complete_items_and_edits_none(subscribe, library, site):
    first, second = item("One", guid="1"), item("Two", guid="2")
    subscribe(rss(first))
    site.serve("/news/rss", rss(second, first).rpartition("The levee")[0])
    Refresher(library).refresh()
    assert [(article.title, article.version) for article in headlines(library)] == [("Two", 2), ("One", 1)]


@pytest.mark.parametrize("base", [None, "https://cdn.example/2021/"])
def test_relative_links_and_images(subscribe, site, base):
    entry = "<title>Flood</title><link href='a'/><content type='html'>&lt;img src='b.png'>Text</content>"
    attribute = f" xml:base='{base}'" if base else ""
    version = subscribe(f"<feed xmlns='http://www.w3.org/2005/Atom'{attribute}><entry>{entry}</entry></feed>")
    folder = base or site.url_for("/news/")
    assert (version.article.url, version.content.html) == (f"{folder}a", f'<img src="{folder}b.png">Text')


CAPTION = "<media:description type='plain'>A boat passes the flooded town hall at dawn.</media:description>"
MEDIA = f"<media:content url='https://wire.example/a.jpg'><media:title>Boat</media:title>{CAPTION}</media:content>"
OWN = "<title>Flood</title><description>Six died.</description>"


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        (MEDIA + OWN, ("Flood", "Six died.")),
        (OWN + CAPTION, ("Flood", "Six died.")),
        (MEDIA, ("Boat", "A boat passes the flooded town hall at dawn.")),
    ],
)
def test_a_caption_is_the_text_only_when_there_is_no_other(subscribe, inside, expected):
    content = subscribe(rss(f"<item xmlns:media='http://search.yahoo.com/mrss/'>{inside}</item>")).content
    assert (content.title, content.text) == expected


def test_an_item_with_no_title_or_text_is_kept(subscribe, library):
    subscribe(rss("<item><enclosure url='https://wire.example/1.mp3'/></item>", item("", None, guid="2"), "<item/>"))
    assert {article.title for article in headlines(library)} == {"https://wire.example/1.mp3", "Untitled"}


@pytest.mark.parametrize("body", ["", "<!doctype html><html><body>Try <feed> later</body></html>", '{"error": 1}'])
def test_an_error_page_with_status_200_is_an_error_and_the_articles_stay(subscribe, library, site, body):
    subscribe(rss(item()))
    site.serve("/news/rss", body)
    Refresher(library).refresh()
    assert "feed" in library.read(feeds.get, 1).error.lower()
    assert len(headlines(library)) == 1


def test_sanitising_keeps_direction_and_size_and_finds_the_real_image():
    html = "<p dir=rtl><img width=1 height='1' src='blank.gif' data-src='real.png'><img data-src='file:///a.png'></p>"
    expected = '<p dir="rtl"><img src="https://wire.example/real.png" width="1" height="1"><img></p>'
    assert sanitise(html, "https://wire.example/") == expected
