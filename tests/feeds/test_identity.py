import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.feeds.parse import parse_feed
from core.storage import articles, marks
from core.storage.library import Library
from core.storage.values import Origin, State
from tests.news import EARLIER, LATER, current, day, deliver, headlines, item, rss

A = "https://herald.example/a"

ONE_ARTICLE = {
    "unchanged, with no identifier or date": ({}, {}),
    "http to https": (
        {"guid": "http://h.example/1", "link": "http://h.example/1"},
        {"guid": "https://h.example/1", "link": "https://h.example/1"},
    ),
    "new GUID and link": ({"guid": "1", "link": A, "date": day(1)}, {"guid": "2", "link": A + "2", "date": day(1)}),
    "tracking parameter": ({"link": A}, {"link": A + "?utm_source=rss"}),
    "edited body": ({"guid": "1", "link": A}, {"guid": "1", "link": A, "body": "Edited."}),
    "edited body, link only": ({"link": A}, {"link": A, "body": "Edited."}),
    "new title and slug": (
        {"guid": "1", "link": A, "date": day(1)},
        {"guid": "1", "link": A + "2", "date": day(1), "title": "New"},
    ),
}

TWO_ARTICLES = {
    "one GUID": ({"guid": "1", "link": A}, {"guid": "1", "link": A + "2", "title": "Other", "body": "Other."}),
    "ids in the query": ({"link": A + "?id=1"}, {"link": A + "?id=2", "body": "Other."}),
    "one title": ({"guid": "1", "date": day(1)}, {"guid": "2", "date": day(2), "body": "Other."}),
    "one link": ({"guid": "1", "link": A}, {"guid": "2", "link": A, "title": "Other", "body": "Other."}),
}


@pytest.mark.parametrize(("first", "second"), ONE_ARTICLE.values(), ids=ONE_ARTICLE)
def test_the_same_article_keeps_its_state(library, first, second):
    deliver(library, item(**first))
    library.write(marks.mark, [1], State.READ)
    assert deliver(library, item(**second)) == 0
    assert [(article.id, article.state) for article in headlines(library)] == [(1, State.READ)]


@pytest.mark.parametrize(("first", "second"), TWO_ARTICLES.values(), ids=TWO_ARTICLES)
def test_different_articles_stay_apart_when_one_replaces_the_other(library, first, second):
    assert [deliver(library, item(**first)), deliver(library, item(**second))] == [1, 1]


def test_items_that_share_every_identifier_are_all_kept(library):
    items = [item(body=f"Post {number}.", guid="1", link=A, date=day(1)) for number in range(4)]
    assert [deliver(library, *items[:3], items[0]), deliver(library, *items[:3]), deliver(library, *items)] == [3, 0, 1]


def test_one_article_in_two_feeds_keeps_the_fuller_text(library):
    deliver(library, item(body="Teaser.", link=A))
    deliver(library, item(body="Teaser. And the rest.", link=A + "?utm_medium=x"), feed="wire")
    deliver(library, item(body="Teaser!", link=A))
    [article] = headlines(library)
    assert headlines(library, feed=1) == headlines(library, feed=2) == [article]
    assert library.read(articles.version, article.version).content.text == "Teaser. And the rest."


def test_an_edit_to_the_shorter_copy_is_added_to_the_fuller_one(library):
    deliver(library, item(body=EARLIER, link=A), feed="wire")
    deliver(library, item(body="The harbour is flooded.", link=A))
    for toll in (31, 40):
        deliver(library, item(body=f"The toll rose to {toll} on Friday.", link=A))
    assert current(library).origin is Origin.EDIT
    assert current(library).content.text == f"The toll rose to 40 on Friday.\n\n{EARLIER}"


def test_a_correction_in_a_copy_of_much_the_same_length_replaces_the_text(library):
    deliver(library, item(body=f"{EARLIER} Reporting by the wire.", link=A), feed="wire")
    deliver(library, item(body=EARLIER, link=A))
    deliver(library, item(body=EARLIER.replace("12", "31"), link=A))
    assert (current(library).origin, current(library).content.text) == (Origin.EDIT, EARLIER.replace("12", "31"))


def test_a_feed_may_shorten_its_own_text(library):
    deliver(library, item(body=LATER, link=A))
    deliver(library, item(body="This report was withdrawn.", link=A))
    assert current(library).content.text == "This report was withdrawn."


def test_a_tracking_parameter_in_another_feed_is_the_same_article_read_once(library):
    deliver(library, item(link=A))
    library.write(marks.mark, [1], State.READ)
    assert deliver(library, item(link=A + "?utm_source=rss"), item(link=A + "?utm_source=mail"), feed="wire") == 0
    assert [article.state for article in headlines(library, feed=2)] == [State.READ]


def test_a_link_to_the_front_page_does_not_join_two_feeds_items(library):
    deliver(library, item(link="https://herald.example/"))
    assert deliver(library, item("Other", "Other.", link="https://herald.example"), feed="wire") == 1


ITEMS = st.builds(
    item,
    title=st.sampled_from(["A", "B"]),
    body=st.sampled_from(["One.", "Two.", "Three."]),
    guid=st.sampled_from([None, "1", "2"]),
    link=st.sampled_from([None, A, A + "2"]),
    date=st.sampled_from([None, day(1), day(2)]),
)


@given(first=st.lists(ITEMS, max_size=5), second=st.lists(ITEMS, max_size=5))
def test_a_refetch_changes_nothing_and_no_listed_text_is_lost(tmp_path_factory, first, second):
    with Library(tmp_path_factory.mktemp("identity") / "library.sqlite") as library:
        deliver(library, *first)
        deliver(library, *second)
        stored = headlines(library)
        assert deliver(library, *second) == 0
        assert headlines(library) == stored
        listed = parse_feed(rss(*second).encode(), A).entries
        assert {(e.content.title, e.content.text) for e in listed} <= {(a.title, a.snippet) for a in stored}


CHANGES = st.sampled_from(["none", "https", "tracking", "new identifiers", "edited body", "new title"])


def changed(number, change):
    fields = {"guid": f"http://h.example/?p={number}", "link": f"http://h.example/{number}", "date": day(number + 1)}
    fields |= {"title": f"Report {number}", "body": f"Body {number}."}
    return item(
        **fields
        | {
            "none": {},
            "https": {name: fields[name].replace("http:", "https:") for name in ("guid", "link")},
            "tracking": {"link": fields["link"] + "?utm_source=rss"},
            "new identifiers": {"guid": f"new-{number}", "link": f"http://new.example/{number}"},
            "edited body": {"body": f"Body {number}, edited."},
            "new title": {"title": f"Update {number}"},
        }[change]
    )


@given(changes=st.lists(CHANGES, min_size=1, max_size=6), shuffler=st.randoms(use_true_random=False))
def test_whatever_a_publisher_changes_each_article_keeps_its_id(tmp_path_factory, changes, shuffler):
    with Library(tmp_path_factory.mktemp("identity") / "library.sqlite") as library:
        deliver(library, *(changed(number, "none") for number in range(len(changes))))
        before = {article.published: article.id for article in headlines(library)}
        later = [changed(number, change) for number, change in enumerate(changes)]
        shuffler.shuffle(later)
        assert deliver(library, *later) == 0
        listed = {entry.key.dated: entry.content for entry in parse_feed(rss(*later).encode(), A).entries}
        assert {date: current(library, article_id).content for date, article_id in before.items()} == listed
