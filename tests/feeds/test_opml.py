from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from core.feeds.opml import Outline, export_opml, is_opml, read_opml, subscribe_all
from core.feeds.refresh import Refresher
from core.storage import feeds
from core.storage.library import Library
from tests.news import item, rss

UNTIDY = """<?xml version="1.0"?><opml version="1.0"><body>
<outline type="rss" text="News & views">
  <outline title="Küste">
    <outline text="Herald" description="the "best" <b>news</b>" xmlurl="https://herald.example/?a=1&copy=2"/>
  </outline>
  <!-- <outline xmlUrl="https://old.example/"/> -->
  <outline text='Wire' xmlUrl='feed://wire.example/rss' htmlUrl='https://wire.example/'></outline>
</outline>
<outline text="Empty"/>
<outline text="Again" xmlUrl="https://wire.example/rss"/>
<outline xmlUrl="https://top.example/"/>
</body></opml>"""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="feeds.opml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_untidy_file_gives_every_feed_once(saved, encoding):
    file = saved(UNTIDY, "FEEDS.XML", encoding)
    assert is_opml(file)
    assert read_opml(file) == [
        Outline("https://herald.example/?a=1&copy=2", "Herald", "Herald", None, ("News & views", "Küste")),
        Outline("https://wire.example/rss", "Wire", "Wire", "https://wire.example/", ("News & views",)),
        Outline("https://top.example/"),
    ]


def test_which_files_are_opml(saved, tmp_path):
    assert is_opml(saved("", "a.OPML"))
    assert not any(map(is_opml, (saved(rss(), "a.xml"), saved(UNTIDY, "a.txt"), tmp_path / "missing.xml")))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not an OPML"),
        (UNTIDY[:300], "cut off"),
        ("<opml><body>" + "<outline text='a'>" * 51 + "</body></opml>", "nested"),
        ("<opml><body>" + "<outline/>" * 50_001 + "</body></opml>", "more than 50,000"),
        ("<opml>" + " " * 10_000_000, "larger than 10 MB"),
        ("<!DOCTYPE opml [<!ENTITY a 'x'><!ENTITY b '&a;&a;'>]><opml><body>&b;</body></opml>", "entities"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_is_refused(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        read_opml(saved(text))


def test_only_the_users_titles_outlast_a_refresh_after_a_round_trip(library, site, saved, tmp_path):
    Refresher(library).subscribe([site.serve(path, rss(item())) for path in ("/a", "/b")])
    library.write(feeds.rename, 1, "Mine")
    for path in ("/a", "/b"):
        site.serve(path, rss(item(), title="New Herald"))
    with Library(tmp_path / "other.sqlite") as other:
        outlines = read_opml(saved(library.read(export_opml)))
        assert [other.write(subscribe_all, outlines) for _ in range(2)] == [2, 0]
        assert len(site.requests) == 2
        Refresher(other).refresh()
        assert [feed.title for feed in other.read(feeds.all_feeds)] == ["Mine", "New Herald"]


def test_renaming_a_folder_takes_those_inside_it_along(library):
    folders = [("News",), ("News", "World"), ("Newsletters",), ()]
    library.write(subscribe_all, [Outline(f"https://{n}.example/", folder=folder) for n, folder in enumerate(folders)])
    library.write(feeds.rename_folder, ("News",), ("Daily", " Papers "))
    expected = [("Daily", "Papers"), ("Daily", "Papers", "World"), ("Newsletters",), ()]
    assert [feed.folder for feed in library.read(feeds.all_feeds)] == expected


PIECES = ["a", "b c", "é", "洪水", "🌊", "&", "&amp;", "<outline", "/>", '"', "'", "/", "<!--", "]]>", "=", "\\"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join)
ADDRESSES = st.builds(
    "https://{}wire.example/{}?{}".format,
    st.sampled_from(["", "ana:s%40cret@"]),
    st.integers(0, 99),
    st.sampled_from(["a=1&copy=2", "q='é'", "a&amp;b"]),
)
OUTLINES = st.builds(
    Outline,
    url=ADDRESSES,
    title=NAMES,
    user_title=st.none() | NAMES,
    site_url=st.sampled_from([None, "https://wire.example/?a=1&b=2"]),
    folder=st.lists(st.just("News") | NAMES, max_size=3).map(tuple),
    full_text=st.booleans(),
)


@given(outlines=st.lists(OUTLINES, max_size=8, unique_by=lambda outline: outline.url))
def test_a_round_trip_loses_nothing(tmp_path_factory, outlines):
    file = tmp_path_factory.mktemp("opml") / "feeds.opml"
    with Library(file.with_suffix(".sqlite")) as library:
        library.write(subscribe_all, outlines)
        file.write_text(library.read(export_opml), encoding="utf-8")
    assert set(read_opml(file)) == set(outlines)
    seen_by_others = {
        each.get("xmlUrl"): each.get("text") for each in ElementTree.parse(file).iterfind(".//*[@xmlUrl]")
    }
    assert seen_by_others == {outline.url: outline.user_title or outline.title for outline in outlines}
