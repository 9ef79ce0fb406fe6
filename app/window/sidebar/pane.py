"""The sidebar: search, where to go, and how refreshing stands."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from app.window.network import Network
from app.window.session import Session
from app.window.sidebar.place_list import PlaceList
from app.window.sidebar.places import BRIEFING, MUTED, Key, Place, load_places
from app.window.sidebar.status import Status
from app.window.tasks import countdown
from app.window.widgets import column
from core.stories.searching import search_scope

_CARDS_A_PAGE = 10
_TYPING_PAUSE_MS = 80


class Sidebar(QFrame):
    place_shown = Signal(Place)
    """The current place, when it is chosen and whenever it has been reloaded."""

    def __init__(self, session: Session, network: Network, demo: bool) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setMinimumWidth(180)
        self.place: Place | None = None
        self.key: Key = BRIEFING
        """Of the row that is current, or was before the search."""
        self.closed: set[Key] = {MUTED}
        self._session = session
        self._loading = session.latest_read()
        self._cards, self._repeats = _CARDS_A_PAGE, 0

        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.search.setObjectName("search")
        # It has its own key. Were it next in line when a button goes away, it would swallow the other keys.
        self.search.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.list, self.status = PlaceList(), Status(network, demo)
        self.setLayout(column(column(self.search, margins=(10, 10, 10, 8)), self.list, self.status, spacing=0))

        self._typing = countdown(self, _TYPING_PAUSE_MS, self._select)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.list.selectionModel().currentChanged.connect(self._chosen)
        self.list.toggled.connect(lambda place: self.toggle(place.key))
        session.changed.connect(self.reload)

    @property
    def has_feeds(self) -> bool:
        return any(place.feed or place.folder for place in self.list.rows.items)

    def go_to(self, key: Key) -> None:
        """The place may be so new that it isn't listed yet."""
        self.key = key
        self.search.clear()
        self._typing.stop()
        self.reload()

    def go_to_next_unread(self) -> None:
        """The next story or feed that has something unread."""
        below = self.list.rows.items[self.list.currentIndex().row() + 1 :]
        if self.place and (self.place.story or self.place.feed):
            self.go_to(next((place.key for place in below if place.unread and not place.folder), self.key))

    def toggle(self, key: Key) -> None:
        self.closed = self.closed ^ {key}
        self.reload()

    def reload(self) -> None:
        load = partial(self._session.library.read, load_places, self.key, self._cards, self.closed)
        self._loading.submit(load, partial(self._show, self.key))

    def list_more_cards(self, listed: int) -> None:
        # A topic's card can stand for two stories, so the list may be shorter than was asked for.
        if self._cards < listed + _CARDS_A_PAGE or not self._session.reads.busy:
            self._cards += _CARDS_A_PAGE
            self.reload()

    def discount_repeats(self, repeats: int) -> None:
        """The Briefing's count leaves out the stories that have proved to have nothing new."""
        if repeats != self._repeats:
            self._repeats = repeats
            self.list.rows.replace(list(map(self._discounted, self.list.rows.items)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self.list.setFocus()

    def _discounted(self, place: Place) -> Place:
        return replace(place, unread=max(place.briefing.total - self._repeats, 0)) if place.briefing else place

    def _show(self, asked: Key, loaded: tuple[list[Place], Key]) -> None:
        places, current = loaded
        position, was = self.list.verticalScrollBar().value(), self.place and self.place.key
        self.key = current if self.key == asked else self.key
        self.list.rows.replace(list(map(self._discounted, places)))
        if not self.list.rows.find(self.key).isValid():
            self.key = BRIEFING
        self._select()
        if self.place and self.place.key == was:
            self.list.verticalScrollBar().setValue(position)

    def _select(self) -> None:
        text, index = self.search.text(), self.list.rows.find(self.key)
        if text.strip():
            self.list.selectionModel().clear()
            self._announce(Place("Search", search_scope(text, still_typing=True), search=text.strip()))
        elif index == self.list.currentIndex():
            self._chosen(index)
        else:
            self.list.setCurrentIndex(index)

    def _chosen(self, index: QModelIndex) -> None:
        if index.isValid():
            place = self.list.rows.items[index.row()]
            self.key = place.key
            self.search.clear()
            self._typing.stop()
            self._announce(place)

    def _announce(self, place: Place) -> None:
        self.place = place
        self.place_shown.emit(place)
