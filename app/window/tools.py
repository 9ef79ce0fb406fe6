"""Opening the comparison, the methods' settings and the saved-articles dialog."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from app.window.compare.dialog import CompareDialog
from app.window.dialogs.methods import MethodsDialog
from app.window.dialogs.saved import SavedArticlesDialog
from app.window.session import Session
from app.window.sidebar.pane import Sidebar
from app.window.story.update_card import UpdateCard
from app.window.story.updating import load_methods
from core.storage.values import Scope


class Tools:
    def __init__(self, window: QWidget, session: Session, sidebar: Sidebar, card: UpdateCard) -> None:
        self._window, self._session, self._sidebar, self._card = window, session, sidebar, card

    def compare(self) -> None:
        if self._card.shown is None:
            self._session.announced.emit("Open a topic first. Methods are compared on its articles.", False)
        else:
            CompareDialog(self._window, self._session, self._card.shown.sets, load_methods()).show()

    def edit_methods(self) -> None:
        MethodsDialog(self._window, self._session.preferences, load_methods()).show()

    def summarise_saved(self, dropped: QMimeData | None = None) -> None:
        dialog = SavedArticlesDialog(self._window, self._session)
        dialog.imported.connect(lambda story_id: self._sidebar.go_to(Scope(story=story_id)))
        dialog.open()
        if dropped is not None:
            dialog.add(dropped)
