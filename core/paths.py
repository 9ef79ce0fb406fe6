"""Where things are kept."""

from pathlib import Path

import platformdirs

RESOURCES = Path(__file__).resolve().parent.parent / "resources"


def default_library() -> Path:
    return platformdirs.user_data_path("sincethen", appauthor=False) / "library.sqlite"


def image_cache() -> Path:
    return platformdirs.user_cache_path("sincethen", appauthor=False) / "images"


def settings_file() -> Path:
    return platformdirs.user_config_path("sincethen", appauthor=False) / "settings.ini"
