"""A summary's sentences, each a link to its source."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from app.phrases import age, dotted
from app.window.widgets import Button, Clickable, Label, column, discard, row, set_flag, tooltip
from core.text.document import Sentence


class SentenceLink(Clickable):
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
        footer.insertStretch(1)
        footer.setAlignment(self.badge, Qt.AlignmentFlag.AlignVCenter)
        footer.setStretchFactor(self.source, 100)
        self.setLayout(column(self.text, footer, self.previous, margins=(9, 5, 9, 5), spacing=3))
        self.badge.hide()
        self.previous.hide()
        self.before_button.setVisible(sentence.previous is not None)
        self.setToolTip(tooltip(document.title))
        self.setAccessibleName(f"{sentence.text} {self.source.text()}")
        self.clicked.connect(self._activate)

    def _toggle_previous(self) -> None:
        if before := self.sentence.previous:
            credit = dotted(before.document.source, age(before.document.published))
            self.previous.show_text(f"Before: {before.text}\n{credit}" if self.previous.isHidden() else "")

    def _activate(self) -> None:
        self.activated.emit(self.sentence)


class SentenceList(QWidget):
    activated = Signal(Sentence)

    def __init__(self) -> None:
        super().__init__()
        self.links: list[SentenceLink] = []
        self._open: Sentence | None = None
        self._column = column(spacing=2)
        self.setLayout(self._column)

    def show_sentences(self, sentences: Sequence[Sentence]) -> None:
        if [link.sentence for link in self.links] == list(sentences):
            return
        for link in self.links:
            self._column.removeWidget(link)
            discard(link)
        self.links = [SentenceLink(sentence) for sentence in sentences]
        for link, following in pairwise(self.links):
            # A run of sentences from one article names it once, at its end.
            if link.sentence.document.id == following.sentence.document.id and not link.sentence.previous:
                link.source.hide()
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
            set_flag(link, "open", link.sentence == sentence)
