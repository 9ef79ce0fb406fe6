import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog

from app.window.main_window import MainWindow
from app.window.preferences import Preferences
from core.storage import marks
from core.storage.values import State
from core.stories import topics
from tests.news import EARLIER, LATER, day, deliver, item


class User:
    """Drives the real window."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def settle(self):
        self.qtbot.wait(1)
        self.until(lambda: not self.window.session.busy and not self.window.network.progress)

    def press(self, key, modifier=Qt.NoModifier):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)
        self.qtbot.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        self.settle()

    def click(self, widget):
        self.qtbot.mouseClick(widget, Qt.LeftButton)
        self.settle()

    def choose(self, menu, text):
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
        return [selection.cursor.selectedText() for selection in self.window.article.view.extraSelections()]


@pytest.fixture
def start(qtbot, library, tmp_path):
    windows = []

    def open_window(offline=True):
        window = MainWindow(library, Preferences(tmp_path / "settings.ini"), offline=offline)
        windows.append(window)
        qtbot.addWidget(window)
        window.show()
        user = User(qtbot, window)
        user.settle()
        return user

    yield open_window
    for window in windows:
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
