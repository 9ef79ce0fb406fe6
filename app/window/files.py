"""Saving text where the user chooses."""

from pathlib import Path

from PySide6.QtCore import QSaveFile
from PySide6.QtWidgets import QFileDialog, QWidget

from app.window.session import Session


def save_text(parent: QWidget | None, session: Session, name: str, kind: str, text: str) -> None:
    path, _ = QFileDialog.getSaveFileName(parent, "Save", name, f"{kind} (*{Path(name).suffix})")
    if not path:
        return
    file = QSaveFile(path)  # an existing file is replaced only once the new one is whole
    if file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(text.encode()) >= 0 and file.commit():
        session.announced.emit(f"Saved {Path(path).name}", False)
    else:
        session.failed.emit(f"{path} can't be saved: {file.errorString()}")
