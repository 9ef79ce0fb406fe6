"""The sidebar's list, and how its rows look."""

from typing import Any

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from app.window.icons import icon
from app.window.rows import Index, Rows, paint_background, paint_line
from app.window.sidebar.places import FEEDS, FOLLOWING, Place
from app.window.theme import font, scaled, theme
from app.window.widgets import tooltip

_ADDING = {FOLLOWING: "Follow a topic", FEEDS: "Add a feed"}
_INDENT, _MOST_INDENTS = 14, 4


class PlaceRows(Rows[Place]):
    def __init__(self) -> None:
        super().__init__(lambda place: place.key, lambda p: f"{p.title}, {p.unread} unread" if p.unread else p.title)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_place = index.isValid() and not self.items[index.row()].is_heading
        return super().flags(index) if is_place else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.ToolTipRole:
            return super().data(index, role)
        place = self.items[index.row()]
        if place.is_heading:
            return _ADDING.get(place.title)
        return tooltip(f"{place.title}\n{place.feed.error}" if place.feed and place.feed.error else place.title)


class _PlacePainter(QStyledItemDelegate):
    def __init__(self, rows: PlaceRows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, scaled(29))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, colours = self._rows.items[index.row()], theme.colours
        area = option.rect.adjusted(8, 1, -8, -1)
        painter.save()
        if place.is_heading:
            area.setTop(area.top() + 9)
            heading = font(11, QFont.Weight.Bold)
            paint_line(painter, area.adjusted(9, 0, 0, 0), place.title.upper(), heading, colours.muted)
            if name := "plus" if place.title in _ADDING else place.icon:
                icon(name, colours.muted).paint(painter, QRect(area.right() - 22, area.center().y() - 6, 14, 14))
        else:
            paint_background(painter, option, area)
            area.setLeft(area.left() + _indent(place))
            failing = place.feed and place.feed.error
            symbol = icon("warning", colours.danger) if failing else icon(place.icon, colours.accent)
            symbol.paint(painter, QRect(area.left() + 8, area.center().y() - 7, 16, 16))
            count = f"{place.unread:,}" if place.unread else ""
            width = QFontMetrics(font(12)).horizontalAdvance(count) + 2
            paint_line(painter, area.adjusted(32, 0, -width - 14, 0), place.title, font(13), colours.text)
            paint_line(painter, area.adjusted(area.width() - width - 8, 0, 0, 0), count, font(12), colours.muted)
        painter.restore()


def _indent(place: Place) -> int:
    return _INDENT * min(place.depth, _MOST_INDENTS)


class PlaceList(QListView):
    heading_clicked = Signal(str)
    toggled = Signal(Place)
    """A folder, or a section that can be closed."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = PlaceRows()
        self.setModel(self.rows)
        self.setItemDelegate(_PlacePainter(self.rows))
        self.setAccessibleName("Lists, stories and feeds")
        self.setUniformItemSizes(True)  # or each of 500 feeds is measured, in Python, at every change
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            place = self.rows.items[index.row()]
            if place.title in _ADDING and place.is_heading:
                self.heading_clicked.emit(place.title)
            elif place.is_heading or (place.folder and event.position().x() < 38 + _indent(place)):
                self.toggled.emit(place)
        super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place = self.rows.items[self.currentIndex().row()] if self.currentIndex().isValid() else None
        opens_or_closes = {"caret-right": Qt.Key.Key_Right, "caret-down": Qt.Key.Key_Left}
        if place and event.key() == opens_or_closes.get(place.icon):
            self.toggled.emit(place)
        else:
            super().keyPressEvent(event)
