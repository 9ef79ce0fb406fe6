"""What the two lists share: a model over plain values, and the painting of text."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar
from unicodedata import bidirectional

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from app.window.theme import theme

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Rows(QAbstractListModel, Generic[T]):
    def __init__(self, key: Callable[[T], Hashable], spoken: Callable[[T], str]) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self._key, self._spoken = key, spoken

    def replace(self, items: Sequence[T]) -> bool:
        """Returns whether the rows were others, in which case the view has lost its selection."""
        if list(map(self._key, items)) != list(map(self._key, self.items)):
            self.beginResetModel()
            self.items = items
            self.endResetModel()
            return True
        if items != self.items:
            self.items = items
            self.dataChanged.emit(self.index(0), self.index(len(items) - 1))
        return False

    def find(self, key: Hashable) -> QModelIndex:
        return self.index(next((number for number, item in enumerate(self.items) if self._key(item) == key), -1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self._spoken(self.items[index.row()]) if role == Qt.ItemDataRole.AccessibleTextRole else None


def paint_background(painter: QPainter, option: QStyleOptionViewItem, area: QRect) -> None:
    selected = option.state & QStyle.StateFlag.State_Selected
    if selected or option.state & QStyle.StateFlag.State_MouseOver:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colours.selected if selected else theme.colours.hover))
        painter.drawRoundedRect(area, 8, 8)


def paint_line(painter: QPainter, area: QRect, text: str, font: QFont, colour: str) -> None:
    """One line, cut short with an ellipsis if it doesn't fit."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.setLayoutDirection(_direction(text))
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitting)


def _direction(text: str) -> Qt.LayoutDirection:
    first_strong = next((kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL")), "L")
    return Qt.LayoutDirection.LeftToRight if first_strong == "L" else Qt.LayoutDirection.RightToLeft
