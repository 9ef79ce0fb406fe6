import json

import pytest

from tests.news import EARLIER, LATER

STRIKE = "Train drivers voted to strike on Friday over weekend rosters, their union announced."


@pytest.fixture
def bring(cli, tmp_path):
    def import_rows(*rows):
        file = tmp_path / "news.jsonl"
        file.write_text("\n".join(json.dumps({"title": t, "text": text, "source": s}) for t, text, s in rows))
        assert cli("import", file).status == 0

    return import_rows


def test_from_an_import_to_nothing_new(cli, bring):
    bring(
        ("Rail strike", STRIKE, "Ledger"), ("Harbour flood", EARLIER, "Herald"), ("Harbour flood <b>", EARLIER, "Wire")
    )
    assert "No update has been printed" in cli("caught-up", 1).err
    flood, strike = cli("briefing", "--json").json
    assert (flood["articles"], flood["sources"], strike["update"]["sentences"][0]["text"]) == ([2, 3], 2, STRIKE)
    assert {article["story"] for article in cli("articles", "--json").json} == {flood["id"], strike["id"]}
    assert cli("caught-up", flood["id"]).out == "Caught up: 2 articles cleared.\n"
    assert cli("caught-up", flood["id"], "--undo").out == "Undone: 2 articles unread again.\n"
    assert cli("caught-up", "--all").out == "Caught up: 3 articles cleared.\n"
    assert cli("briefing").out == "Nothing new.\n"


def test_reprints_fold_into_one_line(cli, bring):
    bring(("Harbour flood", EARLIER, "Herald"))
    cli("mark", "read", 1)
    bring(("Harbour flood toll", EARLIER, "Wire"))
    assert cli("briefing", "--json").json == []
    assert cli("briefing").out.startswith("1 story only repeats what you know")


def test_a_mailed_briefing_keeps_titles_as_text(cli, bring):
    bring(("Flood <b>", LATER, "Herald"))
    assert "Flood &lt;b&gt;</h2>" in cli("briefing", "--format", "html").out
    assert "## Flood \\<b\\>" in cli("briefing", "--format", "markdown").out


def test_corrections_search_and_backup(cli, bring, tmp_path):
    bring(("Rail strike", STRIKE, "Ledger"), ("Harbour flood", EARLIER, "Herald"))
    assert cli("story", "merge", 2, 1).status == cli("story", "rename", 2, "Bad week").status == 0
    assert [(each["title"], each["articles"]) for each in cli("stories", "--json").json] == [("Bad week", [1, 2])]
    assert cli("story", "undo").out.startswith("Undone: Renamed")
    cli("backup", tmp_path / "copy.sqlite")
    found = cli("--library", tmp_path / "copy.sqlite", "search", "levee", "-strike", "--json").json
    assert [article["title"] for article in found] == ["Harbour flood"]
