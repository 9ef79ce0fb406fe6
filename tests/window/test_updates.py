from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextDocument
from PySide6.QtWidgets import QLabel

from app.window.article import reading
from app.window.article.locate import Locator
from app.window.story import update_card
from core.storage.values import State
from core.stories import topics
from tests.news import EARLIER, LATER, deliver, item, rss, states
from tests.window.conftest import WHERE_IT_OPENS


def test_from_the_first_start_to_a_source(start, site, library):
    user = start(offline=False, at=WHERE_IT_OPENS)
    window = user.window
    user.click(window.welcome.add_button)
    assert "404" in user.answer(site.url_for("/typo")).error.text()
    user.answer(site.serve("/rss", rss(item("Flood 1", EARLIER, guid="1"))))
    user.press("t", Qt.ControlModifier)
    user.answer("flood")
    user.press("j")
    user.until(lambda: window.story.card.heading.text() == "NOTHING NEW")

    site.serve("/rss", rss(item("Flood 2", LATER, guid="2"), item("Flood 1", EARLIER, guid="1")))
    user.press("r")
    user.until(lambda: user.links)
    assert window.story.list.selected.title == "Flood 1"
    assert user.links[0].source.text().startswith("Coast Herald · just now")
    user.click(user.links[0])
    assert user.highlighted == [user.links[0].text.text()]


def test_looking_at_a_source_reads_nothing_and_keeps_the_update(start, flood, library, monkeypatch, qtbot):
    monkeypatch.setattr(reading, "READ_AFTER_MS", 10)
    user = start()
    before, links = states(library), list(user.links)
    for link in links:
        user.click(link)
        user.window.article.view.page_down()
        qtbot.wait(30)
    user.window.session.changed.emit()
    user.settle()
    assert len(links) > 1
    assert (states(library), user.links) == (before, links)


@pytest.mark.parametrize(
    "before",
    [
        "<p>😀👩‍👩‍👧 R&amp;D&nbsp;&nbsp;&lt;b&gt; <i>caf</i>é.</p>",
        "<ol><li>One.<li>Two.</ol><img src='https://herald.example/a.png' alt='A levee'><hr>",
        "<table><tr><td>Cell.<td>😀</table><pre>  code\n  more</pre><figure><figcaption>Photo.</figcaption></figure>",
        "<p dir='rtl'>שלום עולם.</p>Line.<br>Line.<br><br>",
    ],
)
def test_exactly_the_sentence_is_highlighted_and_in_view(start, library, before):
    sentence = "The 🌊 <b>flood</b> reached <a href='https://herald.example'>Smith &amp; Co</a> on Quay Street at dawn."
    padding = "<p>😀.</p>" * 80
    deliver(library, item("Flood 😀", f"{before}{padding}<p>Yes. {sentence} No.</p>{padding}"))
    library.write(topics.follow, "flood")
    user = start()
    user.click(next(link for link in user.links if "Quay" in link.text.text()))
    view = user.window.article.view
    assert user.highlighted == ["The 🌊 flood reached Smith & Co on Quay Street at dawn."]
    assert view.viewport().rect().contains(view.cursorRect(view.highlight))


def test_a_repeated_sentence_is_found_at_its_own_place():
    assert Locator("Go now. Go now. Go now.", "Go now.\u2029😀\u2029Go now. Go now. Go now.").locate((8, 15)) == (
        19,
        26,
    )


def test_feed_text_is_never_markup_a_file_or_a_program(start, library, tmp_path, monkeypatch):
    picture = QImage(40, 40, QImage.Format_RGB32)
    picture.save(str(tmp_path / "private.png"))
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    deliver(library, item("Flood &lt;h1&gt;", "The flood &lt;b&gt;rose&lt;/b&gt; again."), title="&lt;u&gt;Herald")
    library.write(topics.follow, "flood")
    user = start()
    user.click(user.links[0])
    view = user.window.article.view

    assert user.links[0].text.text() == "The flood <b>rose</b> again."
    assert view.toPlainText().startswith("Flood <h1>\n<u>Herald")
    assert "&lt;h1&gt;" in user.links[0].toolTip()
    assert {label.textFormat() for label in user.window.findChildren(QLabel)} == {Qt.PlainText}
    private = QUrl.fromLocalFile(tmp_path / "private.png")
    assert view.document().resource(QTextDocument.ImageResource, private).width() == 1
    for url in (private, QUrl("https://herald.example/")):
        view.anchorClicked.emit(url)
    assert opened == [QUrl("https://herald.example/")]


def test_method_and_length_apply_at_once_and_are_remembered(start, flood):
    user = start()
    user.choose(user.window.menus.settings.methods, "Hellinger propagation")
    user.choose(user.window.menus.settings.lengths, "50 words")
    for each in (user, start()):
        assert each.window.story.card.shown.summary.method.name == "hellinger"
        assert 0 < sum(len(link.text.text().split()) for link in each.links) <= 50


@pytest.fixture
def held(monkeypatch):
    """Makes each update wait for `release`."""
    started, release = Event(), Event()
    compute = update_card.compute_update

    def slow(*arguments):
        assert current_thread() is not main_thread()
        started.set()
        release.wait(10)
        return compute(*arguments)

    def hold(user):
        monkeypatch.setattr(update_card, "compute_update", slow)
        user.window.session.preferences.set(words=20)
        user.until(started.is_set)
        return release

    return hold


def test_an_update_that_is_no_longer_wanted_is_dropped(start, flood, held):
    user = start()
    release = held(user)
    user.window.sidebar.list.setCurrentIndex(user.window.sidebar.list.rows.index(0))
    release.set()
    user.window.session.summaries.submit(lambda: None, lambda _: None, print)
    user.settle()
    assert (user.window.story.card.shown, user.links) == (None, [])


def test_closing_mid_work_saves_changes_and_delivers_nothing(start, flood, held, library, qtbot):
    user = start()
    shown = user.window.story.card.shown
    release = held(user)
    user.window.commands.skip_all()
    release.set()
    user.window.close()
    qtbot.wait(20)
    assert user.window.story.card.shown is shown
    assert State.UNREAD not in states(library).values()
