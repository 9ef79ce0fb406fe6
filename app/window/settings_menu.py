"""The Settings menu."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from app.window.network import Network
from app.window.session import Session
from app.window.story.updating import load_methods
from app.window.tools import Tools

if TYPE_CHECKING:
    from core.summarizers.method import Method

_LENGTHS = {f"{words} words": words for words in (50, 100, 150, 250)}
_INTERVALS = {"Every 15 Minutes": 15, "Every 30 Minutes": 30, "Every Hour": 60, "Every 4 Hours": 240, "Manually": 0}
_APPEARANCES = {"System": "system", "Light": "light", "Dark": "dark"}


class SettingsMenu(QMenu):
    def __init__(self, session: Session, network: Network, tools: Tools) -> None:
        super().__init__("&Settings")
        self._preferences, self._network = session.preferences, network
        self._choices: list[tuple[QAction, str, object]] = []
        self.methods = self.addMenu("Method")
        self.methods.setToolTipsVisible(True)
        self.lengths = self.addMenu("Length")
        self._offer(self.lengths, "words", _LENGTHS)
        self.addAction("Methods and Parameters…", tools.edit_methods)
        self.addAction("Compare Methods…", tools.compare)
        self.addSeparator()
        self._offer(self.addMenu("Refresh"), "refresh_minutes", _INTERVALS)
        self._offer(self.addMenu("Appearance"), "appearance", _APPEARANCES)
        self._offline = self.addAction("Work Offline")
        self._offline.setCheckable(True)
        self._offline.setEnabled(not network.forced_offline)
        self._offline.triggered.connect(lambda checked: self._preferences.set(offline=checked))

        self._preferences.changed.connect(self._tick)
        self._tick()
        session.summaries.submit(load_methods, self._offer_methods, session.failed.emit)

    def _offer_methods(self, methods: list["Method"]) -> None:
        self._offer(self.methods, "method", {method.label: method.name for method in methods})
        for action, method in zip(self.methods.actions(), methods, strict=True):
            action.setToolTip(method.description)
        self._tick()

    def _offer(self, menu: QMenu, setting: str, values: Mapping[str, object]) -> None:
        group = QActionGroup(menu)
        for label, value in values.items():
            action = group.addAction(menu.addAction(label))
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, setting, value))
            self._choices.append((action, setting, value))

    def _choose(self, setting: str, value: object, *_: object) -> None:
        self._preferences.set(**{setting: value})

    def _tick(self) -> None:
        self._offline.setChecked(self._network.offline)
        for action, setting, value in self._choices:
            action.setChecked(getattr(self._preferences.now, setting) == value)
