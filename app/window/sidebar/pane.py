"""The sidebar: where to go, and how refreshing stands."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QFrame

from app.window.network import Network
from app.window.session import Session
from app.window.sidebar.place_list import PlaceList
from app.window.sidebar.places import UNREAD, Place, load_places
from app.window.widgets import STRETCH, IconButton, Label, ProgressLine, column, row
from core.storage.values import Scope


class Sidebar(QFrame):
    place_shown = Signal(Place)
    """The current place, when it is chosen and whenever it has been reloaded."""

    def __init__(self, session: Session, network: Network, demo: bool) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setMinimumWidth(170)
        self._session, self._network, self._demo = session, network, demo
        self._loading = session.latest_read()
        self._scope: Scope | None = None

        self.list = PlaceList()
        self.status = Label(role="small")
        self._progress = ProgressLine()
        self._refresh = IconButton("arrow-clockwise", "Refresh (R)", self._refresh_or_stop)
        footer = row(self.status, STRETCH, self._refresh, margins=(17, 4, 8, 8))
        footer.setStretchFactor(self.status, 100)
        self.setLayout(column(self.list, self._progress, footer, margins=(0, 10, 0, 0), spacing=0))

        self.list.selectionModel().currentChanged.connect(self._chosen)
        session.changed.connect(self.reload)
        network.status_changed.connect(self._show_status)
        self._show_status()

    @property
    def place(self) -> Place | None:
        index = self.list.currentIndex()
        return self.list.rows.items[index.row()] if index.isValid() else None

    @property
    def has_feeds(self) -> bool:
        return any(place.feed for place in self.list.rows.items)

    @property
    def has_topics(self) -> bool:
        return any(place.story for place in self.list.rows.items)

    def go_to(self, scope: Scope) -> None:
        """The place may be so new that it isn't listed yet."""
        self._scope = scope
        self.reload()

    def reload(self) -> None:
        self._loading.submit(lambda: self._session.library.read(load_places), self._show)

    def _show(self, places: list[Place]) -> None:
        scope = self._scope or next((place.scope for place in places if place.story and place.unread), UNREAD)
        stays = self.place is not None and self.place.scope == scope
        position = self.list.verticalScrollBar().value()
        self.list.rows.replace(places)
        index = self.list.rows.find(scope)
        if index == self.list.currentIndex() and index.isValid():
            self._chosen(index)
        else:
            self.list.setCurrentIndex(index if index.isValid() else self.list.rows.find(UNREAD))
        if stays:
            self.list.verticalScrollBar().setValue(position)

    def _chosen(self, index: QModelIndex) -> None:
        if index.isValid():
            place = self.list.rows.items[index.row()]
            self._scope = place.scope
            self.place_shown.emit(place)

    def _refresh_or_stop(self) -> None:
        if self._network.progress:
            self._network.stop_refresh()
        else:
            self._network.refresh()

    def _show_status(self) -> None:
        progress = self._network.progress
        self._progress.setVisible(progress is not None)
        self._refresh.setVisible(not self._network.offline)
        if progress:
            done, total = progress
            self._progress.setRange(0, total)
            self._progress.setValue(done)
            self.status.setText(f"Refreshing {done} of {total}" if total else "Refreshing…")
            self._refresh.present("x", "Stop refreshing")
        else:
            resting = "Offline" if self._network.offline else self._network.last_result
            self.status.setText("Demo: all of this news is fictional" if self._demo else resting)
            self._refresh.present("arrow-clockwise", "Refresh (R)")
