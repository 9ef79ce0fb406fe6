"""How an article's row looks."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextLayout
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from app.phrases import age, counted, dotted
from app.window.icons import icon
from app.window.rows import Index, Rows, paint_background, paint_line
from app.window.theme import font, scaled, theme
from core.storage.values import Headline, State

_GUTTER = 24


def line_height() -> int:
    return scaled(19)


def row_height() -> int:
    return 4 * line_height() + 18


@dataclass
class Notes:
    """What the list knows about its rows beyond their headlines, by article id."""

    shares: dict[int, float]
    copies: dict[int, list[Headline]]

    def about(self, article: Headline) -> str:
        share, copies = self.shares.get(article.id), self.copies.get(article.id)
        is_measured = share is not None and article.state is State.UNREAD
        return dotted(
            _in_words(share or 0) if is_measured else "", f"+{counted(len(copies), 'copy')}" if copies else ""
        )


class RowPainter(QStyledItemDelegate):
    """Three lines for the title and snippet, of which the title may take two; then source, time and notes."""

    def __init__(self, rows: Rows[Headline], notes: Notes) -> None:
        super().__init__(rows)
        self._rows, self._notes = rows, notes

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, row_height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        article, colours = self._rows.items[index.row()], theme.colours
        unread = article.state is State.UNREAD
        area = option.rect.adjusted(8, 1, -2, -1)
        line = QRect(area.left() + _GUTTER, area.top() + 8, area.width() - _GUTTER - 10, line_height())
        painter.save()
        paint_background(painter, option, area)
        if unread:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent))
            painter.drawEllipse(QPointF(area.left() + 12, line.center().y() + 1), 3.5, 3.5)
        if article.starred:
            icon("star-fill", colours.accent).paint(painter, QRect(area.left() + 6, line.bottom() + 5, 12, 12))

        title_font = font(14, QFont.Weight.DemiBold if unread else QFont.Weight.Medium)
        title_colour = colours.text if unread else colours.muted
        lines = [(text, title_font, title_colour) for text in _two_lines(article.title, title_font, line.width())]
        if article.snippet != article.title:
            snippet = _two_lines(article.snippet, font(13), line.width()) if len(lines) == 1 else [article.snippet]
            lines += [(text, font(13), colours.muted) for text in snippet]
        for text, text_font, colour in lines:
            paint_line(painter, line, text, text_font, colour)
            line.translate(0, line_height())
        self._paint_footer(painter, line, article)
        painter.restore()

    def _paint_footer(self, painter: QPainter, line: QRect, article: Headline) -> None:
        small, note = font(11), self._notes.about(article)
        metrics = QFontMetrics(small)
        rest = dotted(age(article.published), "skipped" if article.state is State.SKIPPED else "")
        note_width = metrics.horizontalAdvance(note) + 2
        room = line.width() - note_width - metrics.horizontalAdvance(rest) - 24
        source = metrics.elidedText(article.source, Qt.TextElideMode.ElideRight, room)
        paint_line(painter, line, dotted(source, rest), small, theme.colours.muted)
        if note:
            colour = theme.colours.muted if note == _in_words(1) else theme.colours.accent  # most rows are all new
            paint_line(painter, line.adjusted(line.width() - note_width, 0, 0, 0), note, small, colour)


def _in_words(share: float) -> str:
    """One changed figure must not be rounded away."""
    if share in (0, 1):
        return "all new" if share else "nothing new"
    return f"{min(max(round(share * 100), 1), 99)}% new"


def _two_lines(text: str, text_font: QFont, width: int) -> list[str]:
    """What fits on the first line, and the rest if there is any."""
    layout = QTextLayout(text, text_font)
    layout.beginLayout()
    first = layout.createLine()
    first.setLineWidth(width)
    layout.endLayout()
    head = text.encode("utf-16-le")[: first.textLength() * 2].decode("utf-16-le", "ignore")
    return [part.strip() for part in (head, text[len(head) :]) if part]
