"""The comparison: chosen methods on the same sets A and B, each filling in as it finishes."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QPlainTextEdit, QScrollArea, QSplitter, QWidget

from app.window.article.pane import ArticlePane
from app.window.compare.column import MethodColumn, place_of
from app.window.network import Network
from app.window.session import Session
from app.window.story.updating import measure_method, score_against
from app.window.tasks import Latest, countdown
from app.window.widgets import Label, column, row
from core.text.document import Sentence

if TYPE_CHECKING:
    from core.evaluation.comparison import Measured
    from core.stories.sets import StorySets
    from core.summarizers.method import Method

_TYPING_PAUSE_MS = 300
_BOXES_IN_A_ROW = 5


class CompareDialog(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, network: Network, sets: "StorySets", methods: list["Method"]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compare methods")
        self.resize(parent.size() * 0.95)
        self._session, self._sets = session, sets
        self.columns = {m.name: MethodColumn(m, partial(session.preferences.set, method=m.name)) for m in methods}
        self.boxes = {method.name: QCheckBox(method.label) for method in methods}
        self._jobs = {name: Latest(session.summaries, each.figures.setText) for name, each in self.columns.items()}
        self._scoring = Latest(session.summaries, session.failed.emit)

        self.reference = QPlainTextEdit(tabChangesFocus=True)
        self.reference.setPlaceholderText("Paste a summary of your own to see ROUGE recall for each method")
        self.reference.setAccessibleName("Your own summary")
        self.reference.setFixedHeight(66)
        self.reference.textChanged.connect(countdown(self, _TYPING_PAUSE_MS, self._score).start)
        self.source = ArticlePane(session, network)
        self._lay_out()

        for name, box in self.boxes.items():
            self.columns[name].hide()
            self.columns[name].sentences.activated.connect(self._look_at)
            box.toggled.connect(partial(self._include, name))
            box.setChecked(name in session.preferences.now.compared)
            box.clicked.connect(self._remember_choice)
        session.preferences.changed.connect(self._show_method_in_use)
        self._show_method_in_use()

    def done(self, result: int) -> None:
        for job in (*self._jobs.values(), self._scoring):
            job.drop()
        self.source.shut()
        super().done(result)
        self.deleteLater()

    def _lay_out(self) -> None:
        boxes = QGridLayout()
        for number, box in enumerate(self.boxes.values()):
            boxes.addWidget(box, *divmod(number, _BOXES_IN_A_ROW))
        boxes.setColumnStretch(_BOXES_IN_A_ROW, 1)
        boxes.setHorizontalSpacing(22)
        page = QWidget()
        page.setObjectName("page")
        page.setLayout(row(*self.columns.values(), spacing=10))
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(page)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        panes.addWidget(scroller)
        panes.addWidget(self.source)
        panes.setSizes([self.width() * 3 // 5, self.width() * 2 // 5])
        self.source.hide()
        layout = column(
            Label(self._sets.story.title, "title"), boxes, panes, self.reference, margins=(20, 16, 20, 16), spacing=12
        )
        layout.setStretchFactor(panes, 1)
        self.setLayout(layout)

    def _include(self, name: str, included: bool) -> None:
        self.columns[name].setVisible(included)
        if not included:
            self._jobs[name].drop()
        elif self.columns[name].measured is None:
            work = partial(measure_method, self._sets, name, self._session.preferences.now)
            self._jobs[name].submit(work, partial(self._show_result, name))
        self._mark_shared()

    def _show_result(self, name: str, measured: "Measured") -> None:
        self.columns[name].show_result(measured)
        self._mark_shared()
        self._score()

    def _mark_shared(self) -> None:
        shown = [each for each in self.columns.values() if not each.isHidden()]
        choosers = Counter(place_of(link.sentence) for each in shown for link in each.sentences.links)
        for each in shown:
            each.mark_shared(choosers)

    def _score(self) -> None:
        summaries = {name: each.measured.summary.text for name, each in self.columns.items() if each.measured}
        work = partial(score_against, self.reference.toPlainText(), summaries, self._session.preferences.now.words)
        self._scoring.submit(work, self._show_scores)

    def _show_scores(self, scores: dict[str, str]) -> None:
        for name, each in self.columns.items():
            each.rouge.show_text(scores.get(name, ""))

    def _look_at(self, sentence: Sentence) -> None:
        for each in self.columns.values():
            each.sentences.mark_open(sentence)
        self.source.show()
        self.source.look_at(sentence)

    def _remember_choice(self) -> None:
        self._session.preferences.set(compared=[name for name, box in self.boxes.items() if box.isChecked()])

    def _show_method_in_use(self) -> None:
        for name, each in self.columns.items():
            each.show_in_use(name == self._session.preferences.now.method)
