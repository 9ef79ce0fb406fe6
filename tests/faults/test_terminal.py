import os
import signal
from pathlib import Path
from threading import Event

import pytest
from werkzeug import Response

from benchmarks.faults import news
from benchmarks.faults.inspection import damage, facts, unfinished
from benchmarks.faults.processes import left_behind
from tests.faults.disks import files_limited_to
from tests.faults.faces import launch, says
from tests.news import deliver, item, states


def complaints(process):
    return process.communicate()[1].strip().splitlines()


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_to_a_full_disk_is_named_and_the_change_is_kept(library, monkeypatch, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    deliver(library, item())
    with Path("/dev/full").open("w") as full:
        process = launch(library, "mark", "read", 1, stdout=full)
    assert says(complaints(process), "The output can't be written: No space left")
    assert process.returncode == 1
    assert states(library) == {"Harbour flood": "read"}


def test_a_closed_pipe_ends_a_command_quietly(library):
    reader, writer = os.pipe()
    os.close(reader)
    process = launch(library, "feeds", "--json", stdout=writer)
    os.close(writer)
    assert (complaints(process), process.returncode) == ([], 1)


def test_a_limit_on_file_size_is_one_line_and_changes_nothing(library, tmp_path):
    saved = news.write_json_lines(tmp_path / "saved.jsonl", 1, range(100))
    library.close()
    assert says(complaints(launch(library, "import", saved, preexec_fn=files_limited_to(100_000))), "no room")
    assert damage(library.path) == [] and not facts(library.path)


def test_ctrl_c_in_a_refresh_is_one_line_and_leaves_no_worker(library, subscribed, site, publish, cli, qtbot):
    released = Event()
    site.serve(f"/{news.FEEDS[0]}", lambda request: released.wait(30) and Response(""))
    process = launch(
        library, "refresh", process_group=0, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    qtbot.waitUntil(lambda: len(states(library)) == 3, timeout=30_000)
    os.killpg(process.pid, signal.SIGINT)
    assert says(complaints(process), "Interrupted")
    released.set()
    assert (process.returncode, left_behind(process.pid)) == (130, [])
    publish(0)
    assert cli("refresh").err == ""
    assert len(states(library)) == 6
    assert damage(library.path) == unfinished(library.path) == []
