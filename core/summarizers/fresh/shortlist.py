"""The sentences worth choosing from: news, with the latest figures, and readable out of context."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import filterfalse, islice

import numpy as np

from core.summarizers.fresh.context import needs_context, without_connective
from core.summarizers.fresh.headlines import lead_bonus
from core.summarizers.fresh.prose import is_prose
from core.summarizers.fresh.salience import Evidence
from core.summarizers.preparation import LONGEST, SHORTEST, Corpus
from core.summarizers.selection import best_first
from core.text.cues import PERSONAL, PRONOUN, QUOTE
from core.text.document import Sentence
from core.text.language import ENGLISH
from core.text.vectors import Vector
from core.text.words import count_words, one_line

_LEAST_CANDIDATES = 25
_WORDS_PER_CANDIDATE = 5
# A sentence that is mostly A's own wording is either old background or, if a fact in it changed, the very point.
_FAMILIAR = 0.5
_NEARLY_THE_SAME = 0.7
_MOST_CHECKED_FOR_CHANGES = 8
_CHANGE_BOOST = 2.5
_FAMILIARITY_PENALTY = 0.5
_OPENING_BONUS = 0.4
_UNUSUAL = 10  # more than any score, so that these are met last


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


def shortlist(
    corpus: Corpus, evidence: Evidence, salience: Vector, words: int, latest: Callable[[int], int]
) -> Shortlist:
    """`latest` gives the row that should stand in for a row."""
    # ROUGE rewards background that the reader has met, and is blind to the main development coming first.
    boost = (1 - _FAMILIARITY_PENALTY * evidence.already_read**2) * (1 + _OPENING_BONUS * evidence.prominence)
    changes = _changed_facts(corpus, evidence, salience)
    boost[changes] = _CHANGE_BOOST
    listed, seen = Shortlist(), set()
    word_counts = corpus.all_new.word_counts
    usual = (word_counts >= SHORTEST) & (word_counts <= LONGEST) & evidence.has_full_stop & ~evidence.is_stray
    usual &= corpus.all_new.cues[corpus.all_new.word_offsets[:-1]] & (PRONOUN | PERSONAL | QUOTE) == 0
    usual[changes] = True
    for ranked in best_first(salience * boost - _UNUSUAL * ~usual).tolist():
        if len(listed.candidates) >= max(_LEAST_CANDIDATES, words // _WORDS_PER_CANDIDATE):
            listed.is_complete = False
            break
        if not corpus.novelty.is_news(ranked):
            continue
        row = latest(ranked)
        candidate = _candidate(corpus, row, float(salience[ranked]), float(boost[ranked]))
        if candidate.sentence.text not in seen:
            seen.add(candidate.sentence.text)
            readable = candidate.stands_alone or (
                candidate.is_prose and ranked in changes and evidence.already_read[ranked] > _NEARLY_THE_SAME
            )
            fit = readable and usual[ranked] and candidate.words <= words
            (listed.candidates if fit else listed.awkward).append(candidate)
    _favour_the_lead(corpus, listed.candidates)
    return listed


def _favour_the_lead(corpus: Corpus, candidates: list[Candidate]) -> None:
    """One sentence only: every article has one that puts its headline, and they would all say the same."""
    if candidates and any(document.title for document in corpus.all_new.documents):
        favoured = [replace(each, boost=each.boost * lead_bonus(corpus.all_new, each.row)) for each in candidates]
        lead = max(range(len(favoured)), key=lambda number: favoured[number].priority)
        candidates[lead] = favoured[lead]


def _changed_facts(corpus: Corpus, evidence: Evidence, salience: Vector) -> list[int]:
    novelty = corpus.novelty
    familiar = np.flatnonzero(evidence.already_read >= _FAMILIAR)
    ranked = familiar[best_first((salience * evidence.already_read)[familiar])].tolist()
    altered = islice(filterfalse(novelty.is_reprint, ranked), _MOST_CHECKED_FOR_CHANGES)
    return [row for row in altered if novelty.revised(row) is not None]


def _candidate(corpus: Corpus, row: int, salience: float, boost: float) -> Candidate:
    table = corpus.all_new
    sentence, whole = table.sentence(row), one_line(table.text(row))
    news_is_in_aside = sentence.text != whole and corpus.novelty.entails(sentence.text, row)
    text = without_connective(whole if news_is_in_aside else sentence.text)
    if text != sentence.text:
        sentence = replace(sentence, text=text)
    prose = is_prose(sentence, table.language(row))
    alone = prose and not (table.language(row) is ENGLISH and needs_context(sentence, corpus.novelty.has_met))
    return Candidate(row, sentence, count_words(sentence.text), salience, boost, prose, alone)
