"""The update: what has happened since the user last read or, one click away, the story so far."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from app.phrases import age, counted, coverage_line
from app.window.session import Session
from app.window.story.export_menu import ExportMenu
from app.window.story.glance import Glance
from app.window.story.sentences import SentenceList
from app.window.story.updating import Update, compute_story_so_far, compute_update
from app.window.tasks import Latest, countdown
from app.window.widgets import STRETCH, Button, Label, ProgressLine, column, row
from core.text.document import Sentence

# Most updates are ready sooner than this, and a flash of progress would only distract.
_PATIENCE_MS = 250


class UpdateCard(QFrame):
    compare_requested = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("card")
        self._glance = Glance()
        self._session = session
        self._story_id: int | None = None
        self._looking_back = False
        self._computing, self._recalling = Latest(session.summaries, self._fail), Latest(session.summaries, self._fail)

        self.heading, self.basis = Label(role="eyebrow", wrap=False), Label(role="small")
        self.message = Label(role="sentence")
        self.message.setContentsMargins(0, 6, 0, 4)
        self.sentences = SentenceList()
        self.method = Label(role="small", wrap=False)
        self._progress = ProgressLine()
        self._patience = countdown(self, _PATIENCE_MS, self._progress.show)
        self.caught_up_button = Button("Caught up", self.catch_up, "tinted")
        self.so_far_button = Button("", self._turn, "quiet")
        self._compare = Button("Compare", self.compare_requested.emit, "quiet")
        self.export_menu = ExportMenu(self, session, self._for_export)
        self._export = Button("Export", role="quiet")
        self._export.setMenu(self.export_menu)

        title = row(self.heading, STRETCH, self.method)
        top = column(title, self.basis, self._progress, self.message, margins=(10, 4, 10, 0), spacing=2)
        self._actions = QWidget()
        self._actions.setLayout(
            row(
                self.caught_up_button,
                STRETCH,
                self.so_far_button,
                self._compare,
                self._export,
                margins=(9, 6, 1, 2),
                spacing=0,
            )
        )
        self.setLayout(column(top, self.sentences, self._actions, margins=(6, 10, 6, 8), spacing=0))
        session.preferences.changed.connect(self._compute)

    @property
    def shown(self) -> Update | None:
        return self._glance.latest

    def catch_up(self) -> None:
        if self.caught_up_button.isVisible() and (update := self._glance.take()):
            self.caught_up_button.hide()
            self._session.catch_up([update.as_shown])

    def show_story(self, story_id: int | None) -> None:
        """Called again for the same story, it changes only if the story has."""
        self.setVisible(story_id is not None)
        if story_id != self._story_id:
            self._story_id, self._looking_back = story_id, False
            self._glance.show(None)
            self._recalling.drop()
            self._say("UPDATE", message="Working out what is new…")
        self._compute()

    def _compute(self) -> None:
        story_id, shown, settings = self._story_id, self.shown, self._session.preferences.now
        if story_id is None:
            self._computing.drop()
            return
        self._patience.start()
        self._computing.submit(lambda: compute_update(self._session.library, story_id, settings, shown), self._take)

    def _take(self, update: Update) -> None:
        self._stop_progress()
        if update is not self.shown:
            self._glance.show(update)
            self._present(update)
        self._offer_catching_up()

    def _turn(self) -> None:
        if self.shown:
            self._looking_back = not self._looking_back
            self._present(self.shown)

    def _present(self, update: Update) -> None:
        sets, summary = update.sets, update.summary
        self._recalling.drop()
        self._looking_back = self._looking_back and bool(sets.read)
        if self._looking_back:
            basis = f"From what you know of {counted(len({document.id for document in sets.read}), 'article')}"
            self._recalling.submit(
                lambda: compute_story_so_far(update, self._session.preferences.now.words),
                lambda found: self._say("STORY SO FAR", basis, found),
            )
        elif summary.nothing_new:
            resting = "You are up to date. When more is reported, it will appear here."
            self._say(
                "NOTHING NEW", _basis(update), message="These only repeat what you know." if sets.changed else resting
            )
        else:
            self._say("SINCE YOU LAST READ" if sets.last_visit else "IN BRIEF", _basis(update), summary.sentences)
            self.method.setText(summary.method.label)

    def _fail(self, error: str) -> None:
        self._stop_progress()
        self._glance.show(None)
        self._say("NO UPDATE", message=error)

    def _stop_progress(self) -> None:
        self._patience.stop()
        self._progress.hide()

    def _say(self, heading: str, basis: str = "", sentences: Sequence[Sentence] = (), message: str = "") -> None:
        self.heading.setText(heading)
        self.basis.show_text(basis)
        self.message.show_text(message)
        self.method.clear()
        self.sentences.show_sentences(sentences)
        self.so_far_button.setText("Back to the update" if self._looking_back else "Story so far")
        self.so_far_button.setVisible(bool(self.shown and self.shown.sets.read))
        self._compare.setVisible(bool(sentences) and not self._looking_back)
        self._export.setVisible(bool(sentences))
        self._offer_catching_up()

    def _offer_catching_up(self) -> None:
        self.caught_up_button.setVisible(bool(self.shown and self.shown.sets.new) and not self._looking_back)
        if self.shown:
            self.caught_up_button.setToolTip(clearing(len(self.shown.sets.new)))

    def _for_export(self) -> tuple[str, Sequence[Sentence]]:
        title = self.shown.sets.story.title if self.shown else ""
        return f"{title}: story so far" if self._looking_back else title, [
            link.sentence for link in self.sentences.links
        ]


def clearing(articles: int) -> str:
    return f"Makes these sentences known, and clears {counted(articles, 'article')} (C)"


def _basis(update: Update) -> str:
    new, visit = update.sets.changed, update.sets.last_visit
    if not new:
        return f"Your last visit was {age(visit)}" if visit else ""
    since = visit or min(document.published for document in new if document.published)
    return coverage_line(since, len(new), len({document.source for document in new}))
