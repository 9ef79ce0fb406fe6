"""What holds whichever method is chosen."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.summarizers.method import Number
from core.summarizers.registry import METHODS
from core.summarizers.summary import summarize
from core.text.document import Document
from core.text.words import count_words
from tests.news import EARLIER, LATER

pytestmark = [pytest.mark.parametrize("method", METHODS), pytest.mark.filterwarnings("error")]


def texts(read, new, method, topic="flood", words=100, parameters=None):
    documents = ([Document(number, text) for number, text in enumerate(side)] for side in (read, new))
    return [sentence.text for sentence in summarize(*documents, topic, method, words, parameters).sentences]


@pytest.mark.parametrize("read", [[], [EARLIER]])
@pytest.mark.parametrize("topic", ["flood", "", "zebra"])
def test_whole_sentences_of_b_within_the_limit(method, read, topic):
    summary = texts(read, [LATER], method, topic, words=35)
    assert summary
    assert all(text in LATER and text.endswith(".") for text in summary)
    assert count_words(" ".join(summary)) <= 35


@pytest.mark.parametrize("new", [[], [""], ["* * *"]])
def test_nothing_new_without_b(method, new):
    assert texts([EARLIER], new, method) == []


@pytest.mark.parametrize(
    "sentence", ["Six people died.", "It was not them.", "Divers found " + "wreckage and " * 35 + "oil."]
)
def test_one_sentence_of_any_length_is_the_summary(method, sentence):
    assert texts([EARLIER], [sentence], method) == [sentence]


def test_a_sentence_over_the_limit_is_cut(method):
    assert texts([], ["Army engineers began closing the breach with rock today."], method, words=4) == [
        "Army engineers began closing"
    ]


def test_no_sentence_twice(method):
    summary = texts([], [LATER, LATER], method, words=200)
    assert len(summary) == len(set(summary)) > 1


def test_only_the_named_spans_are_used(method):
    start = LATER.index("Army")
    document = Document(1, LATER, only=((start, LATER.index("barge.") + 6),))
    assert [sentence.start for sentence in summarize([], [document], "", method).sentences] == [start]


def test_parameters_at_their_limits(method):
    for parameter in METHODS[method].parameters:
        for value in (parameter.lowest, parameter.highest) if isinstance(parameter, Number) else parameter.options:
            assert texts([EARLIER], [LATER], method, parameters={parameter.name: value})


WORDS = st.lists(
    st.sampled_from(["flood ", "The ", "31 ", "not ", "Ruiz ", ". ", "\n\n", "😀", "(aside) ", "洪水。"]), max_size=60
)


@settings(max_examples=30)
@given(read=WORDS.map("".join), new=WORDS.map("".join), words=st.integers(1, 30))
def test_any_text_gives_spans_with_words_only_left_out(method, read, new, words):
    summary = summarize([Document(0, read)], [Document(1, new)], "flood", method, words)
    assert sum(count_words(sentence.text) for sentence in summary.sentences) <= words
    for sentence in summary.sentences:
        source = iter(new[sentence.start : sentence.end].lower())
        assert all(character in source for character in "".join(sentence.text.lower().split()))
