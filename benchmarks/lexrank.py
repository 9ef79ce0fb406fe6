"""The speed baseline: sumy's LexRank on set B, with a fast tokenizer."""

import re
from collections.abc import Sequence

import sentencex
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

from core.summarizers.preparation import LONGEST, SHORTEST
from core.text.document import Document

_WORD = re.compile(r"\w+")
_STOP_WORDS = get_stop_words("english")


class _Tokenizer:
    def to_sentences(self, paragraph: str) -> list[str]:
        return [s.strip() for s in sentencex.segment("en", paragraph) if SHORTEST <= len(s.split()) <= LONGEST]

    def to_words(self, sentence: str) -> list[str]:
        return _WORD.findall(sentence)


def lexrank(new: Sequence[Document]) -> list[str]:
    parser = PlaintextParser.from_string("\n\n".join(document.text for document in new), _Tokenizer())
    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = _STOP_WORDS
    return [str(sentence) for sentence in summarizer(parser.document, 4)]
