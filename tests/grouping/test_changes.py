import pytest

from core.storage import corrections
from core.stories.grouping import group_new
from tests.grouping.newsroom import COMET, FLOOD, FLOOD_INQUIRY, FLOOD_TOLL, STRIKE, STRIKE_TALKS, VAGUE_FLOOD

USES = [
    "UPDATE stories SET followed = 1 WHERE id = ?",
    "UPDATE stories SET muted = 1 WHERE id = ?",
    "UPDATE stories SET user_title = 'Mine' WHERE id = ?",
    "INSERT INTO updates (story_id, method, shown_at) VALUES (?, 'lead', 0)",
]
# Two sides of one event, and an article that shows them to be one.
QUAKE = ("Earthquake topples Tessaly bell tower", "Masonry crushed parked cars beside the cathedral square.")
AID = ("Tents and blankets reach Orvane villagers", "Convoys climbed muddy passes with generators and medicine.")
BOTH = (f"{QUAKE[0]}; {AID[0]}", f"{QUAKE[1]} {AID[1]}")


def test_a_teaser_that_stood_alone_joins_its_story_with_its_page(news):
    news.publish(FLOOD, VAGUE_FLOOD)
    flood, alone = news.story_of(1), news.story_of(2)
    assert flood != alone
    news.revise(2, VAGUE_FLOOD[0], FLOOD_TOLL[1])
    assert news.story_of(2) == news.story(alone).merged_into == flood


def test_the_older_id_is_kept_when_it_is_the_teasers(news):
    news.publish(VAGUE_FLOOD, FLOOD, FLOOD_INQUIRY)
    older, younger = news.story_of(1), news.story_of(2)
    news.revise(1, VAGUE_FLOOD[0], FLOOD_TOLL[1])
    assert news.groups() == [[1, 2, 3]]
    assert news.story_of(3) == news.story(younger).merged_into == older


@pytest.mark.parametrize("use", USES)
def test_a_story_that_the_user_cares_for_keeps_its_id(news, use):
    news.publish(FLOOD, VAGUE_FLOOD)
    used = news.story_of(2)
    news.sql(use, used)
    news.revise(2, VAGUE_FLOOD[0], FLOOD_TOLL[1])
    assert (news.story_of(1), news.story_of(2), news.story(used).merged_into) == (used, used, None)


def test_two_such_stories_stay_apart(news):
    news.publish(FLOOD, VAGUE_FLOOD)
    news.sql("UPDATE stories SET followed = 1")
    news.revise(2, VAGUE_FLOOD[0], FLOOD_TOLL[1])
    assert news.groups() == [[1], [2]]


def test_an_article_leaves_when_its_page_is_about_something_else(news):
    news.publish(FLOOD, FLOOD_TOLL, STRIKE)
    news.revise(2, *STRIKE_TALKS)
    assert news.groups() == [[1], [2, 3]]


def test_a_slight_edit_moves_nothing(news):
    news.publish(FLOOD, FLOOD_TOLL, STRIKE)
    news.sql("UPDATE articles SET story_id = ? WHERE id = 2", news.story_of(3))
    news.revise(2, FLOOD_TOLL[0], FLOOD_TOLL[1].replace("Twelve", "Thirty"))
    assert news.groups() == [[1], [2, 3]]


@pytest.mark.parametrize(("pinned", "stories"), [(False, 4), (True, 5)])
def test_stories_that_started_apart_merge_unless_the_user_sorted_them(news, pinned, stories):
    news.publish(QUAKE, AID, COMET, STRIKE, FLOOD)
    older, younger = news.story_of(1), news.story_of(2)
    news.sql("UPDATE articles SET pinned = ?", pinned)
    news.publish(BOTH, BOTH)
    assert len(news.groups()) == stories
    assert news.story(younger).merged_into == (None if pinned else older)


def test_a_pinned_article_stays_whatever_it_becomes(news):
    news.publish(FLOOD, STRIKE, VAGUE_FLOOD)
    news.library.write(corrections.move, [3], news.story_of(2))
    news.revise(3, *FLOOD_TOLL)
    assert news.groups() == [[1], [2, 3]]


def test_new_articles_follow_a_correction(news):
    news.publish(FLOOD, STRIKE, COMET)
    news.library.write(corrections.merge, news.story_of(2), news.story_of(3))
    news.library.write(corrections.make, [1], "Mine")
    news.publish(STRIKE_TALKS, FLOOD_TOLL)
    assert news.groups() == [[1, 5], [2, 3, 4]]
    assert news.story(news.story_of(5)).user_title == "Mine"


def test_a_removed_article_does_not_come_back(news):
    news.publish(FLOOD, FLOOD_TOLL)
    news.library.write(corrections.remove, [2], news.story_of(2))
    group_new(news.library)
    news.publish(FLOOD_INQUIRY)
    assert news.story_of(1) != news.story_of(2)


def test_a_deleted_article_leaves_nothing_behind(news):
    news.publish(FLOOD)
    gone = news.story_of(1)
    news.sql("DELETE FROM articles")
    assert news.sql("SELECT article_id FROM fingerprints UNION SELECT article_id FROM key_terms") == []
    news.publish(FLOOD_TOLL)
    assert news.story_of(2) != gone
