import json

from markdown_it import MarkdownIt

from core.export import as_html, as_markdown, as_text
from core.text.document import Document, Sentence
from core.text.markup import html_to_text, sanitise
from tests.news import EARLIER, LATER


def test_imported_articles_join_topics_outlive_their_files_and_are_not_copied(cli, tmp_path):
    row = {
        "text": LATER,
        "title": "Flood",
        "published": "2021-03-02",
        "url": "https://herald.example/2",
        "source": "Herald",
    }
    (tmp_path / "new.jsonl").write_text(json.dumps(row))
    (tmp_path / "old.txt").write_text(EARLIER)
    cli("follow", "flood")
    cli("import", "--read", tmp_path / "old.txt")
    (tmp_path / "old.txt").write_text(EARLIER.replace(" the ", "\r\nthe "), encoding="utf-16")
    result = cli("import", tmp_path / "gone.txt", tmp_path / "old.txt", tmp_path / "new.jsonl", tmp_path / "new.jsonl")
    assert (result.status, result.out) == (1, "Imported 1 article; 1 already in the library.\n")
    (tmp_path / "new.jsonl").unlink()
    assert [(each["state"], each["feed"], each["text"]) for each in cli("articles", "--json").json] == [
        ("read", None, EARLIER),
        ("unread", None, LATER),
    ]
    assert "barge. — [Herald, 2 Mar 2021](https://herald.example/2)" in cli("update", 1, "--format", "markdown").out


HOSTILE = "1. <img src=x> *Up* [5%](javascript:x) & `more` &amp; # \\"
SENTENCES = [
    Sentence(HOSTILE, Document(1, "", source="<b>Herald]", url='https://ana:secret@herald.example/a)"b'), 0, 0),
    Sentence("- Two.", Document(2, "", source="Wire", url="javascript:x"), 0, 0),
]


def test_article_text_stays_text_in_markdown_and_html():
    for html in (MarkdownIt().render(as_markdown("<i>Flood", SENTENCES)), as_html("<i>Flood", SENTENCES)):
        text = html_to_text(sanitise(html))
        assert all(literal in text for literal in (HOSTILE, "- Two.", "<i>Flood", "<b>Herald]"))
        assert html.count("href=") == 1
        assert 'href="https://herald.example/a%29%22b"' in html


def test_plain_text_has_its_links():
    assert as_text("Flood", SENTENCES[:1]) == f"Flood\n\n{HOSTILE}\n  <b>Herald]\n  https://herald.example/a%29%22b\n"
