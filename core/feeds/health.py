"""When a feed that failed is tried again."""

from datetime import timedelta
from http import HTTPStatus

from sqlalchemy import Connection

from core.errors import SinceThenError
from core.feeds.failures import FetchError
from core.storage import feeds
from core.storage.feeds import Feed
from core.storage.sql import now

_FIRST_WAIT = timedelta(minutes=5)
_LONGEST_WAIT = timedelta(days=1)
_MOST_DOUBLINGS = 10


def record_failure(db: Connection, feed: Feed, error: SinceThenError) -> str:
    """Returns the words that the feed now shows."""
    fetch = error if isinstance(error, FetchError) else FetchError(str(error))
    words, failures = str(error), feed.failures
    if fetch.status == HTTPStatus.GONE:
        words = "The publisher has withdrawn this feed (410 Gone), so it is no longer fetched."
        feeds.record_failure(db, feed.id, words, failures + 1, gone=True)
    elif fetch.paused_until:
        feeds.record_failure(db, feed.id, words, failures, fetch.paused_until)
    elif fetch.unreachable:
        # It may be our own connection, and a request that never arrives burdens nobody.
        feeds.record_failure(db, feed.id, words, failures, now() + _FIRST_WAIT)
    else:
        wait = min(_FIRST_WAIT * 2 ** min(failures, _MOST_DOUBLINGS), _LONGEST_WAIT)
        feeds.record_failure(db, feed.id, words, failures + 1, now() + wait)
    return words
