"""Wan's (2012) baseline: co-ranking of update scores alone, with no consistency scores and no constraint."""

import numpy as np

from core.summarizers.coranking import REDUNDANCY_PENALTY, CoRankingGraph
from core.summarizers.method import Method, Number, similarity_choice
from core.summarizers.preparation import Corpus
from core.summarizers.selection import fill_with_penalty
from core.text.document import Sentence
from core.text.vectors import converge


def select(
    corpus: Corpus, words: int, *, own_share: float, query_weight: float, penalty: float, similarity: str
) -> list[Sentence]:
    graph = CoRankingGraph(corpus, similarity)
    scores = converge(lambda scores: graph.update_step(scores, own_share, query_weight), np.ones(graph.size))
    return fill_with_penalty(corpus.new, graph.halves(scores)[1], graph.b, words, penalty)


METHOD = Method(
    "corank",
    "Co-ranking",
    "Favours sentences that are like the other new ones and unlike those you have read (Wan's baseline).",
    select,
    (
        Number("own_share", "Share of the own set (α : β)", 0.7),
        Number("query_weight", "Weight of the topic (γ)", 0.15),
        REDUNDANCY_PENALTY,
        similarity_choice(),
    ),
)
