"""The sentences of several documents as one table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.text.analysis import Integers, analyse, included
from core.text.cues import DIGIT, NUMBER_WORD, STOP
from core.text.document import Document, Sentence
from core.text.language import Language
from core.text.polish import polish
from core.text.terms import Terms

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class SentenceTable:
    """One row for each sentence, oldest document first. `terms` and `cues` have one entry for each word."""

    documents: Sequence[Document]
    languages: Sequence[Language]
    document_numbers: Integers
    starts: Integers
    ends: Integers
    word_counts: Integers
    term_counts: Integers
    terms: Terms
    cues: Terms
    _content_sets: dict[int, set[int]] = field(default_factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def row_of_word(self) -> Integers:
        return np.repeat(np.arange(len(self)), self.term_counts)

    @cached_property
    def word_offsets(self) -> Integers:
        """Row i's words run from offset i to offset i + 1."""
        return np.concatenate([[0], np.cumsum(self.term_counts)])

    @cached_property
    def is_content(self) -> Mask:
        """For each word, whether it is not a stop word."""
        content: Mask = self.cues & STOP == 0
        return content

    def words_of(self, row: int) -> slice:
        return slice(self.word_offsets[row], self.word_offsets[row + 1])

    def content_set(self, row: int) -> set[int]:
        """The sentence's terms, without stop words."""
        if row not in self._content_sets:
            self._content_sets[row] = set(self._content_terms[self.words_of(row)].tolist()) - {0}
        return self._content_sets[row]

    @cached_property
    def marks(self) -> Terms:
        """For each sentence, the cues of all its words together."""
        return np.bitwise_or.reduceat(self.cues, self.word_offsets[:-1])

    @cached_property
    def has_figure(self) -> Mask:
        return self.marks & (DIGIT | NUMBER_WORD) > 0

    @cached_property
    def _content_terms(self) -> Terms:
        content: Terms = self.terms * self.is_content
        return content

    def document(self, row: int) -> Document:
        return self.documents[int(self.document_numbers[row])]

    def text(self, row: int) -> str:
        """As written, not polished."""
        return self.document(row).text[self.starts[row] : self.ends[row]]

    def texts(self) -> list[str]:
        rows = zip(self.document_numbers.tolist(), self.starts.tolist(), self.ends.tolist(), strict=True)
        return [self.documents[number].text[start:end] for number, start, end in rows]

    def language(self, row: int) -> Language:
        return self.languages[int(self.document_numbers[row])]

    def sentence(self, row: int) -> Sentence:
        return Sentence(polish(self.text(row)), self.document(row), int(self.starts[row]), int(self.ends[row]))

    def where(self, keep: Mask) -> "SentenceTable":
        if keep.all():
            return self
        words = np.repeat(keep, self.term_counts)
        rows = self.document_numbers, self.starts, self.ends, self.word_counts, self.term_counts
        numbers, starts, ends, word_counts, term_counts = (column[keep] for column in rows)
        return SentenceTable(
            self.documents,
            self.languages,
            numbers,
            starts,
            ends,
            word_counts,
            term_counts,
            self.terms[words],
            self.cues[words],
        )


def tabulate(documents: Sequence[Document]) -> SentenceTable:
    """Undated documents keep their order."""
    documents = sorted(documents, key=lambda document: document.published.timestamp() if document.published else 0.0)
    analyses = [analyse(document.text) for document in documents] or [analyse("")]
    sizes = [len(analysis.starts) for analysis in analyses]
    table = SentenceTable(
        documents,
        [analysis.language for analysis in analyses],
        np.repeat(np.arange(len(sizes)), sizes),
        np.concatenate([analysis.starts for analysis in analyses]),
        np.concatenate([analysis.ends for analysis in analyses]),
        np.concatenate([analysis.word_counts for analysis in analyses]),
        np.concatenate([analysis.term_counts for analysis in analyses]),
        np.concatenate([analysis.terms for analysis in analyses]),
        np.concatenate([analysis.cues for analysis in analyses]),
    )
    if all(document.only is None for document in documents):
        return table
    return table.where(np.concatenate(list(map(included, documents, analyses))))
