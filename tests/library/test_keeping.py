import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.errors import LibraryError
from core.storage import articles, corrections, feeds, marks, retention, stories, updates
from core.storage import settings as stored
from core.storage.backup import back_up
from core.storage.library import Library
from core.storage.values import State
from core.stories import topics
from core.stories.searching import search_scope
from tests.library.test_catching_up import show
from tests.news import day, deliver, ids, item

KEPT = {"read", "starred", "followed", "topical", "cited"}
ITEMS = [item(name, f"This one is {name}.", guid=name, date=day(1)) for name in (*KEPT, "unread", "skipped", "printed")]


def age_by(library, days):
    library.write(lambda db: db.exec_driver_sql(f"UPDATE articles SET stored = stored - {days * 86400}"))


@pytest.fixture
def mixed(library):
    deliver(library, *ITEMS)
    key = ids(library)
    library.write(marks.mark, [key["read"]], State.READ)
    library.write(marks.mark, [key["skipped"]], State.SKIPPED)
    library.write(marks.star, [key["starred"]], True)
    library.write(corrections.make, [key["followed"]])
    library.write(topics.follow, "topical")
    for name, save in (("cited", updates.catch_up), ("printed", updates.record_printed)):
        story = library.write(corrections.make, [key[name]]).story
        library.write(save, [show(library, story)])
        library.write(corrections.follow, story, False)
    return library


def test_old_articles_are_cleared_by_when_they_were_stored_and_do_not_return(mixed):
    age_by(mixed, 179)
    assert retention.clear_old(mixed) == 0
    age_by(mixed, 2)
    assert retention.clear_old(mixed) == 3
    assert deliver(mixed, *ITEMS) == 0
    assert set(ids(mixed)) == KEPT == set(found(mixed, "one"))
    assert "printed" not in [story.title for story in mixed.read(stories.all_stories)]


def test_a_refresh_on_the_command_line_clears_them(mixed, cli):
    age_by(mixed, 181)
    mixed.write(feeds.record_failure, 1, "Gone", gone=True)
    cli("refresh")
    assert set(ids(mixed)) == KEPT


def test_the_setting_can_keep_everything(mixed):
    mixed.write(stored.save, keep_days=0)
    age_by(mixed, 5000)
    assert retention.clear_old(mixed) == 0


def test_removing_a_feed_keeps_what_retention_would(mixed):
    mixed.write(feeds.remove, 1)
    assert set(ids(mixed)) == KEPT


def test_a_backup_is_whole_even_during_a_write_and_never_replaces_the_library(mixed, tmp_path):
    with closing(sqlite3.connect(mixed.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        other.execute("DELETE FROM entries")
        back_up(mixed.path, tmp_path / "copy.sqlite")
    with Library(tmp_path / "copy.sqlite") as copy:
        assert ids(copy, feed=1) == ids(mixed)
    for target, cause in ((mixed.path, "in use"), (tmp_path / "missing" / "copy", "No such file")):
        with pytest.raises(LibraryError, match=cause):
            back_up(mixed.path, target)


def found(library, text, typing=False):
    return [article.title for article in library.read(articles.headlines, search_scope(text, typing), 10)]


def test_every_start_of_a_word_finds_it_while_typing(library):
    deliver(library, item("Vote", "The government is running elections."), item("Other", "An electric bus."))
    for word in ("government", "running", "elections"):
        assert all("Vote" in found(library, word[:length], True) for length in range(3, len(word) + 1))
    assert (found(library, "electio", True), found(library, "elec")) == (["Vote"], [])
    assert found(library, "bus OR government -electric") == ["Vote"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*'"*()^:-{}+\0 ', "OR", "NOT", "NEAR", "a"]) | st.text(), max_size=8).map("".join))
def test_any_typed_text_is_a_valid_search(library, text):
    assert found(library, text, typing=True) == []
