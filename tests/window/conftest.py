import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from app.window.article import images
from app.window.main_window import MainWindow
from app.window.preferences import Preferences
from app.window.sidebar.places import UNREAD
from core.storage import marks, stories
from core.storage.values import Scope, State
from core.stories import topics
from core.stories.grouping import group_new
from tests.news import EARLIER, LATER, day, deliver, item

WHERE_IT_OPENS = object()


class User:
    """Drives the real window."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def settle(self):
        for _ in range(2):  # what has just finished may start something on the next turn
            self.qtbot.wait(2)
            self.until(self._is_idle)

    def _is_idle(self):
        due = any(timer.isActive() and not timer.interval() for timer in self.window.findChildren(QTimer))
        return not (due or self.window.session.busy or self.window.network.progress)

    def go_to(self, key):
        self.window.sidebar.go_to(key)
        self.settle()

    def press(self, key, modifier=Qt.NoModifier):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)
        self.qtbot.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        self.settle()

    def click(self, widget):
        self.qtbot.mouseClick(widget, Qt.LeftButton)
        self.settle()

    def choose(self, menu, text):
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if action.text() == text).trigger()
        self.settle()

    def answer(self, text):
        dialog = self.dialog
        dialog.field.setText(text)
        self.qtbot.keyClick(dialog.field, Qt.Key_Return)
        self.until(lambda: not dialog.isVisible() or dialog.error.isVisible())
        self.settle()
        return dialog

    @property
    def dialog(self):
        return next(dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible())

    @property
    def links(self):
        return self.window.story.card.sentences.links

    @property
    def highlighted(self):
        return [cursor.selectedText() for cursor in [self.window.article.view.highlight] if cursor]


@pytest.fixture
def start(qtbot, library, tmp_path, monkeypatch):
    monkeypatch.setattr(images, "image_cache", lambda: tmp_path / "images")
    windows = []

    def open_window(offline=True, at=None):
        """`at` is where to go: by default the first followed story, or else Unread."""
        group_new(library)
        window = MainWindow(library, Preferences(tmp_path / "settings.ini"), offline=offline)
        windows.append(window)
        qtbot.addWidget(window)
        window.show()
        user = User(qtbot, window)
        user.settle()
        followed = (Scope(story=story.id) for story in library.read(stories.followed_or_muted))
        if at is not WHERE_IT_OPENS:
            user.go_to(at or next(followed, UNREAD))
        return user

    yield open_window
    for window in windows:
        window.article.shut()
        window.network.close()
        window.session.close()


@pytest.fixture
def flood(library):
    """A followed story with one article read and two new."""
    deliver(library, item("Flood 1", EARLIER, date=day(1)))
    library.write(marks.mark, [1], State.READ)
    inquiry = "The flood inquiry will be led by a retired judge from the capital."
    deliver(library, item("Flood 3", inquiry, date=day(3)), item("Flood 2", LATER, date=day(2)))
    return library.write(topics.follow, "flood")
