import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Column, Text

from core.errors import LibraryError
from core.storage import feeds, marks, migrations
from core.storage.library import Library
from core.storage.values import State
from tests.news import deliver, headlines, item, states


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


@pytest.fixture
def path(library):
    deliver(library, item())
    library.write(marks.mark, [1], State.READ)
    library.close()
    return library.path


def another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE notes(text)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"Dear diary" * 100), "not a Since Then library"),
        (lambda path: path.write_bytes(b"x"), "not a Since Then library"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (another_programs, "not a Since Then library"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_a_library_that_cannot_be_used_is_left_as_it_is(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(LibraryError, match=cause):
        Library(path)
    assert path.read_bytes() == before


def test_a_folder_is_no_library(tmp_path):
    with pytest.raises(LibraryError, match="can't be opened"):
        Library(tmp_path)


def test_a_locked_library_can_be_read_and_is_written_again_later(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other, Library(path, lock_wait=0.05) as library:
        other.execute("BEGIN IMMEDIATE")
        assert len(headlines(library)) == 1
        with pytest.raises(LibraryError, match="locked"):
            library.write(marks.mark, [1], State.UNREAD)
        other.execute("ROLLBACK")
        library.write(marks.mark, [1], State.UNREAD)
        assert states(library) == {"Harbour flood": State.UNREAD}


def add_a_column(operations):
    with operations.batch_alter_table("feeds", recreate="always") as table:
        table.add_column(Column("note", Text))


def test_a_migration_runs_once_and_keeps_the_rows_that_refer_to_a_rebuilt_table(path, monkeypatch):
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, add_a_column])
    for _ in range(2):
        with Library(path) as library:
            assert [article.state for article in headlines(library, feed=1)] == [State.READ]
    assert sql(path, "SELECT note, user_version FROM feeds, pragma_user_version") == [
        (None, migrations.current_format())
    ]


def test_a_failed_migration_changes_nothing(path, monkeypatch):
    before = sql(path, "SELECT * FROM sqlite_master, pragma_user_version")
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, add_a_column, lambda op: op.drop_table("missing")])
    with pytest.raises(LibraryError):
        Library(path)
    assert sql(path, "SELECT * FROM sqlite_master, pragma_user_version") == before


def test_a_version_cannot_be_changed(path):
    with pytest.raises(sqlite3.IntegrityError, match="never changes"):
        sql(path, "UPDATE versions SET text = 'rewritten'")


def shape(path):
    """Every table's columns and foreign keys, and every index, view and trigger."""
    tables = "FROM sqlite_master AS m, pragma_{}(m.name) AS p WHERE m.type = 'table'"
    columns = sql(path, f'SELECT m.name, p.name, p.type, p."notnull", dflt_value, pk {tables.format("table_info")}')
    keys = sql(path, f'SELECT m.name, p."from", p."table", on_delete {tables.format("foreign_key_list")}')
    return set(columns), set(keys), set(sql(path, "SELECT name, sql FROM sqlite_master WHERE type != 'table'"))


def test_a_library_of_format_1_is_backed_up_and_opens_whole(path, tmp_path, cli):
    old = Path(shutil.copy(Path(__file__).parent / "formats" / "1.sqlite", tmp_path / "old.sqlite"))
    before = sql(old, "SELECT * FROM versions")
    with Library(old) as library:
        assert [article.state for article in headlines(library)] == ["unread", "skipped", "unread", "read"]
        assert [feed.title for feed in library.read(feeds.all_feeds)] == ["My Herald"]
    assert shape(old) == shape(path)
    assert (
        sql(old, "SELECT * FROM versions") == sql(tmp_path / "old.format-1.sqlite", "SELECT * FROM versions") == before
    )
    assert sql(tmp_path / "old.format-1.sqlite", "PRAGMA user_version") == [(1,)]
    cards = cli("--library", old, "briefing", "--words", 200, "--json").json
    assert {card["title"] for card in cards} == {"The flood", "Mars"}
    assert "Schools will stay closed until Easter." in str(cards)
