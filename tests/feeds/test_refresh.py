import gzip
import socket
import time
from threading import Barrier, Event

import pytest
from werkzeug import Response

from core.feeds.limits import Limits
from core.feeds.refresh import Refresher
from core.storage import feeds
from tests.news import headlines, item, rss

FEED = rss(item(guid="1"))
QUICK = Limits(silence_seconds=0.5, total_seconds=1, megabytes=1)


def trickle(request):
    def drops():
        for _ in range(30):
            time.sleep(0.1)
            yield b" "

    return Response(drops())


def test_validators_go_back_as_received_and_304_is_success(library, site):
    modified = "Mon, 01 Mar 2021 09:00:00 GMT"
    Refresher(library).subscribe([site.serve("/rss", FEED, ETag='W/"é1"', Last_Modified=modified)])
    site.serve("/rss", status=304, ETag='"2"')
    outcomes = Refresher(library).refresh() + Refresher(library).refresh()
    sent = [(r.headers.get("If-None-Match"), r.headers.get("If-Modified-Since")) for r in site.requests]
    assert sent == [(None, None), ('W/"é1"', modified), ('"2"', modified)]
    assert [(outcome.added, outcome.error) for outcome in outcomes] == [(0, None)] * 2


FAULTS = {
    "500 Internal Server Error": lambda request: Response("", 500),
    "not an RSS, Atom or JSON feed": lambda request: Response("<html>Sorry</html>"),
    "in a loop": lambda request: Response("", 302, {"Location": "/bad"}),
    "not a web address": lambda request: Response("", 302, {"Location": "file:///secret"}),
    "larger than 1 MB": lambda request: Response(gzip.compress(b" " * 2_000_000), 200, {"Content-Encoding": "gzip"}),
    "too long": trickle,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_failing_feed_says_why_keeps_its_articles_and_stops_no_other(library, site, cause):
    Refresher(library).subscribe([site.serve("/bad", FEED), site.serve("/good", rss())])
    site.serve("/bad", FAULTS[cause])
    site.serve("/good", rss(item("Later", guid="2")))
    Refresher(library, limits=QUICK).refresh()
    bad, good = library.read(feeds.all_feeds)
    assert cause in bad.error
    assert good.error is None
    assert len(headlines(library)) == 2


def test_an_error_clears_when_the_feed_recovers(library, site):
    Refresher(library).subscribe([site.serve("/rss", FEED)])
    site.serve("/rss", status=500)
    Refresher(library).refresh()
    site.serve("/rss", FEED)
    Refresher(library).refresh()
    assert library.read(feeds.get, 1).error is None


@pytest.mark.parametrize(("status", "kept"), [(301, "/new"), (308, "/new"), (302, "/old"), (307, "/old")])
def test_only_a_permanent_redirect_changes_the_address(library, site, status, kept):
    Refresher(library).subscribe([site.serve("/old", status=status, Location=site.serve("/new", FEED))])
    assert library.read(feeds.get, 1).url == site.url_for(kept)


def test_feeds_are_fetched_at_the_same_time(library, site):
    all_waiting = Barrier(3, timeout=10)

    def answer(request):
        all_waiting.wait()
        return Response(FEED)

    addresses = [site.serve(f"/{number}", answer) for number in range(3)]
    Refresher(library).subscribe(addresses)
    assert [feed.url for feed in library.read(feeds.all_feeds)] == addresses


def test_subscribing_twice_is_one_feed(library, site):
    for _ in range(2):
        Refresher(library).subscribe([site.serve("/rss", FEED)])
    assert len(library.read(feeds.all_feeds)) == len(headlines(library)) == 1


@pytest.mark.parametrize(
    "address", ["", "not a url", "file:///secret", "http://", "http://[", "http://127.0.0.1:99999/"]
)
def test_a_bad_address_is_not_kept(library, address):
    [outcome] = Refresher(library).subscribe([address])
    assert "Not a web address" in outcome.error
    assert library.read(feeds.all_feeds) == []


def test_an_unreachable_server_is_named_without_its_password(library):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}/rss"
        [outcome] = Refresher(library).subscribe([f"http://ana:secret@{place}"])
    assert (outcome.name, outcome.error) == (f"http://{place}", "The server can't be reached.")


def test_stopping_abandons_a_request_under_way(library, site):
    stop = Event()

    def stop_then_trickle(request):
        stop.set()
        return trickle(request)

    assert Refresher(library, stop=stop).subscribe([site.serve("/rss", stop_then_trickle)]) == []
