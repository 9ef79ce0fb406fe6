"""The Briefing's cards in order, under their headings, with the repeats folded into one line."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.phrases import only_repeats
from app.window.briefing.card import BriefingCard
from app.window.widgets import Button, Label, column, discard, row
from core.stories.briefing import Card


class Deck(QWidget):
    card_made = Signal(BriefingCard)

    def __init__(self, clear: Callable[[list[BriefingCard]], None]) -> None:
        super().__init__()
        self.cards: list[BriefingCard] = []
        self._unfolded = False
        self._headings: dict[str, Label] = {}
        self._arranged: list[QWidget] = []
        self._column = column(margins=(10, 0, 2, 0), spacing=10)
        self.setLayout(self._column)

        self.repeats_line = Label(role="muted")
        self.unfold_button = Button("Show", self._unfold, "quiet")
        self.clear_button = Button("Clear", lambda: clear(self.repeats), "quiet")
        fold = row(self.repeats_line, self.unfold_button, self.clear_button, margins=(15, 2, 4, 2), spacing=0)
        fold.setStretchFactor(self.repeats_line, 1)
        self._fold = QWidget(self)
        self._fold.setLayout(fold)
        self._fold.hide()

    @property
    def repeats(self) -> list[BriefingCard]:
        return [card for card in self.cards if card.is_repeat]

    @property
    def showing(self) -> list[BriefingCard]:
        return [widget for widget in self._arranged if isinstance(widget, BriefingCard)]

    def show_cards(self, listed: Sequence[Card]) -> None:
        """A story that stays keeps its widget, and so its update."""
        old = {card.card.story.id: card for card in self.cards}
        self.cards = [old.pop(each.story.id) if each.story.id in old else self._make(each) for each in listed]
        for card, each in zip(self.cards, listed, strict=True):
            card.describe(each)
        self.arrange()
        for card in old.values():
            discard(card)

    def arrange(self) -> None:
        wanted = self._in_order()
        self.repeats_line.setText(only_repeats(len(self.repeats)))
        self.unfold_button.setText("Hide" if self._unfolded else "Show")
        if wanted == self._arranged:
            return
        for widget in set(self._arranged).difference(wanted):
            self._column.removeWidget(widget)
            widget.hide()
        for position, widget in enumerate(wanted):
            if self._column.indexOf(widget) != position:
                self._column.removeWidget(widget)
                self._column.insertWidget(position, widget)
                widget.show()
        self._arranged = wanted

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
            self._headings[name].setContentsMargins(11, 6, 0, 0)
        return self._headings[name]

    def _make(self, listed: Card) -> BriefingCard:
        card = BriefingCard(listed, self)
        self.card_made.emit(card)
        return card

    def _unfold(self) -> None:
        self._unfolded = not self._unfolded
        self.arrange()
