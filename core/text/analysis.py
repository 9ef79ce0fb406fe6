"""A text's sentences and terms, made when first needed and kept in a bounded cache."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from core.text.document import Document, Span
from core.text.furniture import lead_in_length, unglue
from core.text.language import Language, detect_language
from core.text.polish import polish
from core.text.sentences import sentence_spans
from core.text.terms import RECORD, Terms, lexicon, tokens_of, unpack
from core.text.words import count_words, has_unspaced_script

Integers = NDArray[np.int64]

_CACHED_TEXTS = 5000
# Headings and captions are glued on at the top of an article; looking further would cost more than it finds.
_OPENING_SENTENCES = 3


@dataclass(frozen=True, slots=True)
class Analysis:
    """One row for each sentence. `terms` and `cues` hold the words of all sentences, one after another."""

    language: Language
    starts: Integers
    ends: Integers
    word_counts: Integers
    term_counts: Integers
    terms: Terms
    cues: Terms

    def spans(self) -> list[Span]:
        return list(zip(self.starts.tolist(), self.ends.tolist(), strict=True))


@lru_cache(maxsize=_CACHED_TEXTS)
def analyse(text: str) -> Analysis:
    """Spans leave out datelines and bylines. Words and terms are those of the polished sentence."""
    language = detect_language(text)
    spans = _without_furniture(text, sentence_spans(text, language.code))
    sentences = [text[start:end] for start, end in spans]
    sentences = [polish(sentence) if "(" in sentence or "[" in sentence else sentence for sentence in sentences]
    unspaced = has_unspaced_script(text)
    tokens = list(map(tokens_of if unspaced else str.split, sentences))
    records_of = lexicon(language).__getitem__
    packed = [b"".join(map(records_of, sentence)) for sentence in tokens]
    word_counts = map(count_words, sentences) if unspaced else map(len, tokens)
    rows = np.array(
        [*chain.from_iterable(zip(*spans, strict=True)), *word_counts, *map(len, packed)], np.int64
    ).reshape(4, -1)
    starts, ends, words, sizes = rows if all(packed) else rows[:, rows[3] > 0]
    return Analysis(language, starts, ends, words, sizes // RECORD.size, *unpack(b"".join(packed)))


def _without_furniture(text: str, spans: list[Span]) -> list[Span]:
    opening = [piece for span in spans[:_OPENING_SENTENCES] for piece in unglue(text, span)]
    rest = spans[_OPENING_SENTENCES:]
    # Further down, only a paragraph can have a dateline.
    return [(start + lead_in_length(text[start:end]), end) for start, end in opening] + [
        (start + lead_in_length(text[start:end]) if text[start - 1] == "\n" else start, end) for start, end in rest
    ]


def forget_texts() -> None:
    analyse.cache_clear()


def forget_words() -> None:
    lexicon.cache_clear()


def included(document: Document, analysis: Analysis) -> NDArray[np.bool_]:
    """Which sentences of its text the document stands for."""
    if document.only is None:
        return np.ones(len(analysis.starts), dtype=bool)
    wanted = np.zeros(len(analysis.starts), dtype=bool)
    for start, end in document.only:
        wanted[bisect_right(analysis.ends, start) : np.searchsorted(analysis.starts, end)] = True
    return wanted
