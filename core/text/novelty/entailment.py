"""Whether sentences that were read say all that a new one says.

Every part of the new claim must be found in them. Then three things can still make it new: what was left out,
what was moved, and what the small words around a part say about its role.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from core.text.novelty.claims import Claim, Kind, Part
from core.text.novelty.english import SAY

# Longer texts are not sentences, and are known only when they are repeated word for word.
_MOST_PARTS = 200
_SPECIFIC = (Kind.FIGURE, Kind.DATE, Kind.NAME)


@dataclass(frozen=True)
class _Alignment:
    """`places[i]` is where the new claim's part i stands in `old`, the old claims one after another."""

    new: Claim
    old: Claim
    sentence_of: list[int]
    places: list[int]

    def clause_at(self, place: int) -> tuple[int, int] | None:
        return (self.sentence_of[place], self.old[place].clause) if 0 <= place < len(self.old) else None

    def left_out(self) -> list[int]:
        return sorted(set(range(len(self.old))) - set(self.places))


def entails(old: Sequence[Claim], new: Claim, consecutive: bool = False) -> bool:
    """Several old claims are tried as a merger. `consecutive` says that they follow one another in one article."""
    parts = tuple(part for claim in old for part in claim)
    if not new or not all(old) or len(new) > _MOST_PARTS or len(parts) > 2 * _MOST_PARTS:
        return False
    places = _align(parts, new)
    if places is None:
        return False
    alignment = _Alignment(new, parts, [number for number, claim in enumerate(old) for _ in claim], places)
    turned = _changes_voice(alignment)
    return (
        _omissions_are_harmless(alignment)
        and _roles_agree(alignment, turned)
        and _specifics_keep_their_order(alignment)
        and (turned or not _only_specifics_moved(alignment))
        and all(_may_join(alignment, index, turned) for index in range(1, len(new)))
        and (len(old) == 1 or _is_fair_merger(alignment, old, consecutive))
    )


def _align(old: Claim, new: Claim) -> list[int] | None:
    """Cover the new claim with runs of the old, the longest first. Each old part is used once."""
    holders = defaultdict(list)
    for place, part in enumerate(old):
        holders[part.key].append(place)
    if any(part.key not in holders for part in new):
        return None
    run_from: dict[tuple[int, int], int] = {}
    for index in reversed(range(len(new))):
        for place in holders[new[index].key]:
            run_from[index, place] = 1 + run_from.get((index + 1, place + 1), 0)
    found: dict[int, int] = {}
    used: set[int] = set()
    for (index, place), length in sorted(run_from.items(), key=lambda run: (-run[1], run[0])):
        for step in range(length):
            if index + step in found or place + step in used:
                break
            found[index + step] = place + step
            used.add(place + step)
    return [found[index] for index in range(len(new))] if len(found) == len(new) else None


def _omissions_are_harmless(alignment: _Alignment) -> bool:
    """ "Ruiz may resign" and "Police denied that Ruiz resigned" don't say that Ruiz resigned."""
    used = {alignment.clause_at(place) for place in alignment.places}
    for place in alignment.left_out():
        kind = alignment.old[place].kind
        if kind is Kind.DOUBT:
            return False
        # "Ruiz will not resign and sell" reaches into the next clause, so an earlier clause counts too.
        reaches = alignment.clause_at(place) in used or place < max(alignment.places)
        if kind in (Kind.NEGATION, Kind.QUALIFIER) and reaches:
            return False
    return True


def _changes_voice(alignment: _Alignment) -> bool:
    """Active to passive or back: one side says "by X", and X has crossed over the verb."""
    pairs = [(part, alignment.old[place]) for part, place in zip(alignment.new, alignment.places, strict=True)]
    verbs = [index for index, (new, old) in enumerate(pairs) if new.passive != old.passive]
    agents = [index for index, (new, old) in enumerate(pairs) if {new.preposition, old.preposition} == {"by", ""}]
    if len(verbs) != 1 or len(agents) != 1:
        return False
    return (agents[0] < verbs[0]) != (alignment.places[agents[0]] < alignment.places[verbs[0]])


def _roles_agree(alignment: _Alignment, turned: bool) -> bool:
    for index, (new, place) in enumerate(zip(alignment.new, alignment.places, strict=True)):
        old = alignment.old[place]
        for ours, theirs in (
            (new.preposition, old.preposition),
            (new.copula, old.copula),
            (new.spelling, old.spelling),
        ):
            if ours and theirs and ours != theirs:
                return False
        lone_preposition = "" if new.preposition == old.preposition else new.preposition or old.preposition
        if lone_preposition in ("to", "of", "from", "for", "with") or (
            lone_preposition == "by" and not turned and new.kind is not Kind.FIGURE
        ):
            return False
        # "The dam, built in 1962" is passive without saying so.
        opens_clause = index > 0 and alignment.new[index - 1].clause != new.clause
        if new.passive != old.passive and not turned and not (opens_clause and old.passive):
            return False
    return True


def _specifics_keep_their_order(alignment: _Alignment) -> bool:
    """ "12 died and 31 were hurt" has the same words as "31 died and 12 were hurt"."""
    specifics = [
        (part, place) for part, place in zip(alignment.new, alignment.places, strict=True) if part.kind in _SPECIFIC
    ]
    return not any(
        first_place > second_place
        and alignment.sentence_of[first_place] == alignment.sentence_of[second_place]
        and _could_swap(first, second)
        for (first, first_place), (second, second_place) in combinations(specifics, 2)
    )


def _only_specifics_moved(alignment: _Alignment) -> bool:
    """A rewording moves whole phrases. Names that change places in an otherwise unchanged sentence change roles."""
    rows = zip(alignment.new, alignment.places, sorted(alignment.places), strict=True)
    moved = [part for part, place, in_order in rows if place != in_order]
    return bool(moved) and all(part.kind in _SPECIFIC for part in moved)


def _could_swap(first: Part, second: Part) -> bool:
    return first.kind is second.kind and (first.kind is not Kind.NAME or first.preposition == second.preposition != "")


def _may_join(alignment: _Alignment, index: int, turned: bool) -> bool:
    """Whether two neighbours in the new claim may stand together, given where they stood in the old."""
    before, after = alignment.new[index - 1], alignment.new[index]
    left, right = alignment.places[index - 1], alignment.places[index]
    if right == left + 1:
        return True
    ends_clause = alignment.clause_at(left) != alignment.clause_at(left + 1)
    opens_clause = alignment.clause_at(right) != alignment.clause_at(right - 1)
    if before.clause != after.clause:
        return True
    if alignment.sentence_of[left] != alignment.sentence_of[right]:
        return False
    skipped = [alignment.old[place] for place in alignment.left_out() if min(left, right) < place < max(left, right)]
    if any(part.kind in _SPECIFIC and (_could_swap(part, before) or _could_swap(part, after)) for part in skipped):
        return False
    if turned or before.key == SAY or Kind.DATE in (before.kind, after.kind) or after.preposition:
        return True
    if after.key == SAY:
        return right + 1 in alignment.places[max(index - 4, 0) : index] or _only_sets_the_scene(alignment, left, right)
    return _only_sets_the_scene(alignment, left, right) or (
        ends_clause and opens_clause and _is_aside(alignment, left, right)
    )


def _only_sets_the_scene(alignment: _Alignment, left: int, right: int) -> bool:
    """What stood between the two is a phrase like "in the old town" or "on Tuesday"."""
    if right <= left or alignment.clause_at(left) != alignment.clause_at(right):
        return False
    gap = alignment.old[left + 1 : right]
    return all(part.kind is Kind.DATE for part in gap) or (
        gap[0].preposition == "in" and not alignment.old[right].preposition and len(gap) <= 3
    )


def _is_aside(alignment: _Alignment, left: int, right: int) -> bool:
    """One whole clause stood between a subject and its verb, as in "Ruiz, the mayor, resigned"."""
    between = {alignment.clause_at(place) for place in range(left + 1, right)}
    first = alignment.sentence_of.index(alignment.sentence_of[left])
    return len(between) == 1 and alignment.clause_at(first) == alignment.clause_at(left)


def _is_fair_merger(alignment: _Alignment, old: Sequence[Claim], consecutive: bool) -> bool:
    """Each old sentence is mostly there, with its subject. Otherwise a detail may have been borrowed from it."""
    keys = {part.key for part in alignment.new}
    for number, claim in enumerate(old):
        subject_carries_over = consecutive and number > 0 and claim[0].kind is Kind.PRONOUN
        if sum(part.key in keys for part in claim) < 0.6 * len(claim) or not (
            claim[0].key in keys or subject_carries_over
        ):
            return False
        # "It was built in 1962" is about whatever the sentence before it was about.
        if (
            (claim[0].passive or claim[0].copula)
            and number > 0
            and not consecutive
            and not _stays_whole(alignment, number)
        ):
            return False
    lost = [alignment.old[place] for place in alignment.left_out()]
    return not any(part.kind in _SPECIFIC and part.key not in keys for part in lost)


def _stays_whole(alignment: _Alignment, sentence: int) -> bool:
    """The sentence comes over as one run that begins or ends the new claim, not woven into another."""
    indices = [index for index, place in enumerate(alignment.places) if alignment.sentence_of[place] == sentence]
    at_an_end = bool(indices) and (indices[0] == 0 or indices[-1] == len(alignment.new) - 1)
    return at_an_end and all(second == first + 1 for first, second in pairwise(indices))
