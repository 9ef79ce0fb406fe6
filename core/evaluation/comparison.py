"""How a summary stands to its story, for comparing methods where there is no reference."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from core.summarizers.method import Value
from core.summarizers.preparation import Corpus
from core.summarizers.summary import Summary, summarize
from core.text.document import Document
from core.text.novelty.knowledge import Novelty
from core.text.table import tabulate


@dataclass(frozen=True)
class Measured:
    summary: Summary
    seconds: float
    coverage: float
    """The share of the words of B, stop words aside, that the summary also uses."""
    already_said: float
    """The share of the summary's words that stand in sentences that A already says."""


def measure(
    read: Sequence[Document], new: Sequence[Document], topic: str, method: str, words: int, values: Mapping[str, Value]
) -> Measured:
    # The articles are analysed before the clock starts, or the first method would pay for all.
    corpus = Corpus(read, new, topic)
    started = time.perf_counter()
    summary = summarize(read, new, topic, method, words, values)
    seconds = time.perf_counter() - started

    chosen = tabulate([Document(0, s.document.text, only=((s.start, s.end),)) for s in summary.sentences])
    if not len(chosen):
        return Measured(summary, seconds, 0.0, 0.0)
    content = corpus.all_new.terms[corpus.all_new.is_content]
    known = list(map(Novelty(corpus.all_read, chosen).is_known, range(len(chosen))))
    coverage = np.isin(content, chosen.terms).sum() / max(len(content), 1)
    return Measured(summary, seconds, float(coverage), float(np.average(known, weights=chosen.word_counts)))
