"""One loopback address plays the internet and another the user's network. No other can be resolved or reached."""

import socket

import pytest

from core.feeds import guard
from core.feeds.full_text import fetch_pages
from core.feeds.images import fetch_images
from core.feeds.refresh import Refresher
from core.storage import feeds, pages
from tests.news import Site, item, page, rss

PUBLIC, PRIVATE = "127.0.0.2", "127.0.0.1"
pytestmark = pytest.mark.allow_hosts([PUBLIC, PRIVATE, f"::ffff:{PRIVATE}"])


@pytest.fixture
def public(monkeypatch, names):
    is_public = guard.is_public
    monkeypatch.setattr(guard, "is_public", lambda address: address == PUBLIC or is_public(address))
    names[PUBLIC] = names["news.test"] = [PUBLIC]
    names["router.test"] = [PRIVATE]
    names["mapped.test"] = names[f"::ffff:{PRIVATE}"] = [f"::ffff:{PRIVATE}"]
    with socket.socket() as probe:
        try:
            probe.bind((PUBLIC, 0))
        except OSError:
            pytest.skip("this system has one loopback address")
    with Site(host=PUBLIC, threaded=True) as server:
        yield server


@pytest.mark.parametrize(
    "address",
    "127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 0.0.0.0 224.0.0.1 255.255.255.255 :: ::1 "
    "fe80::1%1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::".split(),
)
def test_private_addresses(address):
    assert not guard.is_public(address)


@pytest.mark.parametrize("address", ["11.1.2.3", "2a00::1", "::ffff:11.1.2.3", "64:ff9b::b01:203"])
def test_public_addresses(address):
    assert guard.is_public(address)


@pytest.mark.parametrize("host", [PRIVATE, "router.test", "mapped.test", f"[::ffff:{PRIVATE}]"])
def test_a_public_feed_cannot_lead_to_a_private_address(library, public, site, tmp_path, host):
    site.serve("/inside", page())
    inside = f"http://{host}:{site.port}/inside"
    bounce = public.serve("/bounce", status=302, Location=inside)
    link = f"<html><link rel=alternate type='application/rss+xml' href='{inside}'></html>"
    feed = rss(item("One", "Cut…", link=inside), item("Two", "Cut…", link=bounce))
    outcomes = Refresher(library).subscribe([public.serve("/news", feed), bounce, public.serve("/", link)])
    assert [bool(outcome.error) for outcome in outcomes] == [False, True, True]
    assert fetch_pages(library) == 0
    assert all("private network" in library.read(pages.note, article_id) for article_id in (1, 2))
    fetch_images(library, 1, [inside, bounce, "file:///a.png"], tmp_path, pytest.fail)
    assert site.requests == []


def test_a_private_feed_may_link_to_private_addresses_but_not_by_way_of_a_public_one(library, public, site):
    bounce = public.serve("/bounce", status=302, Location=site.serve("/2", page()))
    feed = rss(item("One", "Cut…", link=site.serve("/1", page())), item("Two", "Cut…", link=bounce))
    Refresher(library).subscribe([site.serve("/rss", feed)])
    assert (fetch_pages(library), site.paths) == (1, ["/rss", "/1"])


def test_the_address_that_was_checked_is_the_one_connected_to(library, public, names):
    answers = iter([[PRIVATE, PUBLIC]])
    names["news.test"] = lambda: next(answers, [PRIVATE])
    public.serve("/rss", rss(item()))
    with Site(host=PRIVATE, port=public.port, threaded=True) as inside:
        assert Refresher(library).subscribe([f"http://news.test:{public.port}/rss"])[0].added == 1
        Refresher(library).refresh()
        assert "private network" in library.read(feeds.get, 1).error
        assert inside.requests == []


def test_the_guard_holds_behind_a_proxy(library, public, site, monkeypatch):
    monkeypatch.setenv("http_proxy", site.url_for("/"))
    links = ["http://router.test/1", "http://printer.local/2", "http://news.test/3"]
    site.serve("/rss", rss(*(item(link, "Cut…", link=link) for link in links)))
    Refresher(library).subscribe(["http://news.test/rss"])
    fetch_pages(library)
    assert site.paths == ["/rss", "/3"]


def test_the_next_address_is_tried_when_one_refuses(library, public, site, names, monkeypatch):
    monkeypatch.setattr(guard, "is_public", lambda address: True)
    names["news.test"] = [PUBLIC, PRIVATE]
    site.serve("/rss", rss(item()))
    assert Refresher(library).subscribe([f"http://news.test:{site.port}/rss"])[0].added == 1
    assert site.requests[0].host == f"news.test:{site.port}"
