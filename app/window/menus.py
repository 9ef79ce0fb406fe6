"""The menus and their keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from app.window.settings_menu import SettingsMenu

if TYPE_CHECKING:
    from app.window.main_window import MainWindow

Key = QKeySequence.StandardKey


def add_action(menu: QMenu, text: str, action: Callable[[], object], *keys: str | Key) -> QAction:
    added = menu.addAction(text)
    added.setShortcuts([QKeySequence(key) for key in keys])
    added.triggered.connect(lambda: action())
    return added


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        bar, subscriptions, articles = window.menuBar(), window.subscriptions, window.story.list
        self._window = window

        self.file = bar.addMenu("&File")
        add_action(self.file, "Add a Feed…", subscriptions.add_feed, Key.New)
        add_action(self.file, "Follow a Topic…", subscriptions.follow_topic, "Ctrl+T")
        add_action(self.file, "Summarise Saved Articles…", window.tools.summarise_saved, Key.Open)
        add_action(self.file, "Refresh", window.network.refresh, "R", Key.Refresh)
        self.file.addSeparator()
        add_action(self.file, "Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        edit = bar.addMenu("&Edit")
        add_action(edit, "Undo", window.undo, Key.Undo)
        edit.addSeparator()
        self._skip_all = add_action(edit, "Skip All Unread", window.skip_all, "Shift+A")
        self._rename = add_action(edit, "Rename…", subscriptions.rename, "F2")
        self._remove = add_action(edit, "Remove…", subscriptions.remove)

        article = bar.addMenu("&Article")
        add_action(article, "Next", partial(articles.step, 1), "J")
        add_action(article, "Previous", partial(articles.step, -1), "K")
        add_action(article, "Next Unread", partial(articles.step, 1, unread_only=True), "N")
        add_action(article, "Read On", window.read_on, "Space")
        article.addSeparator()
        add_action(article, "Mark as Read or Unread", window.article.toggle_read, "M")
        add_action(article, "Open the Original", window.article.open_original, "V")

        self.settings = SettingsMenu(window.session, window.network, window.tools)
        bar.addMenu(self.settings)

        self.place = QMenu(window)
        self.place.addActions([self._skip_all, self._rename, self._remove])

    def update(self) -> None:
        """Fit the actions to the current place."""
        if place := self._window.sidebar.place:
            self._skip_all.setEnabled(place.unread > 0 or not (place.feed or place.story))
            self._rename.setVisible(bool(place.feed or place.story))
            self._remove.setVisible(bool(place.feed or place.story))
            self._remove.setText("Remove Feed…" if place.feed else "Stop Following")
