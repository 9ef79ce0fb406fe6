"""`fresh`, the product's own method.

1. Score each new sentence (`salience`).
2. Shortlist the best that are news, current, and can stand alone (`shortlist`).
3. Estimate how likely a good update is to hold each of their words and word pairs (`concepts`).
4. Choose the sentences that together cover most of that (`coverage`).
5. Where room is left, add whatever else is new, however awkward (`leftovers`).
"""

from collections.abc import Callable
from dataclasses import replace

from core.summarizers.fresh.concepts import Concepts
from core.summarizers.fresh.coverage import best_cover
from core.summarizers.fresh.leftovers import with_leftovers
from core.summarizers.fresh.model import Model, shipped_model
from core.summarizers.fresh.salience import Evidence
from core.summarizers.fresh.shortlist import Candidate, Shortlist, shortlist
from core.summarizers.method import Method
from core.summarizers.preparation import Corpus
from core.text.document import Sentence
from core.text.novelty.later import LaterFigures
from core.text.vectors import Vector


def select(corpus: Corpus, words: int, model: Model | None = None) -> list[Sentence]:
    model = model or shipped_model()
    evidence = Evidence(corpus)
    salience = model.sentences.probabilities(evidence.features)
    latest = LaterFigures(corpus.all_new, corpus.novelty.is_news).latest

    def choose(stand_in: Callable[[int], int]) -> list[Candidate]:
        return _choose(corpus, evidence, salience, shortlist(corpus, evidence, salience, words, stand_in), words, model)

    # Few sentences are outdated by a later one, so the whole shortlist is checked only once one has been chosen.
    chosen = choose(lambda row: row)
    if any(latest(candidate.row) != candidate.row for candidate in chosen):
        chosen = choose(latest)
    return [_with_previous(corpus, candidate) for candidate in chosen]


def _choose(
    corpus: Corpus, evidence: Evidence, salience: Vector, listed: Shortlist, words: int, model: Model
) -> list[Candidate]:
    chosen: list[Candidate] = []
    weights: dict[int, float] = {}
    if listed.candidates:
        rows = [candidate.row for candidate in listed.candidates]
        worth = Concepts(evidence, salience, rows).worth(model)
        weights = dict(zip(rows, worth.holds @ worth.values, strict=True))
        chosen = best_cover(listed.candidates, worth, evidence.too_alike(rows), words, model.salience_power)
    if listed.is_complete:
        chosen = with_leftovers(corpus, chosen, listed, words)
    return _in_reading_order(chosen, evidence, weights)


def _in_reading_order(chosen: list[Candidate], evidence: Evidence, weights: dict[int, float]) -> list[Candidate]:
    """The article with the main development first, and each article's sentences in their own order."""

    def claim_to_lead(candidate: Candidate) -> tuple[bool, float]:
        row = candidate.row
        newsworthiness = evidence.prominence[row] ** 0.5 * (1 - evidence.already_read[row] / 2)
        return candidate.stands_alone, weights.get(row, 0) * candidate.priority * float(newsworthiness)

    article_of = evidence.table.document_numbers
    articles = [article_of[candidate.row] for candidate in sorted(chosen, key=claim_to_lead, reverse=True)]
    return sorted(chosen, key=lambda candidate: (articles.index(article_of[candidate.row]), candidate.row))


def _with_previous(corpus: Corpus, candidate: Candidate) -> Sentence:
    old = corpus.novelty.revised(candidate.row)
    return candidate.sentence if old is None else replace(candidate.sentence, previous=corpus.all_read.sentence(old))


METHOD = Method(
    "fresh",
    "Fresh",
    "Leaves out what you already know, and picks the sentences that best cover what is new.",
    select,
)
