"""Opening the dialogs that stand on their own, which load when first used, the demo, and backing up."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QProcess
from PySide6.QtWidgets import QFileDialog, QMainWindow

from app.window.dialogs.prompt import Dialog
from app.window.dialogs.saved import SavedArticlesDialog
from app.window.network import Network
from app.window.session import Session
from app.window.sidebar.pane import Sidebar
from app.window.story.update_card import UpdateCard
from app.window.story.updating import load_methods
from core import __version__
from core.paths import RESOURCES
from core.storage.backup import back_up
from core.storage.values import Scope


class Tools:
    def __init__(
        self, window: QMainWindow, session: Session, network: Network, sidebar: Sidebar, card: UpdateCard
    ) -> None:
        self._window, self._session, self._network, self._sidebar, self._card = window, session, network, sidebar, card

    def compare(self) -> None:
        from app.window.compare.dialog import CompareDialog

        if self._card.shown is None:
            self._session.announced.emit("Open a story first. Methods are compared on its articles.", False)
        else:
            CompareDialog(self._window, self._session, self._network, self._card.shown.sets, load_methods()).show()

    def edit_methods(self) -> None:
        from app.window.dialogs.methods import MethodsDialog

        MethodsDialog(self._window, self._session.preferences, load_methods()).show()

    def summarise_saved(self, dropped: QMimeData | None = None) -> None:
        dialog = SavedArticlesDialog(self._window, self._session)
        dialog.imported.connect(lambda story_id: self._sidebar.go_to(Scope(story=story_id)))
        dialog.imported.connect(lambda _: self._network.group())
        dialog.open()
        if dropped is not None:
            dialog.add(dropped)

    def show_health(self) -> None:
        from app.window.dialogs.health import HealthDialog

        dialog = HealthDialog(self._window, self._session, self._network)
        dialog.chosen.connect(lambda feed_id: self._sidebar.go_to(Scope(feed=feed_id)))
        dialog.show()

    def show_keys(self) -> None:
        from app.window.dialogs.keys import KeysDialog

        KeysDialog(self._window).open()

    def about(self) -> None:
        about = f"Tells you what has changed in the news since you last read.\n\nLibrary: {self._session.library.path}"
        dialog = Dialog(self._window, f"Since Then {__version__}", about, "Close")
        dialog.cancel.hide()
        dialog.open()

    def start_demo(self) -> None:
        QProcess.startDetached(sys.executable, [str(RESOURCES.parent / "main.py"), "--demo"])

    def back_up(self) -> None:
        path, _ = QFileDialog.getSaveFileName(self._window, "Back Up", "sincethen-backup.sqlite", "Library (*.sqlite)")
        if path:
            session, work = self._session, partial(back_up, self._session.library.path, Path(path))
            session.announced.emit("Backing up…", False)
            session.writes.submit(work, lambda _: session.announced.emit("Backup saved", False), session.failed.emit)
