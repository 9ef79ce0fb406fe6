"""Short messages that float over the bottom right of the window."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from app.window.tasks import countdown
from app.window.widgets import Button, Label, row

_VISIBLE_MS = 7000
_WIDEST = 620


class Toast(QFrame):
    def __init__(self, window: QWidget, undo: Callable[[], None]) -> None:
        super().__init__(window)
        self.setObjectName("toast")
        self.label = Label()
        self.undo_button, self._dismiss = Button("Undo", undo), Button("Dismiss", self.hide)
        layout = row(self.label, self.undo_button, self._dismiss, margins=(16, 8, 8, 8), spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._timer = countdown(self, _VISIBLE_MS, self.hide)
        self.hide()

    def announce(self, message: str, undoable: bool) -> None:
        if message:
            self._show(message, self.undo_button if undoable else None)
            self._timer.start()
        elif self.undo_button.isVisible():
            self.hide()  # its Undo would now undo something else

    def complain(self, error: str) -> None:
        """An error stays until it is dismissed."""
        self._show(error, self._dismiss)
        self._timer.stop()

    def place(self) -> None:
        window = self.window()
        self.ensurePolished()
        needed = self.label.fontMetrics().horizontalAdvance(self.label.text()) + 36
        buttons = sum(
            button.sizeHint().width() for button in (self.undo_button, self._dismiss) if not button.isHidden()
        )
        width = min(needed + buttons, _WIDEST)
        self.resize(width, max(self.heightForWidth(width), 40))
        self.move(window.width() - width - 24, window.height() - self.height() - 24)

    def _show(self, message: str, button: Button | None) -> None:
        self.label.setText(message)
        for each in (self.undo_button, self._dismiss):
            each.setVisible(each is button)
        self.show()
        self.place()
        self.raise_()
