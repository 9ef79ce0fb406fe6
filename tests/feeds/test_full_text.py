import pytest

from core.errors import FeedError
from core.feeds.article_page import read_page
from core.feeds.full_text import MOST_ATTEMPTS, fetch_pages
from core.feeds.parse import parse_feed
from core.feeds.refresh import Refresher
from core.storage import feeds, pages, settings
from core.storage.values import Origin
from core.stories import topics
from core.text.markup import html_to_text
from tests.news import EARLIER, LATER, current, day, headlines, item, page, rss

TEASER = "The governor has made up her mind."
TEXT = LATER.replace(". ", ".\n\n")
LINK = "https://herald.example/news/1"


@pytest.fixture
def teased(library, site):
    def publish(teaser=TEASER, title="Harbour flood"):
        address = site.serve("/rss", rss(item(title, teaser, guid="1", link=site.url_for("/news/harbour-1"))))
        Refresher(library).subscribe([address])

    publish()
    site.serve("/news/harbour-1", page())
    return publish


def as_content(text):
    body = f"<c:encoded xmlns:c='http://purl.org/rss/1.0/modules/content/'>{text}</c:encoded>"
    return item(body=None, link=LINK).replace("</item>", f"{body}</item>")


CUT_SHORT = {
    "a description": ([item(body=TEASER, link=LINK)], True),
    "a title alone": ([item(body=None, link=LINK)], True),
    "long, with an ellipsis": ([as_content(f"{LATER * 3} […] The post Flood appeared first on Herald.")], True),
    "read more": ([as_content(f"{LATER} Continue reading Harbour flood")], True),
    "short content": ([as_content(TEASER)], False),
    "a whole article": ([item(body=LATER * 3, link=LINK)], False),
    "an untitled note": ([item(None, TEASER, link=LINK)], False),
    "short among whole articles": ([item(body=TEASER, link=LINK), item(body=LATER * 3), item(body=LATER * 4)], False),
    "no link": ([item(body="Cut…")], False),
    "a link to the front page": ([item(body="Cut…", link="https://herald.example/")], False),
    "a live blog's post": ([item(body="Cut…", link=f"{LINK}#a"), item("Other", "Cut…", link=f"{LINK}#b")], False),
}


@pytest.mark.parametrize(("items", "expected"), CUT_SHORT.values(), ids=CUT_SHORT)
def test_what_looks_cut_short(items, expected):
    assert parse_feed(rss(*items).encode(), "https://herald.example/rss").entries[0].cut_short is expected


def test_the_page_replaces_the_teaser_once_and_topics_follow(library, site, teased):
    topic = library.write(topics.follow, "evacuation")
    assert library.read(pages.note, 1) == "Only a teaser: the page has not been fetched yet."
    steps = []
    assert [fetch_pages(library, lambda *step: steps.append(step)) for _ in range(2)] == [1, 0]
    version = current(library)
    assert (version.origin, version.content.text, html_to_text(version.content.html)) == (Origin.PAGE, TEXT, TEXT)
    assert (steps, site.paths.count("/news/harbour-1"), library.read(pages.note, 1)) == ([(1, 1)], 1, None)
    assert [article.id for article in headlines(library, story=topic.id)] == [1]


def test_an_edited_teaser_never_replaces_the_page_but_has_it_fetched_again(library, site, teased):
    fetch_pages(library)
    teased("The governor has changed her mind.")
    assert (fetch_pages(library), current(library).id) == (0, 2)
    site.serve("/news/harbour-1", page(f"{LATER} The toll rose to 31 on Friday."))
    teased("The toll has risen.", "Toll rises")
    assert (current(library).content.title, current(library).content.text) == ("Toll rises", TEXT)
    assert fetch_pages(library) == 1
    assert (current(library).origin, current(library).content.text) == (
        Origin.EDIT,
        f"{TEXT}\n\nThe toll rose to 31 on Friday.",
    )


def test_structure_survives_and_nothing_runs():
    inside = (
        f"<p>{EARLIER} See <a href='/map'>the map</a> and run <code>pump</code> now.</p><h2>What next</h2>"
        f"<p>{LATER}</p><ul><li>Boil all water</li><li>Stay inside</li></ul><blockquote>We will rebuild.</blockquote>"
        "<img src='boat.jpg' alt='A boat'><table><tr><td>Quay</td><td>3</td></tr></table><script>steal()</script>"
    )
    html = read_page(f"<html dir=rtl><article><h1>Flood</h1>{inside}</article></html>".encode(), LINK)
    kept = ("<h2>", "<li>Boil", "<blockquote>", "<td>", '<a href="https://herald.example/map">', "<code>pump", '"rtl"')
    assert [piece for piece in (*kept, 'src="https://herald.example/news/boat.jpg"') if piece not in html] == []
    assert "steal" not in html


@pytest.mark.parametrize(
    ("sentence", "encoding", "declared"),
    [
        ("Жителей нижнего города всю ночь вывозили на рыбацких лодках.", "windows-1251", True),
        ("Жителей нижнего города всю ночь вывозили на рыбацких лодках.", "koi8-r", False),
        ("港の洪水で、住民は一晩中ボートで避難しました。", "shift_jis", True),
        ("L’évacuation de la ville basse a coûté très cher à l’État.", "windows-1252", False),
    ],
)
def test_legacy_encodings(sentence, encoding, declared):
    text = " ".join([sentence] * 6)
    html = f"<html>{f'<meta charset={encoding}>' * declared}<body><article><p>{text}</p></article></html>"
    assert html_to_text(read_page(html.encode(encoding), LINK)) == text


OPENING = EARLIER.rpartition("The mayor")[0]
CONSENT = (
    "We and our partners use cookies to measure how the site is used. Personal data about you may be stored. "
    "You can withdraw your consent at any time in the settings. Accept all."
)
WALLS = [
    ("paywall", page(f"{OPENING}Subscribe today to continue reading.")),
    ("paywall", page(f"{OPENING}Cet article est réservé aux abonnés.")),
    ("paywall", page(OPENING, head='<script type="application/ld+json">{"isAccessibleForFree": false}</script>')),
    ("paywall", page(OPENING).replace("</article>", "</article><aside class='paywall'>Subscribers only</aside>")),
    ("consent", page(CONSENT, "Your choices")),
    ("no longer exists", page(LATER, "Page not found")),
    ("no longer exists", page(f"Sorry, we couldn't find the page you wanted. {OPENING}", "Herald")),
    ("web browser", page(f"Please enable JavaScript to go on. {OPENING}")),
    ("No article", "<html><body><div id='app'></div></body></html>"),
]


@pytest.mark.parametrize(("cause", "html"), WALLS, ids=[cause for cause, _ in WALLS])
def test_walls(cause, html):
    with pytest.raises(FeedError, match=cause):
        read_page(html.encode(), LINK)


@pytest.mark.parametrize(
    "html",
    [
        page(f"{LATER} We use cookies to improve the site."),
        page(f"{LATER} {EARLIER} {LATER.upper()} {EARLIER.upper()} Already a subscriber? Sign in."),
        page(LATER, "Missing boat not found"),
        page(f"The mayor's post has been deleted. {EARLIER}"),
        page("The levee's site uses cookies without consent. Its privacy notice says “accept all” twice. " + EARLIER),
    ],
    ids=["cookie notice", "plug", "title", "wording", "about cookies"],
)
def test_an_article_is_not_taken_for_a_wall(html):
    assert "levee" in read_page(html.encode(), LINK)


@pytest.mark.parametrize(
    ("answer", "note"),
    [
        ({"body": WALLS[0][1]}, "the page is behind a paywall."),
        ({"status": 402}, "the page is behind a paywall."),
        ({"status": 404}, "the page no longer exists."),
        ({"status": 302, "Location": "/"}, "the link leads to the site's front page."),
        ({"status": 301, "Location": "/news/"}, "the link leads to the site's front page."),
        ({"status": 302, "Location": "/consent?next=1"}, "the page asks for consent to cookies first."),
        ({"body": page(), "Content_Type": "application/pdf"}, "the link leads to a file, not to a web page."),
    ],
)
def test_the_teaser_stays_and_says_why(library, site, teased, answer, note):
    for path in ("/", "/news/", "/consent"):
        site.serve(path, page(EARLIER))
    site.serve("/news/harbour-1", **answer)
    assert [fetch_pages(library), fetch_pages(library), site.paths.count("/news/harbour-1")] == [0, 0, 1]
    assert (current(library).content.text, library.read(pages.note, 1)) == (TEASER, f"Only a teaser: {note}")


def test_a_passing_error_is_retried_a_few_times_and_the_user_can_ask_again(library, site, teased):
    site.serve("/news/harbour-1", status=500)
    for _ in range(MOST_ATTEMPTS + 2):
        fetch_pages(library)
    assert site.paths.count("/news/harbour-1") == MOST_ATTEMPTS
    site.serve("/news/harbour-1", page())
    library.write(pages.want, 1)
    assert fetch_pages(library) == 1


def test_being_offline_uses_up_no_attempts(library, teased, names):
    loopback = names.pop("127.0.0.1")
    for _ in range(MOST_ATTEMPTS + 2):
        Refresher(library).refresh()
        fetch_pages(library)
    names["127.0.0.1"] = loopback
    assert fetch_pages(library) == 1


def test_a_page_can_pause_its_host(library, site, teased):
    site.serve("/news/harbour-1", status=429, Retry_After="600")
    fetch_pages(library)
    fetch_pages(library)
    assert (Refresher(library).refresh(), site.paths) == ([], ["/rss", "/news/harbour-1"])
    assert library.read(pages.is_wanted, 1)


@pytest.mark.parametrize(
    "off", [lambda db: feeds.set_full_text(db, 1, False), lambda db: settings.save(db, full_text=0)]
)
def test_with_full_text_off_only_a_page_that_the_user_asks_for_is_fetched(library, site, teased, off):
    library.write(off)
    assert (fetch_pages(library), site.paths) == (0, ["/rss"])
    library.write(pages.want, 1)
    assert fetch_pages(library) == 1


def test_followed_stories_come_first_and_then_the_newest(library, site):
    dates = {"old": 1, "new": 9, "followed": 2, "middle": 5}
    items = [item(name, "Cut…", link=site.url_for(f"/{name}"), date=day(date)) for name, date in dates.items()]
    Refresher(library).subscribe([site.serve("/rss", rss(*items))])
    library.write(topics.follow, "followed")
    for _ in dates:
        fetch_pages(library, limit=1)
    assert site.paths == ["/rss", "/followed", "/new", "/middle", "/old"]
