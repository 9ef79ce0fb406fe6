"""ROUGE as ROUGE-1.5.5 computes it with `-m -2 4 -u -f A -p 0.5 -l 100`, the options in Wan's footnote."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from nltk.stem.porter import PorterStemmer
from nltk.util import ngrams, skipgrams

WORD_CUT = 100
METRICS = ("ROUGE-1", "ROUGE-2", "ROUGE-SU4")

_TOKEN = re.compile(r"[A-Za-z0-9]+")
_SKIP = 4
_SHORTEST_STEMMED = 4


@dataclass(frozen=True)
class Score:
    recall: float
    precision: float


class _ScriptStemmer(PorterStemmer):  # type: ignore[misc]
    """The script's step 4 makes three passes where Porter's makes one, so "accidental" becomes "accid"."""

    _PASSES = (
        re.compile(r"(?:al|ance|ence|er|ic|able|ible|ant|ement|ou|ism|ate|iti|ous|ive|ize)$"),
        re.compile(r"ment$"),
        re.compile(r"ent$|(?<=[st])ion$"),
    )

    def _step4(self, word: str) -> str:
        for suffix in self._PASSES:
            stem = suffix.sub("", word)
            word = stem if self._measure(stem) > 1 else word
        return word


_STEMMER = _ScriptStemmer(PorterStemmer.MARTIN_EXTENSIONS)


def rouge(summary: str, references: Sequence[str], word_cut: int = WORD_CUT) -> dict[str, Score]:
    """Matches are summed over the references. The cut applies to them too."""
    models = [_units(reference, word_cut) for reference in references]
    scores = {}
    for number, peer in enumerate(_units(summary, word_cut)):
        hits = sum((peer & model[number]).total() for model in models)
        wanted, offered = sum(model[number].total() for model in models), peer.total() * len(models)
        scores[METRICS[number]] = Score(hits / wanted if hits else 0.0, hits / offered if hits else 0.0)
    return scores


def tokens(text: str, word_cut: int | None = WORD_CUT) -> list[str]:
    """As in the script, only ASCII letters and digits count."""
    return [_stem(token.lower()) for token in _TOKEN.findall(" ".join(text.split()[:word_cut]))]


@lru_cache(maxsize=1000)
def _units(text: str, word_cut: int) -> tuple[Counter[tuple[str, ...]], ...]:
    words = tokens(text, word_cut)
    # The script's skip-bigram loop stops one word early, and so never counts the last unigram.
    skip_units = Counter(skipgrams(words, 2, _SKIP)) + Counter(ngrams(words[:-1], 1))
    return Counter(ngrams(words, 1)), Counter(ngrams(words, 2)), skip_units


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    return str(_STEMMER.stem(word)) if len(word) >= _SHORTEST_STEMMED else word
