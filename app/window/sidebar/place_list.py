"""The sidebar's list, and how its rows look."""

from typing import Any

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from app.window.rows import Index, Rows, paint_background, paint_line
from app.window.sidebar.places import FOLLOWING, Place
from app.window.theme import font, icon, theme
from app.window.widgets import tooltip


class PlaceRows(Rows[Place]):
    def __init__(self) -> None:
        super().__init__(lambda place: place.key, lambda p: f"{p.title}, {p.unread} unread" if p.unread else p.title)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) if index.isValid() and self.items[index.row()].scope else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.ToolTipRole:
            return super().data(index, role)
        place = self.items[index.row()]
        if place.scope is None:
            return "Follow a topic" if place.title == FOLLOWING else "Add a feed"
        return tooltip(f"{place.title}\n{place.feed.error}" if place.feed and place.feed.error else place.title)


class _PlacePainter(QStyledItemDelegate):
    def __init__(self, rows: PlaceRows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 31 if self._rows.items[index.row()].scope else 42)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, colours = self._rows.items[index.row()], theme.colours
        area = option.rect.adjusted(8, 1, -8, -1)
        painter.save()
        if place.scope is None:
            area.setTop(area.top() + 14)
            paint_line(
                painter, area.adjusted(9, 0, 0, 0), place.title.upper(), font(11, QFont.Weight.Bold), colours.muted
            )
            icon("plus", colours.muted).paint(painter, QRect(area.right() - 22, area.center().y() - 6, 14, 14))
        else:
            paint_background(painter, option, area)
            failing = place.feed and place.feed.error
            symbol = icon("warning", colours.danger) if failing else icon(place.icon, colours.accent)
            symbol.paint(painter, QRect(area.left() + 8, area.center().y() - 7, 16, 16))
            count = f"{place.unread:,}" if place.unread else ""
            width = QFontMetrics(font(12)).horizontalAdvance(count) + 2
            paint_line(painter, area.adjusted(32, 0, -width - 14, 0), place.title, font(13), colours.text)
            paint_line(painter, area.adjusted(area.width() - width - 8, 0, 0, 0), count, font(12), colours.muted)
        painter.restore()


class PlaceList(QListView):
    heading_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.rows = PlaceRows()
        self.setModel(self.rows)
        self.setItemDelegate(_PlacePainter(self.rows))
        self.setAccessibleName("Lists, topics and feeds")
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if (
            index.isValid()
            and self.rows.items[index.row()].scope is None
            and event.button() == Qt.MouseButton.LeftButton
        ):
            self.heading_clicked.emit(self.rows.items[index.row()].title)
        super().mouseReleaseEvent(event)
