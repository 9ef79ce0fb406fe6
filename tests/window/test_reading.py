import ctypes
import subprocess
import sys
from threading import Event

import pytest
from PySide6.QtCore import Qt
from werkzeug import Response

from app.window.article import reading
from app.window.story.row_painter import row_height
from app.window.system import check_system
from core.errors import SinceThenError
from core.feeds.refresh import Refresher
from core.storage import feeds
from core.storage.values import Scope, State
from tests.faults.faces import ROOT
from tests.news import day, deliver, item, rss, states
from tests.processes import child_processes


@pytest.fixture(autouse=True)
def slow_reader(monkeypatch):
    monkeypatch.setattr(reading, "READ_AFTER_MS", 600_000)


def test_stepping_past_skips_and_can_be_undone(start, flood, library):
    user = start()
    user.press("j")
    user.press("j")
    assert states(library) == {"Flood 3": State.SKIPPED, "Flood 2": State.UNREAD, "Flood 1": State.READ}
    user.press("z", Qt.ControlModifier)
    assert states(library)["Flood 3"] == State.UNREAD


def test_stepping_past_a_read_article_leaves_it_read(start, flood, library):
    user = start()
    for key in "jjjk":
        user.press(key)
    assert states(library)["Flood 1"] == State.READ


def test_scrolling_reads_and_m_takes_it_back(start, library):
    deliver(library, item("Long", "<p>A paragraph.</p>" * 200))
    user = start()
    user.press("j")
    user.press(Qt.Key_Space)
    assert states(library) == {"Long": State.READ}
    assert user.window.story.list.selected.title == "Long"
    user.press("m")
    user.press(Qt.Key_Space)
    assert states(library) == {"Long": State.UNREAD}


def test_clearing_a_list_says_how_many_and_can_be_undone(start, flood, library):
    user = start()
    before = states(library)
    user.choose(user.window.menus.place, "Skip All Unread")
    assert user.window.toast.label.text() == "Skipped 2 articles"
    assert user.links == []
    user.click(user.window.toast.undo_button)
    assert states(library) == before


def test_a_long_list_loads_as_it_scrolls_and_keeps_its_place(start, library):
    deliver(library, *(item(f"Old {n}", f"Text {n}.", date=day(1)) for n in range(400)))
    user = start()
    story = user.window.story
    bar = story.verticalScrollBar()
    first_page = len(story.list.rows.items)
    bar.setValue(bar.maximum())
    user.settle()
    assert first_page < len(story.list.rows.items) < 400

    def top_article():
        return story.list.rows.items[(bar.value() - story.list.y()) // row_height()].title

    before = top_article()
    deliver(library, item("New", "Text.", date=day(2)))
    user.window.session.changed.emit()
    user.settle()
    assert (story.list.rows.items[0].title, top_article()) == ("New", before)


def test_a_feed_shows_its_error_and_can_be_renamed_and_removed(start, site, library):
    Refresher(library).subscribe([site.serve("/rss", rss(item()))])
    site.serve("/rss", status=500)
    user = start(offline=False)
    user.window.sidebar.go_to(Scope(feed=1))
    user.until(lambda: "500" in user.window.story.error.text())
    user.choose(user.window.menus.place, "Rename…")
    user.answer("Local paper")
    assert user.window.story.title.text() == user.window.story.list.rows.items[0].source == "Local paper"
    user.choose(user.window.menus.place, "Remove Feed…")
    user.click(user.dialog.confirm)
    assert library.read(feeds.all_feeds) == []


def test_the_timer_refreshes(start, site, library):
    Refresher(library).subscribe([site.serve("/rss", rss())])
    user = start(offline=False)
    site.serve("/rss", rss(item()))
    user.window.network._timer.start(20)
    user.until(lambda: user.window.story.list.rows.items)


def test_a_refresh_that_is_stopped_keeps_what_has_arrived_and_leaves_no_process(start, site, library):
    Refresher(library).subscribe([site.serve("/rss", rss()), site.serve("/slow", rss())])
    user, released = start(offline=False), Event()
    site.serve("/rss", rss(item()))
    site.serve("/slow", lambda _: released.wait(20) and Response(""))
    network = user.window.network
    network.refresh()
    user.until(lambda: (network.progress.done, network.progress.total) == (1, 2))
    network.stop()
    user.settle()
    released.set()
    assert network.last_result == "Refresh stopped"
    assert [(row.title, row.story) for row in user.window.story.list.rows.items] == [("Harbour flood", 1)]
    assert child_processes() == []


def test_the_window_starts_without_the_slow_libraries():
    code = "import sys, app.cli, app.window.main_window; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert not {"numpy", "scipy", "httpx", "feedparser", "alembic", "qtpy"} & set(loaded.stdout.split())


def test_offline_makes_no_request(start, site, library):
    address = site.serve("/rss", rss(item()))
    Refresher(library).subscribe([address])
    user = start(offline=True)
    user.press("r")
    user.press("j")
    user.window.subscriptions.add_feed()
    assert "offline" in user.answer(address).error.text()
    assert len(site.requests) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux needs system libraries")
def test_a_missing_system_library_is_named_by_its_package(monkeypatch):
    def load(name):
        if name == "libxcb-cursor.so.0":
            raise OSError(name)

    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(ctypes, "CDLL", load)
    with pytest.raises(SinceThenError, match=r"apt install libxcb-cursor0$"):
        check_system()
