from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from core.feeds.refresh import Refresher
from core.storage import feeds, hosts
from core.storage.library import Library
from tests.news import headlines, item, rss

FEED = rss(item(guid="1"))


def wait_of(library, feed_id=1):
    return library.read(feeds.get, feed_id).next_try - datetime.now(UTC)


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_pauses_the_whole_host_across_restarts(library, site, other_site, status, as_date):
    addresses = [site.serve("/a", FEED), site.serve("/b", FEED), other_site.serve("/c", FEED)]
    Refresher(library).subscribe(addresses)
    in_two_hours = format_datetime(datetime.now(UTC) + timedelta(hours=2), usegmt=True)
    site.serve("/a", status=status, Retry_After=in_two_hours if as_date else "7200")
    Refresher(library).refresh()
    site.requests.clear()
    with Library(library.path) as reopened:
        assert [outcome.feed_id for outcome in Refresher(reopened).refresh()] == [3]
        assert "pause" in Refresher(reopened).subscribe([site.url_for("/d")])[0].error
        assert timedelta(hours=1) < wait_of(reopened, 2) <= timedelta(hours=2)
    assert site.requests == []


def test_a_pause_ends(library, site):
    Refresher(library).subscribe([site.serve("/rss", FEED)])
    library.write(hosts.pause, {f"127.0.0.1:{site.port}": datetime.now(UTC) - timedelta(seconds=1)})
    assert len(Refresher(library).refresh(due_only=True)) == 1


def test_a_gone_feed_is_left_alone_until_it_is_added_again(library, site):
    address = site.serve("/rss", FEED)
    Refresher(library).subscribe([address])
    site.serve("/rss", status=410)
    Refresher(library).refresh()
    feed = library.read(feeds.get, 1)
    assert (feed.gone, feed.next_try, "withdrawn" in feed.error) == (True, None, True)
    assert (Refresher(library).refresh(), len(site.requests), len(headlines(library))) == ([], 2, 1)
    Refresher(library).subscribe([site.serve("/rss", FEED)])
    assert [outcome.feed_id for outcome in Refresher(library).refresh()] == [1]


def test_repeated_failures_back_off_for_the_timer_only_and_success_ends_it(library, site):
    Refresher(library).subscribe([site.serve("/rss", FEED)])
    site.serve("/rss", status=500)
    waits = []
    for _ in range(11):
        Refresher(library).refresh()
        waits.append(round(wait_of(library) / timedelta(minutes=5)))
    assert waits == [1, 2, 4, 8, 16, 32, 64, 128, 256, 288, 288]
    assert Refresher(library).refresh(due_only=True) == []
    site.serve("/rss", FEED)
    Refresher(library).refresh()
    assert len(Refresher(library).refresh(due_only=True)) == 1


def test_losing_the_network_brings_no_long_wait_and_the_next_refresh_recovers(library, site, names):
    names["herald.test"] = ["127.0.0.1"]
    site.serve("/rss", FEED)
    Refresher(library).subscribe([f"http://herald.test:{site.port}/rss"])
    del names["herald.test"]
    for _ in range(6):
        assert "connection" in Refresher(library).refresh()[0].error
    assert wait_of(library) <= timedelta(minutes=5)
    names["herald.test"] = ["127.0.0.1"]
    site.serve("/rss", rss(item("Later", guid="2")))
    assert [(outcome.added, outcome.error) for outcome in Refresher(library).refresh()] == [(1, None)]


def test_a_permanent_redirect_to_what_is_no_feed_is_not_saved(library, site):
    address = site.serve("/rss", FEED)
    Refresher(library).subscribe([address])
    site.serve("/rss", status=301, Location=site.serve("/parked", "<html>For sale</html>"))
    Refresher(library).refresh()
    assert library.read(feeds.get, 1).url == address
