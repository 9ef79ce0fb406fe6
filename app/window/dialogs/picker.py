"""Choosing a story by its words."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from app.window.dialogs.prompt import Dialog
from app.window.session import Session
from core.storage.values import Story
from core.stories.searching import find_stories


class StoryPicker(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, verb: str, advice: str, fits: Callable[[Story], bool]
    ) -> None:
        field, listing = QLineEdit(placeholderText="Words from its title or its articles"), QListWidget()
        super().__init__(parent, f"{verb} into a story", advice, verb, field, listing)
        self.field, self.list = field, listing
        self._library, self._fits = session.library, fits
        self._stories: list[Story] = []
        self._loading = session.latest_read()
        field.setAccessibleName("Find a story")
        field.textChanged.connect(self._search)
        listing.setAccessibleName("Stories")
        listing.setObjectName("framed")
        listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        listing.itemDoubleClicked.connect(self.accept)
        self.finished.connect(self._loading.drop)
        self.resize(560, 460)
        self.confirm.setEnabled(False)
        self._search("")

    @property
    def story(self) -> Story:
        return self._stories[self.list.currentRow()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _search(self, text: str) -> None:
        self._loading.submit(partial(self._library.read, find_stories, text), self._show)

    def _show(self, found: list[Story]) -> None:
        self._stories = list(filter(self._fits, found))
        self.list.clear()
        self.list.addItems([story.title for story in self._stories])
        self.list.setCurrentRow(0)
        self.confirm.setEnabled(bool(self._stories))
