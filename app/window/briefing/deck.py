"""The Briefing's cards in order, under their headings, with the repeats folded into one line."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.phrases import only_repeats
from app.window.briefing.card import BriefingCard
from app.window.briefing.stack import Stack
from app.window.tasks import countdown
from app.window.widgets import Button, Label, discard, row
from core.stories.briefing import Card

_MADE_AT_ONCE = 2


class Deck(Stack):
    card_made = Signal(BriefingCard)

    def __init__(self, clear: Callable[[list[BriefingCard]], None]) -> None:
        super().__init__()
        self.cards: list[BriefingCard] = []
        self._unfolded = False
        self._headings: dict[str, Label] = {}
        self._listed: Sequence[Card] = ()
        self._making = countdown(self, 0, self._make_more)

        self.repeats_line = Label(role="muted")
        self.unfold_button = Button("Show", self._unfold, "quiet")
        self.clear_button = Button("Clear", lambda: clear(self.repeats), "quiet")
        fold = row(self.repeats_line, self.unfold_button, self.clear_button, margins=(15, 2, 4, 2), spacing=0)
        fold.setStretchFactor(self.repeats_line, 1)
        self._fold = QWidget(self)
        self._fold.setLayout(fold)
        self._fold.hide()

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == len(self._listed)

    @property
    def repeats(self) -> list[BriefingCard]:
        return [card for card in self.cards if card.is_repeat]

    @property
    def showing(self) -> list[BriefingCard]:
        return [widget for widget in self.stacked if isinstance(widget, BriefingCard)]

    def show_cards(self, listed: Sequence[Card]) -> None:
        """A story that stays keeps its widget, and so its update."""
        self._listed, by_story = listed, {each.story.id: each for each in listed}
        for card in self.cards:
            if each := by_story.get(card.card.story.id):
                card.describe(each)
            else:
                discard(card)
        self._make_more()

    def arrange(self) -> None:
        self.repeats_line.setText(only_repeats(len(self.repeats)))
        self.unfold_button.setText("Hide" if self._unfolded else "Show")
        self.stack(self._in_order())

    def _make_more(self) -> None:
        """A few at a time, so that scrolling goes on meanwhile."""
        made = {card.card.story.id: card for card in self.cards}
        missing = [each for each in self._listed if each.story.id not in made]
        new = {each.story.id: BriefingCard(each, self) for each in missing[:_MADE_AT_ONCE]}
        made |= new
        self.cards = [made[each.story.id] for each in self._listed if each.story.id in made]
        self.arrange()
        for card in new.values():
            self.card_made.emit(card)
        if not self.is_complete:
            self._making.start()

    def _in_order(self) -> list[QWidget]:
        news = [card for card in self.cards if not card.is_repeat]
        singles = [card for card in news if card.card.is_single and not card.card.is_followed]
        stories = news[: len(news) - len(singles)]
        has_followed = any(card.card.is_followed for card in stories)
        ordered: list[QWidget] = []
        last = ""
        for card in stories:
            plain = "Following" if card.card.is_followed else "More stories" if has_followed else ""
            name = card.card.topic.title if card.card.topic else plain
            if name != last and (heading := self._heading(name)) not in ordered:
                ordered.append(heading)
            ordered.append(card)
            last = name
        if self.repeats:
            ordered += [self._fold, *(self.repeats if self._unfolded else ())]
        return ordered + ([self._heading("Single articles"), *singles] if singles else [])

    def _heading(self, name: str) -> Label:
        if name not in self._headings:
            self._headings[name] = Label(name.upper(), "section")
            self._headings[name].setParent(self)
            self._headings[name].setContentsMargins(11, 6, 0, 0)
        return self._headings[name]

    def _unfold(self) -> None:
        self._unfolded = not self._unfolded
        self.arrange()
