"""The list of articles. It is as tall as its rows, and scrolls with the update above it."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextLayout
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from app.phrases import age, dotted
from app.window.rows import Index, Rows, paint_background, paint_line
from app.window.theme import font, theme
from core.storage.values import Headline, State

ROW_HEIGHT = 94
_LINE, _GUTTER = 19, 24


class _HeadlinePainter(QStyledItemDelegate):
    """Three lines for the title and snippet, of which the title may take two; then source and time."""

    def __init__(self, rows: Rows[Headline]) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        article, colours = self._rows.items[index.row()], theme.colours
        unread = article.state is State.UNREAD
        area = option.rect.adjusted(8, 1, -8, -1)
        line = QRect(area.left() + _GUTTER, area.top() + 8, area.width() - _GUTTER - 10, _LINE)
        painter.save()
        paint_background(painter, option, area)
        if unread:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent))
            painter.drawEllipse(QPointF(area.left() + 12, line.center().y() + 1), 3.5, 3.5)

        title_font = font(14, QFont.Weight.DemiBold if unread else QFont.Weight.Medium)
        title_colour = colours.text if unread else colours.muted
        lines = [(text, title_font, title_colour) for text in _two_lines(article.title, title_font, line.width())]
        if article.snippet != article.title:
            snippet = _two_lines(article.snippet, font(13), line.width()) if len(lines) == 1 else [article.snippet]
            lines += [(text, font(13), colours.muted) for text in snippet]
        skipped = "skipped" if article.state is State.SKIPPED else ""
        source = QFontMetrics(font(11)).elidedText(article.source, Qt.TextElideMode.ElideRight, line.width() - 130)
        lines.append((dotted(source, age(article.published), skipped), font(11), colours.muted))
        for text, text_font, colour in lines:
            paint_line(painter, line, text, text_font, colour)
            line.translate(0, _LINE)
        painter.restore()


def _two_lines(text: str, text_font: QFont, width: int) -> list[str]:
    """What fits on the first line, and the rest if there is any."""
    layout = QTextLayout(text, text_font)
    layout.beginLayout()
    first = layout.createLine()
    first.setLineWidth(width)
    layout.endLayout()
    head = text.encode("utf-16-le")[: first.textLength() * 2].decode("utf-16-le", "ignore")
    return [part.strip() for part in (head, text[len(head) :]) if part]


class ArticleList(QListView):
    chosen = Signal(Headline)

    def __init__(self) -> None:
        super().__init__()
        self.rows = Rows[Headline](lambda a: a.id, lambda a: f"{a.title}, {a.source}, {a.state}")
        self._restoring = False
        self.setModel(self.rows)
        self.setItemDelegate(_HeadlinePainter(self.rows))
        self.setAccessibleName("Articles")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setAutoScroll(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._selection_changed)

    @property
    def selected(self) -> Headline | None:
        indexes = self.selectedIndexes()
        return self.rows.items[indexes[0].row()] if indexes else None

    def show_articles(self, articles: Sequence[Headline]) -> None:
        """The selected article stays selected."""
        selected = self.selected
        self._restoring = True
        self.rows.replace(articles)
        if selected:
            self._select(self.rows.find(selected.id))
        self._restoring = False
        self.setFixedHeight(ROW_HEIGHT * len(articles))

    def step(self, direction: int, unread_only: bool = False) -> bool:
        """Choose the next article in that direction. False when there is none."""
        start = self.currentIndex().row() + direction if self.selected else 0
        for number in range(start, len(self.rows.items) if direction > 0 else -1, direction):
            if self.rows.items and (not unread_only or self.rows.items[number].state is State.UNREAD):
                self._select(self.rows.index(number))
                return True
        return False

    def _select(self, index: QModelIndex) -> None:
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _selection_changed(self) -> None:
        if not self._restoring and self.selected:
            self.chosen.emit(self.selected)
