import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.faults.inspection import damage, facts, unfinished
from benchmarks.faults.processes import left_behind
from benchmarks.faults.trial import lost
from core.storage import marks
from core.storage.values import State
from tests.faults.faces import ROOT
from tests.news import deliver, item


def test_killed_work_loses_nothing():
    kinds = ["refresh", "marking", "creation", "migration"]
    trial = [sys.executable, "-m", "benchmarks.faults", "--kills", "1", "--only", *kinds]
    result = subprocess.run(trial, cwd=ROOT, capture_output=True, text=True)
    assert (result.stderr, result.returncode) == ("", 0)
    assert all(f"| {name} | 1 |" in result.stdout for name in kinds)


def test_commits_wait_for_the_disk(library):
    pragmas = "SELECT * FROM pragma_synchronous, pragma_fullfsync, pragma_journal_mode"
    assert library.write(lambda db: db.exec_driver_sql(pragmas).one()) == (2, 1, "wal")


@pytest.mark.parametrize(
    ("spoiling", "fault"),
    [
        ("PRAGMA user_version = 0", "not a Since Then library"),
        ("INSERT INTO readings VALUES (99, 0)", "foreign_key_check"),
        ("INSERT INTO search (search) VALUES ('delete-all')", "the search index"),
        ("UPDATE articles SET url = 'https://same.example'", "an article twice"),
        ("DELETE FROM versions WHERE id = 1", "an article with no text"),
        (
            "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, '(stored)', '(source)')",
            "integrity_check",
        ),
    ],
)
def test_the_checker_finds_damage(library, spoiling, fault):
    deliver(library, item(), item("Rail strike", "Trains stopped."))
    assert damage(library.path) == []
    with closing(sqlite3.connect(library.path)) as db:
        db.executescript(spoiling)
    assert fault in str(damage(library.path))


def test_the_checker_finds_a_lost_change_and_unfinished_work(library):
    deliver(library, item())
    before = facts(library.path)
    library.write(marks.mark, [1], State.READ)
    after = facts(library.path)
    assert lost(before, before, after, "Marked.\n", "Marked.\n")
    assert not lost(before, before, after, "", "Marked.\n")
    assert lost(frozenset(), before, after, "", "Marked.\n")
    assert "no story" in str(unfinished(library.path))


def test_the_checker_finds_a_process_that_is_left():
    with subprocess.Popen(["sleep", "60"], process_group=0) as process:
        assert left_behind(process.pid, seconds=0) == [process.pid]
