"""The one preparation that every method shares: sentences, and the candidates among them as tf-idf vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from core.text.analysis import Integers
from core.text.document import Document
from core.text.novelty.knowledge import Novelty
from core.text.table import SentenceTable, tabulate
from core.text.terms import Terms, content_terms
from core.text.vectors import Matrix, Vector, with_values

SHORTEST, LONGEST = 8, 55
MOST_PAIRS = 16_000_000


@dataclass(frozen=True)
class Vectors:
    """The candidates of A and B, and q (one row), in one space."""

    read: Matrix
    new: Matrix
    query: Matrix
    idf: Vector

    @property
    def recently_read(self) -> Matrix:
        """As much of A as a method may compare with every sentence of B."""
        room = max(MOST_PAIRS // self.new.shape[0], 1)
        return self.read[-room:] if self.read.shape[0] > room else self.read


class Corpus:
    """Sets A and B and the topic. Each part is worked out when a method first asks for it."""

    def __init__(self, read: Sequence[Document], new: Sequence[Document], topic: str) -> None:
        self.all_read, self.all_new = tabulate(read), tabulate(new)
        self._topic = topic

    @cached_property
    def novelty(self) -> Novelty:
        """Its rows are those of `all_read` and `all_new`: it sees every sentence, however short or long."""
        return Novelty(self.all_read, self.all_new)

    @cached_property
    def read(self) -> SentenceTable:
        return _candidates(self.all_read)

    @cached_property
    def new(self) -> SentenceTable:
        return _candidates(self.all_new)

    @cached_property
    def query_terms(self) -> Terms:
        """A topic is too short to show its language, so it is read in the language of each article."""
        languages = {*self.all_read.languages, *self.all_new.languages}
        return np.unique(np.concatenate([content_terms(self._topic, language) for language in languages]))

    @cached_property
    def vectors(self) -> Vectors:
        """Weights are tf × (1 + ln(N/df)), over the candidates of A and B, without stop words."""
        (a_terms, a_sizes), (b_terms, b_sizes) = _content(self.read), _content(self.new)
        vocabulary, columns = np.unique(np.concatenate([a_terms, b_terms]), return_inverse=True)
        _, query_columns, _ = np.intersect1d(vocabulary, self.query_terms, assume_unique=True, return_indices=True)
        a = _count(columns[: len(a_terms)], a_sizes, len(vocabulary))
        b = _count(columns[len(a_terms) :], b_sizes, len(vocabulary))
        q = _count(query_columns, np.array([len(query_columns)]), len(vocabulary))
        frequencies = np.bincount(np.concatenate([a.indices, b.indices]), minlength=len(vocabulary))
        idf = 1 + np.log((len(self.read) + len(self.new)) / frequencies)
        read, new, query = (with_values(counts, counts.data * idf[counts.indices]) for counts in (a, b, q))
        return Vectors(read, new, query, idf)


def _candidates(table: SentenceTable) -> SentenceTable:
    """Leave out very short and very long sentences, unless there are no others."""
    usual = (table.word_counts >= SHORTEST) & (table.word_counts <= LONGEST) & (_content(table)[1] > 0)
    return table.where(usual) if usual.any() else table


def _content(table: SentenceTable) -> tuple[Terms, Integers]:
    """The terms that are not stop words, and how many of them each sentence has."""
    return table.terms[table.is_content], np.bincount(table.row_of_word[table.is_content], minlength=len(table))


def _count(columns: Integers, row_sizes: Integers, width: int) -> Matrix:
    offsets = np.concatenate([[0], np.cumsum(row_sizes)]).astype(np.int32)
    counts = sparse.csr_array((np.ones(len(columns)), columns.astype(np.int32), offsets), shape=(len(row_sizes), width))
    counts.sum_duplicates()
    return counts
