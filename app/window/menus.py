"""The menu bar and its keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from app.window.context_menus import add_action, fill_for_articles, fill_for_place
from app.window.settings_menu import SettingsMenu
from app.window.sidebar.places import BRIEFING, EVERYTHING, MUTED, SAVED, STARRED, TODAY, UNREAD, Key

if TYPE_CHECKING:
    from app.window.main_window import MainWindow

T = TypeVar("T")
Standard = QKeySequence.StandardKey
_LISTS: dict[str, Key] = {
    "Briefing": BRIEFING,
    "Unread": UNREAD,
    "Today": TODAY,
    "Starred": STARRED,
    "Saved": SAVED,
    "All Articles": EVERYTHING,
}


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, bar = window, window.menuBar()
        self.place, self.articles = QMenu("This List", window), QMenu("Selected Articles", window)
        self.place.aboutToShow.connect(self._fill_place)
        self.articles.aboutToShow.connect(self._fill_articles)
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._go(bar.addMenu("&Go"))
        self._article(bar.addMenu("&Article"))
        self.settings = SettingsMenu(window.session, window.network, window.tools)
        bar.addMenu(self.settings)
        help_menu = bar.addMenu("&Help")
        add_action(help_menu, "Keys", window.tools.show_keys, "?")
        add_action(help_menu, "Try the Demo", window.tools.start_demo)
        add_action(help_menu, "About Since Then", window.tools.about).setMenuRole(QAction.MenuRole.AboutRole)

    def pop_up(self, fill: Callable[[QMenu, "MainWindow", T], None], subject: T, where: QPoint) -> None:
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill(menu, self._window, subject)
        menu.popup(where)

    def _file(self, menu: QMenu) -> None:
        window, subscriptions = self._window, self._window.subscriptions
        add_action(menu, "Add a Feed…", subscriptions.add_feed, Standard.New)
        add_action(menu, "Follow a Topic…", subscriptions.follow_topic, "Ctrl+T")
        add_action(menu, "Summarise Saved Articles…", window.tools.summarise_saved, Standard.Open)
        menu.addSeparator()
        add_action(menu, "Refresh", window.network.refresh, "R", Standard.Refresh)
        add_action(menu, "Feed Health…", window.tools.show_health)
        menu.addSeparator()
        add_action(menu, "Import OPML…", subscriptions.pick_opml)
        add_action(menu, "Export OPML…", subscriptions.export_opml)
        add_action(menu, "Back Up the Library…", window.tools.back_up)
        menu.addSeparator()
        add_action(menu, "Quit", window.close, "Ctrl+Q", "Ctrl+W").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        window = self._window
        add_action(menu, "Undo", window.commands.undo, Standard.Undo)
        add_action(menu, "Copy", window.article.view.copy, Standard.Copy)
        add_action(menu, "Search", window.commands.start_search, "/", Standard.Find)
        menu.addSeparator()
        add_action(menu, "Caught Up", window.commands.catch_up, "C")
        add_action(menu, "Caught Up on All Seen", window.commands.catch_up_on_seen, "Shift+C")
        add_action(menu, "Skip All Unread", window.commands.skip_all, "Shift+A")
        add_action(menu, "Follow This Story, or Stop", window.commands.toggle_following, "F")
        add_action(menu, "Rename…", window.commands.rename, "F2")
        menu.addMenu(self.place)

    def _go(self, menu: QMenu) -> None:
        window = self._window
        add_action(menu, "Next", partial(window.commands.step, 1), "J")
        add_action(menu, "Previous", partial(window.commands.step, -1), "K")
        add_action(menu, "Next Unread", window.commands.next_unread, "N")
        add_action(menu, "Read On", window.commands.read_on, "Space")
        add_action(menu, "Open the Story", window.commands.open_story, "O")
        add_action(menu, "Timeline, Day by Day", window.story.timeline.toggle, "T")
        menu.addSeparator()
        for number, (name, key) in enumerate(_LISTS.items(), 1):
            add_action(menu, name, partial(window.sidebar.go_to, key), *(["B"] * (number == 1)), f"Ctrl+{number}")
        add_action(menu, "Show or Hide Muted Stories", partial(window.sidebar.toggle, MUTED))

    def _article(self, menu: QMenu) -> None:
        article = self._window.article
        add_action(menu, "Mark as Read or Unread", article.toggle_read, "M")
        add_action(menu, "Star", article.toggle_star, "S")
        add_action(menu, "Open the Original", article.open_original, "V")
        add_action(menu, "Fetch the Full Text", article.fetch_full_text, "Shift+V")
        add_action(menu, "Dim What I Know, or Not", article.toggle_dimming, "D")
        menu.addMenu(self.articles)

    def _fill_place(self) -> None:
        self.place.clear()
        if place := self._window.sidebar.place:
            fill_for_place(self.place, self._window, place)

    def _fill_articles(self) -> None:
        self.articles.clear()
        version = self._window.article.version
        if articles := self._window.story.list.selection or ([version.article] if version else []):
            fill_for_articles(self.articles, self._window, articles)
        else:
            self.articles.addAction("None is selected").setEnabled(False)
