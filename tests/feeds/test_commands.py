import pytest

from app.cli import feeds as commands
from app.cli.root import sincethen
from core.feeds.opml import read_opml
from core.feeds.refresh import Refresher
from core.storage import placements
from tests.news import current, item, page, rss


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for command in commands.COMMANDS:
        monkeypatch.setitem(sincethen.commands, command.name, command)


@pytest.fixture
def address(site):
    return site.serve("/rss", rss(item(body="Cut…", link=site.serve("/1", page()))))


def test_only_a_plain_refresh_fetches_pages(cli, site, address, library):
    cli("add", address)
    cli("refresh", "--no-full-text")
    cli("full-text", "off", "Coast Herald")
    cli("refresh")
    assert "/1" not in site.paths
    cli("full-text", "on", 1)
    assert cli("refresh").out == "0 new articles from 1 feed\nFull text for 1 of 1 article.\n"
    assert "evacuation" in current(library).content.text


def test_a_refresh_groups_what_an_interrupted_one_left(cli, address, library):
    Refresher(library).subscribe([address])
    assert library.read(placements.any_waiting)
    cli("refresh", "--no-full-text")
    assert not library.read(placements.any_waiting)


def test_feeds_shows_folder_and_health(cli, site, address):
    cli("add", address.replace("//", "//ana:secret@"), "--folder", "News/Coast")
    site.serve("/rss", status=500)
    assert cli("refresh", "--no-full-text").status == 1
    listing = cli("feeds").out
    assert all(words in listing for words in ("News/Coast", address, "500 Internal", "fetched just now", "next try"))


def test_export_and_import(cli, address, library, tmp_path, capsys):
    file = tmp_path / "feeds.opml"
    cli("add", address, "--folder", "News")
    assert cli("export", file).status == 0
    assert [(outline.url, outline.folder) for outline in read_opml(file)] == [(address, ("News",))]
    file.write_text(file.read_text().replace("</body>", "<outline xmlUrl='file:///a'/></body>"))
    assert cli("remove", address).out == "Removed Coast Herald.\n"
    assert commands.import_opml(library, file)
    out, err = capsys.readouterr()
    assert (out.startswith("Subscribed to 1 feed."), "“file:///a” is not a web address" in err) == (True, True)


@pytest.mark.parametrize("name", ["library.sqlite", "missing/feeds.opml", "."])
def test_an_export_that_cannot_be_written_changes_nothing(cli, address, tmp_path, name):
    cli("add", address)
    result = cli("export", tmp_path / name)
    assert (result.status, result.err.count("\n"), len(cli("feeds", "--json").json)) == (1, 1, 1)


def test_one_wrong_name_removes_nothing(cli, address):
    cli("add", address)
    assert "no feed “7”" in cli("remove", 1, 7).err
    assert len(cli("feeds", "--json").json) == 1
