"""What speaks for each sentence of B. Every measure takes time in proportion to the text: no two sets are crossed."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from core.summarizers.fresh.model import Features
from core.summarizers.preparation import Corpus
from core.text import cues
from core.text.analysis import Integers
from core.text.table import Mask, SentenceTable
from core.text.terms import is_among
from core.text.vectors import Vector, column_sums, cosine_rows, reciprocal, row_sums, with_values

Keys = NDArray[np.uint64]

_ALIKE, _ALIKE_OPENINGS = 0.35, 0.22
_OVERLAP_AS_COSINE = 0.8
_MIXER = np.uint64(0x9E3779B97F4A7C15)  # odd, so that both words reach the low bits of a pair's key
_STRAY, _ENOUGH_CONTEXT = 0.3, 12

_SHARES = {"pauses": cues.PAUSE, "digits": cues.DIGIT, "past_tense": cues.PAST, "pronouns": cues.PRONOUN}
_MARKS = {
    "quotes": cues.QUOTE,
    "asks": cues.QUESTION,
    "personal": cues.PERSONAL,
    "modal": cues.MODAL,
    "names_a_day": cues.DAY,
}


def pair_keys(table: SentenceTable) -> Keys:
    """For each word, a key for it and the next word together; 0 at the end of a sentence."""
    keys = table.terms.astype(np.uint64) * _MIXER
    keys[:-1] += table.terms[1:]
    keys[table.word_offsets[1:] - 1] = 0
    return keys


def occurrences(values: Keys, ordered: Keys) -> Integers:
    return np.searchsorted(ordered, values, "right") - np.searchsorted(ordered, values)


class Evidence:
    """Rows are those of `corpus.all_new`."""

    def __init__(self, corpus: Corpus) -> None:
        self.table = table = corpus.all_new
        self.words, self.pairs = table.terms.astype(np.uint64), pair_keys(table)
        self.read_words = np.sort(corpus.all_read.terms).astype(np.uint64)
        self.read_pairs = np.sort(pair_keys(corpus.all_read))

        # Headings, bylines and captions don't push the real opening sentence down.
        self.has_full_stop = ends_with_stop = table.cues[table.word_offsets[1:] - 1] & cues.FULL_STOP > 0
        before: Integers = np.cumsum(ends_with_stop) - ends_with_stop
        position: Vector = (before - before[np.searchsorted(table.document_numbers, table.document_numbers)]).astype(
            float
        )
        self.prominence: Vector = 1 / (1 + position)

        vocabulary, columns = np.unique(table.terms[self.table.is_content], return_inverse=True)
        self._vectors = self._unit_vectors(vocabulary.astype(np.uint64), columns)
        self._in_query = is_among(vocabulary, corpus.query_terms)
        rows = np.repeat(np.arange(len(table)), np.diff(self._vectors.indptr))
        # A cell is one term in one article.
        self._cells, self._cell = np.unique(
            table.document_numbers[rows] * len(vocabulary) + self._vectors.indices, return_inverse=True
        )
        self._row_of_entry = rows
        self.is_stray = self._shares_little_with_its_article()
        self.already_read = self._share_already_read()
        self.features: Features = {
            "prominence": self.prominence,
            "depth": np.log1p(position),
            "full_stop": ends_with_stop,
            "already_read": self.already_read,
            **self._agreement(),
            **self._style(),
        }

    def too_alike(self, rows: list[int]) -> Mask:
        """Which pairs of these sentences say much the same: by cosine, or by the share of words in common."""
        vectors = self._vectors[rows]
        plain = with_values(vectors, 1.0 - self._in_query[vectors.indices])
        shared, sizes = (plain @ plain.T).toarray(), np.diff(vectors.indptr)
        overlap = shared / np.maximum(np.minimum.outer(sizes, sizes), 1)
        opening = self.prominence[rows] >= 0.5
        # The openings of two articles on one event are the likeliest to be one statement in other words.
        limit = np.where(np.outer(opening, opening), _ALIKE_OPENINGS, _ALIKE)
        alike: Mask = np.maximum((vectors @ vectors.T).toarray(), _OVERLAP_AS_COSINE * overlap) >= limit
        return alike | self._share_a_figure(rows)

    def _share_a_figure(self, rows: list[int]) -> Mask:
        """The same number of the same thing, as in "10,000 barrels"."""
        table = self.table
        counted = (table.cues & cues.DIGIT > 0) & np.roll(self.table.is_content, -1) & (self.pairs > 0)
        holders = defaultdict(list)
        for number, row in enumerate(rows):
            words = table.words_of(row)
            for pair in self.pairs[words][counted[words]].tolist():
                holders[pair].append(number)
        shared = np.zeros((len(rows), len(rows)), dtype=bool)
        for numbers in holders.values():
            if len(numbers) > 1:
                shared[np.ix_(numbers, numbers)] = True
        return shared

    def _per_sentence(self, per_word: Mask) -> Integers:
        return np.add.reduceat(per_word, self.table.word_offsets[:-1], dtype=np.int64)

    def _unit_vectors(self, vocabulary: Keys, columns: Integers) -> sparse.csr_array:
        offsets = np.concatenate([[0], np.cumsum(self._per_sentence(self.table.is_content))])
        counts = sparse.csr_array((np.ones(len(columns)), columns, offsets), shape=(len(self.table), len(vocabulary)))
        counts.sum_duplicates()
        frequencies = np.bincount(columns, minlength=len(vocabulary)) + occurrences(vocabulary, self.read_words)
        idf = np.log1p((len(self.words) + len(self.read_words)) / 10 / frequencies)
        return cosine_rows(with_values(counts, counts.data * idf[counts.indices]))

    def _share_already_read(self) -> Vector:
        """The share of a sentence's word pairs that A has. A pair of stop words says nothing."""
        telling = (self.pairs > 0) & (self.table.is_content | np.roll(self.table.is_content, -1))
        read = telling & is_among(self.pairs, self.read_pairs)
        return self._per_sentence(read) / np.maximum(self._per_sentence(telling), 1)

    def _shares_little_with_its_article(self) -> Mask:
        """Such as a headline from elsewhere on the page, or an aside with no word of the opening or the topic."""
        in_opening = np.bincount(self._cell, self.prominence[self._row_of_entry] >= 0.5)[self._cell] > 0
        on_thread = row_sums(self._vectors, (in_opening | self._in_query[self._vectors.indices]).astype(float)) > 0
        recurring = row_sums(self._vectors, (np.bincount(self._cell)[self._cell] > 1).astype(float))
        article = self.table.document_numbers
        stray: Mask = ((recurring < _STRAY * np.diff(self._vectors.indptr)) | ~on_thread) & (
            np.bincount(article)[article] >= _ENOUGH_CONTEXT
        )
        return stray

    def _agreement(self) -> Features:
        """How far the sentence says what B says, what its article opens with, and what the other articles do."""
        vectors, article = self._vectors, self.table.document_numbers
        articles = len(self.table.documents)
        rows, cells, cell = self._row_of_entry, self._cells, self._cell
        cell_article, cell_term = np.divmod(cells, max(vectors.shape[1], 1))
        opening = np.bincount(cell, vectors.data * self.prominence[rows], len(cells)).astype(float)
        opening *= reciprocal(np.sqrt(np.bincount(cell_article, opening**2, articles)))[cell_article]
        elsewhere = np.bincount(cell_term, opening, vectors.shape[1])[cell_term] - opening

        def along(direction: Vector) -> Vector:
            return row_sums(vectors, vectors.data * direction)

        centre = column_sums(vectors)
        return {
            "like_b": along(centre[vectors.indices]) / max(np.sqrt((centre**2).sum()), 1e-9),
            "like_own_opening": along(opening[cell]),
            "like_other_openings": along(elsewhere[cell]) / max(articles - 1, 1),
            "backed_up": along(np.sqrt(np.maximum(elsewhere, 0) / articles)[cell]),
            "article_on_topic": np.bincount(cell_article, opening * self._in_query[cell_term], articles)[article],
        }

    def _style(self) -> Features:
        table, article = self.table, self.table.document_numbers
        marks = table.marks

        def share_of_article(cue: int) -> Vector:
            share: Vector = np.bincount(article, marks & cue > 0)[article] / np.bincount(article)[article]
            return share

        return {
            **{name: self._per_sentence(table.cues & cue > 0) / table.term_counts for name, cue in _SHARES.items()},
            **{name: marks & cue > 0 for name, cue in _MARKS.items()},
            "article_reports": share_of_article(cues.SAYS),
            "article_is_personal": share_of_article(cues.PERSONAL),
        }
