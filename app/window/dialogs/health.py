"""Feed health: each feed's last success, its error, and its next try."""

from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.phrases import age, calendar_day, counted
from app.window.dialogs.prompt import Dialog
from app.window.icons import icon
from app.window.network import Network
from app.window.session import Session
from app.window.theme import scaled, theme
from app.window.widgets import Label, tooltip
from core.storage import feeds
from core.storage.feeds import Feed

_STATUS = 3


class HealthDialog(Dialog):
    chosen = Signal(int)

    def __init__(self, parent: QWidget, session: Session, network: Network) -> None:
        table, summary = QTreeWidget(), Label(role="small")
        advice = "A failing feed is tried less and less often. Refreshing by hand tries it at once."
        super().__init__(parent, "Feed health", advice, "Refresh now", table, summary)
        self.table, self.summary = table, summary
        self._session, self._network, self._loading = session, network, session.latest_read()
        self._feeds: list[Feed] = []
        table.setObjectName("framed")
        table.setAccessibleName("Feeds")
        table.setHeaderLabels(["Feed", "Last success", "Next try", "Status"])
        table.setRootIsDecorated(False)
        table.setUniformRowHeights(True)
        table.header().setSectionResizeMode(_STATUS, QHeaderView.ResizeMode.Stretch)
        for number, width in enumerate((210, 110, 130)):
            table.setColumnWidth(number, scaled(width))
        table.itemActivated.connect(lambda item: self.chosen.emit(self._feeds[table.indexOfTopLevelItem(item)].id))
        self.cancel.setText("Close")
        self.confirm.setEnabled(not network.offline)
        self.resize(900, 520)
        session.changed.connect(self._load)
        self.finished.connect(self._loading.drop)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._load()

    def submit(self) -> None:
        self._network.refresh()

    def _load(self) -> None:
        self._loading.submit(partial(self._session.library.read, feeds.all_feeds), self._show)

    def _show(self, listed: list[Feed]) -> None:
        self._feeds = sorted(listed, key=lambda feed: (feed.error is None, feed.title.casefold()))
        position = self.table.verticalScrollBar().value()
        self.table.clear()
        self.table.addTopLevelItems([self._item(feed) for feed in self._feeds])
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(position)
        self.summary.setText(f"{counted(len(listed), 'feed')}, {sum(f.error is not None for f in listed)} failing")

    def _item(self, feed: Feed) -> QTreeWidgetItem:
        status = feed.error or ("Working" if feed.last_success else "Not fetched yet")
        item = QTreeWidgetItem([feed.title, age(feed.last_success) or "never", self._next_try(feed), status])
        item.setToolTip(_STATUS, tooltip(status))
        colours = theme.colours
        item.setIcon(0, icon("warning", colours.danger) if feed.error else icon("rss-simple", colours.accent))
        item.setForeground(_STATUS, QColor(colours.danger if feed.error else colours.muted))
        return item

    def _next_try(self, feed: Feed) -> str:
        if feed.gone:
            return "never"
        now, refresh = datetime.now(UTC), self._network.next_refresh
        if refresh is None and not (feed.next_try and feed.next_try > now):
            return "when you refresh"
        local = max(filter(None, (feed.next_try, refresh))).astimezone()
        return (
            f"{local:%H:%M}"
            if local.date() == now.astimezone().date()
            else f"{calendar_day(local.date())} {local:%H:%M}"
        )
