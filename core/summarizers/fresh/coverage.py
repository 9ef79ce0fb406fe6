"""Choosing the sentences that together cover the most, within the word limit."""

import numpy as np

from core.summarizers.fresh.concepts import Worth
from core.summarizers.fresh.shortlist import Candidate
from core.text.table import Mask

_BEAM = 12
# A long summary has little to gain from fitting its last sentence well.
_MOST_WORDS_FOR_A_BEAM = 300


def best_cover(
    candidates: list[Candidate], worth: Worth, too_alike: Mask, words: int, salience_power: float
) -> list[Candidate]:
    """A beam search. Greedy choice would leave a gap at the end that only a trivial sentence fits."""
    lengths = np.array([candidate.words for candidate in candidates])
    scale = np.array([candidate.salience**salience_power * candidate.boost for candidate in candidates])
    compatible = ~too_alike & ~np.eye(len(candidates), dtype=bool)
    width = _BEAM if words <= _MOST_WORDS_FOR_A_BEAM else 1

    choices: list[frozenset[int]] = [frozenset()]
    uncovered, allowed = worth.values[None, :], np.ones((1, len(candidates)), dtype=bool)
    value, used = np.zeros(1), np.zeros(1, dtype=np.int64)
    best, best_value = choices[0], -1.0
    while (allowed := allowed & (used[:, None] + lengths <= words)).any():
        parents, added = np.nonzero(allowed)
        values = (value[parents] + (worth.holds @ uncovered.T)[added, parents] * scale[added]).round(12)
        top = values.argmax()
        if values[top] > best_value:
            best, best_value = choices[parents[top]] | {int(added[top])}, values[top]

        kept: dict[frozenset[int], int] = {}
        for step in np.argsort(-values / (used[parents] + lengths[added]), kind="stable").tolist():
            kept.setdefault(choices[parents[step]] | {int(added[step])}, step)
            if len(kept) == width:
                break
        choices, steps = list(kept), list(kept.values())
        parents, added = parents[steps], added[steps]
        value, used = values[steps], used[parents] + lengths[added]
        allowed, uncovered = allowed[parents] & compatible[added], uncovered[parents]
        for state, sentence in enumerate(added.tolist()):
            uncovered[state, worth.holds.indices[worth.holds.indptr[sentence] : worth.holds.indptr[sentence + 1]]] = 0
    return [candidates[index] for index in sorted(best)]
