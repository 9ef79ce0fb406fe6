"""A story's title and key words."""

from collections.abc import Mapping, Sequence
from math import sqrt

from core.storage.placements import Label
from core.stories.grouping.common_words import COMMON_TERMS
from core.stories.grouping.fingerprint import TERM_SIZE, Wording, unpack, words_of

_KEY_WORDS = 6
_LEAD_LENGTH = 300
_CLEARLY_BETTER = 1.25
_USUAL_TERMS = 6


def label(centroid: Mapping[int, float], arrivals: Sequence[Wording], before: Label | None) -> Label:
    """The label that a story has competes with the headlines and words of the articles that arrive."""
    return Label(_title(centroid, arrivals, before), _key_words(centroid, arrivals, before))


def _title(centroid: Mapping[int, float], arrivals: Sequence[Wording], before: Label | None) -> str:
    if len(arrivals) == 1 and before is None:
        return arrivals[0].headline
    scores = {each.headline: _typicality(centroid, each.vocabulary.terms(each.headline)) for each in arrivals}
    if before:
        scores[before.title] = _CLEARLY_BETTER * _typicality(centroid, arrivals[0].vocabulary.terms(before.title))
    return max(scores, key=scores.__getitem__)


def _typicality(centroid: Mapping[int, float], headline: bytes) -> float:
    """The cosine with the centroid, but a headline gains nothing by being too short to say what happened."""
    terms = set(unpack(headline))
    return sum(centroid.get(term, 0.0) for term in terms) / sqrt(max(len(terms), _USUAL_TERMS))


def _key_words(centroid: Mapping[int, float], arrivals: Sequence[Wording], before: Label | None) -> str:
    vocabulary = arrivals[0].vocabulary
    leads = [each.opening[:_LEAD_LENGTH].rpartition(" ")[0] for each in arrivals]
    text = " ".join([*(each.headline for each in arrivals), *leads, before.words if before else ""])
    spellings = {vocabulary[word.lower()]: word for word in words_of(text)}
    chosen = []
    for term in sorted(centroid, key=centroid.__getitem__, reverse=True):
        word = spellings.get(term.to_bytes(TERM_SIZE, "little"), "").strip("'，。、；：！？「」")
        if len(word) > 1 and term not in COMMON_TERMS:
            chosen.append(word)
            if len(chosen) == _KEY_WORDS:
                break
    return " ".join(chosen)
