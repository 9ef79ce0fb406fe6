import pytest

from core.errors import InputError
from core.storage import marks
from core.storage.values import Scope, State
from core.stories import topics
from core.stories.sets import story_sets
from tests.news import day, deliver, headlines, ids, item, states

LINK = "https://herald.example/live"


@pytest.fixture
def sets(library):
    story = library.write(topics.follow, "flood")

    def texts(documents):
        return [d.text[start:end] for d in documents for start, end in ([(0, None)] if d.only is None else d.only)]

    def current():
        found = library.read(story_sets, story.id)
        return texts(found.read), texts(found.new)

    return current


def live(library, body, **where):
    deliver(library, item(body=body, guid="1", link=LINK), **where)


def test_read_is_a_unread_is_b_and_skipped_is_neither(library, sets):
    deliver(library, *(item(f"Flood {n}", f"Text {n}.", date=day(n)) for n in (1, 2, 3)))
    library.write(marks.mark, [ids(library)["Flood 1"]], State.READ)
    library.write(marks.mark, [ids(library)["Flood 2"]], State.SKIPPED)
    assert sets() == (["Text 1."], ["Text 3."])


def test_what_an_edit_adds_to_a_read_article_is_new_until_it_is_read(library, sets):
    live(library, "The levee failed. Twelve died.")
    library.write(marks.mark, [1], State.READ)
    live(library, "The levee failed. Thirty died.")
    assert sets() == (["The levee failed. Twelve died."], ["Thirty died."])
    library.write(marks.mark, [1], State.READ)
    assert sets() == (["The levee failed. Twelve died.", "Thirty died."], [])


def test_reading_records_the_version_that_was_on_screen(library, sets):
    live(library, "The levee failed.")
    [opened] = headlines(library)
    live(library, "The levee failed. Thirty died.")
    library.write(marks.read_version, opened.version)
    assert sets() == (["The levee failed."], ["Thirty died."])


def test_the_rest_of_a_read_teaser_is_neither_known_nor_news(library, sets):
    live(library, "The levee failed.")
    library.write(marks.mark, [1], State.READ)
    live(library, "The levee failed. It was old.", feed="full")
    assert sets() == (["The levee failed."], [])
    live(library, "The levee failed. It was old. Thirty died.", feed="full")
    assert sets() == (["The levee failed."], ["Thirty died."])


@pytest.mark.parametrize("state", State)
def test_undo_restores_the_version_that_was_read(library, sets, state):
    live(library, "The levee failed.")
    library.write(marks.mark, [1], State.READ)
    live(library, "The levee failed. Thirty died.")
    before = sets()
    undo = library.write(marks.mark, [1], state)
    assert sets() != before
    library.write(marks.restore, undo)
    assert sets() == before


def test_clearing_a_list_leaves_read_articles_known(library):
    deliver(library, item("Read"), item("Unread"))
    library.write(marks.mark, [ids(library)["Read"]], State.READ)
    library.write(marks.skip_all, Scope())
    assert states(library) == {"Read": State.READ, "Unread": State.SKIPPED}


def test_one_unknown_id_marks_nothing(library):
    deliver(library, item())
    with pytest.raises(InputError, match="no article 7"):
        library.write(marks.mark, [1, 7], State.READ)
    assert states(library) == {"Harbour flood": State.UNREAD}
