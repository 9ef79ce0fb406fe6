"""A summary's sentences, each a link to its source."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from app.phrases import age, dotted
from app.window.widgets import Button, Label, column, row, tooltip
from core.text.document import Sentence

_ACTIVATING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class SentenceLink(QFrame):
    activated = Signal(Sentence)

    def __init__(self, sentence: Sentence) -> None:
        super().__init__()
        self.sentence = sentence
        document = sentence.document
        self.text = Label(sentence.text, "sentence")
        self.source = Label(dotted(document.source, age(document.published)), "link")
        self.badge = Label(role="badge", wrap=False)
        self.before_button = Button("What changed", self._toggle_previous, "quiet")
        self.previous = Label(role="muted")
        footer = row(self.source, self.before_button, self.badge, spacing=0)
        footer.setStretchFactor(self.source, 1)
        self.setLayout(column(self.text, footer, self.previous, margins=(9, 7, 9, 7), spacing=3))
        self.badge.hide()
        self.previous.hide()
        self.before_button.setVisible(sentence.previous is not None)
        self.setObjectName("sentence")
        self.setToolTip(tooltip(document.title))
        self.setAccessibleName(f"{sentence.text} {self.source.text()}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_open(self, is_open: bool) -> None:
        self.setProperty("open", is_open)
        self.style().polish(self)
        self.update()

    def _toggle_previous(self) -> None:
        if before := self.sentence.previous:
            credit = dotted(before.document.source, age(before.document.published))
            self.previous.show_text(f"Before: {before.text}\n{credit}" if self.previous.isHidden() else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.activated.emit(self.sentence)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ACTIVATING_KEYS:
            self.activated.emit(self.sentence)
        else:
            super().keyPressEvent(event)


class SentenceList(QWidget):
    activated = Signal(Sentence)

    def __init__(self) -> None:
        super().__init__()
        self.links: list[SentenceLink] = []
        self._open: Sentence | None = None
        self._column = column(spacing=2)
        self.setLayout(self._column)

    def show_sentences(self, sentences: Sequence[Sentence]) -> None:
        for link in self.links:
            self._column.removeWidget(link)
            link.hide()
            link.deleteLater()
        self.links = [SentenceLink(sentence) for sentence in sentences]
        previous: QWidget = self
        for link in self.links:
            link.activated.connect(self.mark_open)
            link.activated.connect(self.activated)
            self._column.addWidget(link)
            link.show()
            self.setTabOrder(previous, link)
            previous = link
        self.mark_open(self._open)

    def mark_open(self, sentence: Sentence | None) -> None:
        self._open = sentence
        for link in self.links:
            link.set_open(link.sentence == sentence)
