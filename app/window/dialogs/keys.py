"""The keys, as the menus define them."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QMainWindow, QMenu, QWidget

from app.window.dialogs.prompt import Dialog
from app.window.widgets import STRETCH, Label, row

_COLUMNS = 3


class KeysDialog(Dialog):
    def __init__(self, window: QMainWindow) -> None:
        table, grid = QWidget(), QGridLayout()
        advice = "Tab moves between controls and sentences, and Enter opens a sentence in its source."
        super().__init__(window, "Keys", advice, "Close", table)
        menus = (menu for entry in window.menuBar().actions() if isinstance(menu := entry.menu(), QMenu))
        self.keys = [
            (action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), action.text().removesuffix("…"))
            for menu in menus
            for action in menu.actions()
            if not action.shortcut().isEmpty()
        ]
        rows = -(-len(self.keys) // _COLUMNS)
        for number, (key, meaning) in enumerate(self.keys):
            line, side = number % rows, number // rows * 2
            cap, label = Label(key, "key", wrap=False), Label(meaning, wrap=False)
            label.setContentsMargins(0, 0, 16, 0)
            for each in (cap, label):
                each.setMinimumWidth(0)
            grid.addLayout(row(STRETCH, cap), line, side)
            grid.addWidget(label, line, side + 1)
        grid.setContentsMargins(0, 8, 0, 0)
        grid.setSpacing(8)
        table.setLayout(grid)
        self.cancel.hide()
