"""The window: three panes, and the wiring between them."""

from PySide6.QtCore import QEvent, QPoint, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QSplitter

from app.window.article.pane import ArticlePane
from app.window.dialogs.saved import is_importable
from app.window.guidance import advise
from app.window.menus import Menus
from app.window.network import Network
from app.window.preferences import Preferences
from app.window.session import Session
from app.window.sidebar.pane import Sidebar
from app.window.sidebar.places import FOLLOWING, Place
from app.window.story.pane import StoryPane
from app.window.subscriptions import Subscriptions
from app.window.theme import theme
from app.window.toast import Toast
from app.window.tools import Tools
from core.storage import marks
from core.storage.library import Library
from core.storage.values import Scope
from core.text.document import Sentence


class MainWindow(QMainWindow):
    def __init__(self, library: Library, preferences: Preferences, offline: bool = False, demo: bool = False) -> None:
        super().__init__()
        self.session = Session(library, preferences)
        self.network = Network(self.session, forced_offline=offline)
        self._scope: Scope | None = None
        self._apply_theme()

        self.sidebar = Sidebar(self.session, self.network, demo)
        self.story, self.article = StoryPane(self.session), ArticlePane(self.session)
        self.subscriptions = Subscriptions(self, self.session, self.network, self.sidebar)
        self.tools = Tools(self, self.session, self.sidebar, self.story.card)
        self.menus = Menus(self)
        self._lay_out()
        self.toast = Toast(self, self.undo)
        self.setWindowTitle("Since Then (demo, fictional news)" if demo else "Since Then")
        self.setAcceptDrops(True)
        self._connect()
        self.sidebar.reload()
        QTimer.singleShot(0, self.network, self.network.refresh_if_automatic)

    def undo(self) -> None:
        self.article.leave_unmarked()
        self.session.undo()

    def skip_all(self) -> None:
        if scope := self._scope:
            self.article.leave_unmarked()
            self.session.mark(lambda db: marks.skip_all(db, scope), "Skipped {}", announce=True)

    def read_on(self) -> None:
        """Scroll the article by a page or, at its end, go to the next unread one."""
        if not (self.article.version and self.article.view.page_down()):
            self.story.list.step(1, unread_only=True)

    def changeEvent(self, event: QEvent) -> None:
        # The command line may have changed the library meanwhile.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.session.changed.emit()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.source() is None and is_importable(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.tools.summarise_saved(event.mimeData())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toast.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.article.clear()
        self.network.close()
        self.session.close()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        for pane in (self.sidebar, self.story, self.article):
            panes.addWidget(pane)
        panes.setStretchFactor(2, 1)
        self.setCentralWidget(panes)
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 840)))
        panes.setSizes([220, 430, self.width() - 652])

    def _connect(self) -> None:
        self.sidebar.place_shown.connect(self._show_place)
        self.sidebar.list.heading_clicked.connect(self._add_under)
        self.sidebar.list.customContextMenuRequested.connect(self._offer_place_menu)
        self.story.menu_button.setMenu(self.menus.place)
        self.story.list.chosen.connect(self.article.read)
        self.story.card.sentences.activated.connect(self._look_at)
        self.story.card.compare_requested.connect(self.tools.compare)
        self.session.failed.connect(self.toast.complain)
        self.session.announced.connect(self.toast.announce)
        self.session.preferences.changed.connect(self._apply_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def _apply_theme(self) -> None:
        theme.apply(self.session.preferences.now.appearance)

    def _show_place(self, place: Place) -> None:
        if place.scope != self._scope:
            self._scope = place.scope
            self.article.clear()
        self.story.show_place(place)
        self.menus.update()
        advise(place, self.sidebar, self.story, self.article, self.subscriptions)

    def _look_at(self, sentence: Sentence) -> None:
        self.story.list.clearSelection()
        self.article.look_at(sentence)

    def _add_under(self, heading: str) -> None:
        if heading == FOLLOWING:
            self.subscriptions.follow_topic()
        else:
            self.subscriptions.add_feed()

    def _offer_place_menu(self, position: QPoint) -> None:
        if self.sidebar.list.indexAt(position) == self.sidebar.list.currentIndex():
            self.menus.place.popup(self.sidebar.list.viewport().mapToGlobal(position))
