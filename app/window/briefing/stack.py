"""A column for hundreds of widgets. Qt's layouts would measure the text of them all whenever one changes."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

_LEFT, _RIGHT, _GAP = 10, 2, 10


class Stack(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stacked: Sequence[QWidget] = ()

    def stack(self, widgets: Sequence[QWidget]) -> None:
        """They must be its children."""
        if widgets != self.stacked:
            for widget in set(self.stacked).difference(widgets):
                widget.hide()
            for widget in set(widgets).difference(self.stacked):
                widget.show()
            self.stacked = widgets
            self._place()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._place()
        return super().event(event)

    def _place(self) -> None:
        top, width = 0, self.width() - _LEFT - _RIGHT
        for widget in self.stacked:
            height = widget.heightForWidth(width)  # its own layout remembers this
            widget.setGeometry(_LEFT, top, width, height)
            top += height + _GAP
        self.setFixedHeight(max(top - _GAP, 0))
