"""How rare each term is in the library, from a table of counts whose size never changes."""

import numpy as np

from core.storage.fingerprints import Counts
from core.stories.grouping.common_words import COMMON_TERMS
from core.stories.grouping.tokens import Integers, Numbers, Tokens

_BUCKETS = 1 << 17
_REMEMBERED_ARTICLES = 30_000
# A library starts as if it held this many articles, with each common word in most of them.
_IMAGINED_ARTICLES = 20
_COMMON_SHARE = 0.5


class Rarity:
    def __init__(self, stored: Counts | None) -> None:
        self.articles = stored.articles if stored else 0
        self._counts = np.frombuffer(stored.counts, "<u2").astype(np.int64) if stored else np.zeros(_BUCKETS, np.int64)

    def count(self, added: Tokens, replaced: Tokens) -> None:
        self.articles += added.articles - replaced.articles
        self._counts = np.clip(self._counts + _holders(added) - _holders(replaced), 0, self.articles)
        if self.articles > _REMEMBERED_ARTICLES:
            self.articles //= 2
            self._counts //= 2

    def weights(self, terms: Integers) -> Numbers:
        """The root of idf. With idf itself, a story's own names would fade as it grew."""
        holders = self._counts + 1.0
        holders[[term % _BUCKETS for term in COMMON_TERMS]] += _COMMON_SHARE * _IMAGINED_ARTICLES
        weights: Numbers = np.sqrt(np.log((self.articles + _IMAGINED_ARTICLES) / holders))[terms & _BUCKETS - 1]
        return weights

    def stored(self) -> Counts:
        return Counts(self.articles, self._counts.astype("<u2").tobytes())


def _holders(tokens: Tokens) -> Integers:
    return np.bincount(tokens.distinct_pairs & _BUCKETS - 1, minlength=_BUCKETS)
