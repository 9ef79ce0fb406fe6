import subprocess
import sys
from pathlib import Path

import pytest

from core.storage import corrections, fingerprints, versions
from core.storage.values import Content, Origin
from core.stories.grouping import batch, group_new, rarity, scene
from tests.grouping.newsroom import COMET, FLOOD, FLOOD_INQUIRY, FLOOD_TOLL, STRIKE, STRIKE_TALKS


@pytest.fixture
def meanwhile(monkeypatch):
    """Does each thing in turn between reading a batch and saving it."""

    def arrange(*things):
        left, make_plan = list(things), batch.make_plan

        def interrupted(loaded):
            if left:
                left.pop(0)()
            return make_plan(loaded)

        monkeypatch.setattr(batch, "make_plan", interrupted)

    return arrange


def test_another_process_groups_meanwhile(news, meanwhile):
    meanwhile(lambda: group_new(news.library))
    news.publish(FLOOD, STRIKE, FLOOD_TOLL)
    assert news.groups() == [[1, 3], [2]]
    assert news.sql("SELECT count(*), articles FROM stories, term_counts") == [(2, 3)]


def test_the_user_merges_meanwhile(news, meanwhile):
    news.publish(FLOOD, STRIKE)
    meanwhile(lambda: news.library.write(corrections.merge, news.story_of(1), news.story_of(2)))
    news.publish(FLOOD_TOLL)
    assert news.groups() == [[1, 2, 3]]


def test_articles_and_stories_are_deleted_meanwhile(news, meanwhile):
    news.publish(FLOOD)
    meanwhile(lambda: (news.sql("DELETE FROM articles WHERE id < 3"), news.sql("DELETE FROM stories")))
    news.publish(COMET, FLOOD_TOLL)
    assert news.groups() == [[3]]


def test_an_article_that_keeps_changing_is_placed_by_its_last_text(news, meanwhile):
    news.publish(FLOOD, STRIKE)
    texts = [Content(*text, "") for text in (FLOOD_INQUIRY, FLOOD_TOLL, STRIKE_TALKS)]
    meanwhile(*(lambda text=text: news.library.write(versions.append, {3: text}, Origin.EDIT) for text in texts))
    news.publish(FLOOD_TOLL)
    assert news.groups() == [[1], [2, 3]]


def test_a_stop_keeps_whole_batches_and_the_next_call_goes_on(news, monkeypatch):
    monkeypatch.setattr(scene, "_FIRST_BATCH", 2)
    news.store(FLOOD, STRIKE, FLOOD_TOLL, STRIKE_TALKS)
    batch.place_batch(news.library)
    assert news.sql("SELECT id FROM articles WHERE grouped") == [(1,), (2,)]
    group_new(news.library)
    assert news.groups() == [[1, 3], [2, 4]]


def test_a_batch_reads_a_bounded_part_of_the_library(news):
    news.publish(*((f"{FLOOD[0]} {number}", FLOOD[1]) for number in range(600)))
    news.store(FLOOD_TOLL, day=1)
    assert len(news.library.read(scene.load_scene).places) < 250


def test_old_counts_fade_so_that_they_fit(news, monkeypatch):
    monkeypatch.setattr(rarity, "_REMEMBERED_ARTICLES", 3)
    news.publish(FLOOD, STRIKE, COMET, FLOOD_TOLL)
    assert news.library.read(fingerprints.counts).articles == 2
    news.publish(STRIKE_TALKS)
    assert news.groups() == [[1, 4], [2, 5], [3]]


def test_numpy_is_not_loaded_when_nothing_waits(news):
    news.publish(FLOOD)
    program = (
        "import sys, pathlib; from core.storage.library import Library; from core.stories.grouping import group_new;"
        "group_new(Library(pathlib.Path(sys.argv[1]))); sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, news.library.path], check=True, cwd=Path(__file__).parents[2])
