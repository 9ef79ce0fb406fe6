"""The one preparation that every method shares: candidate sentences as tf-idf vectors."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from core.text.analysis import Integers, analyse, included
from core.text.document import Document, Sentence
from core.text.polish import polish
from core.text.terms import Terms, terms_of
from core.text.vectors import Matrix, Vector, with_values

SHORTEST, LONGEST = 8, 55
MOST_PAIRS = 16_000_000


@dataclass(frozen=True)
class SentenceSet:
    """Set A or set B: one row for each candidate sentence, oldest document first."""

    documents: Sequence[Document]
    document_numbers: Integers
    positions: Integers
    starts: Integers
    ends: Integers
    word_counts: Integers
    vectors: Matrix

    def __len__(self) -> int:
        return len(self.starts)

    def sentence(self, index: int) -> Sentence:
        document = self.documents[self.document_numbers[index]]
        start, end = int(self.starts[index]), int(self.ends[index])
        return Sentence(polish(document.text[start:end]), document, start, end)


@dataclass(frozen=True)
class Corpus:
    """A, B and q (a matrix of one row) in one vector space."""

    read: SentenceSet
    new: SentenceSet
    query: Matrix
    idf: Vector


def prepare(read: Sequence[Document], new: Sequence[Document], topic: str) -> Corpus:
    """Weights are tf × (1 + ln(N/df)), over the candidate sentences of A and B."""
    a, a_terms, a_term_counts = _candidates(read)
    b, b_terms, b_term_counts = _candidates(new)
    vocabulary, columns = np.unique(np.concatenate([a_terms, b_terms]), return_inverse=True)
    a_counts = _count(columns[: len(a_terms)], a_term_counts, len(vocabulary))
    b_counts = _count(columns[len(a_terms) :], b_term_counts, len(vocabulary))

    query_terms = _query_terms(topic, [*read, *new])
    query_columns = np.searchsorted(vocabulary, query_terms[np.isin(query_terms, vocabulary)])
    query_counts = _count(query_columns, np.array([len(query_columns)]), len(vocabulary))

    frequencies = np.bincount(np.concatenate([a_counts.indices, b_counts.indices]), minlength=len(vocabulary))
    idf = 1 + np.log((len(a) + len(b)) / frequencies)
    a_vectors, b_vectors, query = (with_values(m, m.data * idf[m.indices]) for m in (a_counts, b_counts, query_counts))
    return Corpus(replace(a, vectors=a_vectors), replace(b, vectors=b_vectors), query, idf)


def most_recent(corpus: Corpus) -> Matrix:
    """As much of A as a method may compare with every sentence of B."""
    room = max(MOST_PAIRS // len(corpus.new), 1)
    return corpus.read.vectors[-room:] if len(corpus.read) > room else corpus.read.vectors


def oldest_first(documents: Sequence[Document]) -> list[Document]:
    """Undated documents keep their order."""
    return sorted(documents, key=lambda document: document.published.timestamp() if document.published else 0.0)


def _candidates(documents: Sequence[Document]) -> tuple[SentenceSet, Terms, Integers]:
    """The set without its vectors, its terms, and how many of them belong to each sentence."""
    documents = oldest_first(documents) or [Document("", "")]
    analyses = [analyse(document.text) for document in documents]
    sizes = [len(analysis.starts) for analysis in analyses]
    word_counts = np.concatenate([analysis.word_counts for analysis in analyses])
    term_counts = np.concatenate([analysis.term_counts for analysis in analyses])
    keep = _narrow(np.concatenate(list(map(included, documents, analyses))), word_counts, term_counts)
    sentences = SentenceSet(
        documents,
        document_numbers=np.repeat(np.arange(len(documents)), sizes)[keep],
        positions=np.concatenate([np.arange(size) for size in sizes])[keep],
        starts=np.concatenate([analysis.starts for analysis in analyses])[keep],
        ends=np.concatenate([analysis.ends for analysis in analyses])[keep],
        word_counts=word_counts[keep],
        vectors=None,
    )
    terms = np.concatenate([analysis.terms for analysis in analyses])
    return sentences, terms[np.repeat(keep, term_counts)], term_counts[keep]


def _narrow(wanted: NDArray[np.bool_], word_counts: Integers, term_counts: Integers) -> NDArray[np.bool_]:
    """Leave out very short and very long sentences, unless there are no others."""
    usual = wanted & (word_counts >= SHORTEST) & (word_counts <= LONGEST) & (term_counts > 0)
    return usual if usual.any() else wanted


def _count(columns: Integers, row_sizes: Integers, width: int) -> Matrix:
    offsets = np.concatenate([[0], np.cumsum(row_sizes)]).astype(np.int32)
    counts = sparse.csr_array((np.ones(len(columns)), columns.astype(np.int32), offsets), shape=(len(row_sizes), width))
    counts.sum_duplicates()
    return counts


def _query_terms(topic: str, documents: Sequence[Document]) -> Terms:
    """A topic is too short to show its language, so it is read in the language of each article."""
    languages = {analyse(document.text).language for document in documents}
    return np.unique(np.concatenate([terms_of(topic, language) for language in languages] or [np.empty(0, np.uint32)]))
