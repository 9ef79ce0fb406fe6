import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text.analysis import analyse
from core.text.language import detect_language
from core.text.markup import html_to_text, sanitise
from core.text.polish import polish
from core.text.sentences import sentence_spans
from core.text.words import count_words, one_line
from tests.news import EARLIER, LATER

PIECES = [
    "Dr. Ruiz",
    " left",
    ". ",
    "! ",
    "\n",
    "\n\n",
    "\r\n",
    "😀",
    "“",
    "”",
    "(",
    ")",
    " 3.5",
    "好。",
    " The",
    "\xa0",
]


def sentences(text):
    return [polish(text[start:end]) for start, end in analyse(text).spans()]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_spans_are_in_order_and_cover_all_but_white_space(text):
    spans = sentence_spans(text, "en")
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert "".join("".join(text[start:end].split()) for start, end in spans) == "".join(text.split())


@pytest.mark.parametrize("width", [40, 72, 100])
def test_hard_wrapping_changes_no_sentence(width):
    paragraphs = ["Flood in Port Averly", EARLIER, LATER]
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert sentences(wrapped) == sentences("\n\n".join(paragraphs))


def test_a_headline_on_its_own_line_is_not_glued_to_the_text():
    assert sentences(f"Flood in Port Averly\n{EARLIER}\n{LATER}")[0] == "Flood in Port Averly"


def test_a_paragraph_longer_than_the_window_splits_as_a_short_one_does():
    assert sentences(" ".join([EARLIER] * 100)) == sentences(EARLIER) * 100


@pytest.mark.parametrize(
    "lead_in",
    [
        "OSLO (AP) — ",
        "OSLO, Norway — ",
        "Oslo, May 3 (Reuters) - ",
        "(CNN)",
        "By Ana Ruiz | NEW YORK -- ",
        "Friday, April 30, 2010; 3:59 PM ",
    ],
)
def test_datelines_and_bylines_are_left_out(lead_in):
    assert sentences(f"{lead_in}The dam failed at dawn.") == ["The dam failed at dawn."]


@pytest.mark.parametrize(
    "sentence",
    [
        "NATO - the alliance's full name is rarely used - met on Monday.",
        "Ms. Ruiz met Sen. Okafor, D-N.Y., at 3 p.m. EDT on Monday.",
        "By Monday, 12 people had died.",
        "FALSE — The dam failed at dawn.",
        "The toll (not counting the missing) is 12.",
        "She said that “[the mayor] knew”.",
    ],
)
def test_polishing_keeps_what_carries_meaning(sentence):
    assert sentences(sentence) == [sentence]


def test_polishing_drops_asides():
    assert polish("The Harbour Board (HB) met at noon (1100 GMT).[3]") == "The Harbour Board met at noon."


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "No."),
        ("es", "El gobierno ordenó la evacuación de la ciudad por las inundaciones."),
        ("de", "Die Regierung hat nach der Flut die Räumung der Stadt und des Hafens angeordnet."),
        ("ru", "Правительство приказало эвакуировать город."),
        ("zh", "政府下令疏散港口附近的居民。"),
        ("ja", "政府は港の近くの住民に避難を命じた。"),
    ],
)
def test_language(code, text):
    assert detect_language(text).code == code


def test_text_without_spaces_has_a_length_in_words():
    assert count_words("政府下令疏散港口附近的居民。") == 7


def test_html_becomes_paragraphs_of_text():
    html = "<p>R&amp;D <b>ro</b>se&nbsp;&lt;5%</p><ul><li>one<li>two</ul><table><tr><td>a<td>b</table>"
    assert html_to_text(sanitise(html)) == "R&D rose <5%\n\none\n\ntwo\n\na b"


def test_sanitising_leaves_nothing_that_runs_or_reads_a_file():
    html = sanitise(
        "<script>alert(1)</script><style>p{}</style><p onclick='x()' style='color:red'>Text\x1b</p>"
        "<a href='javascript:x()'>a</a><img src='file:///secret.png'><a href='/b'>b</a>",
        "https://herald.example/news/",
    )
    assert one_line(html) == '<p>Text</p><a>a</a><img><a href="https://herald.example/b">b</a>'
