import pytest

from core.stories.grouping.headlines import plain_headline
from tests.grouping.newsroom import FLOOD, FLOOD_INQUIRY, FLOOD_TOLL, STRIKE, STRIKE_TALKS


@pytest.mark.parametrize(
    ("title", "plain"),
    [
        ("Levee fails at dawn | Coast Herald", "Levee fails at dawn"),
        ("Levee fails | The Port Averil Evening Herald", "Levee fails"),
        ("Opinion | Levee repairs came too late", "Levee repairs came too late"),
        ("BREAKING: Levee fails at dawn - herald.example", "Levee fails at dawn"),
        ("UPDATE 2-Levee fails at dawn — Voice of the Coast", "Levee fails at dawn"),
        ("Levee fails at dawn - twelve dead", None),
        ("Levee Fails At Dawn - Here's Why", None),
        ("Averil - Tessaly", None),
        ("Breaking the levee was a mistake", None),
        ("BREAKING:", None),
    ],
)
def test_plain_headlines(title, plain):
    assert plain_headline(title) == (plain or title)


def test_a_story_takes_its_most_typical_headline_and_words(news):
    news.publish(("A dark Monday", FLOOD[1]), (f"BREAKING: {FLOOD[0]} | Coast Herald", FLOOD[1]), STRIKE)
    story = news.story(news.story_of(1))
    assert (story.title, story.found, story.followed) == (FLOOD[0], True, False)
    assert 5 <= len(story.words.split()) <= 8
    assert (
        {"levee", "averil"}
        <= set(story.words.lower().split())
        <= set(" ".join(("dark", *FLOOD)).lower().replace(",", "").split())
    )


def test_a_title_gives_way_only_to_a_clearly_better_one(news):
    titles = []
    for article in (("A dark Monday", FLOOD[1]), FLOOD, FLOOD_TOLL, FLOOD_INQUIRY, FLOOD_TOLL):
        news.publish(article)
        titles.append(news.story(news.story_of(1)).title)
    assert titles == ["A dark Monday", *[FLOOD[0]] * 4]


def test_a_title_follows_an_edit_of_its_headline(news):
    news.publish(("Port Averil levee will hold", FLOOD[1]))
    news.revise(1, "Port Averil levee will not hold", FLOOD[1])
    assert news.story(news.story_of(1)).title == "Port Averil levee will not hold"


def test_a_title_leaves_with_its_article(news):
    news.publish(FLOOD)
    news.publish(FLOOD_TOLL, STRIKE)
    assert news.story(news.story_of(2)).title == FLOOD[0]
    news.revise(1, *STRIKE_TALKS)
    assert news.story(news.story_of(2)).title == FLOOD_TOLL[0]
