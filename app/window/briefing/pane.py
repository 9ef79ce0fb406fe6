"""The Briefing: lists its cards, and fills them in from the background, the visible ones first."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent

from app.phrases import counted
from app.window.briefing.card import BriefingCard
from app.window.briefing.deck import Deck
from app.window.page import Page
from app.window.session import Session
from app.window.story.updating import Update, compute_update
from app.window.tasks import countdown
from app.window.widgets import STRETCH, Button, EmptyState, row, set_flag
from core.storage import corrections
from core.storage.values import Story
from core.stories.briefing import Briefing
from core.summarizers import DEFAULT_WORDS
from core.text.document import Sentence

_LOAD_AHEAD = 900


class BriefingPane(Page):
    activated = Signal(Sentence)
    story_chosen = Signal(Story)
    menu_requested = Signal(Story, QPoint)
    more_wanted = Signal(int)
    """With the number of cards that are listed."""
    repeats_counted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.current: BriefingCard | None = None
        self._session = session
        self._briefing = Briefing()
        self._filling = False
        self._anchor: BriefingCard | None = None
        self._survey = countdown(self, 0, self._look_around)

        self.deck, self.empty = Deck(self._catch_up), EmptyState()
        self.all_button = Button("", self.catch_up_on_seen, "primary")
        self.lay_out(self.deck, row(STRETCH, self.all_button, STRETCH, margins=(0, 16, 0, 16)), empty=self.empty)
        self.title.setText("Briefing")
        self.all_button.hide()
        self.deck.card_made.connect(self._wire)
        self.verticalScrollBar().valueChanged.connect(lambda: self._survey.start())
        self.verticalScrollBar().rangeChanged.connect(lambda: self._survey.start())
        session.preferences.changed.connect(lambda: self.show_briefing(self._briefing))

    def show_briefing(self, briefing: Briefing) -> None:
        self._briefing = briefing
        if not self.isVisible():
            return
        shown = self.deck.showing
        after_current = shown[shown.index(self.current) :] if self.current in shown else []
        self.deck.show_cards(briefing.cards)
        self._anchor = self._anchor if self._anchor in self.deck.cards else None
        self._choose(next((card for card in after_current if card in self.deck.cards), None))
        self.empty.setVisible(not briefing.cards)
        self._survey.start()

    def step(self, direction: int) -> None:
        shown, card = self.deck.showing, self._first_on_screen()
        if self.current in shown and self._distance(self.current) == 0:
            card = shown[min(max(shown.index(self.current) + direction, 0), len(shown) - 1)]
        if card:
            self._choose(card)
            self._reveal(card)

    def catch_up(self) -> None:
        """On the chosen card or, if that is out of sight, the first in view."""
        card = self.current if self.current and self._distance(self.current) == 0 else self._first_on_screen()
        if card and card.was_on_screen:
            self._choose(card)
            self._catch_up([card])
        elif card:
            self._choose(card)
            self._reveal(card)

    def mark_open(self, sentence: Sentence | None) -> None:
        for card in self.deck.cards:
            card.sentences.mark_open(sentence)

    def showEvent(self, event: QShowEvent) -> None:
        self.show_briefing(self._briefing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._survey.start()

    def _wire(self, card: BriefingCard) -> None:
        def toggle_following() -> None:
            story = card.card.story
            self._session.correct(lambda db: corrections.follow(db, story.id, not story.followed))

        def look_at(sentence: Sentence) -> None:
            self._choose(card)
            self.mark_open(sentence)
            self.activated.emit(sentence)

        button = card.menu_button
        button.clicked.connect(
            lambda: self.menu_requested.emit(card.card.story, button.mapToGlobal(button.rect().bottomLeft()))
        )
        card.heading.clicked.connect(lambda: self.story_chosen.emit(card.card.story))
        card.caught_up_button.clicked.connect(lambda: self._catch_up([card]))
        card.follow_button.clicked.connect(toggle_following)
        card.sentences.activated.connect(look_at)
        card.moved.connect(partial(self._hold_still, card))
        self._survey.start()

    def _catch_up(self, cards: list[BriefingCard]) -> None:
        ready = [card for card in cards if card.caught_up_button.isEnabled()]
        for card in ready:
            card.caught_up_button.setEnabled(False)
        if shown := [update.as_shown for card in ready if (update := card.glance.take())]:
            self._session.catch_up(shown)

    def _fill_next(self) -> None:
        if self._filling or not self.isVisible() or not (stale := list(filter(self._is_due, self.deck.cards))):
            return
        card = min(stale, key=lambda each: (self._distance(each), each.glance.latest is not None))
        listed, shown, settings = card.card, card.glance.latest, self._session.preferences.now
        settings = replace(settings, words=listed.words * settings.words // DEFAULT_WORDS)
        card.is_stale, self._filling = False, True
        work = partial(compute_update, self._session.library, listed.story.id, settings, shown, listed.topic_id)
        self._session.summaries.submit(work, partial(self._filled, card), partial(self._filled, card))

    def _is_due(self, card: BriefingCard) -> bool:
        """An update that is far out of sight is brought up to date only when it comes near."""
        return card.is_stale and (card.glance.latest is None or card.is_repeat or self._distance(card) < _LOAD_AHEAD)

    def _filled(self, card: BriefingCard, result: Update | str) -> None:
        self._filling = False
        if card in self.deck.cards:
            if isinstance(result, Update):
                card.fill(result)
            else:
                card.say(result)
            self.deck.arrange()
            self._survey.start()
        self._fill_next()

    def _look_around(self) -> None:
        """Note which updates have been on screen, fill what is near, and ask for more cards."""
        if not self.isVisible():
            return
        bar = self.verticalScrollBar()
        for card in self.deck.showing:
            above = bar.value() - self._top(card)
            card.notice_view(above, above + self.viewport().height())
        self._anchor = self._first_on_screen()
        seen, repeats = len(self._seen()), len(self.deck.repeats)
        has_more = len(self._briefing.cards) < self._briefing.total
        self.all_button.setVisible(seen > 1 and not has_more)
        self.all_button.setText(f"Caught up on {counted(seen, 'story')}")
        stories = self._briefing.total - repeats
        self.subtitle.show_text(f"{counted(stories, 'story')} with something new" if stories else "")
        self.repeats_counted.emit(repeats)
        if has_more and self.deck.is_complete and bar.value() > bar.maximum() - _LOAD_AHEAD:
            self.more_wanted.emit(len(self._briefing.cards))
        self._fill_next()

    def catch_up_on_seen(self) -> None:
        self._catch_up(self._seen())

    def _seen(self) -> list[BriefingCard]:
        return [card for card in self.deck.cards if card.was_on_screen or card.is_repeat]

    def _choose(self, card: BriefingCard | None) -> None:
        self.current = card
        for each in self.deck.cards:
            set_flag(each, "current", each is card)

    def _reveal(self, card: BriefingCard) -> None:
        self.ensureVisible(0, self._top(card) + card.height() // 2, 0, card.height() // 2 + 10)

    def _hold_still(self, card: BriefingCard, shift: int) -> None:
        """Cards above the view change height as they fill."""
        bar = self.verticalScrollBar()
        if card is self._anchor and bar.value() > 0:
            bar.setValue(bar.value() + shift)

    def _first_on_screen(self) -> BriefingCard | None:
        visible = [card for card in self.deck.showing if self._distance(card) == 0]
        whole = (card for card in visible if self._top(card) >= self.verticalScrollBar().value())
        return next(whole, visible[0] if visible else None)

    def _top(self, card: BriefingCard) -> int:
        return self.deck.y() + card.y()

    def _distance(self, card: BriefingCard) -> int:
        """From the view, in pixels."""
        top = self._top(card) - self.verticalScrollBar().value()
        return max(top - self.viewport().height(), -top - card.height(), 0)
