"""Shen and Li, "Multi-Document Summarization via the Minimum Dominating Set", COLING 2010."""

import numpy as np
from scipy import sparse

from core.summarizers.method import UNIT_ROWS, Method, Number, similarity_choice
from core.summarizers.preparation import Corpus
from core.summarizers.selection import Selection
from core.text.document import Sentence
from core.text.vectors import dense_row, greatest_similarity, product_blocks

# The graph compares every pair of sentences, so past this many only the most recent are in it.
MOST_SENTENCES = 8000


def select(corpus: Corpus, words: int, *, threshold: float, similarity: str) -> list[Sentence]:
    """Greedy weighted cover: most undominated neighbours for the least distance from q."""
    unit_rows = UNIT_ROWS[similarity]
    read, new = unit_rows(corpus.vectors.read)[-MOST_SENTENCES:], unit_rows(corpus.vectors.new)
    recent = new[-MOST_SENTENCES:]
    first = len(corpus.new) - recent.shape[0]
    neighbours = sparse.vstack([block > threshold for _, block in product_blocks(recent, recent)], format="csr")
    relevance = new @ dense_row(unit_rows(corpus.vectors.query), 0)
    distance = np.maximum(1 - relevance[first:], 0.01)

    undominated = greatest_similarity(recent, read) <= threshold
    selection = Selection(corpus.new, words)
    gain = np.zeros(len(corpus.new))
    while selection.open.any():
        gain[first:] = (neighbours @ undominated.astype(np.float64)) / distance
        best = selection.add_best(gain + 1e-6 * relevance)
        if best is not None and best >= first:
            undominated &= dense_row(neighbours, best - first) == 0
    return selection.sentences


METHOD = Method(
    "domset",
    "Dominating set",
    "Picks the fewest sentences that stand for all the new ones that your reading doesn't cover (Shen and Li 2010).",
    select,
    (Number("threshold", "Similarity that makes neighbours (λ)", 0.3, lowest=0.1, highest=0.9), similarity_choice()),
)
