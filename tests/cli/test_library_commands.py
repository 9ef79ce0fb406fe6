import subprocess
import sys
from pathlib import Path

import pytest

from core.summarizers.registry import METHODS
from tests.news import EARLIER, LATER, day, deliver, item, rss

ROOT = Path(__file__).parents[2]


def test_from_a_feed_to_an_update(cli, site):
    first = item("Harbour flood", EARLIER, guid="1", link="https://herald.example/1", date=day(1))
    address = site.serve("/rss", rss(first))
    assert cli("add", address).out == "Coast Herald: 1 new article\n"
    (feed,) = cli("feeds", "--json").json
    assert {"id": 1, "url": address, "title": "Coast Herald", "error": None}.items() <= feed.items()
    assert [story["articles"] for story in cli("stories", "--json").json] == [[1]]
    story = {"id": 2, "title": "flood", "followed": True, "articles": [1], "unread": 1}
    story |= {"muted": False, "query": "flood -hurricane"}
    assert cli("follow", "flood", "-hurricane", "--json").json == story
    cli("mark", "read", 1)
    assert cli("update", 2, "--json").json["nothing_new"]

    site.serve("/rss", rss(item("Flood: town evacuated", LATER, guid="2", date=day(2)), first))
    assert cli("refresh", "--no-full-text").status == 0
    assert cli("stories", "--followed", "--json").json == [story | {"articles": [1, 2]}]
    expected = {"id": 1, "feed": 1, "title": "Harbour flood", "url": "https://herald.example/1", "state": "read"}
    expected |= {"published": "2021-03-01T09:00:00+00:00", "story": 1, "text": EARLIER}
    assert expected.items() <= cli("articles", "--json").json[1].items()

    summaries = cli("update", 2, "--method", "all", "--words", 40, "--json").json
    assert [summary["method"] for summary in summaries] == list(METHODS)
    for summary in summaries:
        assert summary["sentences"]
        assert all((s["article"], s["text"]) == (2, LATER[s["start"] : s["end"]]) for s in summary["sentences"])
    assert "Coast Herald · 2 Mar 2021 · article 2" in cli("update", 2).out


def test_one_bad_feed_is_reported_and_the_rest_go_on(cli, site):
    result = cli("add", site.url_for("/missing"), site.serve("/rss", rss(item())))
    assert result.status == 1
    assert result.err == f"sincethen: {site.url_for('/missing')}: The server answered “404 Not Found”.\n"
    assert len(cli("articles", "--json").json) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["update", 7], "no story 7"),
        (["update", 10**30], "range"),
        (["update", 1, "--method", "magic"], "no method “magic”"),
        (["update", 1, "--words", 0], "--words"),
        (["mark", "read", 10**30], "no article"),
        (["mark", "eaten", 1], "eaten"),
        (["follow", "flood", "--jsn"], "--jsn"),
        (["fly"], "No such command"),
        (["--library", __file__, "feeds"], "not a Since Then library"),
    ],
)
def test_a_mistake_gets_one_line(cli, arguments, cause):
    result = cli(*arguments)
    assert result.status != 0
    assert result.out == ""
    assert cause in result.err
    assert result.err.count("\n") == 1


def test_offline_makes_no_request(cli, site):
    assert cli("--offline", "add", site.serve("/rss", rss())).status != 0
    assert site.requests == []


def test_feed_text_cannot_steer_the_terminal(cli, library):
    deliver(library, item("Flood \x1b[2J&#27;]0;x", "The flood &#27;[31m rose\x9b."), title="\x1b[5mHerald")
    cli("follow", "flood")
    printed = "".join(cli(*command).out for command in (["articles"], ["feeds"], ["update", 1]))
    assert "rose" in printed
    assert printed.replace("\n", "").isprintable()


def test_the_demo_has_three_stories_with_something_read_and_something_new(cli):
    stories = cli("--demo", "stories", "--followed", "--json").json
    assert [0 < story["unread"] < len(story["articles"]) for story in stories] == [True] * 3
    assert all(cli("--demo", "update", story["id"], "--json").json["sentences"] for story in stories)


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [(["feeds"], {"PySide6", "numpy", "alembic", "httpx"}), (["update", "1"], {"PySide6", "nltk", "alembic", "httpx"})],
)
def test_a_command_loads_only_what_it_needs(library, cli, command, unwanted):
    cli("follow", "flood")
    arguments = [sys.executable, "-X", "importtime", ROOT / "main.py", "--library", library.path, *command]
    log = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "sqlalchemy" in loaded
    assert not loaded & unwanted
