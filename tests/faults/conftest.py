import sys

import pytest

from app.window.preferences import Preferences
from benchmarks.faults import news
from core.storage import feeds
from tests.faults.faces import CommandLine, Window
from tests.window.conftest import start  # noqa: F401

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
def publish(site):
    def edition(number, names=news.FEEDS[:2]):
        for name, body in news.site(1, number, names).items():
            site.serve(f"/{name}", body)

    return edition


@pytest.fixture
def subscribed(library, site, publish):
    """Two feeds of three articles each, not yet fetched."""
    publish(0)
    for name in news.FEEDS[:2]:
        library.write(feeds.add, site.url_for(f"/{name}"), name)


@pytest.fixture
def open_window(start, tmp_path):  # noqa: F811
    Preferences(tmp_path / "settings.ini").set(refresh_minutes=0)
    return lambda: Window(start)


@pytest.fixture(params=["command line", "window"])
def open_face(request):
    if request.param == "window":
        return request.getfixturevalue("open_window")
    return lambda: CommandLine(request.getfixturevalue("cli"))
