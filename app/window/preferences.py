"""The user's settings, kept between runs."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSettings, Signal

from core.summarizers import DEFAULT_METHOD, DEFAULT_WORDS


@dataclass(frozen=True)
class Settings:
    method: str = DEFAULT_METHOD
    words: int = DEFAULT_WORDS
    parameters: dict[str, dict[str, float | str]] = field(default_factory=dict)
    compared: list[str] = field(default_factory=lambda: ["fresh", "constrained-corank", "hellinger"])
    refresh_minutes: int = 30
    appearance: str = "system"
    text_percent: int = 100
    offline: bool = False
    dim_known: bool = True
    images: bool = True
    notify: bool = False


class Preferences(QObject):
    changed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._store = QSettings(str(path), QSettings.Format.IniFormat)
        self.now = Settings(**{name: self.recall(name, default) for name, default in asdict(Settings()).items()})

    def set(self, **values: Any) -> None:
        self.now = replace(self.now, **values)
        self.keep(**values)
        self.changed.emit()

    def keep(self, **values: object) -> None:
        """For what is not a setting, such as the window's size."""
        for name, value in values.items():
            self._store.setValue(name, json.dumps(value))
        self._store.sync()

    def recall(self, name: str, default: object) -> Any:
        try:
            value = json.loads(str(self._store.value(name)))
        except ValueError:
            return default
        return value if type(value) is type(default) else default
