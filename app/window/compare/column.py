"""One method's summary and its figures."""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from app.phrases import dotted
from app.window.story.sentences import SentenceList
from app.window.widgets import STRETCH, Button, Label, column, row, tooltip
from core.text.document import Sentence

if TYPE_CHECKING:
    from core.evaluation.comparison import Measured
    from core.summarizers.method import Method

Place = tuple[int | str, int]


def place_of(sentence: Sentence) -> Place:
    return sentence.document.id, sentence.start


class MethodColumn(QFrame):
    def __init__(self, method: "Method", use: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setMinimumWidth(290)
        self.measured: Measured | None = None
        title = Label(method.label, "heading")
        title.setToolTip(tooltip(method.description))
        self.figures, self.rouge = Label("Working…", "small"), Label(role="small")
        self.use_button = Button("Use this method", use, "quiet")
        self.sentences = SentenceList()
        self.rouge.hide()
        top = column(title, self.figures, self.rouge, margins=(10, 4, 10, 0), spacing=3)
        button = row(self.use_button, STRETCH, margins=(1, 0, 0, 0))
        self.setLayout(column(top, button, self.sentences, STRETCH, margins=(6, 10, 6, 8), spacing=2))

    def show_result(self, measured: "Measured") -> None:
        self.measured = measured
        time = f"{measured.seconds * 1000:,.0f} ms"
        shares = f"covers {measured.coverage:.0%} of the new text", f"{measured.already_said:.0%} already read"
        self.figures.setText(dotted(time, "nothing new") if measured.summary.nothing_new else dotted(time, *shares))
        self.sentences.show_sentences(measured.summary.sentences)

    def show_in_use(self, in_use: bool) -> None:
        self.use_button.setText("In use" if in_use else "Use this method")
        self.use_button.setEnabled(not in_use)

    def mark_shared(self, choosers: Counter[Place]) -> None:
        for link in self.sentences.links:
            count = choosers[place_of(link.sentence)]
            link.badge.show_text(f"{count} methods" if count > 1 else "")
