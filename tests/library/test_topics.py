import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.storage import corrections, feeds, marks, stories
from core.storage.values import State
from core.stories import topics
from core.stories.sets import story_sets
from tests.news import deliver, ids, item

FILLER = "Nothing else of note happened in the town that day. " * 8
NEWS = [
    item("Rail strikes spread", FILLER),
    item("Opening", f"A bus strike began. {FILLER}"),
    item("Repeated", f"{FILLER} The rail strike went on. The strike shut every rail yard. Rail staff back the strike."),
    item("Passing", f"{FILLER} She once joined a rail strike."),
    item("Strike on the rail ferry", FILLER),
    item("Café 香港抗议持续", FILLER),
]


@pytest.mark.parametrize("follow_first", [True, False])
@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("RAIL strike", {"Rail strikes spread", "Repeated", "Strike on the rail ferry"}),
        ('"rail strike"', {"Rail strikes spread"}),
        ("“rail strike”", {"Rail strikes spread"}),
        ("bus OR ferry strike", {"Opening", "Strike on the rail ferry"}),
        ("rail strike -ferry -yard", {"Rail strikes spread"}),
        ("香港 cafe", {"Café 香港抗议持续"}),
        ("zebra", set()),
    ],
)
def test_stored_and_future_articles_join(library, follow_first, query, titles):
    if not follow_first:
        deliver(library, *NEWS)
    story = library.write(topics.follow, query)
    deliver(library, *NEWS)
    assert set(ids(library, story=story.id)) == titles


def test_an_article_joins_when_an_edit_makes_it_match(library):
    story = library.write(topics.follow, "flood")
    deliver(library, item("Live", "Heavy rain.", guid="1"))
    deliver(library, item("Live", "A flood now.", guid="1"))
    assert set(ids(library, story=story.id)) == {"Live"}


@pytest.mark.parametrize("query", ["", "-ferry", '"" OR *', "x" * 501])
def test_a_query_with_nothing_to_look_for(library, query):
    with pytest.raises(InputError):
        library.write(topics.follow, query)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.sampled_from("ab \"'*^:(){}-+\\%;\x00NEAR"), max_size=20))
def test_no_query_is_read_as_search_syntax(library, noise):
    deliver(library, item("Rail strike"))
    assert ids(library, story=library.write(topics.follow, f"zebra {noise}").id) == {}


def test_renaming_and_following_again_keep_one_topic_and_its_words(library):
    story = library.write(topics.follow, "rail strike")
    library.write(corrections.rename, story.id, "Trains")
    library.write(corrections.follow, story.id, False)
    assert library.read(stories.all_stories) == []
    again = library.write(topics.follow, "Strike  Rail")
    assert (again.id, again.title, again.followed) == (story.id, "Trains", True)
    assert library.read(story_sets, story.id).story.words == "rail strike"


def test_removing_a_feed_keeps_what_was_read_followed_or_is_in_another_feed(library):
    shared = item("Shared", "In both.", link="https://herald.example/a")
    deliver(library, item("Read", "One."), item("Followed", "Two."), item("Unread", "Three."), shared)
    deliver(library, shared, feed="wire")
    library.write(topics.follow, "followed")
    library.write(marks.mark, [ids(library)["Read"]], State.READ)
    library.write(feeds.remove, 1)
    assert set(ids(library)) == {"Read", "Followed", "Shared"}
    library.write(lambda db: db.exec_driver_sql("INSERT INTO search(search, rank) VALUES ('integrity-check', 1)"))
