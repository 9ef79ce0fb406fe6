"""Bringing the window back as it was left: its size, its panes, and the place in the list."""

from contextlib import suppress
from dataclasses import asdict, astuple
from time import time
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QSize

from app.window.sidebar.places import Key
from app.window.story.pane import Position
from core.storage.values import Scope

if TYPE_CHECKING:
    from app.window.main_window import MainWindow

# After a longer absence the window opens on the Briefing, and the list keeps its position for when it is opened.
_SHORT_ABSENCE_SECONDS = 3600
_MOST_ROWS = 2000


def remember(window: "MainWindow") -> None:
    sidebar, preferences = window.sidebar, window.session.preferences
    preferences.keep(
        geometry=window.saveGeometry().toHex().toStdString(), panes=window.panes.saveState().toHex().toStdString()
    )
    if not window.is_demo:
        left = {"library": str(window.session.library.path), "at": time(), "position": astuple(window.story.position)}
        preferences.keep(left=left | {"place": _plain(sidebar.key), "closed": list(map(_plain, sidebar.closed))})


def restore(window: "MainWindow") -> None:
    preferences = window.session.preferences
    if not window.restoreGeometry(QByteArray.fromHex(preferences.recall("geometry", "").encode())):
        window.resize(window.screen().availableSize().boundedTo(QSize(1320, 860)))
    if not window.panes.restoreState(QByteArray.fromHex(preferences.recall("panes", "").encode())):
        middle = min(480, (window.width() - 220) * 13 // 25)
        window.panes.setSizes([220, middle, window.width() - 222 - middle])
    left = preferences.recall("left", {})
    with suppress(KeyError, TypeError, ValueError):  # the file is the user's to edit
        if left["library"] == str(window.session.library.path):
            place, (rows, top, selected) = _key(left["place"]), left["position"]
            window.sidebar.closed = set(map(_key, left["closed"]))
            if isinstance(place, Scope):
                window.story.positions[place] = Position(min(rows, _MOST_ROWS), top, selected)
            if time() - left["at"] < _SHORT_ABSENCE_SECONDS:
                window.sidebar.key = place


def _plain(key: Key) -> object:
    return key if isinstance(key, str) else asdict(key)


def _key(plain: Any) -> Key:
    return plain if isinstance(plain, str) else Scope(**plain | {"folder": tuple(plain["folder"])})
