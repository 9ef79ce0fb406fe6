"""Wang, Sohangir and Li, "Update Summarization using Semi-Supervised Learning Based on Hellinger Distance", 2015."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import LinearOperator, cg

from core.summarizers.method import UNIT_ROWS, Choice, Method, similarity_choice
from core.summarizers.preparation import Corpus
from core.summarizers.selection import Selection, best_first, fill_in_order
from core.text.analysis import Integers
from core.text.document import Sentence
from core.text.table import SentenceTable
from core.text.vectors import Matrix, SimilarityGraph, Vector, column_sums, dense_row, reciprocal, sqrt_cos_rows

_TOLERANCE = 1e-8
_LAPLACIAN, _GENERALISED = "equation 10", "equation 12"


def revised_mmr(candidates: SentenceTable, rows: Matrix, query: Vector, words: int) -> Selection:
    """Equation 8: relevance to q, less the mean similarity to the sentences chosen."""
    selection = Selection(candidates, words)
    relevance = rows @ query
    redundancy = np.zeros(len(candidates))
    while (best := selection.add_best(relevance - redundancy / max(len(selection.indices), 1))) is not None:
        redundancy += rows @ dense_row(rows, best)
    return selection


def summary_of_read(corpus: Corpus, words: int) -> Selection:
    """Section 2.2 on its own. A's centre stands in for a topic that shares no word with it."""
    vectors = corpus.vectors
    query = dense_row(sqrt_cos_rows(vectors.query), 0)
    if not query.any():
        centre = column_sums(vectors.read)
        query = np.sqrt(centre / max(centre.sum(), 1))
    return revised_mmr(corpus.read, sqrt_cos_rows(vectors.read), query, words)


def propagate(graph: SimilarityGraph, labels: Vector, generalised: bool) -> Vector:
    """Equation 13, y = G·y₀, with G the Green's function of each connected component.

    G inverts L away from each component's constant vector, so y solves L·y = y₀ once that part is taken out
    of both. Equations 10 and 12 differ only in the measure: 1 for each node, or its degree.
    """
    component = _components(graph.rows)
    measure = graph.degrees if generalised else np.ones(graph.size)
    inverse_volume = reciprocal(np.bincount(component, measure).astype(np.float64))

    def component_mean(values: Vector) -> Vector:
        return (np.bincount(component, values) * inverse_volume)[component]

    connected = graph.degrees > 0
    source = (labels - measure * component_mean(labels)) * connected
    shape = (graph.size, graph.size)
    laplacian = LinearOperator(shape, lambda y: graph.degrees * y - graph.times(y), dtype=float)
    jacobi = LinearOperator(shape, lambda y: graph.inverse_degrees * y, dtype=float)
    solution, _ = cg(laplacian, source, rtol=_TOLERANCE, atol=1e-12, M=jacobi)
    centred: Vector = solution - component_mean(solution * measure)
    return centred


def _components(rows: Matrix) -> Integers:
    """Sentences are connected through the terms they share, which is a far sparser graph than W."""
    sentences, terms = rows.shape
    offsets = np.concatenate([rows.indptr, np.full(terms, rows.nnz, dtype=rows.indptr.dtype)])
    links = sparse.csr_array((rows.data, rows.indices + sentences, offsets), shape=(sentences + terms,) * 2)
    component: Integers = connected_components(links, directed=False)[1][:sentences]
    return component


def ranking(corpus: Corpus, words: int, similarity: str, green: str) -> Integers:
    """B's sentences in the order in which they are kept."""
    a, b, q = (
        UNIT_ROWS[similarity](matrix) for matrix in (corpus.vectors.read, corpus.vectors.new, corpus.vectors.query)
    )
    query = dense_row(q, 0)
    summary_of_a = revised_mmr(corpus.read, a, query, words).indices

    graph = SimilarityGraph(sparse.vstack([a, b, q], format="csr"))
    labels = np.zeros(graph.size)
    labels[[*summary_of_a, -1]] = 1
    y = propagate(graph, labels, green == _GENERALISED)[len(corpus.read) : -1]

    # Section 2.3.2: first to go is what is most like A's summary, and least like B and q.
    summary_centre = sum((dense_row(a, index) for index in summary_of_a), 0 * query) / max(len(summary_of_a), 1)
    like_b = SimilarityGraph(b).degrees / max(len(corpus.new) - 1, 1)
    worth = like_b + b @ query - b @ summary_centre

    labelled = y > _TOLERANCE
    by_worth, by_label = best_first(worth), best_first(y.round(8))
    return np.concatenate([by_worth[labelled[by_worth]], by_label[~labelled[by_label]]])


def select(corpus: Corpus, words: int, *, similarity: str, green: str) -> list[Sentence]:
    return fill_in_order(corpus.new, ranking(corpus, words, similarity, green).tolist(), words)


METHOD = Method(
    "hellinger",
    "Hellinger propagation",
    "Summarises what you have read, then finds new sentences that continue it without repeating it (Wang et al. 2015).",
    select,
    (similarity_choice("SqrtCos"), Choice("green", "Green's function", _LAPLACIAN, (_LAPLACIAN, _GENERALISED))),
)
