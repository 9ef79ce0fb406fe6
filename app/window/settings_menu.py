"""The Settings menu."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from app.window.context_menus import add_action
from app.window.network import Network
from app.window.session import Session
from app.window.story.updating import load_methods
from app.window.theme import TEXT_PERCENTS
from app.window.tools import Tools
from core.storage import settings as stored
from core.storage.settings import LibrarySettings

if TYPE_CHECKING:
    from core.summarizers.method import Method

_LENGTHS = {f"{words} words": words for words in (50, 100, 150, 250)}
_INTERVALS = {"Every 15 Minutes": 15, "Every 30 Minutes": 30, "Every Hour": 60, "Every 4 Hours": 240, "Manually": 0}
_APPEARANCES = {"System": "system", "Light": "light", "Dark": "dark"}
_KEEPING = {"30 Days": 30, "90 Days": 90, "180 Days": 180, "A Year": 365, "For Ever": 0}
_SWITCHES = {
    "Fetch Full Text": "full_text",
    "Show Images": "images",
    "Notify Me of Followed Stories": "notify",
    "Work Offline": "offline",
}


class SettingsMenu(QMenu):
    def __init__(self, session: Session, network: Network, tools: Tools) -> None:
        super().__init__("&Settings")
        self._session, self._preferences, self._network = session, session.preferences, network
        self._in_library = asdict(LibrarySettings())
        self._choices: list[tuple[QAction, str, object]] = []
        self.methods = self.addMenu("Method")
        self.methods.setToolTipsVisible(True)
        self.lengths = self.addMenu("Length")
        self._offer(self.lengths, "words", _LENGTHS)
        add_action(self, "Methods and Parameters…", tools.edit_methods).setMenuRole(QAction.MenuRole.PreferencesRole)
        add_action(self, "Compare Methods…", tools.compare)
        self.addSeparator()
        self._offer(self.addMenu("Appearance"), "appearance", _APPEARANCES)
        add_action(self, "Larger Text", partial(self._resize_text, 1), QKeySequence.StandardKey.ZoomIn, "Ctrl+=")
        add_action(self, "Smaller Text", partial(self._resize_text, -1), QKeySequence.StandardKey.ZoomOut)
        add_action(self, "Usual Text Size", partial(self._choose, "text_percent", 100), "Ctrl+0")
        self.addSeparator()
        self._offer(self.addMenu("Refresh"), "refresh_minutes", _INTERVALS)
        self.keeping = self.addMenu("Keep Unread Articles")
        self._offer(self.keeping, "keep_days", _KEEPING)
        for label, setting in _SWITCHES.items():
            switch = self.addAction(label)
            switch.setCheckable(True)
            switch.triggered.connect(lambda on, setting=setting: self._choose(setting, on))
            self._choices.append((switch, setting, True))

        self._preferences.changed.connect(self._tick)
        self.aboutToShow.connect(self._load)
        self._tick()

    def load_methods(self) -> None:
        """This loads numpy and scipy, so it waits until the window has been painted."""
        self._session.summaries.submit(load_methods, self._offer_methods, self._session.failed.emit)

    def _offer_methods(self, methods: list["Method"]) -> None:
        self._offer(self.methods, "method", {method.label: method.name for method in methods})
        for action, method in zip(self.methods.actions(), methods, strict=True):
            action.setToolTip(method.description)
        self._tick()

    def _offer(self, menu: QMenu, setting: str, values: Mapping[str, object]) -> None:
        group = QActionGroup(menu)
        for label, value in values.items():
            action = group.addAction(add_action(menu, label, partial(self._choose, setting, value)))
            action.setCheckable(True)
            self._choices.append((action, setting, value))

    def _choose(self, setting: str, value: Any) -> None:
        if setting in self._in_library:
            self._session.write(lambda db: stored.save(db, **{setting: value}), lambda _: self._load())
        else:
            self._preferences.set(**{setting: value})

    def _resize_text(self, direction: int) -> None:
        now = self._preferences.now.text_percent
        beyond = (percent for percent in TEXT_PERCENTS[::direction] if (percent - now) * direction > 0)
        self._choose("text_percent", next(beyond, now))

    def _load(self) -> None:
        def loaded(settings: LibrarySettings) -> None:
            self._in_library = asdict(settings)
            self._tick()

        self._session.reads.submit(partial(self._session.library.read, stored.load), loaded, self._session.failed.emit)

    def _tick(self) -> None:
        now = asdict(self._preferences.now) | self._in_library | {"offline": self._network.offline}
        for action, setting, value in self._choices:
            action.setChecked(now[setting] == value)
            action.setEnabled(not (setting == "offline" and self._network.forced_offline))
