"""Maximal marginal relevance for updates, after Boudin, El-Bèze and Torres-Moreno, TAC 2008."""

import numpy as np

from core.summarizers.method import UNIT_ROWS, Method, Number, similarity_choice
from core.summarizers.preparation import Corpus
from core.summarizers.selection import Selection
from core.text.document import Sentence
from core.text.vectors import column_sums, dense_row, greatest_similarity


def select(corpus: Corpus, words: int, *, relevance_weight: float, similarity: str) -> list[Sentence]:
    """λ·sim(s, q) − (1 − λ)·max sim(s, t), over the sentences t of A and of the summary."""
    unit_rows = UNIT_ROWS[similarity]
    new = unit_rows(corpus.vectors.new)
    relevance = new @ dense_row(unit_rows(corpus.vectors.query), 0)
    if not relevance.any():
        centre = column_sums(new)  # B itself stands in for a topic that says nothing about it
        relevance = new @ centre / max(np.linalg.norm(centre), 1.0)
    redundancy = greatest_similarity(new, unit_rows(corpus.vectors.recently_read))

    selection = Selection(corpus.new, words)
    while (best := selection.add_best(relevance_weight * relevance - (1 - relevance_weight) * redundancy)) is not None:
        redundancy = np.maximum(redundancy, new @ dense_row(new, best))
    return selection.sentences


METHOD = Method(
    "mmr",
    "Marginal relevance",
    "Picks sentences close to the topic and far from what you have read (Boudin et al. 2008).",
    select,
    (Number("relevance_weight", "Relevance against novelty (λ)", 0.7), similarity_choice()),
)
