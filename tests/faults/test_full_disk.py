import pytest

from benchmarks.faults.inspection import damage, facts, unfinished
from benchmarks.faults.news import write_json_lines
from tests.faults.disks import filled, small_disk
from tests.faults.faces import assert_lost_nothing_and_writes_again, assert_reads_but_cannot_write, says


@pytest.fixture(autouse=True)
def disk(tmp_path):
    with small_disk(tmp_path):
        yield


@pytest.mark.parametrize("was_open", [True, False])
def test_a_full_disk_is_named_stays_readable_and_is_written_once_there_is_room(
    library, subscribed, publish, cli, open_face, tmp_path, was_open
):
    cli("refresh")
    publish(1)
    before = facts(library.path)
    if was_open:
        face = open_face()
    else:
        library.close()
    with filled(tmp_path):
        face = face if was_open else open_face()
        assert_reads_but_cannot_write(face, "the disk is full")
    assert_lost_nothing_and_writes_again(face, library, before)


@pytest.mark.parametrize("free_kb", [0, 8, 40, 200, 600])
def test_a_first_import_that_runs_out_of_room_is_finished_later(cli, tmp_path, free_kb):
    saved = write_json_lines(tmp_path / "saved.jsonl", 1, range(100))
    with filled(tmp_path, free_kb * 1024):
        assert says(cli("import", saved).err.splitlines(), "the disk is full")
    assert cli("import", saved).status == 0
    assert len(cli("articles", "--json").json) == 100
    assert damage(tmp_path / "library.sqlite") == unfinished(tmp_path / "library.sqlite") == []


def test_a_backup_goes_from_a_full_disk_to_another_but_never_spoils_an_old_one(cli, tmp_path, tmp_path_factory):
    cli("import", write_json_lines(tmp_path / "saved.jsonl", 1, range(3)))
    old, elsewhere = tmp_path / "old.sqlite", tmp_path_factory.mktemp("roomy") / "backup.sqlite"
    cli("backup", old)
    cli("mark", "read", 1)
    before = facts(old)
    with filled(tmp_path):
        assert says(cli("backup", old).err.splitlines(), "full")
        assert cli("backup", elsewhere).status == 0
    assert facts(old) == before != facts(elsewhere) == facts(tmp_path / "library.sqlite")
