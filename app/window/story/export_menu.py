"""Copying or saving the summary on screen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from app.window.files import save_text
from app.window.session import Session
from core.export import EXPORTERS, as_text
from core.text.document import Sentence

_FORMATS = {"markdown": ("Markdown", "md"), "html": ("HTML", "html"), "text": ("Plain Text", "txt")}


class ExportMenu(QMenu):
    def __init__(self, parent: QWidget, session: Session, shown: Callable[[], tuple[str, Sequence[Sentence]]]) -> None:
        super().__init__("Export", parent)
        self._session, self._shown = session, shown
        for name, (label, _) in _FORMATS.items():
            self.addAction(f"Copy as {label}", partial(self._copy, name))
        self.addSeparator()
        for name, (label, _) in _FORMATS.items():
            self.addAction(f"Save as {label}…", partial(self._save, name))

    def _copy(self, name: str) -> None:
        exported, data = EXPORTERS[name](*self._shown()), QMimeData()
        if name == "html":
            data.setHtml(exported)
        data.setText(as_text(*self._shown()) if name == "html" else exported)
        QGuiApplication.clipboard().setMimeData(data)
        self._session.announced.emit("Copied, with its sources", False)

    def _save(self, name: str) -> None:
        label, suffix = _FORMATS[name]
        save_text(self.parentWidget(), self._session, f"update.{suffix}", label, EXPORTERS[name](*self._shown()))
