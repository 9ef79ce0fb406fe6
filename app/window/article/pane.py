"""The article pane: an article that is being read, or a source that is being looked at."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QStackedLayout, QWidget
from sqlalchemy import Connection

from app.phrases import counted, dotted
from app.window.article.html import image_addresses
from app.window.article.images import Images
from app.window.article.reading import ReadingWatch
from app.window.article.view import ArticleView, open_in_browser
from app.window.network import Network
from app.window.session import Session
from app.window.tasks import Latest
from app.window.widgets import Button, EmptyState, IconButton, Label, column, row
from core.storage import articles, marks, pages
from core.storage.library import Library
from core.storage.values import Headline, State, Version
from core.text.document import Sentence, Span

if TYPE_CHECKING:
    from core.stories.repeats import Repeat


@dataclass(frozen=True)
class _Opened:
    version: Version
    teaser_note: str | None


class ArticlePane(QWidget):
    def __init__(self, session: Session, network: Network) -> None:
        super().__init__()
        self.setMinimumWidth(340)
        self.version: Version | None = None
        self.images = Images(session)
        self._session, self._network = session, network
        self._span: Span | None = None
        self._repeats: Sequence[Repeat] = ()
        self._opening = session.latest_read()
        self._reloading = Latest(session.reads, lambda _: self.clear())
        self._judging = Latest(session.summaries, session.failed.emit)
        self._watch = ReadingWatch(session, self)

        self.view, self.empty = ArticleView(), EmptyState()
        self.note, self.notice = Label(role="small"), Label(role="small")
        self.notice_button = Button("", self._act_on_notice, "quiet")
        self.dim_button = IconButton("eye", "", self.toggle_dimming)
        self.read_button = IconButton("circle", "", self.toggle_read)
        self.star_button = IconButton("star", "", self.toggle_star)
        self._original = IconButton("arrow-square-out", "Open the original (V)", self.open_original)
        buttons = self.dim_button, self.read_button, self.star_button, self._original
        bar = row(self.note, *buttons, margins=(32, 8, 10, 4), spacing=2)
        notice = row(self.notice, self.notice_button, margins=(32, 4, 10, 4))
        bar.setStretch(0, 1)
        notice.setStretch(0, 1)
        self._notice_bar, self._reader = QWidget(), QWidget()
        self._notice_bar.setObjectName("notice")
        self._notice_bar.setLayout(notice)
        self._reader.setLayout(column(bar, self.view, self._notice_bar, spacing=0))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self._reader)

        self.view.scrolled.connect(self._watch.count_as_read)
        self.images.arrived.connect(self.view.show_image)
        session.changed.connect(self._reload_state)
        session.preferences.changed.connect(self._apply_settings)

    def read(self, article: Headline, copies: Sequence[Headline] = ()) -> None:
        self._watch.step_to(article, copies)
        self._open(article.version, None)

    def look_at(self, sentence: Sentence) -> None:
        """Show a sentence where it stands. This reads nothing and skips nothing."""
        if sentence.document.version is not None:
            self.reopen(sentence.document.version, (sentence.start, sentence.end))

    def reopen(self, version_id: int, span: Span | None = None) -> None:
        self._watch.stop()
        self._watch.copies = []
        self._open(version_id, span)

    def clear(self) -> None:
        self._watch.stop()
        self.images.stop()
        for job in (self._opening, self._reloading, self._judging):
            job.drop()
        self.version = None
        self._pages.setCurrentWidget(self.empty)

    def shut(self) -> None:
        self.clear()
        self.images.close()

    def leave_unmarked(self) -> None:
        self._watch.stop()

    def toggle_read(self) -> None:
        if (version := self.version) and version.article.state is State.READ:
            self._watch.stop()
            self._session.mark(lambda db: marks.mark(db, [version.article.id], State.UNREAD), "Marked {} as unread")
        elif version:
            self._watch.mark_read(version.id)

    def toggle_star(self) -> None:
        if self.version:
            self._session.star([self.version.article], not self.version.article.starred)

    def toggle_dimming(self) -> None:
        self._session.preferences.set(dim_known=not self._session.preferences.now.dim_known)

    def open_original(self) -> None:
        if self.version and self.version.article.url:
            open_in_browser(QUrl(self.version.article.url))

    def fetch_full_text(self) -> None:
        if self.version:
            self._network.fetch_page(self.version.article.id)

    def _open(self, version_id: int, span: Span | None) -> None:
        wanted, offline = self._session.preferences.now.images, self._network.offline

        def load() -> tuple[_Opened, list[str]]:
            opened = self._session.library.read(_load, version_id)
            addresses = image_addresses(opened.version.content.html) if wanted else []
            return opened, Images.cached(addresses) if offline else addresses

        def show(loaded: tuple[_Opened, list[str]]) -> None:
            opened, addresses = loaded
            self._reloading.drop()
            self._span, self._repeats = span, ()
            self._show_state(opened)
            self._pages.setCurrentWidget(self._reader)
            self.view.show_version(opened.version, span, addresses)
            self._watch.now_on_screen()
            self.images.load(opened.version.article.id, addresses, self._network.offline)
            self._judging.submit(partial(_repeats, self._session.library, version_id), self._dim)

        self._opening.submit(load, show)

    def _dim(self, repeats: Sequence["Repeat"]) -> None:
        self._repeats = repeats
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self._session.preferences.now
        if self._network.offline or not settings.images:
            self.images.stop()
        self.view.dim(self._repeats if settings.dim_known else ())
        self._show_note()

    def _reload_state(self) -> None:
        if version := self.version:
            self._reloading.submit(lambda: self._session.library.read(_load, version.id), self._show_state)

    def _show_state(self, opened: _Opened) -> None:
        self.version, article = opened.version, opened.version.article
        is_read, is_outdated = article.state is State.READ, article.version != opened.version.id
        self.read_button.present(
            "circle" if is_read else "check-circle", f"Mark as {'unread' if is_read else 'read'} (M)"
        )
        self.star_button.present("star-fill" if article.starred else "star", "Star (S)", article.starred)
        self._original.setVisible(article.url is not None)
        # Swapping the text under the reader would count as read what they never saw.
        self.notice.setText("A fuller or newer text has arrived." if is_outdated else opened.teaser_note or "")
        self.notice_button.setText("Show it" if is_outdated else "Fetch the page")
        self.notice_button.setVisible(is_outdated or not self._network.offline)
        self._notice_bar.setVisible(bool(self.notice.text()))
        self._show_note()

    def _show_note(self) -> None:
        if self.version:
            state, dims = self.version.article.state, self._session.preferences.now.dim_known
            standing = "Source · stays unread" if self._span and state is State.UNREAD else state.capitalize()
            self.note.setText(dotted(standing, counted(len(self._repeats), "known sentence") if self._repeats else ""))
            self.dim_button.present("eye-slash" if dims else "eye", "Dim what you know (D)", dims)
            self.dim_button.setVisible(bool(self._repeats))

    def _act_on_notice(self) -> None:
        if self.version and self.version.article.version != self.version.id:
            self.read(self.version.article)
        else:
            self.fetch_full_text()


def _load(db: Connection, version_id: int) -> _Opened:
    version = articles.version(db, version_id)
    return _Opened(version, pages.note(db, version.article.id))


def _repeats(library: Library, version_id: int) -> list["Repeat"]:
    from core.stories.repeats import repeats_in

    return library.read(repeats_in, version_id)
