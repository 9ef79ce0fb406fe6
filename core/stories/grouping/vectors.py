"""Articles as unit vectors of their heaviest terms, and their similarities."""

from collections.abc import Iterator, Sequence

import numpy as np

from core.stories.grouping.rarity import Rarity
from core.stories.grouping.tokens import TERM_BITS, TERM_MASK, Integers, Numbers, Tokens, ranges, sort_with, starts_run

_HEADLINE_WEIGHT = 3.0
_HALF_WEIGHT_POSITION = 50
_KEPT_TERMS = 100
_INDEX_BITS = 24
_POSITION_BITS = 8
_WEIGHT_STEPS = 1 << 16


class Vectors:
    """A sparse matrix with a row for each article. A row's entries are in order of weight, the heaviest first."""

    def __init__(self, tokens: Tokens, rarity: Rarity) -> None:
        self.articles = tokens.articles
        rows, terms, weights = _weighted_terms(tokens, rarity)
        lightness = (_WEIGHT_STEPS / (1 + weights)).astype(np.int64)
        _, order = sort_with(rows * 2 * _WEIGHT_STEPS + lightness, np.arange(len(rows)), _INDEX_BITS)
        lengths = np.bincount(rows, minlength=self.articles)
        self._lengths = np.minimum(lengths, _KEPT_TERMS)
        self._starts = self._lengths.cumsum() - self._lengths
        kept = order[ranges(lengths.cumsum() - lengths, self._lengths)]
        self._rows, self._terms, weights = rows[kept], terms[kept], weights[kept]
        self._weights = weights / np.sqrt(np.bincount(self._rows, weights**2))[self._rows]

    def heaviest(self, count: int, rows: int) -> tuple[list[int], list[int], list[float]]:
        """The row, term and weight of the heaviest entries in each of the first rows."""
        entries = ranges(self._starts[:rows], np.minimum(self._lengths[:rows], count))
        return self._rows[entries].tolist(), self._terms[entries].tolist(), self._weights[entries].tolist()

    def total(self, rows: Sequence[int]) -> dict[int, float]:
        """The sum of these rows, by term."""
        total: dict[int, float] = {}
        for row in rows:
            entries = slice(self._starts[row], self._starts[row] + self._lengths[row])
            for term, weight in zip(self._terms[entries].tolist(), self._weights[entries].tolist(), strict=True):
                total[term] = total.get(term, 0.0) + weight
        return total

    def squared_lengths(self, group_of: Integers, groups: int) -> Numbers:
        """For each group of rows, the squared length of their sum."""
        pairs, order = np.unique(group_of[self._rows] << TERM_BITS | self._terms, return_inverse=True)
        return np.bincount(pairs >> TERM_BITS, np.bincount(order, self._weights) ** 2, groups).astype(float)

    def similarities(self, rows: int) -> Iterator[Numbers]:
        """For each of the first rows, its cosine with every row."""
        terms, by_term = sort_with(self._terms, np.arange(len(self._terms)), _INDEX_BITS)
        firsts = np.flatnonzero(starts_run(terms))
        holders = np.diff(firsts, append=len(terms))
        first_of, holders_of = np.empty_like(terms), np.empty_like(terms)
        first_of[by_term], holders_of[by_term] = firsts.repeat(holders), holders.repeat(holders)
        other_rows, other_weights = self._rows[by_term], self._weights[by_term]
        for start, length in zip(self._starts[:rows].tolist(), self._lengths[:rows].tolist(), strict=True):
            own = slice(start, start + length)
            others = ranges(first_of[own], holders_of[own])
            products = self._weights[own].repeat(holders_of[own]) * other_weights[others]
            yield np.bincount(other_rows[others], products, self.articles).astype(float, copy=False)


def _weighted_terms(tokens: Tokens, rarity: Rarity) -> tuple[Integers, Integers, Numbers]:
    """The row, term and weight of each distinct term of each article. The later a word stands, the less it counts."""
    pairs, positions = sort_with(tokens.pairs, np.maximum(tokens.positions + 1, 0), _POSITION_BITS)
    uses = np.where(positions == 0, _HEADLINE_WEIGHT, 1 / (1 + (positions - 1) / _HALF_WEIGHT_POSITION))
    is_first = starts_run(pairs)
    rows, terms = pairs[is_first] >> TERM_BITS, pairs[is_first] & TERM_MASK
    return rows, terms, np.log1p(np.bincount(is_first.cumsum() - 1, uses)) * rarity.weights(terms)
