"""A story's coverage by day, with the reader's last visit marked."""

from collections import Counter
from datetime import date, timedelta

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from app.phrases import calendar_day, counted
from app.window.theme import font, scaled, theme
from core.stories.timeline import Timeline

_MOST_BARS, _LEAST_BARS = 60, 14
_BAR_HEIGHT = 34


class CoverageChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: list[int] = []
        self.visit: float | None = None
        """In bars from the left."""
        self._first, self._last, self._days_a_bar = date.min, date.min, 1
        self.setMouseTracking(True)

    def show_timeline(self, timeline: Timeline) -> None:
        last = self._last = timeline.days[-1].date
        span = (last - timeline.days[0].date).days + 1
        self._days_a_bar = -(-span // _MOST_BARS)
        count = max(-(-span // self._days_a_bar), _LEAST_BARS)
        self._first = last - timedelta(days=count * self._days_a_bar - 1)
        totals = Counter[int]()
        for day in timeline.days:
            totals[(day.date - self._first).days // self._days_a_bar] += len(day.articles)
        self.bars = [totals[number] for number in range(count)]
        self.visit = None
        if timeline.first_unseen or timeline.last_visit:
            unseen = timeline.first_unseen or last + timedelta(days=1)
            self.visit = (unseen - self._first).days // self._days_a_bar
        self.setFixedHeight(_BAR_HEIGHT + 2 * scaled(17))
        self.setAccessibleName(f"Coverage: {counted(sum(self.bars), 'article')} over {counted(span, 'day')}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        colours, step, line = theme.colours, self.width() / len(self.bars), scaled(17)
        floor = line + _BAR_HEIGHT
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRect(0, floor, self.width(), 1), QColor(colours.line))
            painter.setPen(Qt.PenStyle.NoPen)
            for number, count in enumerate(self.bars):
                if count:
                    height, gap = max(_BAR_HEIGHT * count / max(self.bars), 3), step * 0.18
                    painter.setBrush(QColor(colours.known if number < (self.visit or 0) else colours.accent))
                    painter.drawRoundedRect(QRectF(number * step + gap, floor - height, step - 2 * gap, height), 2, 2)
            painter.setFont(font(11))
            painter.setPen(QColor(colours.muted))
            below = QRect(0, floor + 3, self.width(), line)
            painter.drawText(below, Qt.AlignmentFlag.AlignLeft, calendar_day(self._first))
            painter.drawText(below, Qt.AlignmentFlag.AlignRight, calendar_day(self._last))
            if self.visit is not None:
                x, width = min(round(self.visit * step), self.width() - 1), scaled(70)
                beside = QRect(x - width - 5 if x > width else x + 5, 0, width, line)
                side = Qt.AlignmentFlag.AlignRight if x > width else Qt.AlignmentFlag.AlignLeft
                painter.drawText(beside, side, "Last visit")
                painter.setPen(QPen(QColor(colours.muted), 1, Qt.PenStyle.DashLine))
                painter.drawLine(x, 2, x, floor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        number = int(event.position().x() / self.width() * len(self.bars))
        if 0 <= number < len(self.bars):
            day = calendar_day(self._first + timedelta(days=number * self._days_a_bar))
            period = day if self._days_a_bar == 1 else f"{self._days_a_bar} days from {day}"
            QToolTip.showText(
                event.globalPosition().toPoint(), f"{period}: {counted(self.bars[number], 'article')}", self
            )
