"""Colours and fonts, light and dark."""

import re
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from core.paths import RESOURCES

TEXT_PERCENTS = (85, 100, 115, 130, 150, 175, 200)
_TEXT_SIZE = re.compile(r"(?:(?<=font-size: )|(?<=line-height: ))\d+(?=px)")


@dataclass(frozen=True)
class Colours:
    page: str
    sidebar: str
    card: str
    text: str
    muted: str
    known: str
    line: str
    hover: str
    selected: str
    accent: str
    on_accent: str
    highlight: str
    danger: str


LIGHT = Colours(
    page="#ffffff",
    sidebar="#f5f5f3",
    card="#f4f7fd",
    text="#1c1e22",
    muted="#5c616a",
    known="#72767e",
    line="#e2e3e5",
    hover="#eaedf2",
    selected="#dfe8fa",
    accent="#1f5bd0",
    on_accent="#ffffff",
    highlight="#ffeea8",
    danger="#b3261e",
)
DARK = Colours(
    page="#1b1c1f",
    sidebar="#151618",
    card="#222732",
    text="#e8e9ec",
    muted="#a3a8b2",
    known="#858a94",
    line="#303237",
    hover="#2b2f38",
    selected="#283650",
    accent="#86b0ff",
    on_accent="#10131a",
    highlight="#4a3f10",
    danger="#ff9a90",
)


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.scale = 1.0

    def apply(self, appearance: str, text_percent: int) -> None:
        """Set our own palette: Qt's `setColorScheme` does nothing on some platforms."""
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        colours = DARK if appearance == "dark" or (appearance == "system" and system_is_dark) else LIGHT
        scale = min(max(text_percent, TEXT_PERCENTS[0]), TEXT_PERCENTS[-1]) / 100
        if (colours, scale) == (self.colours, self.scale) and application.styleSheet():
            return
        if not application.styleSheet():
            application.setStyle("Fusion")
        self.colours, self.scale = colours, scale
        application.setPalette(_palette(colours))
        application.setStyleSheet(self.style_sheet("window.qss"))
        self.changed.emit()

    def style_sheet(self, name: str) -> str:
        tick = RESOURCES / ("tick-dark.svg" if self.colours is DARK else "tick-light.svg")
        template = Template((RESOURCES / name).read_text(encoding="utf-8"))
        sheet = template.substitute(asdict(self.colours), tick=tick.as_posix(), resources=RESOURCES.as_posix())
        return _TEXT_SIZE.sub(lambda size: str(scaled(int(size[0]))), sheet)


theme = Theme()


def scaled(pixels: int) -> int:
    """At the user's text size."""
    return round(pixels * theme.scale)


def font(pixels: int, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    sized = QFont(QApplication.font())
    sized.setPixelSize(scaled(pixels))
    sized.setWeight(weight)
    return sized


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.sidebar), QColor(colours.page))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), colours.page),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), colours.text),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight, role.Link, role.Accent), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
