import socket
from threading import Event

import pytest
from werkzeug import Response

from benchmarks.faults import news
from benchmarks.faults.inspection import damage, unfinished
from core.saved.files import read_file
from core.saved.importing import import_articles
from core.workers.pool import _Worker
from tests.faults.faces import says
from tests.processes import child_processes


@pytest.fixture
def kill_workers(monkeypatch):
    """Kills real workers, each as it is handed one of the next jobs."""
    left, start = [], _Worker.start

    def start_doomed(worker, *arguments):
        process = start(worker, *arguments)
        if left:
            left.pop()
            process.kill()
        return process

    monkeypatch.setattr(_Worker, "start", start_doomed)
    return left


def test_a_worker_that_dies_once_is_replaced_unnoticed(library, subscribed, open_face, kill_workers):
    face = open_face()
    kill_workers.append("once")
    assert face.refresh() == kill_workers == []
    assert face.unread() == 6
    assert unfinished(library.path) == child_processes() == []


def test_workers_that_keep_dying_are_reported_and_the_next_refresh_makes_up(
    library, subscribed, open_face, kill_workers
):
    face = open_face()
    kill_workers.extend(range(100))
    complaints = face.refresh()
    assert complaints and all("interrupted" in each for each in complaints)
    kill_workers.clear()
    assert face.refresh() == []
    assert face.unread() == 6
    assert damage(library.path) == unfinished(library.path) == child_processes() == []


def test_the_window_reports_a_dead_grouping_worker_and_tries_again(library, open_window, kill_workers, tmp_path):
    face = open_window()
    library.write(import_articles, read_file(news.write_json_lines(tmp_path / "saved.jsonl", 1, range(3))))
    kill_workers.extend(range(100))
    face.window.network.group()
    assert says(face.complaints(), "interrupted")
    kill_workers.clear()
    assert face.refresh() == unfinished(library.path) == []


def test_a_server_that_goes_in_the_middle_of_an_answer_costs_nothing(library, subscribed, site, publish, open_face):
    face, gone = open_face(), Event()
    feed = news.FEEDS[0]
    body = news.site(1, 0)[feed].encode()

    def vanish(request):
        def half():
            yield body[: len(body) // 2]
            site.server.shutdown()
            site.server.server_close()
            request.environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
            gone.set()

        return Response(half(), headers={"Content-Length": len(body), "ETag": '"whole"'})

    site.serve(f"/{feed}", vanish)
    assert any("connection broke" in each for each in face.refresh())
    assert gone.wait(20)
    complaints = face.refresh()
    assert len(complaints) == 2 and says(complaints[:1], "can't be reached")
    site.stop()
    site.start()
    publish(0)
    assert face.refresh() == []
    assert face.unread() == 6
    assert not any("If-None-Match" in request.headers for request in site.requests)
    assert damage(library.path) == unfinished(library.path) == []
