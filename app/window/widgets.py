"""Small widgets that every pane uses. None of them reads text as markup."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.window.icons import icon
from app.window.theme import theme

STRETCH = None
Margins = tuple[int, int, int, int]
Part = QWidget | QLayout | None


class Label(QLabel):
    """`role` picks its style in window.qss."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)
        self.setMinimumWidth(1)  # or one long word would widen its pane

    def show_text(self, text: str) -> None:
        """Takes no room while there is nothing to say."""
        self.setText(text)
        self.setVisible(bool(text))


class Button(QPushButton):
    def __init__(self, text: str, action: Callable[[], object] | None = None, role: str = "") -> None:
        super().__init__(text)
        self.setProperty("role", role)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        if action:
            self.clicked.connect(lambda: action())


class Clickable(QFrame):
    """A link made of labels, for the mouse and the keyboard."""

    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("clickable")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit()
        else:
            super().keyPressEvent(event)


class IconButton(QToolButton):
    def __init__(self, name: str, label: str, action: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setIconSize(QSize(18, 18))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.present(name, label)
        theme.changed.connect(self._recolour)
        if action:
            self.clicked.connect(lambda: action())

    def present(self, name: str, label: str, is_on: bool = False) -> None:
        self._name, self._is_on = name, is_on
        self.setToolTip(label)
        self.setAccessibleName(label)
        self._recolour()

    def _recolour(self) -> None:
        self.setIcon(icon(self._name, theme.colours.accent if self._is_on else theme.colours.muted))


class ProgressLine(QProgressBar):
    """Keeps its room while hidden, so that nothing moves when work starts."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextVisible(False)
        self.setRange(0, 0)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()


class EmptyState(QWidget):
    """Says why there is nothing here, and what to do next."""

    def __init__(self) -> None:
        super().__init__()
        self.heading, self.advice = Label(role="heading"), Label(role="muted")
        self.button = Button("", lambda: self._action(), "primary")
        self._action: Callable[[], object] = lambda: None
        for label in (self.heading, self.advice):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = STRETCH, self.heading, self.advice, row(STRETCH, self.button, STRETCH, margins=(0, 8, 0, 0)), STRETCH
        self.setLayout(column(*parts, margins=(36, 36, 36, 36), spacing=8))

    def say(self, heading: str, advice: str, button: str = "", action: Callable[[], object] = lambda: None) -> None:
        self.heading.setText(heading)
        self.advice.setText(advice)
        self.button.setText(button)
        self.button.setVisible(bool(button))
        self._action = action


def row(*parts: Part, margins: Margins = (0, 0, 0, 0), spacing: int = 6) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, margins, spacing)


def column(*parts: Part, margins: Margins = (0, 0, 0, 0), spacing: int = 6) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, margins, spacing)


def set_flag(widget: QWidget, name: str, value: bool) -> None:
    """A property that window.qss styles."""
    if bool(widget.property(name)) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so make it HTML and escape the text."""
    return f"<qt>{escape(text)}</qt>".replace("\n", "<br>")


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], margins: Margins, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addStretch(1)
    return layout
