"""Many fingerprints laid end to end, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from core.storage.fingerprints import Fingerprint
from core.stories.grouping.fingerprint import TERM_SIZE

Integers = NDArray[np.int64]
Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]

TERM_BITS = 32
TERM_MASK = (1 << TERM_BITS) - 1


@dataclass(frozen=True)
class Tokens:
    """Each use of a term: the article's row, and the position in its opening, which is negative in the headline."""

    articles: int
    terms: Integers
    rows: Integers
    positions: Integers

    @classmethod
    def of(cls, prints: Sequence[Fingerprint]) -> Self:
        parts = [part for each in prints for part in each]
        headlines, openings = np.array([len(part) // TERM_SIZE for part in parts], np.int64).reshape(-1, 2).T
        lengths = headlines + openings
        terms = np.frombuffer(b"".join(parts), "<u4").astype(np.int64)
        return cls(len(prints), terms, np.arange(len(prints)).repeat(lengths), ranges(-headlines, lengths))

    @property
    def pairs(self) -> Integers:
        """Each token's row and term in one number."""
        return self.rows << TERM_BITS | self.terms

    @cached_property
    def distinct_pairs(self) -> Integers:
        ordered = np.sort(self.pairs)
        return ordered[starts_run(ordered)]

    def only(self, kept: Flags) -> "Tokens":
        return Tokens(self.articles, self.terms[kept], self.rows[kept], self.positions[kept])


def ranges(starts: Integers, lengths: Integers) -> Integers:
    """The ranges with these starts and lengths, joined."""
    joined: Integers = np.arange(lengths.sum()) + (starts - lengths.cumsum() + lengths).repeat(lengths)
    return joined


def starts_run(ordered: Integers) -> Flags:
    """Whether each value differs from the one before."""
    starts = np.ones(len(ordered), bool)
    starts[1:] = ordered[1:] != ordered[:-1]
    return starts


def sort_with(keys: Integers, values: Integers, value_bits: int) -> tuple[Integers, Integers]:
    """Both in order of key, then of value. One sort of packed numbers is several times faster than `argsort`."""
    packed = np.sort(keys << value_bits | values)
    return packed >> value_bits, packed & (1 << value_bits) - 1
