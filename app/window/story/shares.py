"""Working out how much of each unread article in view is new."""

from collections.abc import Callable, Sequence
from functools import partial

from app.window.session import Session
from app.window.story.article_list import ArticleList
from app.window.tasks import Latest, countdown
from core.storage.library import Library
from core.storage.values import Headline, State

_SETTLE_MS = 120


class Shares:
    """One row at a time, once scrolling has paused, so that an update never waits long behind it."""

    def __init__(self, session: Session, articles: ArticleList, in_view: Callable[[], Sequence[Headline]]) -> None:
        self._library, self._list, self._in_view = session.library, articles, in_view
        self._current: set[int] = set()
        self._measuring = Latest(session.summaries, lambda _: None)  # the list reports the same failure
        self._timer = countdown(articles, _SETTLE_MS, self._measure_next)

    def look(self) -> None:
        self._measuring.drop()
        self._timer.start()

    def look_again(self) -> None:
        """What the reader knows may have changed."""
        self._current.clear()
        self.look()

    def _measure_next(self) -> None:
        waiting = (each for each in self._in_view() if each.state is State.UNREAD and each.id not in self._current)
        if article := next(waiting, None):
            self._measuring.submit(partial(_measure, self._library, article), partial(self._take, article))

    def _take(self, article: Headline, share: float) -> None:
        self._current.add(article.id)
        self._list.notes.shares[article.id] = share
        self._list.update(self._list.rows.find(article.id))
        self._measure_next()


def _measure(library: Library, article: Headline) -> float:
    from core.stories.repeats import share_new

    return library.read(share_new, article)
