"""The window: three panes, and the wiring between them."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QMainWindow, QSplitter, QStackedWidget

from app.window import memory
from app.window.article.pane import ArticlePane
from app.window.briefing.pane import BriefingPane
from app.window.commands import Commands
from app.window.context_menus import fill_for_articles, fill_for_place, fill_for_story
from app.window.correcting import Correcting
from app.window.dialogs.saved import is_importable, local_paths
from app.window.guidance import advise
from app.window.icons import app_icon
from app.window.menus import Menus
from app.window.network import Network
from app.window.notifications import Notifications
from app.window.preferences import Preferences
from app.window.session import Session
from app.window.sidebar.pane import Sidebar
from app.window.sidebar.places import FOLLOWING, Key, Place
from app.window.story.pane import StoryPane
from app.window.subscriptions import Subscriptions
from app.window.theme import theme
from app.window.toast import Toast
from app.window.tools import Tools
from app.window.welcome import Welcome
from core.feeds.opml import is_opml
from core.storage.library import Library
from core.storage.values import Scope, Story
from core.text.document import Sentence


class MainWindow(QMainWindow):
    def __init__(self, library: Library, preferences: Preferences, offline: bool = False, demo: bool = False) -> None:
        super().__init__()
        self.is_demo = demo
        self.session = Session(library, preferences)
        self.network = Network(self.session, forced_offline=offline)
        self.welcome: Welcome | None = None
        self._shown: Key | None = None
        self._apply_theme()
        self.setWindowIcon(app_icon())
        self.setWindowTitle("Since Then (demo, fictional news)" if demo else "Since Then")

        self.sidebar = Sidebar(self.session, self.network, demo)
        self.briefing, self.story = BriefingPane(self.session), StoryPane(self.session)
        self.article = ArticlePane(self.session, self.network)
        self.subscriptions = Subscriptions(self, self.session, self.network, self.sidebar)
        self.correcting = Correcting(self, self.session, self.network, self.sidebar)
        self.tools = Tools(self, self.session, self.network, self.sidebar, self.story.card)
        self.notifications = Notifications(self, self.session)
        self.commands, self._middle = Commands(self), QStackedWidget()
        self.menus = Menus(self)
        self.panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        self._lay_out()
        self.toast = Toast(self, self.commands.undo)
        self.setAcceptDrops(True)
        self._connect()
        memory.restore(self)
        self.sidebar.list.setFocus()
        self.sidebar.reload()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def event(self, event: QEvent) -> bool:
        # Space presses the focused button. Only elsewhere is it the key for reading on.
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        if (
            is_space
            and event.type() == QEvent.Type.ShortcutOverride
            and isinstance(self.focusWidget(), QAbstractButton)
        ):
            event.accept()
            return True
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        # The command line may have changed the library meanwhile.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self._shown:
            self.session.changed.emit()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.source() is None and is_importable(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = local_paths(event.mimeData())
        if paths and all(map(is_opml, paths)):
            for path in paths:
                self.subscriptions.import_opml(path)
        else:
            self.tools.summarise_saved(event.mimeData())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toast.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        memory.remember(self)
        self.hide()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.article.shut()
        self.network.close()
        self.session.close()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self._middle.addWidget(self.briefing)
        self._middle.addWidget(self.story)
        self._middle.setMinimumWidth(self.story.minimumWidth())
        for pane in (self.sidebar, self._middle, self.article):
            self.panes.addWidget(pane)
        self.panes.setStretchFactor(2, 1)
        self.setCentralWidget(self.panes)

    def _connect(self) -> None:
        sidebar, briefing, story = self.sidebar, self.briefing, self.story
        sidebar.place_shown.connect(self._show_place)
        sidebar.search.returnPressed.connect(self.commands.leave_search)
        sidebar.list.heading_clicked.connect(self._add_under)
        sidebar.list.customContextMenuRequested.connect(self._offer_place_menu)
        briefing.activated.connect(self.article.look_at)
        briefing.story_chosen.connect(self._open_story)
        briefing.menu_requested.connect(partial(self.menus.pop_up, fill_for_story))
        briefing.more_wanted.connect(sidebar.list_more_cards)
        briefing.repeats_counted.connect(sidebar.discount_repeats)
        briefing.menu_button.setMenu(self.menus.place)
        story.menu_button.setMenu(self.menus.place)
        story.follow_button.clicked.connect(self.commands.toggle_following)
        story.list.chosen.connect(
            lambda article: self.article.read(article, story.list.notes.copies.get(article.id, ()))
        )
        story.list.menu_requested.connect(partial(self.menus.pop_up, fill_for_articles))
        story.reopened.connect(lambda article: self.article.reopen(article.version))
        story.card.sentences.activated.connect(self._look_at)
        story.timeline.activated.connect(self._look_at)
        story.card.compare_requested.connect(self.tools.compare)
        self.network.settled.connect(self.notifications.check)
        self.notifications.clicked.connect(self._open_story)
        self.notifications.clicked.connect(lambda _: self.come_forward())
        self.session.failed.connect(self.toast.complain)
        self.session.announced.connect(self.toast.announce)
        self.session.preferences.changed.connect(self._apply_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def _apply_theme(self) -> None:
        settings = self.session.preferences.now
        theme.apply(settings.appearance, settings.text_percent)

    def _show_place(self, place: Place) -> None:
        if self._shown is None:  # once the lists are painted, the slow loading can start
            QTimer.singleShot(0, self, self.network.begin)
            QTimer.singleShot(0, self, self.menus.settings.load_methods)
        if place.key != self._shown:
            self._shown = place.key
            self.article.clear()
        self._welcome(bool(place.briefing and place.briefing.is_library_empty and not self.sidebar.has_feeds))
        self.story.show_place(None if place.briefing else place)
        if place.briefing:
            self.briefing.show_briefing(place.briefing)
        self._middle.setCurrentWidget(self.briefing if place.briefing else self.story)
        advise(self, place)

    def _welcome(self, wanted: bool) -> None:
        if wanted and not self.welcome:
            self.welcome = Welcome(self.subscriptions, self.tools)
            self.panes.addWidget(self.welcome)
            self.panes.setStretchFactor(3, 1)
        if self.welcome:
            self.welcome.setVisible(wanted)
            self._middle.setVisible(not wanted)
            self.article.setVisible(not wanted)

    def _open_story(self, story: Story) -> None:
        self.sidebar.go_to(Scope(story=story.id))

    def _look_at(self, sentence: Sentence) -> None:
        self.story.list.clearSelection()
        self.article.look_at(sentence)

    def _add_under(self, heading: str) -> None:
        if heading == FOLLOWING:
            self.subscriptions.follow_topic()
        else:
            self.subscriptions.add_feed()

    def _offer_place_menu(self, position: QPoint) -> None:
        places = self.sidebar.list
        if self.sidebar.place and places.indexAt(position) == places.currentIndex():
            self.menus.pop_up(fill_for_place, self.sidebar.place, places.viewport().mapToGlobal(position))
