import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

from werkzeug import Response

from benchmarks.faults import news
from benchmarks.faults.inspection import damage, unfinished
from core.storage import settings
from core.storage.library import Library
from tests.faults.faces import launch
from tests.news import headlines


def test_the_command_line_writes_while_the_window_refreshes(library, subscribed, site, open_window, tmp_path):
    face, feed = open_window(), news.FEEDS[0]
    saved = news.write_json_lines(tmp_path / "saved.jsonl", 2, range(300))
    both_are_fetching = Barrier(2, timeout=30)

    def answer_both_at_once(request):
        both_are_fetching.wait()
        return Response(news.site(1, 0)[feed])

    site.serve(f"/{feed}", answer_both_at_once)
    others = [launch(library, "refresh"), launch(library, "import", saved, "--read")]
    assert face.refresh() == []
    assert [(other.communicate()[1], other.returncode) for other in others] == [("", 0)] * 2
    face.window.session.changed.emit()
    assert face.unread() == 6
    assert len(headlines(library)) == 306
    assert damage(library.path) == unfinished(library.path) == []


def test_an_endless_run_of_long_writes_lets_another_writer_in(library):
    writing, enough = Event(), Event()

    def hog():
        with Library(library.path) as other:
            while not enough.is_set():
                other.write(lambda db: (writing.set(), time.sleep(0.2)))

    with ThreadPoolExecutor() as threads:
        hogging = threads.submit(hog)
        try:
            for days in range(1, 4):
                writing.clear()
                assert writing.wait(30)
                library.write(settings.save, keep_days=days)
        finally:
            enough.set()
        hogging.result()
    assert library.read(settings.load).keep_days == 3


def test_several_may_create_the_same_library_at_once(tmp_path):
    together = Barrier(4, timeout=30)

    def create(path):
        together.wait()
        Library(path).close()

    with ThreadPoolExecutor(together.parties) as threads:
        for path in (tmp_path / f"{number}.sqlite" for number in range(10)):
            list(threads.map(create, [path] * together.parties))
            assert damage(path) == []
