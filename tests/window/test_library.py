import pytest
from PySide6.QtCore import QBuffer, Qt, QUrl
from PySide6.QtGui import QColor, QImage, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QFileDialog, QLineEdit

from app.window.article import images, reading
from app.window.sidebar.places import BRIEFING, EVERYTHING, STARRED, UNREAD
from app.window.single import SingleWindow
from app.window.theme import DARK, LIGHT
from core.feeds.refresh import Refresher
from core.storage import feeds, settings
from core.storage.values import Scope, State
from tests.news import EARLIER, LATER, day, deliver, item, rss, states
from tests.window.conftest import WHERE_IT_OPENS


@pytest.fixture(autouse=True)
def slow_reader(monkeypatch):
    monkeypatch.setattr(reading, "READ_AFTER_MS", 600_000)


def listed(user):
    return [article.title for article in user.window.story.list.rows.items]


def png(width, height):
    buffer = QBuffer()
    QImage(width, height, QImage.Format_Mono).save(buffer, "png")
    return bytes(buffer.data())


def test_the_first_start_fetches_nothing_and_opml_brings_folders(start, site, tmp_path, monkeypatch, library):
    user = start(offline=False, at=WHERE_IT_OPENS)
    assert user.window.welcome.isVisible() and library.read(feeds.all_feeds) == []
    file = tmp_path / "feeds.opml"
    outline = f"<outline text='Herald' xmlUrl='{site.serve('/rss', rss(item()))}'/>"
    file.write_text(f"<opml><body><outline text='Local'>{outline}</outline></body></opml>")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    user.window.subscriptions.pick_opml()
    user.until(lambda: user.window.briefing.deck.cards)
    user.go_to(Scope(folder=("Local",)))
    assert listed(user) == ["Harbour flood"]
    places = user.window.sidebar.list
    user.qtbot.keyClick(places, Qt.Key_Left)
    user.settle()
    assert [(place.title, place.unread) for place in places.rows.items[-1:]] == [("Local", 1)]


def test_space_ticks_a_starter_feed_and_only_ticked_ones_are_subscribed_to(start, library):
    user = start(at=WHERE_IT_OPENS)
    box = next(iter(user.window.welcome.choices))
    box.setFocus()
    user.press(Qt.Key_Space)
    user.click(user.window.welcome.subscribe_button)
    assert [feed.title for feed in library.read(feeds.all_feeds)] == [box.text()]


def test_search_as_you_type_star_and_follow(start, flood, library):
    user = start()
    user.press("/")
    user.qtbot.keyClicks(user.window.sidebar.search, "helicop")
    user.until(lambda: listed(user) == ["Flood 2"])
    user.qtbot.keyClicks(user.window.sidebar.search, "ter")
    user.until(lambda: user.window.sidebar.place.search == "helicopter" and listed(user))
    user.press(Qt.Key_Return)
    user.press("s")
    user.click(user.window.story.follow_button)
    assert (user.window.sidebar.place.story.query, user.window.sidebar.search.text()) == ("helicopter", "")
    user.go_to(STARRED)
    assert listed(user) == ["Flood 2"]


def test_images_are_loaded_once_read_offline_and_can_be_turned_off(start, site, library):
    picture, tracker = site.serve("/a.png", png(3000, 300)), site.serve("/t.png", png(1, 1))
    body = f"<p>{EARLIER}</p><img src='{picture}'><img src='{tracker}' width='1' height='1'>"
    Refresher(library).subscribe([site.serve("/rss", rss(item("Flood", body)))])
    for offline in (False, True):
        user = start(offline=offline)
        user.press("j")
        view = user.window.article.view
        user.until(
            lambda view=view: view.document().resource(QTextDocument.ImageResource, QUrl(picture)).width() == 1400
        )
        assert view.document().size().width() <= view.viewport().width()
        assert view.document().lastBlock().text() == "\N{OBJECT REPLACEMENT CHARACTER}"
    assert [request.path for request in site.requests if request.path != "/rss"] == ["/a.png"]
    user.choose(user.window.menus.settings, "Show Images")
    user.go_to(EVERYTHING)
    user.press("j")
    assert "\ufffc" not in view.document().toRawText()


@pytest.mark.parametrize("data", [png(12_000, 12_000), b"<svg xmlns='http://www.w3.org/2000/svg'/>", b""], ids=len)
def test_an_image_that_is_too_large_or_no_picture_is_refused(qapp, data):
    assert images.decode(data) is None


def test_full_text_follows_a_refresh_unless_it_is_off_and_never_swaps_under_the_reader(start, site, library):
    page = site.serve(
        "/1", f"<html><body><article><p>{EARLIER}</p><p>{LATER}</p></article></body></html>", Content_Type="text/html"
    )
    Refresher(library).subscribe([site.serve("/rss", rss(item("Flood", f"{EARLIER[:90]}…", link=page)))])
    library.write(settings.save, full_text=False)
    user = start(offline=False)
    user.press("j")
    article = user.window.article
    assert "Only a teaser" in article.notice.text() and "/1" not in [request.path for request in site.requests]
    library.write(settings.save, full_text=True)
    user.press("r")
    assert "helicopter" not in article.view.toPlainText()
    user.click(article.notice_button)
    assert "helicopter" in article.view.toPlainText()


def test_feed_health_names_the_error_and_the_next_try(start, site, library):
    Refresher(library).subscribe([site.serve("/a", rss(item())), site.serve("/b", rss(title="Gone"))])
    site.serve("/b", status=410)
    user = start(offline=False)
    user.window.tools.show_health()
    user.settle()
    gone, working = (user.dialog.table.topLevelItem(row) for row in range(2))
    assert (gone.text(0), gone.text(2), working.text(1), working.text(3)) == ("Gone", "never", "just now", "Working")
    assert gone.text(3) == library.read(feeds.get, 2).error


def test_size_panes_and_position_come_back_and_nothing_is_marked(start, library, monkeypatch):
    deliver(library, *(item(f"Old {n}", f"Text {n}.", date=day(1)) for n in range(200)))
    first = start(at=UNREAD)
    first.window.resize(790, 500)
    for _ in range(2):
        first.window.story.verticalScrollBar().setValue(9000)
        first.settle()
    first.window.story.list.select_quietly([100])
    left = first.window.story.position.top, first.window.height(), first.window.panes.sizes()
    first.window.close()
    second = start(at=WHERE_IT_OPENS).window
    assert (second.story.position.top, second.height(), second.panes.sizes()) == left
    assert (second.article.version.article.id, set(states(library).values())) == (100, {State.UNREAD})
    second.close()
    monkeypatch.setattr("app.window.memory._SHORT_ABSENCE_SECONDS", 0)
    assert start(at=WHERE_IT_OPENS).window.sidebar.key == BRIEFING


def test_a_second_launch_calls_the_first(qtbot, tmp_path):
    first, second, other = (SingleWindow(tmp_path / name) for name in "aab")
    assert first.claim(offline=False) and other.claim(offline=False)
    with qtbot.waitSignal(first.called) as call:
        assert not second.claim(offline=True)
    assert call.args == [True]
    first.release()
    assert second.claim(offline=False)
    second.release()
    other.release()


def test_the_keys_are_listed_none_twice_and_every_control_has_a_name(start, flood):
    user = start(at=BRIEFING)
    user.press("?")
    keys = [key for key, _ in user.dialog.keys]
    assert {*"JKNMSVCRD/?", "Space"} <= set(keys) and len(keys) == len(set(keys))
    controls = [
        each for kind in (QAbstractButton, QAbstractItemView, QLineEdit) for each in user.window.findChildren(kind)
    ]
    assert [c for c in controls if c.isVisible() and not (c.accessibleName() or getattr(c, "text", str)())] == []


def test_text_size_changes_the_lists_and_the_article(start, flood):
    user = start()
    user.press("j")
    sizes = []
    for name in ("Larger Text", "Usual Text Size"):
        user.choose(user.window.menus.settings, name)
        sizes.append((user.window.story.list.height(), user.window.article.view.document().defaultFont().pixelSize()))
    assert all(larger > usual for larger, usual in zip(*sizes, strict=True))


def contrast(one, other):
    def luminance(colour):
        channels = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF())
        return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=False))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("c", [LIGHT, DARK], ids=["light", "dark"])
def test_all_text_meets_wcag_aa(c):
    grounds = c.page, c.sidebar, c.card, c.hover, c.selected
    pairs = [(ink, ground) for ink in (c.text, c.muted, c.accent, c.danger) for ground in grounds]
    pairs += [(c.known, c.page), (c.on_accent, c.accent), (c.text, c.highlight), (c.accent, c.highlight)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
