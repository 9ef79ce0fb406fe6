"""A story's timeline: the chart and, unfolded, each day's main sentence and the updates caught up on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.phrases import age, calendar_day, counted, dotted
from app.window.session import Session
from app.window.story.chart import CoverageChart
from app.window.story.sentences import SentenceList
from app.window.tasks import Latest
from app.window.widgets import STRETCH, Button, Label, column, discard, row
from core.storage.values import Story
from core.stories.timeline import Entry, Timeline, entries, timeline
from core.text.document import Sentence

_DAYS_AT_ONCE = 7


class TimelineView(QWidget):
    activated = Signal(Sentence)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._session = session
        self._story: Story | None = None
        self._timeline: Timeline | None = None
        self._days_shown = 0
        self._blocks: list[QWidget] = []
        self._loading, self._summarising = session.latest_read(), Latest(session.summaries, session.failed.emit)

        self.chart = CoverageChart()
        self.toggle_button = Button("", self.toggle, "quiet")
        self._earlier = Button("Earlier days", lambda: self._unfold(self._days_shown + _DAYS_AT_ONCE), "quiet")
        self._days = column(spacing=6)
        title = row(Label("TIMELINE", "section", wrap=False), STRETCH, self.toggle_button, margins=(10, 0, 0, 0))
        chart = column(self.chart, margins=(10, 0, 9, 4))
        self.setLayout(column(title, chart, self._days, row(self._earlier, STRETCH), margins=(10, 2, 10, 6), spacing=0))
        self.hide()

    def show_story(self, story: Story | None) -> None:
        if (story and story.id) != (self._story and self._story.id):
            self._loading.drop()
            self._timeline = None
            self._unfold(0)
            self.hide()
        self._story = story
        if story:
            self._loading.submit(lambda: self._session.library.read(timeline, story.id), self._show)

    def toggle(self) -> None:
        self._unfold(0 if self._days_shown else _DAYS_AT_ONCE)

    def _show(self, found: Timeline) -> None:
        self.setVisible(bool(found.days))
        if found.days and found != self._timeline:
            self._timeline = found
            self.chart.show_timeline(found)
            self._unfold(self._days_shown)

    def _unfold(self, count: int) -> None:
        self._days_shown = count
        self.toggle_button.setText("Hide the days" if count else "Day by day")
        self._earlier.setVisible(self._timeline is not None and 0 < count < len(self._timeline.days))
        if count and self._timeline and self._story:
            days, words = self._timeline.days, self._story.words
            self._summarising.submit(lambda: self._session.library.read(entries, days, count, words), self._list)
        else:
            self._summarising.drop()
            self._list([])

    def _list(self, listed: list[Entry]) -> None:
        for block in self._blocks:
            discard(block)
        self.entries, self._blocks = listed, [self._block(entry) for entry in listed]
        for block in self._blocks:
            self._days.addWidget(block)

    def _block(self, entry: Entry) -> QWidget:
        if entry.caught_up_at:
            heading = Label(f"You caught up {age(entry.caught_up_at)}", "eyebrow")
        else:
            repeats = "" if entry.sentences else "nothing new"
            heading = Label(dotted(calendar_day(entry.date), counted(entry.articles, "article"), repeats), "section")
        heading.setContentsMargins(10, 6, 0, 0)
        sentences, block = SentenceList(), QWidget()
        sentences.show_sentences(entry.sentences)
        sentences.activated.connect(self.activated)
        block.setLayout(column(heading, sentences, spacing=0))
        return block
