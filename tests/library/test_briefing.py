import pytest

from core.errors import InputError
from core.storage import articles, corrections, marks, stories, updates, versions
from core.storage.values import State
from core.stories import topics
from core.stories.alerts import news_since
from core.stories.briefing import list_briefing
from core.stories.copies import find_copies
from core.stories.grouping import group_new
from core.stories.repeats import repeats_in, share_new
from core.stories.timeline import entries, timeline
from tests.library.test_catching_up import INQUIRY, show
from tests.news import EARLIER, LATER, day, deliver, headlines, item


def story(library, title, *texts):
    """A found story with an article from a different outlet for each text."""
    before = {article.id for article in headlines(library)}
    for number, text in enumerate(texts, 1):
        entry = item(f"{title} {number}", text, guid=f"{title}{number}", date=day(number))
        deliver(library, entry, feed=f"outlet{number}", title=f"Outlet {number}")
    made = library.write(corrections.make, [a.id for a in headlines(library) if a.id not in before], title).story
    library.write(corrections.follow, made, False)
    return made


def cards(library):
    return [(card.topic and card.topic.title, card.story.title) for card in library.read(list_briefing).cards]


def layout(library):
    held = library.read(stories.all_article_ids)
    return [(s.id, s.title, s.followed, s.muted, held[s.id]) for s in library.read(stories.all_stories)]


def test_followed_then_widely_covered_then_single_and_never_muted(library):
    story(library, "Single", "One.")
    story(library, "Two", "One.", "Two.")
    story(library, "Three", "One.", "Two.", "Three.")
    library.write(corrections.follow, story(library, "Followed", "One."))
    library.write(corrections.mute, story(library, "Muted", "One.", "Two."))
    assert [title for _, title in cards(library)] == ["Followed", "Three", "Two", "Single"]
    page = library.read(list_briefing, 2)
    assert ([(card.articles, card.sources) for card in page.cards], page.total) == ([(1, 1), (3, 3)], 4)


def test_a_story_that_has_had_nothing_for_days_gives_way_to_those_that_are_moving(library):
    def let_days_pass(days):
        library.write(lambda db: db.exec_driver_sql("UPDATE articles SET stored = stored - ?", (days * 86400,)))

    story(library, "Old", "One.", "Two.", "Three.", "Four.")
    let_days_pass(2)
    story(library, "Recent", "One.", "Two.", "Three.")
    assert [title for _, title in cards(library)] == ["Old", "Recent"]
    let_days_pass(2)
    story(library, "Today", "One.", "Two.")
    story(library, "Single", "One.")
    let_days_pass(30)
    assert [title for _, title in cards(library)] == ["Recent", "Today", "Old", "Single"]


def test_a_narrow_topic_is_one_card_and_a_broad_one_a_heading(library):
    story(library, "Other", "One.", "Two.", "Three.")
    story(library, "Port flood", "One.", "Two.")
    library.write(topics.follow, "flood")
    library.write(topics.follow, "port")
    assert cards(library) == [(None, "flood"), (None, "Other")]
    library.write(corrections.follow, library.write(topics.follow, "port").id, False)
    story(library, "Valley flood", "One.")
    story(library, "Mine flood", "One.")
    assert cards(library) == [*(("flood", f"{place} flood") for place in ("Port", "Valley", "Mine")), (None, "Other")]


def test_an_edit_to_a_read_article_brings_its_story_back_until_it_is_caught_up_on(library):
    flood = story(library, "Flood", EARLIER)
    library.write(marks.mark, [1], State.READ)
    assert cards(library) == []
    deliver(library, item("Flood 1", f"{EARLIER} {INQUIRY}", guid="Flood1", date=day(1)), feed="outlet1")
    assert cards(library) == [(None, "Flood")]
    assert [each.span for each in library.read(repeats_in, 2)][-1][1] == len(EARLIER)
    library.write(updates.catch_up, [show(library, flood)])
    assert cards(library) == []


@pytest.mark.parametrize(
    ("correct", "arguments"),
    [
        (corrections.follow, [1]),
        (corrections.mute, [1]),
        (corrections.rename, [1, "Mine"]),
        (corrections.merge, [2, 1]),
        (corrections.move, [[3], 1]),
        (corrections.move, [[3], 3]),
        (corrections.remove, [[2], 1]),
        (corrections.remove, [[2], 3]),
        (corrections.make, [[2, 3], "Mine"]),
    ],
)
def test_a_correction_survives_a_refresh_and_can_be_undone(library, correct, arguments):
    story(library, "Flood", EARLIER, LATER)
    story(library, "Strike", "Train drivers voted to strike on Friday.")
    library.write(topics.follow, "flood")
    before = layout(library)
    library.write(correct, *arguments)
    after = layout(library)
    deliver(library, item("Flood 2", f"{LATER} {EARLIER}", guid="Flood2", date=day(2)), feed="outlet2")
    group_new(library)
    assert layout(library) == after != before
    library.write(corrections.undo)
    assert layout(library) == before


def test_a_merged_storys_id_stands_for_the_one_it_joined(library):
    first, second = story(library, "Flood", EARLIER), story(library, "Levee", LATER)
    library.write(updates.record_printed, [show(library, second)])
    library.write(corrections.merge, second, first)
    assert library.read(stories.get, second).id == first
    assert library.write(updates.catch_up_on_printed, second).cleared == 1
    with pytest.raises(InputError, match="already one story"):
        library.write(corrections.merge, first, second)


def test_known_sentences_name_their_source_and_set_the_share_that_is_new(library):
    story(library, "Flood", EARLIER, LATER, EARLIER)
    library.write(marks.mark, [1], State.READ)
    (repeat,) = library.read(repeats_in, 2)
    assert (LATER[slice(*repeat.span)], repeat.source.title) == (EARLIER.split(". ")[1] + ".", "Flood 1")
    assert library.read(repeats_in, 1) == []
    reprint, later, _ = headlines(library)
    assert (library.read(share_new, reprint), round(library.read(share_new, later), 1)) == (0, 0.8)


def test_a_copy_folds_only_if_it_adds_nothing(library):
    story(library, "Flood", EARLIER, f"{EARLIER} {INQUIRY}", EARLIER.replace("12", "31"), f"LONDON (Wire) - {EARLIER}")
    assert library.read(find_copies, library.read(articles.with_ids, [1, 2, 3, 4])) == {1: 2, 4: 2}


def test_news_of_a_followed_story_is_announced_but_a_reprint_of_an_unread_article_is_not(library):
    deliver(library, item("Flood 1", EARLIER, guid="1"))
    library.write(topics.follow, "flood")
    before = library.read(versions.latest_id)
    deliver(library, item("Flood again", EARLIER), feed="wire")
    assert library.read(news_since, before) == []
    deliver(library, item("Flood 2", INQUIRY, guid="2"))
    assert [(each.title, sentence.text) for each, sentence in library.read(news_since, before)] == [("flood", INQUIRY)]


def test_the_timeline_has_each_days_news_and_what_was_caught_up_on(library):
    flood = story(library, "Flood", EARLIER, EARLIER, f"{EARLIER} {INQUIRY}")
    shown = show(library, flood, words=20)
    library.write(updates.catch_up, [shown])
    found = library.read(timeline, flood)
    listed = library.read(entries, found.days, 3, "")
    days = [[each.text for each in entry.sentences] for entry in listed if entry.articles]
    assert days[:2] == [[INQUIRY], []] and days[2][0] in EARLIER
    (caught_up,) = (entry for entry in listed if entry.caught_up_at == found.last_visit)
    assert [each.text for each in caught_up.sentences] == [quote.text for quote in shown.quotes]
