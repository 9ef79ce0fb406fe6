"""The frame of the middle pane: a title, and a column that scrolls with it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QScrollBar, QWidget

from app.window.widgets import STRETCH, EmptyState, IconButton, Label, Part, column, row


class Page(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.subtitle, self.error = Label(role="title"), Label(role="small"), Label(role="error")
        self.menu_button = IconButton("dots-three-bold", "More")
        top, self.byline = row(self.title, column(self.menu_button, STRETCH)), row(self.subtitle)
        top.setStretch(0, 1)
        self.byline.setStretch(0, 1)
        self._header = column(top, self.byline, self.error, margins=(20, 16, 8, 12), spacing=3)
        self.error.hide()
        self.setWidgetResizable(True)
        self.setMinimumWidth(340)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there, and unseen when it has nothing to do: coming and going would wrap every line again.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(lambda _, most: self.verticalScrollBar().setEnabled(most > 0))
        self.verticalScrollBar().setEnabled(False)

    def lay_out(self, *parts: Part, empty: EmptyState) -> None:
        layout = column(self._header, *parts, empty, STRETCH, spacing=0)
        layout.setStretchFactor(empty, 3)
        content = QWidget()
        content.setLayout(layout)
        empty.hide()
        self.setWidget(content)  # opaque unless window.qss styles it, so scrolling paints only what is new

    def page_down(self) -> None:
        self.verticalScrollBar().triggerAction(QScrollBar.SliderAction.SliderPageStepAdd)
