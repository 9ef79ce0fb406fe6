import json
import textwrap
from datetime import UTC, datetime
from email.message import EmailMessage

import pytest
from fpdf import FPDF

from core.errors import InputError
from core.saved.dates import parse_date
from core.saved.files import list_files, read_file, read_files
from core.text.analysis import analyse
from core.text.words import one_line
from tests.news import EARLIER, LATER

PAGE = (
    "<!doctype html><html><head><meta charset='utf-8'><title>Harbour flood</title><script>track()</script></head><body>"
    f"<nav><a href='/'>Home</a></nav>"
    f"<article><h1>Harbour flood</h1><p>{EARLIER}</p><p>{LATER}</p></article></body></html>"
)


def pdf(*paragraphs, password=None, size="A4"):
    document = FPDF(format=size)
    document.set_font("Helvetica", size=12)
    document.footer = lambda: document.text(20, document.h - 8, f"Coast Herald, page {document.page_no()}")
    document.add_page()
    for paragraph in paragraphs:
        document.multi_cell(0, 6, paragraph, align="L", new_x="LMARGIN")
    if password:
        document.set_encryption(owner_password=password, user_password=password)
    return bytes(document.output())


def scan():
    document = FPDF()
    document.add_page()
    document.rect(10, 10, 100, 100, style="F")
    return bytes(document.output())


def mhtml(html):
    message = EmailMessage()
    message.add_related(
        html, subtype="html", cte="quoted-printable", headers=["Content-Location: https://herald.example/a"]
    )
    return message.as_bytes()


def read(tmp_path, name, data):
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_file(tmp_path / name)


def sentences(text):
    return [one_line(text[start:end]) for start, end in analyse(text).spans()]


FILES = {
    "a.TXT": f"{EARLIER}\r\n\r\n{LATER}",
    "a.md": f"---\ntitle: x\n---\n{EARLIER.replace('levee', '**levee**')}\n\n> {LATER.replace('barge', '[barge](/b)')}",
    "a.html": PAGE,
    "wrapped.htm": PAGE.replace("the ", "the\r\n"),
    "utf16.html": PAGE.encode("utf-16"),
    "a.mhtml": mhtml(PAGE),
    "a.pdf": pdf(EARLIER, LATER),
    "pages.pdf": pdf(EARLIER, LATER, size=(120, 62)),
    "a.jsonl": "\ufeff\n" + json.dumps({"Text": f"{EARLIER}\n\n{LATER}", "extra": 1}) + "\r\n\r\n",
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_sentences(tmp_path, name):
    [article] = read(tmp_path, name, FILES[name])
    assert sentences(article.text) == sentences(f"{EARLIER}\n\n{LATER}")


@pytest.mark.parametrize("width", range(40, 80, 3))
def test_hard_wrapping_is_undone_also_at_hyphens_and_dashes(tmp_path, width):
    text = f"A long-awaited, state-funded inquiry - the second in a year - will re-examine the sea-wall. {LATER}"
    [article] = read(tmp_path, "a.txt", textwrap.fill(text, width))
    assert article.text == text


def test_a_saved_page_keeps_its_title_and_address(tmp_path):
    [article] = read(tmp_path, "a.mht", mhtml(PAGE))
    assert (article.title, article.url) == ("Harbour flood", "https://herald.example/a")


BAD_FILES = {
    "scan.pdf": (scan(), "scan"),
    "locked.pdf": (pdf(EARLIER, password="secret"), "encrypted"),
    "cut.pdf": (pdf(EARLIER)[:200], "not a readable PDF"),
    "a.docx": (b"PK", "unknown type"),
    "menu.html": ("<html><body></body></html>", "no article text"),
    "a.mhtml": ("Dear diary", "not an MHTML archive"),
    "huge.txt": (b"a" * 20_000_001, "larger than 20 MB"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_file_that_cannot_be_read_is_named_with_its_cause(tmp_path, name):
    data, cause = BAD_FILES[name]
    [problem] = read(tmp_path, name, data)
    assert problem.name.endswith(name)
    assert cause in problem.cause


def test_broken_rows_are_named_and_the_rest_go_on(tmp_path):
    rows = ["{oops", "[]", '{"title": "x"}', '{"text": "A.", "published": "01/02/2024"}', '{"text": "B\u2028\\ud800."}']
    *problems, article = read(tmp_path, "a.jsonl", "\n".join(rows))
    assert [problem.name[-2:] for problem in problems] == [":1", ":2", ":3", ":4"]
    assert "ambiguous" in problems[3].cause
    assert article.text == "B\u2028."


@pytest.mark.parametrize(
    "written",
    [
        "2021-03-14",
        "2021/03/14",
        "20210314",
        "14.03.2021",
        "3/14/2021",
        "14 March 2021",
        "Sun, 14 Mar 2021 01:00 +0100",
        1615680000,
        1615680000000,
    ],
)
def test_date_spellings(written):
    assert parse_date(written) == datetime(2021, 3, 14, tzinfo=UTC)


@pytest.mark.parametrize("written", ["soon", "Monday", "14 March", "03/04/2021"])
def test_a_date_is_never_guessed(written):
    with pytest.raises(InputError, match=written):
        parse_date(written)


def test_a_folder_is_read_in_order_without_a_browsers_side_files(tmp_path):
    for name in ("b.html", "b_files/advert.html", ".hidden/c.txt", "a/d.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(PAGE)
    files = list_files([tmp_path])
    assert files == [tmp_path / "a/d.txt", tmp_path / "b.html"]
    assert list(read_files(files, in_workers=True)) == list(read_files(files))
