"""The graph of Wan (2012), section 2, which both co-ranking methods walk."""

from functools import cached_property

import numpy as np

from core.summarizers.method import UNIT_ROWS, Number
from core.summarizers.preparation import Corpus
from core.text.vectors import (
    Matrix,
    SimilarityGraph,
    Vector,
    column_sums,
    dense_row,
    product_blocks,
    reciprocal,
    row_lengths,
)

REDUNDANCY_PENALTY = Number("penalty", "Redundancy penalty (ω)", 8.0, highest=20.0)


class CoRankingGraph:
    """Scores are one vector: the m sentences of A, then the n of B."""

    def __init__(self, corpus: Corpus, similarity: str) -> None:
        unit_rows = UNIT_ROWS[similarity]
        read, new = corpus.vectors.recently_read, corpus.vectors.new
        self.a, self.b = SimilarityGraph(unit_rows(read)), SimilarityGraph(unit_rows(new))
        self.size = self.a.size + self.b.size

        self._unlike = _dissimilarity(read, new)
        self._unlike_a = reciprocal(self._unlike @ np.ones(self.b.size, np.float32))
        self._unlike_b = reciprocal(np.ones(self.a.size, np.float32) @ self._unlike)

        query = dense_row(unit_rows(corpus.vectors.query), 0)
        self._relevance = _to_sum_one(self.a.rows @ query), _to_sum_one(self.b.rows @ query)

    def halves(self, scores: Vector) -> tuple[Vector, Vector]:
        return scores[: self.a.size], scores[self.a.size :]

    def update_step(self, scores: Vector, own_share: float, query_weight: float) -> Vector:
        """Step 1: a sentence gains from like sentences in its own set, and from unlike ones in the other."""
        a, b = self.halves(scores)
        from_b = self._unlike @ (b * self._unlike_b).astype(np.float32)
        from_a = (a * self._unlike_a).astype(np.float32) @ self._unlike
        return self._mix(scores, (from_b, from_a), own_share, query_weight)

    def consistency_step(self, scores: Vector, own_share: float, query_weight: float) -> Vector:
        """Step 2: a sentence gains from like sentences in both sets."""
        a, b = self.halves(scores)
        like_a, like_b = self._inverse_cross_degrees
        from_b = self.a.rows @ (self.b.columns @ (b * like_b))
        from_a = self.b.rows @ (self.a.columns @ (a * like_a))
        return self._mix(scores, (from_b, from_a), own_share, query_weight)

    @cached_property
    def _inverse_cross_degrees(self) -> tuple[Vector, Vector]:
        a, b = self.a.rows, self.b.rows
        return reciprocal(a @ column_sums(b)), reciprocal(b @ column_sums(a))

    def _mix(self, scores: Vector, crossing: tuple[Vector, Vector], own_share: float, gamma: float) -> Vector:
        alpha, beta = (1 - gamma) * own_share, (1 - gamma) * (1 - own_share)
        sets = zip((self.a, self.b), self.halves(scores), crossing, self._relevance, strict=True)
        return np.concatenate(
            [_to_sum_one(alpha * graph.spread(own) + beta * other + gamma * r) for graph, own, other, r in sets]
        )


def _to_sum_one(scores: Vector) -> Vector:
    """With no evidence at all, as from a topic that shares no word with the set, every sentence is equal."""
    total = scores.sum()
    return scores / total if total > 0 else np.full(len(scores), 1 / max(len(scores), 1))


def _dissimilarity(a: Matrix, b: Matrix) -> np.typing.NDArray[np.float32]:
    """‖a − b‖ / (‖a‖·‖b‖) for every pair of tf-idf rows."""
    a_lengths, b_lengths = row_lengths(a), row_lengths(b)
    a_inverse, b_inverse = reciprocal(a_lengths).astype(np.float32), reciprocal(b_lengths).astype(np.float32)
    matrix = np.empty((a.shape[0], b.shape[0]), dtype=np.float32)
    for rows, product in product_blocks(a, b):
        # In double precision, or the distance between two copies of a sentence would not come out as zero.
        squares = product.toarray()
        squares *= -2
        squares += a_lengths[rows, None] ** 2
        squares += b_lengths**2
        block = matrix[rows]
        np.multiply(squares, squares > 1e-9, out=block)
        np.sqrt(block, out=block)
        block *= a_inverse[rows, None]
        block *= b_inverse
    return matrix
