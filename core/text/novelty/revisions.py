"""Whether one sentence gives a later value of a fact in another."""

from collections import defaultdict

from core.text.novelty.claims import Claim, Kind
from core.text.novelty.english import DIE, KILL

_SAME_SENTENCE = 0.6
_SHORT = 12
_SAME_SUBJECT = 0.4
_COUNTS_THE_DEAD = {DIE, KILL, "toll"}
_CHANGEABLE = (Kind.FIGURE, Kind.DATE, Kind.NAME, Kind.NEGATION)


def may_revise(new_terms: set[int], old_terms: set[int], both_have_figures: bool) -> bool:
    """A quick look at the terms, which spares most sentences a full reading. Synonyms don't show here."""
    needed = _SAME_SUBJECT if both_have_figures else _SAME_SENTENCE
    size = max(len(new_terms), len(old_terms))
    return len(new_terms & old_terms) + (2 if size <= _SHORT else 0) >= needed * size


def updates_figure(new: Claim, old: Claim) -> bool:
    """Both count the same thing in the same matter, and disagree."""
    ours, theirs, old_values = _figures(new), _figures(old), _keys(old, Kind.FIGURE)
    if all(ours[measure] & theirs[measure] or ours[measure] <= old_values for measure in ours.keys() & theirs.keys()):
        return False
    our_names, their_names = (_keys(claim, Kind.NAME) for claim in (new, old))
    our_words, their_words = (_keys(claim, Kind.NAME, Kind.WORD, Kind.DOUBT) - {"people"} for claim in (new, old))
    shared = len(our_words & their_words)
    about_others = our_names - their_words and their_names - our_words
    return not about_others and shared > 1 and shared >= _SAME_SUBJECT * max(len(our_words), len(their_words))


def revises(new: Claim, old: Claim) -> bool:
    """A figure has moved on, or nearly the same sentence now has another name, date or negation."""
    if updates_figure(new, old):
        return True
    ours, theirs = ({part.key for part in claim} for claim in (new, old))
    other_changes = (ours ^ theirs) - specifics(new) - specifics(old)
    if other_changes or len(ours & theirs) < max(2, min(len(ours), len(theirs)) / 2):
        return False
    if _keys(new, Kind.NEGATION) != _keys(old, Kind.NEGATION):
        return True
    return any(_keys(new, kind) - theirs and _keys(old, kind) - ours for kind in _CHANGEABLE)


def specifics(claim: Claim) -> set[str]:
    """The figures, dates, names and negations."""
    return _keys(claim, *_CHANGEABLE)


def _keys(claim: Claim, *kinds: Kind) -> set[str]:
    return {part.key for part in claim if part.kind in kinds}


def _figures(claim: Claim) -> dict[str, set[str]]:
    """The values in a claim, by what they count: the word after the figure or, at the end of a clause, before it."""
    figures = defaultdict(set)
    for index, part in enumerate(claim):
        if part.kind is not Kind.FIGURE or part.key.endswith(("st", "nd", "rd", "th")):
            continue
        before = [near for near in claim[max(index - 4, 0) : index] if near.clause == part.clause]
        after = [near for near in claim[index + 1 : index + 3] if near.clause == part.clause and near.key != "people"]
        if after and not after[0].preposition and after[0].kind is not Kind.DATE:
            measure = after[0].key
        elif any(near.key in _COUNTS_THE_DEAD for near in before):
            measure = DIE
        else:
            measure = before[-1].key if before else ""
        figures[measure].add(part.key)
    return dict(figures)
