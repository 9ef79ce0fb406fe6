from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from app.window.article import reading
from app.window.briefing import pane
from app.window.sidebar.places import BRIEFING, UNREAD
from app.window.story import glance
from core.storage import marks, stories
from core.storage.values import Scope, State
from core.stories.grouping import group_new
from tests.library.test_briefing import story
from tests.library.test_catching_up import INQUIRY
from tests.news import EARLIER, LATER, deliver, item, rss, states
from tests.window.conftest import WHERE_IT_OPENS

STRIKE = "Train drivers voted to strike on Friday over weekend rosters, their union announced."


@pytest.fixture(autouse=True)
def slow_reader(monkeypatch):
    monkeypatch.setattr(reading, "READ_AFTER_MS", 600_000)


def titles(user):
    return [card.title.text() for card in user.window.briefing.deck.showing]


def said(card):
    return [link.text.text() for link in card.sentences.links]


def test_it_opens_on_the_briefing_where_c_catches_up_and_can_be_undone(start, library):
    story(library, "Strike", STRIKE)
    story(library, "Flood", EARLIER, LATER)
    user = start(at=WHERE_IT_OPENS)
    assert titles(user) == ["Flood", "Strike"]
    flood = user.window.briefing.deck.cards[0]
    assert flood.coverage.text() == "Since 1 Mar 2021 · 2 new articles, 2 sources"
    user.click(flood.sentences.links[0])
    assert user.highlighted == said(flood)[:1]
    user.press("c")
    assert (titles(user), user.window.toast.label.text()) == (["Strike"], "Caught up: 2 articles cleared")
    user.press("z", Qt.ControlModifier)
    assert (titles(user), set(states(library).values())) == (["Flood", "Strike"], {State.UNREAD})


def test_reprints_fold_into_one_line_that_can_be_cleared(start, library):
    story(library, "Flood", EARLIER, EARLIER)
    library.write(marks.mark, [1], State.READ)
    user = start(at=BRIEFING)
    deck = user.window.briefing.deck
    assert (titles(user), deck.repeats_line.text()) == ([], "1 story only repeats what you know")
    assert user.window.sidebar.list.rows.items[0].unread == 0
    user.click(deck.clear_button)
    assert user.window.briefing.empty.isVisible()


def test_cards_show_before_their_updates_and_those_never_on_screen_are_not_caught_up_on(start, library, monkeypatch):
    for number in range(25):
        story(library, f"Story {number:02}", f"{number} ships arrived. {EARLIER}")
    user, release, compute = start(at=UNREAD), Event(), pane.compute_update
    user.window.briefing.deck.show_cards([])
    monkeypatch.setattr(pane, "compute_update", lambda *given: release.wait(10) and compute(*given))
    user.window.sidebar.go_to(BRIEFING)
    user.until(lambda: titles(user))
    assert not any(map(said, user.window.briefing.deck.cards))
    release.set()
    user.settle()
    briefing = user.window.briefing
    assert len(titles(user)) < 25
    on_screen = [card for card in briefing.deck.cards if not card.sentences.visibleRegion().isEmpty()]
    user.press("C", Qt.ShiftModifier)
    assert 0 < list(states(library).values()).count(State.SKIPPED) <= len(on_screen)
    for _ in range(3):
        briefing.verticalScrollBar().setValue(briefing.verticalScrollBar().maximum())
        user.settle()
    assert len(briefing.deck.cards) == list(states(library).values()).count(State.UNREAD)


def test_a_card_of_which_only_the_end_was_shown_is_not_caught_up_on(start, library):
    for number in range(8):
        story(library, f"Story {number}", f"{number} ships arrived. {EARLIER}")
    user = start(at=WHERE_IT_OPENS)
    briefing = user.window.briefing
    cut, whole = briefing.deck.showing[5:7]
    briefing.verticalScrollBar().setValue(cut.sentences.mapTo(briefing.widget(), cut.sentences.rect().center()).y())
    user.settle()
    expected = {cut.title.text(): State.UNREAD, whole.title.text(): State.SKIPPED}
    user.press("C", Qt.ShiftModifier)
    assert {title.rpartition(" ")[0]: state for title, state in states(library).items()}.items() >= expected.items()


def test_an_article_that_arrives_just_before_the_click_stays_unread(start, flood, library, monkeypatch):
    monkeypatch.setattr(glance, "GLANCE_SECONDS", 600)
    user = start()
    deliver(library, item("Flood 4", "The flood has now reached the airport, where all flights are cancelled."))
    group_new(library)
    user.window.session.changed.emit()
    user.settle()
    user.press("c")
    assert [title for title, state in states(library).items() if state is State.UNREAD] == ["Flood 4"]
    assert [link.text.text()[:25] for link in user.links] == ["The flood has now reached"]


def test_known_sentences_are_dimmed_say_where_from_and_d_turns_it_off(start, flood):
    user = start()
    user.until(lambda: len(user.window.story.list.notes.shares) == 2)
    listed = user.window.story.list
    assert [listed.notes.about(article) for article in listed.rows.items] == ["all new", "83% new", ""]
    user.press("j")
    user.press("j")
    view = user.window.article.view
    ((cursor, _),) = view.dimmed
    assert cursor.selectedText() == "The levee that protects the old town was built in 1962."
    inside = view.document().find("old town")
    assert "You read this in “Flood 1”" in view.hint_at(view.cursorRect(inside).center())
    user.press("d")
    assert view.extraSelections() == []


def test_wire_copies_are_one_row_and_reading_it_clears_them(start, library):
    story(library, "Flood", EARLIER, EARLIER, EARLIER)
    user = start(at=UNREAD)
    (row,) = user.window.story.list.rows.items
    assert user.window.story.list.notes.about(row).endswith("+2 copies")
    user.press("j")
    user.press("m")
    assert sorted(states(library).values()) == [State.READ, State.SKIPPED, State.SKIPPED]


def test_the_timeline_marks_the_last_visit_and_links_each_day(start, flood, library):
    library.write(lambda db: db.exec_driver_sql("UPDATE articles SET stored = stored + 60 WHERE id > 1"))
    user = start()
    timeline = user.window.story.timeline
    assert (timeline.chart.bars[-4:], timeline.chart.visit) == ([0, 1, 1, 1], len(timeline.chart.bars) - 2)
    user.press("t")
    assert [entry.date.day for entry in timeline.entries] == [3, 2, 1]
    timeline.activated.emit(timeline.entries[0].sentences[0])
    user.settle()
    assert user.highlighted == [timeline.entries[0].sentences[0].text]


def test_corrections_from_the_menus(start, library):
    flood, strike = story(library, "Flood", EARLIER, LATER), story(library, "Strike", STRIKE)
    user = start(at=Scope(story=strike))
    window = user.window
    user.choose(window.menus.place, "Merge into a Story…")
    user.dialog.field.setText("leve")
    user.settle()
    user.click(user.dialog.confirm)
    assert (window.story.title.text(), len(window.story.list.rows.items)) == ("Flood", 3)

    window.story.list.select_quietly([2, 3])
    user.choose(window.menus.articles, "Make a Story…")
    user.answer("Mine")
    assert (window.story.title.text(), library.read(stories.article_ids, flood)) == ("Mine", [1])

    user.go_to(BRIEFING)
    user.click(window.briefing.deck.cards[1].menu_button)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    user.choose(menu, "Mute")
    menu.close()
    assert titles(user) == ["Mine"]
    for _ in range(3):
        user.press("z", Qt.ControlModifier)
    assert titles(user) == ["Flood", "Strike"]


def test_a_followed_story_notifies_of_news_and_not_of_reprints(start, flood, site):
    user, sent = start(offline=False), []
    user.window.notifications.sent.connect(lambda *message: sent.append(message))
    user.choose(user.window.menus.settings, "Notify Me of Followed Stories")
    user.window.subscriptions.add_feed()
    user.answer(site.serve("/rss", rss(item("Flood again", LATER))))
    assert sent == []
    site.serve("/rss", rss(item("Flood inquiry", INQUIRY)))
    user.press("r")
    assert sent == [("flood", INQUIRY)]
