import pytest

from core.errors import InputError
from core.storage import corrections, marks, updates
from core.storage.values import State
from core.stories import topics
from core.stories.sets import story_sets
from core.summarizers.summary import summarize
from tests.news import EARLIER, LATER, day, deliver, item, states

INQUIRY = "The flood inquiry will be led by a retired judge from the capital, the government announced today."


def show(library, story_id, words=100):
    sets = library.read(story_sets, story_id)
    sentences = summarize(sets.read, sets.new, sets.story.words, words=words).sentences
    return sets.shown("fresh", sentences)


def said(shown):
    return {quote.text for quote in shown.quotes}


@pytest.fixture
def flood(library):
    deliver(library, item("Flood 1", LATER, guid="1", date=day(1)))
    return library.write(topics.follow, "flood").id


def test_what_was_shown_is_known_and_the_rest_of_the_article_is_not(library, flood):
    first = show(library, flood, words=20)
    assert library.write(updates.catch_up, [first]).cleared == 1
    assert not said(show(library, flood))
    deliver(library, item("Flood reprint", LATER), feed="wire")
    second = said(show(library, flood))
    assert not second & said(first)
    assert len(second | said(first)) == 5


def test_what_arrived_meanwhile_stays_new(library, flood):
    shown = show(library, flood)
    deliver(library, item("Flood 2", INQUIRY, guid="2"), item("Flood 1", f"{LATER} Six people died.", guid="1"))
    library.write(updates.catch_up, [shown])
    assert states(library) == {"Flood 1": State.SKIPPED, "Flood 2": State.UNREAD}
    again = show(library, flood)
    assert said(again) == {INQUIRY, "Six people died."}
    library.write(updates.catch_up, [again])
    assert library.read(story_sets, flood).new == ()


def test_undo_forgets_the_sentences_but_not_what_was_read_since(library, flood):
    deliver(library, item("Flood 2", INQUIRY, guid="2"))
    shown = show(library, flood)
    done = library.write(updates.catch_up, [shown])
    library.write(marks.mark, [2], State.READ)
    assert library.write(updates.undo, done.updates) == 1
    assert states(library) == {"Flood 1": State.UNREAD, "Flood 2": State.READ}
    assert said(show(library, flood)) == said(shown) - {INQUIRY}


def test_printing_makes_nothing_known_and_only_the_last_print_counts(library, flood):
    with pytest.raises(InputError, match="No update has been printed"):
        library.write(updates.catch_up_on_printed, flood)
    whole, short = show(library, flood), show(library, flood, words=20)
    library.write(updates.record_printed, [whole, short])
    assert show(library, flood) == whole
    assert [library.write(updates.catch_up_on_printed, flood).cleared for _ in range(2)] == [1, 0]
    library.write(marks.mark, [1], State.UNREAD)
    assert said(show(library, flood)) == said(whole) - said(short)


def test_words_that_were_cut_from_a_sentence_are_not_known(library):
    sentence = "The flood closed the harbour road on Monday, and nine people drowned in the tunnel beneath it."
    deliver(library, item("Flood 1", sentence))
    flood = library.write(topics.follow, "flood").id
    shown = show(library, flood, words=9)
    assert "drowned" not in shown.quotes[0].text
    library.write(updates.catch_up, [shown])
    deliver(library, item("Flood 2", sentence), feed="wire")
    assert said(show(library, flood)) == {sentence}


def test_knowledge_counts_in_every_story_that_holds_the_article(library, flood):
    library.write(updates.catch_up, [show(library, flood)])
    deliver(library, item("Reprint", f"{LATER} {EARLIER}"), feed="wire")
    other = library.write(corrections.make, [1, 2]).story
    assert said(show(library, other)) and not any(text in LATER for text in said(show(library, other)))


def test_a_long_sentence_does_not_come_back_in_another_story_but_a_short_one_may(library):
    deliver(library, item("Flood", f"{INQUIRY} Six people died."))
    library.write(updates.catch_up, [show(library, library.write(corrections.make, [1]).story)])
    deliver(library, item("Crash", f"A bus overturned on the coast road. Six people died. {INQUIRY}"))
    crash = library.write(corrections.make, [2]).story
    assert said(show(library, crash)) == {"A bus overturned on the coast road.", "Six people died."}
