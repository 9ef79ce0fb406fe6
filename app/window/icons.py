"""Icons, drawn from the Phosphor font that comes with qtawesome.

Only its files are used: importing it loads all of Qt's classes and twelve fonts, a third of the window's start.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap

from core.paths import RESOURCES

_SIDE, _GLYPH = 72, 64  # in pixels, enough for four times the usual density


@cache
def icon(name: str, colour: str) -> QIcon:
    font, code_points = _phosphor()
    picture = QPixmap(_SIDE, _SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(picture.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(code_points[name], 16)))
    drawn = QIcon(picture)
    drawn.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
    return drawn


@cache
def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icon.svg"))


@cache
def _phosphor() -> tuple[QFont, dict[str, str]]:
    package = find_spec("qtawesome")
    assert package and package.origin
    folder = Path(package.origin).with_name("fonts")
    loaded = QFontDatabase.addApplicationFont(str(next(folder.glob("phosphor-*.ttf"))))
    font = QFont(QFontDatabase.applicationFontFamilies(loaded))
    font.setPixelSize(_GLYPH)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias | QFont.StyleStrategy.NoFontMerging)
    return font, json.loads(next(folder.glob("phosphor-charmap-*.json")).read_bytes())
