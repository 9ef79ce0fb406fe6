"""Desktop notifications, when a followed story has something new."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSystemTrayIcon, QWidget
from sqlalchemy import Connection

from app.phrases import counted
from app.window.session import Session
from core.storage import versions
from core.storage.values import Story
from core.text.document import Sentence

# Some notification services read their text as markup.
_NO_MARKUP = str.maketrans("<>", "‹›")


class Notifications(QObject):
    sent = Signal(str, str)
    clicked = Signal(Story)

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._told_until: int | None = None
        self._tray: QSystemTrayIcon | None = None
        self._story: Story | None = None
        session.preferences.changed.connect(self._apply_settings)
        self._apply_settings()

    def check(self) -> None:
        if self._tray:
            self._session.summaries.submit(self._find_news, self._tell, self._session.failed.emit)

    def _apply_settings(self) -> None:
        wanted = self._session.preferences.now.notify
        if wanted and not self._tray:
            self._tray = QSystemTrayIcon(self._window.windowIcon(), self)
            self._tray.setToolTip("Since Then")
            self._tray.messageClicked.connect(lambda: self.clicked.emit(self._story))
            self._tray.show()
            self._told_until = None
            self.check()
        elif self._tray and not wanted:
            self._tray.hide()
            self._tray.deleteLater()
            self._tray = None

    def _find_news(self) -> list[tuple[Story, Sentence]]:
        """On the summary thread. The first time, it only notes where the library stands."""
        from core.stories.alerts import news_since

        def look(db: Connection) -> list[tuple[Story, Sentence]]:
            news = [] if self._told_until is None else news_since(db, self._told_until)
            self._told_until = versions.latest_id(db)
            return news

        return self._session.library.read(look)

    def _tell(self, news: list[tuple[Story, Sentence]]) -> None:
        if not (news and self._tray):
            return
        self._story, sentence = news[0]
        title, body = self._story.title, sentence.text
        if len(news) > 1:
            title, body = f"News in {counted(len(news), 'story')}", "\n".join(story.title for story, _ in news)
        title, body = title.translate(_NO_MARKUP), body.translate(_NO_MARKUP)
        self._tray.showMessage(title, body, self._window.windowIcon())
        self.sent.emit(title, body)
