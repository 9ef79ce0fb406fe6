"""MEAD: Radev, Jing, Styś and Tam, "Centroid-based summarization of multiple documents", 2004. It ignores A."""

import numpy as np

from core.summarizers.method import Method, Number
from core.summarizers.preparation import Corpus
from core.summarizers.selection import Selection
from core.text.document import Sentence
from core.text.vectors import Vector, column_sums, cosine_rows, dense_row, row_sums, with_values


def features(corpus: Corpus) -> tuple[Vector, Vector, Vector]:
    """Centroid value, position and overlap with the article's first sentence, each scaled to at most 1."""
    new = corpus.new
    counts = with_values(corpus.vectors.new, corpus.vectors.new.data / corpus.vectors.idf[corpus.vectors.new.indices])
    centroid_value = counts @ column_sums(corpus.vectors.new)

    _, firsts, article, sizes = np.unique(
        new.document_numbers, return_index=True, return_inverse=True, return_counts=True
    )
    position = 1 - (np.arange(len(new)) - firsts[article]) / sizes[article]

    # Each entry's key is its article and term, so one search finds the term's count in that article's first sentence.
    rows = np.repeat(np.arange(len(new)), np.diff(counts.indptr))
    keys = article[rows] * counts.shape[1] + counts.indices
    in_first = rows == firsts[article[rows]]
    first_keys, first_counts = np.append(keys[in_first], np.iinfo(np.int64).max), np.append(counts.data[in_first], 0)
    found = np.searchsorted(first_keys, keys)
    overlap = row_sums(counts, counts.data * first_counts[found] * (first_keys[found] == keys))
    return centroid_value / max(centroid_value.max(), 1), position, overlap / max(overlap.max(), 1)


def select(
    corpus: Corpus,
    words: int,
    *,
    centroid_weight: float,
    position_weight: float,
    overlap_weight: float,
    too_alike: float,
) -> list[Sentence]:
    centroid_value, position, overlap = features(corpus)
    scores = centroid_weight * centroid_value + position_weight * position + overlap_weight * overlap
    rows = cosine_rows(corpus.vectors.new)
    selection = Selection(corpus.new, words)
    while (best := selection.add_best(scores)) is not None:
        selection.open &= rows @ dense_row(rows, best) <= too_alike
    return selection.sentences


METHOD = Method(
    "centroid",
    "Centroid",
    "Picks early sentences that hold the new articles' most common words; ignores what you have read (MEAD, 2004).",
    select,
    (
        Number("centroid_weight", "Weight of the centroid value", 1.0, highest=10.0),
        Number("position_weight", "Weight of the position", 1.0, highest=10.0),
        Number("overlap_weight", "Weight of the first-sentence overlap", 1.0, highest=10.0),
        Number("too_alike", "Cosine at which a sentence repeats another", 0.7),
    ),
)
