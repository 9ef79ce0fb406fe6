"""Sentence vectors, and the similarity graph between them without its n × n matrix."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Vector = NDArray[np.floating[Any]]
Matrix: TypeAlias = sparse.csr_array

# Below this a degree is rounding error, and the node has no neighbour.
_NO_WEIGHT = 1e-9
_CELLS_AT_ONCE = 1_000_000
_TOLERANCE = 1e-6
_MOST_ITERATIONS = 200


def row_sums(matrix: Matrix, values: Vector) -> Vector:
    """Sum `values`, one for each stored entry of the matrix, by row."""
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    return np.bincount(rows, values, minlength=matrix.shape[0]).astype(np.float64, copy=False)


def with_values(matrix: Matrix, values: Vector) -> Matrix:
    return sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def row_lengths(matrix: Matrix) -> Vector:
    return np.sqrt(row_sums(matrix, matrix.data**2))


def cosine_rows(matrix: Matrix) -> Matrix:
    """Rows whose dot product is the cosine."""
    return with_values(matrix, matrix.data / np.repeat(row_lengths(matrix), np.diff(matrix.indptr)))


def sqrt_cos_rows(matrix: Matrix) -> Matrix:
    """Rows whose dot product is SqrtCos (Wang et al., equation 7): the roots of L1-normalised weights."""
    return with_values(matrix, np.sqrt(matrix.data / np.repeat(row_sums(matrix, matrix.data), np.diff(matrix.indptr))))


def dense_row(matrix: Matrix, index: int) -> Vector:
    entries = slice(matrix.indptr[index], matrix.indptr[index + 1])
    row = np.zeros(matrix.shape[1])
    row[matrix.indices[entries]] = matrix.data[entries]
    return row


def column_sums(matrix: Matrix) -> Vector:
    return np.bincount(matrix.indices, matrix.data, minlength=matrix.shape[1]).astype(np.float64, copy=False)


def reciprocal(values: Vector) -> Vector:
    """1/x, and 0 for 0: a row with no weight stays empty when a matrix is normalised."""
    return np.divide(1.0, values, out=np.zeros(len(values)), where=values > _NO_WEIGHT)


def product_blocks(rows: Matrix, others: Matrix) -> Iterator[tuple[slice, Matrix]]:
    """rows·othersᵀ, a band of rows at a time, which keeps memory flat."""
    columns = others.T.tocsr()
    height = max(_CELLS_AT_ONCE // max(others.shape[0], 1), 1)
    for top in range(0, rows.shape[0], height):
        band = slice(top, top + height)
        yield band, (rows if height >= rows.shape[0] else rows[band]) @ columns


def greatest_similarity(rows: Matrix, others: Matrix) -> Vector:
    """For each unit row, its similarity to the nearest of the others."""
    greatest = np.zeros(rows.shape[0])
    for band, product in product_blocks(rows, others):
        filled = np.diff(product.indptr) > 0
        greatest[band][filled] = np.maximum.reduceat(product.data, product.indptr[:-1][filled])
    return greatest


def converge(step: Callable[[Vector], Vector], scores: Vector) -> Vector:
    for _ in range(_MOST_ITERATIONS):
        scores, previous = step(scores), scores
        if np.abs(scores - previous).sum() < _TOLERANCE:
            break
    return scores


class SimilarityGraph:
    """W = X·Xᵀ less its diagonal, for unit rows X. A product with W is two sparse products."""

    def __init__(self, rows: Matrix) -> None:
        self.rows = rows
        self.columns = rows.T
        self.size: int = rows.shape[0]
        self._diagonal = row_sums(rows, rows.data**2)
        degrees = self.times(np.ones(self.size))
        self.degrees: Vector = np.where(degrees > _NO_WEIGHT, degrees, 0.0)
        self.inverse_degrees = reciprocal(self.degrees)

    def times(self, scores: Vector) -> Vector:
        product: Vector = self.rows @ (self.columns @ scores) - self._diagonal * scores
        return product

    def spread(self, scores: Vector) -> Vector:
        """M̃ᵀ·scores, for the row-normalised M̃: each node shares its score among its neighbours."""
        return self.times(scores * self.inverse_degrees)

    def similarities(self, node: int) -> Vector:
        """One row of W."""
        row: Vector = self.rows @ dense_row(self.rows, node)
        row[node] = 0.0
        return row
