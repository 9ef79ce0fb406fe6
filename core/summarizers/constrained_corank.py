"""Xiaojun Wan, "Update Summarization Based on Co-Ranking with Constraints", COLING 2012."""

import numpy as np

from core.summarizers.coranking import REDUNDANCY_PENALTY, CoRankingGraph
from core.summarizers.method import Method, Number, similarity_choice
from core.summarizers.preparation import Corpus
from core.summarizers.selection import fill_with_penalty
from core.text.document import Sentence
from core.text.vectors import SimilarityGraph, Vector, converge


def informativeness(graph: SimilarityGraph, damping: float) -> Vector:
    """ε: each sentence's PageRank within its own set."""
    uniform = np.full(graph.size, 1 / max(graph.size, 1))
    return converge(lambda scores: damping * graph.spread(scores) + (1 - damping) * uniform, uniform)


def update_scores(
    graph: CoRankingGraph,
    *,
    update_share: float,
    update_query: float,
    consistency_share: float,
    consistency_query: float,
    damping: float,
) -> Vector:
    """uᴮ, once steps 1 to 3 have converged."""
    fixed_sum = np.concatenate([informativeness(graph.a, damping), informativeness(graph.b, damping)])

    def step(scores: Vector) -> Vector:
        update = graph.update_step(scores[0], update_share, update_query)
        consistency = graph.consistency_step(scores[1], consistency_share, consistency_query)
        # Step 3 as the text describes it. As printed, it multiplies and divides by the same value.
        total = update + consistency
        share = np.divide(update, total, out=np.full(graph.size, 0.5), where=total > 1e-12)
        return np.stack([fixed_sum * share, fixed_sum * (1 - share)])

    return graph.halves(converge(step, np.ones((2, graph.size)))[0])[1]


def select(corpus: Corpus, words: int, *, similarity: str, penalty: float, **weights: float) -> list[Sentence]:
    graph = CoRankingGraph(corpus, similarity)
    return fill_with_penalty(corpus.new, update_scores(graph, **weights), graph.b, words, penalty)


METHOD = Method(
    "constrained-corank",
    "Constrained co-ranking",
    "Splits each sentence's importance into what is new and what you have read, and ranks by the new part (Wan 2012).",
    select,
    (
        Number("update_share", "Update: share of the own set (α₁ : β₁)", 0.5),
        Number("update_query", "Update: weight of the topic (γ₁)", 0.15),
        Number("consistency_share", "Consistency: share of the own set (α₂ : β₂)", 0.7),
        Number("consistency_query", "Consistency: weight of the topic (γ₂)", 0.15),
        Number("damping", "PageRank damping (μ)", 0.85, highest=0.95),
        REDUNDANCY_PENALTY,
        similarity_choice(),
    ),
)
