"""The update: what has happened since the user last read."""

from PySide6.QtWidgets import QFrame

from app.phrases import age, counted, dotted
from app.window.session import Session
from app.window.story.sentences import SentenceList
from app.window.story.updating import Update, compute_update
from app.window.tasks import Latest, countdown
from app.window.widgets import STRETCH, Label, ProgressLine, column, row

# Most updates are ready sooner than this, and a flash of progress would only distract.
_PATIENCE_MS = 250


class UpdateCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("card")
        self.shown: Update | None = None
        self._session = session
        self._story_id: int | None = None
        self._computing = Latest(session.summaries, self._fail)

        self.heading, self.basis = Label(role="eyebrow", wrap=False), Label(role="small")
        self.message = Label(role="sentence")
        self.sentences = SentenceList()
        self.method = Label(role="small", wrap=False)
        self._progress = ProgressLine()
        self._patience = countdown(self, _PATIENCE_MS, self._progress.show)
        self.message.setContentsMargins(0, 6, 0, 4)
        top = column(self.heading, self.basis, self._progress, self.message, margins=(10, 4, 10, 0), spacing=2)
        self.footer = row(self.method, STRETCH, margins=(10, 4, 2, 2), spacing=0)
        self.setLayout(column(top, self.sentences, self.footer, margins=(6, 10, 6, 8), spacing=0))
        session.preferences.changed.connect(self._compute)

    def show_story(self, story_id: int | None) -> None:
        """Called again for the same story, it changes only if the story has."""
        self.setVisible(story_id is not None)
        if story_id != self._story_id:
            self._story_id, self.shown = story_id, None
            self._say("UPDATE", "", "Working out what is new…")
        self._compute()

    def _compute(self) -> None:
        story_id, shown, settings = self._story_id, self.shown, self._session.preferences.now
        if story_id is None:
            self._computing.drop()
            return
        self._patience.start()
        self._computing.submit(lambda: compute_update(self._session.library, story_id, settings, shown), self._show)

    def _show(self, update: Update) -> None:
        self._stop_progress()
        if update is self.shown:
            return
        self.shown = update
        sets, summary = update.sets, update.summary
        if summary.nothing_new:
            self._say("NOTHING NEW", _basis(update), "You are up to date. When more is reported, it will appear here.")
            return
        self._say("SINCE YOU LAST READ" if sets.read else "THE STORY SO FAR", _basis(update), "")
        self.sentences.show_sentences(summary.sentences)
        self.method.show_text(summary.method.label)

    def _fail(self, error: str) -> None:
        self._stop_progress()
        self.shown = None
        self._say("NO UPDATE", "", error)

    def _stop_progress(self) -> None:
        self._patience.stop()
        self._progress.hide()

    def _say(self, heading: str, basis: str, message: str) -> None:
        self.heading.setText(heading)
        self.basis.show_text(basis)
        self.message.show_text(message)
        self.method.show_text("")
        self.sentences.show_sentences(())


def _basis(update: Update) -> str:
    sets = update.sets
    read = len({document.id for document in sets.read})
    sources = len({document.source for document in sets.new})
    return dotted(
        f"{counted(len(sets.new), 'new article')} from {counted(sources, 'source')}" if sets.new else "",
        f"{read:,} read, the last {age(sets.last_read)}" if read else "none read yet",
    )
