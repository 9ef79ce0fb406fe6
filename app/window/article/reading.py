"""When an open article counts as read, and when as skipped."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.window.session import Session
from app.window.tasks import countdown
from core.storage import marks
from core.storage.values import Headline

READ_AFTER_MS = 2000


class ReadingWatch(QObject):
    """Watches the article that was opened from a list, until it is read or left."""

    def __init__(self, session: Session, pane: QWidget) -> None:
        super().__init__(pane)
        self._session, self._pane = session, pane
        self._article: Headline | None = None
        self.copies: list[int] = []
        self._timer = countdown(self, READ_AFTER_MS, self._time_is_up)

    def step_to(self, article: Headline, copies: Sequence[Headline] = ()) -> None:
        """Its folded copies say nothing more, so they are skipped when it is read or passed."""
        if (passed := self._article) and passed.id != article.id:
            skipped = [passed.id, *self.copies]
            self._session.mark(lambda db: marks.skip_unread(db, skipped), "Skipped {}")
        self.stop()
        self._article, self.copies = article, [copy.id for copy in copies]

    def mark_read(self, version_id: int) -> None:
        copies = self.copies
        self.stop()
        self._session.mark(lambda db: marks.read_version(db, version_id, copies), "Read {}")

    def now_on_screen(self) -> None:
        if self._article:
            self._timer.start()

    def count_as_read(self) -> None:
        if (article := self._article) and self._timer.isActive():
            self.mark_read(article.version)

    def stop(self) -> None:
        """Leave the article as it is."""
        self._article = None
        self._timer.stop()

    def _time_is_up(self) -> None:
        if self._article and not self._pane.window().isMinimized():
            self.mark_read(self._article.version)
        else:
            self.stop()
