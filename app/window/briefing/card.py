"""One story in the Briefing. Its heading shows at once, and its update follows."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QMoveEvent
from PySide6.QtWidgets import QFrame, QWidget

from app.phrases import coverage_line
from app.window.story.glance import Glance
from app.window.story.sentences import SentenceList
from app.window.story.update_card import clearing
from app.window.story.updating import Update
from app.window.widgets import STRETCH, Button, Clickable, IconButton, Label, column, row
from core.stories.briefing import Card


class BriefingCard(QFrame):
    moved = Signal(int)
    """By how many pixels, downwards."""

    def __init__(self, card: Card, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self.card, self.glance = card, Glance()
        self.is_stale = True
        self._ends_seen: set[str] = set()

        self.title, self.coverage = Label(role="heading"), Label(role="small")
        self.heading = Clickable()
        self.heading.setLayout(column(self.title, self.coverage, margins=(9, 5, 9, 5), spacing=2))
        self.message = Label("Working out what is new…", "muted")
        self.message.setContentsMargins(10, 6, 10, 6)
        self.message.setMinimumHeight(80 if card.is_single else 150)  # about what the update will take
        self.sentences = SentenceList()
        self.caught_up_button, self.follow_button = Button("Caught up", role="tinted"), Button("", role="quiet")
        self.menu_button = IconButton("dots-three-bold", "More")
        self.caught_up_button.setEnabled(False)
        actions = row(self.caught_up_button, STRETCH, self.follow_button, self.menu_button, margins=(9, 4, 2, 2))
        self.setLayout(column(self.heading, self.message, self.sentences, actions, margins=(5, 7, 5, 7), spacing=0))
        self.describe(card)

    @property
    def is_repeat(self) -> bool:
        return self.glance.latest is not None and self.glance.latest.summary.nothing_new

    @property
    def was_on_screen(self) -> bool:
        return len(self._ends_seen) == 2

    def notice_view(self, top: int, bottom: int) -> None:
        """The pane shows this much of the card's height. A jump of the scroll bar may have shown only one end."""
        if self.glance.latest is not None:
            update = self.sentences.geometry()
            ends = {"first": update.top(), "last": update.bottom()}
            self._ends_seen.update(end for end, at in ends.items() if top <= at <= bottom)

    def describe(self, card: Card) -> None:
        self.card, self.is_stale = card, True
        self.title.setText(card.story.title)
        self.coverage.setText(coverage_line(card.since, card.articles, card.sources))
        self.heading.setAccessibleName(f"Open the story {card.story.title}")
        self.follow_button.setText("Following" if card.story.followed else "Follow")

    def fill(self, update: Update) -> None:
        if update is not self.glance.latest:
            self.glance.show(update)
            self._ends_seen.clear()
            self.sentences.show_sentences(update.summary.sentences)
            self.say("This only repeats what you know." if self.is_repeat else "")
        self.caught_up_button.setEnabled(True)
        self.caught_up_button.setToolTip(clearing(len(update.sets.new)))

    def say(self, message: str) -> None:
        self.message.setMinimumHeight(0)
        self.message.show_text(message)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit(event.pos().y() - event.oldPos().y())
