from datetime import UTC, datetime

import pytest

from core.summarizers.fresh.context import needs_context, without_connective
from core.summarizers.fresh.prose import is_prose
from core.summarizers.registry import METHODS
from core.summarizers.summary import summarize
from core.text.document import Document, Sentence
from core.text.language import ENGLISH
from core.text.words import count_words
from tests.news import EARLIER, LATER


def update(read, *new, words=100):
    dated = [
        Document(day, text, published=datetime(2021, 3, day, tzinfo=UTC)) for day, text in enumerate((read, *new), 1)
    ]
    return summarize(dated[:1], dated[:0:-1], "flood", words=words).sentences


def texts(*arguments, **options):
    return [sentence.text for sentence in update(*arguments, **options)]


@pytest.mark.parametrize("method", METHODS)
def test_reprints_are_nothing_new_whichever_method_is_chosen(method):
    reprint = Document(2, f"PORT AVERLY (Meridian) — {EARLIER}\n\nSign up for our newsletter.")
    assert summarize([Document(1, EARLIER)], [reprint], "flood", method).nothing_new


def test_one_changed_figure_comes_alone_with_what_was_read_before():
    [sentence] = update(EARLIER, EARLIER.replace("12", "31"), EARLIER)
    assert sentence.text == "At least 31 people died in the harbour flood on Monday, officials said."
    assert (sentence.previous.text, sentence.previous.document.id) == (sentence.text.replace("31", "12"), 1)


def test_of_successive_figures_only_the_latest_is_shown():
    summary = " ".join(texts(EARLIER, f"{EARLIER.replace('12', '27')} {LATER}", EARLIER.replace("12", "31")))
    assert "31 people" in summary
    assert "27" not in summary
    assert "1962" not in summary


def test_figures_for_different_places_are_both_news():
    new = ["Six people died in the flood in Oslo on Monday.", "Nine people died in the flood in Bergen on Monday."]
    assert sorted(texts(EARLIER, *new)) == sorted(new)


def test_every_new_fact_is_shown_when_there_is_room_however_awkward():
    new = "The governor ordered the evacuation of the lower town on Tuesday. He resigned. Schools stay shut"
    assert " ".join(texts(EARLIER, f"{EARLIER} {new}")) == new


def test_one_fact_in_two_wordings_is_shown_once():
    first = "The governor ordered the evacuation of the lower town on Tuesday."
    assert len(texts(EARLIER, first, "On Tuesday, the evacuation of the lower town was ordered by the governor.")) == 1


def test_news_in_an_aside_is_kept():
    assert texts("The ferry sank (12 dead) near the port.", "The ferry sank (31 dead) near the port.") == [
        "The ferry sank (31 dead) near the port."
    ]


@pytest.mark.parametrize("separator", [", ", " "])
def test_a_sentence_over_the_limit_keeps_its_changed_fact(separator):
    long = "Crews searched" + separator.join([" the quay and the old market"] * 30) + f"{separator}and found 12 bodies."
    [text] = texts(long, long.replace("12", "31"), words=20)
    assert "found 31 bodies" in text
    assert count_words(text) <= 20


@pytest.mark.parametrize(
    ("known", "news"),
    [
        ("El dique del puerto cedió el lunes por la noche. ", "El gobernador ordenó la evacuación de la ciudad baja."),
        ("Портовая дамба рухнула в понедельник вечером. ", "Губернатор приказал эвакуировать нижний город."),
        ("港口的堤坝周一晚上决口。", "省长下令疏散下城区的全部居民。"),
        ("港の堤防は月曜日の夜に決壊した。", "知事は下町の住民に避難を命じた。"),
    ],
)
def test_other_languages(known, news):
    assert texts(known, known + news) == [news]


def test_text_without_spaces_gets_a_summary_of_a_sensible_length():
    article = "".join(
        f"第{n}区的{'救援人员消防队员志愿者'[n % 8 : n % 8 + 3]}在夜间转移了{n * 37}名居民{chr(0x4E00 + n * 50) * 6}。"
        for n in range(60)
    )
    assert 20 < len("".join(texts("港口决堤。", article))) <= 220


def alone(text, before="Ana Ruiz wrote two memos. "):
    return Sentence(text, Document(1, before + text), len(before), len(before + text))


@pytest.mark.parametrize(
    "text",
    [
        "Flood swamps the old town",
        "A rescuer carries a child through the flooded old town on Monday.",
        "March 3: Water covered the quay.",
        "Levee fails again The governor ordered an evacuation.",
        "“We were warned, and the town flooded.",
    ],
)
def test_what_is_not_prose(text):
    assert not is_prose(alone(text), ENGLISH)


@pytest.mark.parametrize(
    "text",
    [
        "He ordered an evacuation.",
        "The move angered residents.",
        "Residents were angered by this.",
        "“The levee was safe,” she said.",
        "Ruiz said the levee was safe.",
        "The memos were leaked on Monday.",
    ],
)
def test_what_needs_context(text):
    assert needs_context(alone(text), has_met=lambda word: False)


def test_a_name_that_the_reader_has_met_needs_no_introduction():
    sentence = alone("Ruiz said the levee was safe.")
    assert is_prose(sentence, ENGLISH)
    assert not needs_context(sentence, has_met=lambda word: True)


def test_an_opening_connective_is_left_out():
    assert without_connective("But the levee did not hold.") == "The levee did not hold."


def test_the_headline_decides_between_two_sentences():
    tunnel = "The city council closed the Harbour Road tunnel after engineers found cracks."
    buses = "The city council sent buses round the ring road after drivers complained."
    for title, wanted in (
        ("Cracks close Harbour Road tunnel", tunnel),
        ("Drivers' complaints send buses round", buses),
    ):
        assert summarize([], [Document(1, f"{tunnel} {buses}", title)], words=13).text == wanted
