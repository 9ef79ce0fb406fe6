"""The middle pane: the current place's title, its update and timeline if it is a story, and its articles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QMoveEvent
from sqlalchemy import Connection

from app.phrases import age, counted, dotted
from app.window.page import Page
from app.window.session import Session
from app.window.sidebar.places import Place
from app.window.story.article_list import ArticleList
from app.window.story.row_painter import row_height
from app.window.story.shares import Shares
from app.window.story.timeline import TimelineView
from app.window.story.update_card import UpdateCard
from app.window.widgets import Button, EmptyState, column
from core.storage import articles
from core.storage.values import Headline, Scope
from core.stories.copies import find_copies

_PAGE = 80
_ROWS_AHEAD = 20


@dataclass(frozen=True)
class Position:
    """Where the user is in a list: the rows loaded, the article at the top, and the one selected."""

    rows: int = _PAGE
    top: int | None = None
    selected: int | None = None


class StoryPane(Page):
    reopened = Signal(Headline)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.positions: dict[Scope, Position] = {}
        self._session = session
        self._loading = session.latest_read()
        self._place: Place | None = None
        self._limit = _PAGE
        self._returning_to: Position | None = None

        self.follow_button = Button("", role="tinted")
        self.card, self.timeline = UpdateCard(session), TimelineView(session)
        self.list, self.empty = ArticleList(), EmptyState()
        self._shares = Shares(session, self.list, self._in_view)
        self.byline.addWidget(self.follow_button, alignment=Qt.AlignmentFlag.AlignRight)
        self.card.hide()
        self.lay_out(column(self.card, margins=(10, 0, 2, 8)), self.timeline, self.list, empty=self.empty)

        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.list.chosen.connect(self._reveal_selection)
        self.list.installEventFilter(self)

    @property
    def position(self) -> Position:
        top = self._in_view()[:1] if self.verticalScrollBar().value() > self.list.y() else ()
        selected = self.list.selected
        return Position(self._limit, top[0].id if top else None, selected.id if selected else None)

    def show_place(self, place: Place | None) -> None:
        scope = place.scope if place else None
        if scope != (self._place.scope if self._place else None):
            self._returning_to = self.positions.pop(scope, None) if scope else None
            self._limit = (self._returning_to or Position()).rows
            self._loading.drop()
            self.list.notes.shares.clear()
            self._show_story(None)
            self.list.show_articles((), {})
            self.empty.hide()
            self.verticalScrollBar().setValue(0)
        self._place = place
        if place:
            self.title.setText(place.title)
            self.subtitle.show_text(_subtitle(place))
            self.error.show_text((place.feed and place.feed.error) or "")
            self.follow_button.setText("Follow as a topic" if place.search else "Follow")
            self.follow_button.setVisible(bool(place.search or (place.story and not place.story.followed)))
            self._load()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # When the update above changes height, keep the rows that the user is working through where they are.
        if isinstance(event, QMoveEvent) and watched is self.list:
            bar = self.verticalScrollBar()
            if (
                self.list.underMouse()
                or (bar.value() > 0 and self.list.selected)
                or bar.value() > event.oldPos().y() > 0
            ):
                bar.setValue(bar.value() + event.pos().y() - event.oldPos().y())
            self._shares.look()
        return super().eventFilter(watched, event)

    def _load(self) -> None:
        if self._place and (scope := self._place.scope):
            # An article that has just been read, or unstarred, stays in its list until the user leaves.
            staying = [article.id for article in self.list.listed] if scope.unread or scope.starred else []
            self._loading.submit(partial(self._session.library.read, _listing, scope, self._limit, staying), self._show)

    def _show(self, listing: tuple[list[Headline], dict[int, int]]) -> None:
        bar, top = self.verticalScrollBar(), self.position.top
        top_row = self.list.rows.find(top).row()
        self.list.show_articles(*listing)
        self.empty.setVisible(not listing[0])
        self._show_story(self._place if listing[0] else None)
        self._shares.look_again()
        if top and (moved := self.list.rows.find(top)).isValid():
            self._scroll_to(bar.value() + (moved.row() - top_row) * row_height())
        if position := self._returning_to:
            self._returning_to = None
            QTimer.singleShot(0, self, partial(self._return_to, position))

    def _show_story(self, place: Place | None) -> None:
        story = place.story if place else None
        self.card.show_story(story.id if story else None)
        self.timeline.show_story(story)

    def _return_to(self, position: Position) -> None:
        if (top := self.list.rows.find(position.top)).isValid():
            self._scroll_to(self.list.y() + top.row() * row_height() + 1)
        self.list.select_quietly([position.selected] if position.selected else [])
        if self.list.selected:
            self.reopened.emit(self.list.selected)

    def _scroll_to(self, value: int) -> None:
        bar = self.verticalScrollBar()
        bar.setMaximum(max(bar.maximum(), value))  # the layout catches up later
        bar.setValue(value)

    def _in_view(self) -> Sequence[Headline]:
        top = self.verticalScrollBar().value() - self.list.y()
        first, last = top // row_height(), (top + self.viewport().height()) // row_height()
        return self.list.rows.items[max(first, 0) : max(last + 1, 0)]

    def _scrolled(self, value: int) -> None:
        self._shares.look()
        is_near_the_end = value > self.verticalScrollBar().maximum() - _ROWS_AHEAD * row_height()
        if is_near_the_end and len(self.list.listed) >= self._limit:
            self._limit = len(self.list.listed) + _PAGE
            self._load()

    def _reveal_selection(self) -> None:
        middle = self.list.y() + self.list.selectedIndexes()[0].row() * row_height() + row_height() // 2
        self.ensureVisible(0, middle, 0, row_height() // 2)
        self.card.sentences.mark_open(None)


def _listing(db: Connection, scope: Scope, limit: int, staying: list[int]) -> tuple[list[Headline], dict[int, int]]:
    listed = articles.headlines(db, scope, limit, staying)
    return listed, find_copies(db, listed)


def _subtitle(place: Place) -> str:
    unread = counted(place.unread, "unread article") if place.unread else ""
    if place.feed:
        return dotted(unread, f"refreshed {age(place.feed.last_success)}" if place.feed.last_success else "")
    if place.story and place.story.query:
        return f"Following: {place.story.query}"
    if place.story:
        return "Following" if place.story.followed else "Muted" if place.story.muted else unread
    return f"“{place.search}”" if place.search else unread
