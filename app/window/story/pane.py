"""The middle pane: the current place's title, its update if it is a story, and its articles."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMoveEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from app.phrases import age, counted, dotted
from app.window.session import Session
from app.window.sidebar.places import Place
from app.window.story.article_list import ROW_HEIGHT, ArticleList
from app.window.story.update_card import UpdateCard
from app.window.widgets import STRETCH, EmptyState, IconButton, Label, column, row
from core.storage import articles
from core.storage.values import Headline

_PAGE = 150
_LOAD_AHEAD = 20 * ROW_HEIGHT


class StoryPane(QScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._loading = session.latest_read()
        self._place: Place | None = None
        self._limit = _PAGE

        self.title, self.subtitle, self.error = Label(role="title"), Label(role="small"), Label(role="error")
        self.menu_button = IconButton("dots-three", "More")
        self.card, self.list, self.empty = UpdateCard(session), ArticleList(), EmptyState()
        names = column(self.title, self.subtitle, self.error, spacing=3)
        header = row(names, column(self.menu_button, STRETCH), margins=(20, 16, 12, 12))
        self._page = QWidget()
        self._page.setObjectName("page")
        card = column(self.card, margins=(10, 0, 10, 8))
        self._column = column(header, card, self.list, self.empty, STRETCH, spacing=0)
        self._column.setStretchFactor(self.empty, 3)
        self._page.setLayout(self._column)
        for widget in (self.card, self.empty, self.error):
            widget.hide()

        self.setWidget(self._page)
        self.setWidgetResizable(True)
        self.setMinimumWidth(320)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(self._load_more_near_the_end)
        self.list.chosen.connect(self._reveal_selection)
        self.list.installEventFilter(self)

    def show_place(self, place: Place) -> None:
        if self._place is None or place.scope != self._place.scope:
            self._limit = _PAGE
            self.list.show_articles(())
            self.card.show_story(None)
            self.empty.hide()
            self.verticalScrollBar().setValue(0)
        self._place = place
        self.title.setText(place.title)
        self.subtitle.show_text(_subtitle(place))
        self.error.show_text((place.feed and place.feed.error) or "")
        self._load()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # When the update above changes height, keep the rows that the user is working through where they are.
        if watched is self.list and isinstance(event, QMoveEvent):
            bar = self.verticalScrollBar()
            if (
                self.list.underMouse()
                or (bar.value() > 0 and self.list.selected)
                or bar.value() > event.oldPos().y() > 0
            ):
                bar.setValue(bar.value() + event.pos().y() - event.oldPos().y())
        return super().eventFilter(watched, event)

    def _load(self) -> None:
        if self._place is None or self._place.scope is None:
            return
        scope, limit = self._place.scope, self._limit
        # An article that has just been read stays in the Unread list until the user leaves it.
        staying = [article.id for article in self.list.rows.items] if scope.unread else []
        self._loading.submit(lambda: self._session.library.read(articles.headlines, scope, limit, staying), self._show)

    def _show(self, headlines: list[Headline]) -> None:
        bar, before = self.verticalScrollBar(), self.list.rows.items
        position, top_row = bar.value(), (bar.value() - self.list.y()) // ROW_HEIGHT
        self.list.show_articles(headlines)
        self.empty.setVisible(not headlines)
        self.card.show_story(self._place.story.id if headlines and self._place and self._place.story else None)
        if 0 <= top_row < len(before) and (moved := self.list.rows.find(before[top_row].id)).isValid():
            shift = (moved.row() - top_row) * ROW_HEIGHT
            bar.setMaximum(max(bar.maximum(), position + shift))
            bar.setValue(position + shift)

    def _load_more_near_the_end(self, position: int) -> None:
        if position > self.verticalScrollBar().maximum() - _LOAD_AHEAD and len(self.list.rows.items) >= self._limit:
            self._limit = len(self.list.rows.items) + _PAGE
            self._load()

    def _reveal_selection(self) -> None:
        middle = self.list.y() + self.list.selectedIndexes()[0].row() * ROW_HEIGHT + ROW_HEIGHT // 2
        self.ensureVisible(0, middle, 0, ROW_HEIGHT // 2)
        self.card.sentences.mark_open(None)


def _subtitle(place: Place) -> str:
    unread = counted(place.unread, "unread article") if place.unread else ""
    if place.feed:
        return dotted(unread, f"refreshed {age(place.feed.last_success)}" if place.feed.last_success else "")
    if place.story and place.story.query:
        return f"Following: {place.story.query}"
    return unread
