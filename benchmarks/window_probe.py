"""Drives the real window, as the launcher sets it up, and times what the user waits for."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from app.window.launch import prepare_process
from app.window.main_window import MainWindow
from app.window.preferences import Preferences
from app.window.sidebar.places import BRIEFING, EVERYTHING, UNREAD, Key
from core.storage import articles
from core.storage.library import Library
from core.storage.values import Headline, Scope
from core.text.analysis import forget_texts

T = TypeVar("T")

_SCROLL_EVERY_MS, _SCROLL_PIXELS = 8, 30
_SEARCHES = "the president court police election water border tax school senate".split()


class Probe:
    def __init__(self, library: Library, settings: Path) -> None:
        self._application = QApplication.instance() or QApplication([])
        preferences = Preferences(settings)
        preferences.set(refresh_minutes=0)
        self._library, self.window = library, MainWindow(library, preferences)
        self.window.session.failed.connect(print)
        prepare_process()
        self.window.show()
        self.settle()

    def wait_until(self, condition: Callable[[], object]) -> None:
        loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: loop.quit() if condition() else None)
        timer.start()
        loop.exec()
        timer.stop()

    def rest(self, seconds: float) -> None:
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    def settle(self) -> None:
        for _ in range(2):
            self.rest(0.15)
            self.wait_until(lambda: not self.window.session.busy and not self.window.network.progress)

    def go_to(self, key: Key) -> None:
        self.window.sidebar.go_to(key)
        self.settle()

    def waits(self) -> dict[str, float]:
        """In milliseconds, from the action until the result is painted. Each is a median."""
        window, sidebar, story = self.window, self.window.sidebar, self.window.story
        latest = self._library.read(articles.headlines, UNREAD, 300)
        stories = list(dict.fromkeys(Scope(story=article.story) for article in latest))[:25]

        def choose(key: Key) -> None:
            sidebar.list.setCurrentIndex(sidebar.list.rows.find(key))

        def open_story(key: Key) -> None:
            forget_texts()
            sidebar.go_to(key)

        def is_listed(key: Key) -> bool:
            return bool(sidebar.place and sidebar.place.key == key and story.list.rows.items)

        def is_open(article: Headline) -> bool:
            return bool(window.article.version and window.article.version.id == article.version)

        def is_found(words: str) -> bool:
            return bool(sidebar.place and sidebar.place.search == words and story.list.rows.items)

        return {
            "Opening Unread or All": self._median([UNREAD, EVERYTHING] * 6, choose, is_listed),
            "Opening a feed": self._median((Scope(feed=n) for n in range(1, 13)), choose, is_listed),
            "Opening an article": self._median(latest[:15], lambda a: window.article.reopen(a.version), is_open),
            "Opening a story's update": self._median(stories, open_story, lambda k: is_listed(k) and story.card.shown),
            "Search": self._median(_SEARCHES, sidebar.search.setText, is_found),
        }

    def longest_stall(self, key: Key) -> float:
        """In milliseconds: the longest gap between the steps of a scroll that lasts through a refresh."""
        self.go_to(key)
        bar = (self.window.briefing if key == BRIEFING else self.window.story).verticalScrollBar()
        ticks, timer = [], QTimer(interval=_SCROLL_EVERY_MS, timerType=Qt.TimerType.PreciseTimer)

        def scroll() -> None:
            ticks.append(perf_counter())
            bar.setValue(bar.value() + (_SCROLL_PIXELS if len(ticks) % 400 < 250 else -_SCROLL_PIXELS))

        timer.timeout.connect(scroll)
        timer.start()
        self.window.network.refresh()
        self.wait_until(lambda: not self.window.network.progress)
        self.rest(1)
        timer.stop()
        return 1000 * max(later - earlier for earlier, later in pairwise(ticks))

    def _median(self, targets: Iterable[T], act: Callable[[T], object], is_done: Callable[[T], object]) -> float:
        times = []
        for target in targets:
            start = perf_counter()
            act(target)
            self.wait_until(partial(is_done, target))
            self.window.repaint()
            times.append(perf_counter() - start)
            self.settle()
        return 1000 * median(times)
