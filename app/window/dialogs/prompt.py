"""Dialogs that ask one thing, and show what went wrong in place."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from app.window.widgets import STRETCH, Button, Label, ProgressLine, column, row


class Dialog(QDialog):
    """A heading, advice, the subclass's fields, and two buttons."""

    def __init__(self, parent: QWidget, title: str, advice: str, verb: str, *fields: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(460)
        self.error, self.progress = Label(role="error"), ProgressLine()
        self.confirm = Button(verb, self.submit, "primary")
        self.confirm.setDefault(True)
        self.error.hide()
        self.cancel = Button("Cancel", self.reject)
        buttons = row(STRETCH, self.cancel, self.confirm, spacing=8)
        heading = column(Label(title, "heading"), Label(advice, "muted"))
        self.setLayout(
            column(heading, *fields, self.error, self.progress, buttons, margins=(22, 20, 22, 18), spacing=9)
        )

    def submit(self) -> None:
        self.accept()

    def set_working(self, working: bool) -> None:
        self.confirm.setEnabled(not working)
        self.progress.setVisible(working)
        self.error.hide()

    def fail(self, error: str) -> None:
        self.set_working(False)
        self.error.show_text(error)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))


class Prompt(Dialog):
    """`answered` gets the text, and later calls `accept` or `fail`."""

    def __init__(
        self, parent: QWidget, title: str, advice: str, verb: str, answered: Callable[[str], None], text: str = ""
    ) -> None:
        field = QLineEdit(text)
        field.selectAll()
        super().__init__(parent, title, advice, verb, field)
        self.field, self._answered = field, answered
        field.setAccessibleName(title)
        field.setFocus()

    def submit(self) -> None:
        self.set_working(True)
        self._answered(self.field.text().strip())
