"""A text's sentences and terms, made when first needed and kept in a bounded cache."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache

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
_OPENING_SENTENCES = 4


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
    records_of = lexicon(language).__getitem__
    unspaced = has_unspaced_script(text)
    spans = sentence_spans(text, language.code)
    spans[:_OPENING_SENTENCES] = [piece for span in spans[:_OPENING_SENTENCES] for piece in unglue(text, span)]
    rows: list[int] = []
    packed_words = []
    for start, end in spans:
        sentence = text[start:end]
        if lead_in := lead_in_length(sentence):
            start, sentence = start + lead_in, sentence[lead_in:]
        if "(" in sentence or "[" in sentence:
            sentence = polish(sentence)
        tokens = tokens_of(sentence) if unspaced else sentence.split()
        if packed := b"".join(map(records_of, tokens)):
            rows += start, end, count_words(sentence) if unspaced else len(tokens), len(packed) // RECORD.size
            packed_words.append(packed)
    starts, ends, word_counts, term_counts = np.array(rows, dtype=np.int64).reshape(-1, 4).T
    return Analysis(language, starts, ends, word_counts, term_counts, *unpack(b"".join(packed_words)))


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
