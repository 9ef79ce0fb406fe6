"""The sentences worth choosing from: news, with the latest figures, and readable out of context."""

from dataclasses import dataclass, field, replace

import numpy as np

from core.summarizers.fresh.context import needs_context, without_connective
from core.summarizers.fresh.prose import is_prose
from core.summarizers.fresh.salience import Evidence
from core.summarizers.preparation import LONGEST, SHORTEST, Corpus
from core.summarizers.selection import best_first
from core.text.document import Sentence
from core.text.language import ENGLISH
from core.text.novelty.later import LaterFigures
from core.text.vectors import Vector
from core.text.words import count_words, one_line

_LEAST_CANDIDATES = 30
_WORDS_PER_CANDIDATE = 5
# A sentence that is mostly A's own wording is either old background or, if a fact in it changed, the very point.
_FAMILIAR = 0.5
_MOST_CHECKED_FOR_CHANGES = 12
_CHANGE_BOOST = 2.5
_FAMILIARITY_PENALTY = 0.5
_OPENING_BONUS = 0.4


@dataclass(frozen=True)
class Candidate:
    row: int
    sentence: Sentence
    words: int
    salience: float
    boost: float
    is_prose: bool
    stands_alone: bool

    @property
    def priority(self) -> float:
        return self.salience * self.boost


@dataclass
class Shortlist:
    """`awkward` holds the other news that was met. `is_complete` says that there is no news beyond the two lists."""

    candidates: list[Candidate] = field(default_factory=list)
    awkward: list[Candidate] = field(default_factory=list)
    is_complete: bool = True


def shortlist(corpus: Corpus, evidence: Evidence, salience: Vector, words: int) -> Shortlist:
    # ROUGE rewards background that the reader has met, and is blind to the main development coming first.
    boost = (1 - _FAMILIARITY_PENALTY * evidence.already_read**2) * (1 + _OPENING_BONUS * evidence.prominence)
    changes = _changed_facts(corpus, evidence, salience)
    boost[changes] = _CHANGE_BOOST
    later_figures = LaterFigures(corpus.all_new, corpus.novelty.is_news)
    listed, seen = Shortlist(), set()
    for ranked in best_first(salience * boost).tolist():
        if len(listed.candidates) >= max(_LEAST_CANDIDATES, words // _WORDS_PER_CANDIDATE):
            listed.is_complete = False
            break
        if not corpus.novelty.is_news(ranked):
            continue
        row = later_figures.latest(ranked)
        candidate = _candidate(corpus, row, float(salience[ranked]), float(boost[ranked]))
        if candidate.sentence.text not in seen:
            seen.add(candidate.sentence.text)
            usual = candidate.stands_alone and SHORTEST <= candidate.words <= LONGEST and not evidence.is_stray[row]
            fit = (usual or (ranked in changes and candidate.is_prose)) and candidate.words <= words
            (listed.candidates if fit else listed.awkward).append(candidate)
    return listed


def _changed_facts(corpus: Corpus, evidence: Evidence, salience: Vector) -> list[int]:
    familiar = np.flatnonzero(evidence.already_read >= _FAMILIAR)
    news = filter(corpus.novelty.is_news, familiar[best_first(salience[familiar])].tolist())
    checked = (row for row, _ in zip(news, range(_MOST_CHECKED_FOR_CHANGES), strict=False))
    return [row for row in checked if corpus.novelty.revised(row) is not None]


def _candidate(corpus: Corpus, row: int, salience: float, boost: float) -> Candidate:
    table = corpus.all_new
    sentence, whole = table.sentence(row), one_line(table.text(row))
    if sentence.text != whole and corpus.novelty.knows_text(sentence.text, row):
        sentence = replace(sentence, text=whole)  # the news is in the aside
    sentence = replace(sentence, text=without_connective(sentence.text))
    prose = is_prose(sentence, table.language(row))
    alone = prose and not (table.language(row) is ENGLISH and needs_context(sentence, corpus.novelty.has_met))
    return Candidate(row, sentence, count_words(sentence.text), salience, boost, prose, alone)
