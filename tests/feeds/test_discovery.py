import pytest

from core.feeds.refresh import Refresher
from core.storage import feeds
from tests.news import item, rss

COMMENTS = "<link rel=alternate type='application/rss+xml' title='Herald » Comments' href='/talk'>"
API = "<link rel='alternate' type='application/json' href='/api'>"
MAIN = "<LINK REL='Alternate' href='main?a=1&amp;b=2' type='application/atom+xml'>"
DEAD = "<link rel=alternate type='application/rss+xml' href='/dead'>"


@pytest.mark.parametrize(
    ("head", "found"),
    [
        (COMMENTS + API + MAIN, "/blog/main?a=1&b=2"),
        (DEAD + MAIN, "/blog/main?a=1&b=2"),
        (API + COMMENTS, "/index.xml"),
        ("", "/index.xml"),
    ],
)
def test_a_site_finds_its_main_feed(library, site, head, found):
    for path in ("/talk", "/blog/main", "/index.xml"):
        site.serve(path, rss(item()))
    site.serve("/api", '{"id": 1}')
    address = site.serve("/blog/", f"<html><head>{head}</head></html>")
    Refresher(library).subscribe([address])
    Refresher(library).subscribe([address])
    assert [feed.url for feed in library.read(feeds.all_feeds)] == [site.url_for(found)]


def test_a_site_with_no_feed_says_so(library, site):
    assert "no feed was found" in Refresher(library).subscribe([site.serve("/", "<html>Hello</html>")])[0].error


def test_an_error_page_at_a_feed_address_does_not_subscribe_to_another_feed(library, site):
    site.serve("/feed", rss(item()))
    Refresher(library).subscribe([site.serve("/sport.xml", "<html>Sorry</html>")])
    assert library.read(feeds.all_feeds) == []
