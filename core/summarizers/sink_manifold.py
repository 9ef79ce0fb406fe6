"""Du, Guo, Zhang and Cheng, "Manifold Ranking with Sink Points for Update Summarization", CIKM 2010."""

import numpy as np
from scipy import sparse

from core.summarizers.method import UNIT_ROWS, Method, Number, similarity_choice
from core.summarizers.preparation import Corpus
from core.summarizers.selection import Selection
from core.text.document import Sentence
from core.text.vectors import SimilarityGraph, Vector, column_sums, converge


def select(corpus: Corpus, words: int, *, spread: float, similarity: str) -> list[Sentence]:
    """Iterate f ← α·S·I·f + (1 − α)·y, with S = D^(−½)·W·D^(−½) and I zero at the sinks."""
    unit_rows = UNIT_ROWS[similarity]
    # A passes no score on, so it needs no nodes: it only drains its neighbours by adding to their degrees.
    graph = SimilarityGraph(
        sparse.vstack([unit_rows(corpus.vectors.new), unit_rows(corpus.vectors.query)], format="csr")
    )
    degrees = graph.degrees + graph.rows @ column_sums(unit_rows(corpus.vectors.read))
    scale = np.divide(1, np.sqrt(degrees), out=np.zeros(graph.size), where=degrees > 0)

    prior = np.zeros(graph.size)
    if graph.degrees[-1] > 0:
        prior[-1] = 1
    else:
        prior[:-1] = 1 / len(corpus.new)  # q reaches no new sentence, so every one is a source

    selection = Selection(corpus.new, words)
    passes_on = np.ones(graph.size)
    scores: Vector = prior
    while selection.open.any():
        scores = converge(lambda f: spread * scale * graph.times(scale * passes_on * f) + (1 - spread) * prior, scores)
        selection.add_best(scores[:-1])
        passes_on[selection.indices] = 0
    return selection.sentences


METHOD = Method(
    "sink-manifold",
    "Sink manifold ranking",
    "Spreads importance outward from the topic, while what you have read soaks it up (Du et al. 2010).",
    select,
    (Number("spread", "Spread (α)", 0.85, highest=0.95), similarity_choice()),
)
