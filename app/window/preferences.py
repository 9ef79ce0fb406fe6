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
    offline: bool = False


class Preferences(QObject):
    changed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._store = QSettings(str(path), QSettings.Format.IniFormat)
        self.now = Settings(**{name: self._load(name, default) for name, default in asdict(Settings()).items()})

    def set(self, **values: Any) -> None:
        self.now = replace(self.now, **values)
        for name, value in values.items():
            self._store.setValue(name, json.dumps(value))
        self._store.sync()
        self.changed.emit()

    def _load(self, name: str, default: object) -> Any:
        try:
            value = json.loads(str(self._store.value(name)))
        except ValueError:
            return default
        return value if type(value) is type(default) else default
