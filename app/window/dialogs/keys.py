"""The keys, as the menus define them."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QMainWindow, QMenu, QScrollArea, QWidget

from app.window.dialogs.prompt import Dialog
from app.window.widgets import STRETCH, Label, row

_COLUMNS = (("&Go",), ("&Article", "&Edit"), ("&File", "&Settings", "&Help"))
_AROUND_THE_TABLE = QSize(60, 150)


class KeysDialog(Dialog):
    def __init__(self, window: QMainWindow) -> None:
        scroller, table, grid = QScrollArea(widgetResizable=True), QWidget(), QGridLayout()
        advice = "Tab moves between controls and sentences, and Enter opens a sentence in its source."
        super().__init__(window, "Keys", advice, "Close", scroller)
        menus = {entry.text(): menu for entry in window.menuBar().actions() if isinstance(menu := entry.menu(), QMenu)}
        self.keys: list[tuple[str, str]] = []
        for number, names in enumerate(_COLUMNS):
            line, side = 0, 2 * number
            for name in names:
                grid.addWidget(_whole(name.lstrip("&").upper(), "section"), line, side + 1)
                self.keys += (keys := _keys_of(menus[name]))
                for below, (key, meaning) in enumerate(keys, line + 1):
                    grid.addLayout(row(STRETCH, _whole(key, "key"), margins=(16 * bool(number), 0, 0, 0)), below, side)
                    grid.addWidget(_whole(meaning), below, side + 1)
                line += len(keys) + 1
        grid.setContentsMargins(0, 4, 0, 0)
        grid.setSpacing(6)
        table.setObjectName("page")
        table.setLayout(grid)
        scroller.setWidget(table)
        scroller.setAccessibleName("Keys")
        self.cancel.hide()
        self.resize((table.sizeHint() + _AROUND_THE_TABLE).boundedTo(window.size()))


def _keys_of(menu: QMenu) -> list[tuple[str, str]]:
    return [
        (action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), action.text().removesuffix("…"))
        for action in menu.actions()
        if not action.shortcut().isEmpty()
    ]


def _whole(text: str, role: str = "") -> Label:
    label = Label(text, role, wrap=False)
    label.setMinimumWidth(0)
    return label
