"""The same acts through either face. Each act returns the complaints that the user sees."""

import subprocess
import sys
from pathlib import Path

from app.window.sidebar.places import UNREAD
from benchmarks.faults.inspection import damage, facts, unfinished
from core.storage import feeds, marks

ROOT = Path(__file__).parents[2]


class CommandLine:
    def __init__(self, cli):
        self._cli = cli

    def refresh(self):
        return self._cli("refresh").err.splitlines()

    def star(self, article_id):
        result = self._cli("mark", "starred", article_id)
        assert bool(result.status) == bool(result.err) != bool(result.out)
        return result.err.splitlines()

    def unread(self):
        return len(self._cli("articles", "--unread", "--json").json)


class Window:
    def __init__(self, start):
        self.user = start(offline=False, at=UNREAD)
        self.window = self.user.window

    def refresh(self):
        self.window.toast.hide()
        self.window.network.refresh()
        return self.complaints() or self._failed_feeds()

    def star(self, article_id):
        self.window.toast.hide()
        self.window.session.write(lambda db: marks.star(db, [article_id], True))
        return self.complaints()

    def unread(self):
        self.user.go_to(UNREAD)
        return self.window.story.list.model().rowCount()

    def complaints(self):
        self.user.settle()
        return [self.window.toast.label.text()] if self.window.toast.isVisible() else []

    def _failed_feeds(self):
        errors = [feed.error for feed in self.window.session.library.read(feeds.all_feeds) if feed.error]
        assert ("failed" in self.window.network.last_result) == bool(errors)
        return errors


def launch(library, *arguments, **options):
    """The command line as a process of its own."""
    command = [sys.executable, ROOT / "main.py", "--library", library.path, *map(str, arguments)]
    return subprocess.Popen(command, text=True, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options})


def says(complaints, words):
    return len(complaints) == 1 and words in complaints[0]


def assert_reads_but_cannot_write(face, cause):
    """For the `subscribed` feeds, with one edition stored and the next one published."""
    assert says(face.star(1), cause)
    assert says(face.refresh(), cause)
    assert face.unread() == 6


def assert_lost_nothing_and_writes_again(face, library, before):
    assert facts(library.path) == before
    assert face.star(1) == face.refresh() == []
    assert face.unread() == 12
    assert damage(library.path) == unfinished(library.path) == []
