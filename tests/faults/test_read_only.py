import shutil
from pathlib import Path

import pytest

from benchmarks.faults.inspection import facts
from tests.faults.disks import bound_by_permissions, read_only
from tests.faults.faces import assert_lost_nothing_and_writes_again, assert_reads_but_cannot_write, says
from tests.news import deliver, item


@pytest.fixture(autouse=True)
def not_as_root():
    with bound_by_permissions():
        yield


@pytest.mark.parametrize("what", ["folder", "file"])
def test_what_is_read_only_is_named_stays_readable_and_is_written_once_it_may_be(
    library, subscribed, publish, cli, open_face, what
):
    cli("refresh")
    publish(1)
    library.close()
    before = facts(library.path)
    with read_only(library.path if what == "file" else library.path.parent):
        face = open_face()
        assert_reads_but_cannot_write(face, "read-only")
    assert_lost_nothing_and_writes_again(face, library, before)


def test_commits_still_in_the_log_are_read_and_backed_up(library, cli, tmp_path):
    deliver(library, item())
    crashed = tmp_path / "what? #1"
    crashed.mkdir()
    files = [Path(shutil.copy(file, crashed)) for file in tmp_path.glob("library.sqlite*")]
    with read_only(crashed, *files):
        assert len(cli("--library", crashed / "library.sqlite", "search", "levee", "--json").json) == 1
        assert cli("--library", crashed / "library.sqlite", "backup", tmp_path / "backup.sqlite").status == 0
    assert facts(tmp_path / "backup.sqlite") == facts(library.path)


def test_no_library_is_made_in_a_read_only_folder(cli, tmp_path):
    with read_only(tmp_path):
        assert says(cli("feeds").err.splitlines(), "a folder you can write to")
    assert cli("feeds").status == 0
