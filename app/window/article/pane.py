"""The article pane: an article that is being read, or a source that is being looked at."""

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QStackedLayout, QWidget

from app.window.article.reading import ReadingWatch
from app.window.article.view import ArticleView, open_in_browser
from app.window.session import Session
from app.window.tasks import Latest
from app.window.widgets import STRETCH, Button, EmptyState, IconButton, Label, column, row
from core.storage import articles, marks
from core.storage.values import Headline, State, Version
from core.text.document import Sentence, Span


class ArticlePane(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setMinimumWidth(340)
        self.version: Version | None = None
        self._session = session
        self._is_source = False
        self._opening = session.latest_read()
        self._reloading = Latest(session.reads, lambda _: self.clear())
        self._watch = ReadingWatch(session, self)

        self.view, self.empty = ArticleView(), EmptyState()
        self.note = Label(role="small", wrap=False)
        self.read_button = Button("", self.toggle_read, "quiet")
        self._original = IconButton("arrow-square-out", "Open the original (V)", self.open_original)
        bar = QWidget()
        bar.setFixedHeight(42)
        bar.setLayout(row(self.note, STRETCH, self.read_button, self._original, margins=(32, 0, 10, 0)))
        self._reader = QWidget()
        self._reader.setLayout(column(bar, self.view, spacing=0))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self._reader)

        self.view.scrolled.connect(self._watch.count_as_read)
        session.changed.connect(self._reload_state)

    def read(self, article: Headline) -> None:
        self._watch.step_to(article)
        self._open(article.version, None)

    def look_at(self, sentence: Sentence) -> None:
        """Show a sentence where it stands. This reads nothing and skips nothing."""
        self._watch.stop()
        if sentence.document.version is not None:
            self._open(sentence.document.version, (sentence.start, sentence.end))

    def clear(self) -> None:
        self._watch.stop()
        self._opening.drop()
        self._reloading.drop()
        self.version = None
        self._pages.setCurrentWidget(self.empty)

    def leave_unmarked(self) -> None:
        self._watch.stop()

    def toggle_read(self) -> None:
        if version := self.version:
            self._watch.stop()
            if version.article.state is State.READ:
                self._session.mark(lambda db: marks.mark(db, [version.article.id], State.UNREAD), "Marked {} as unread")
            else:
                self._session.mark(lambda db: marks.read_version(db, version.id), "Marked {} as read")

    def open_original(self) -> None:
        if self.version and self.version.article.url:
            open_in_browser(QUrl(self.version.article.url))

    def _open(self, version_id: int, span: Span | None) -> None:
        def show(version: Version) -> None:
            self._reloading.drop()
            self._is_source = span is not None
            self._show_state(version)
            self._pages.setCurrentWidget(self._reader)
            self.view.show_version(version, span)
            self._watch.now_on_screen()

        self._opening.submit(lambda: self._session.library.read(articles.version, version_id), show)

    def _reload_state(self) -> None:
        if version := self.version:
            self._reloading.submit(lambda: self._session.library.read(articles.version, version.id), self._show_state)

    def _show_state(self, version: Version) -> None:
        self.version = version
        state = version.article.state
        looking = self._is_source and state is State.UNREAD
        self.note.setText("Source · stays unread" if looking else state.capitalize())
        self.read_button.setText("Mark as unread" if state is State.READ else "Mark as read")
        self._original.setVisible(version.article.url is not None)
