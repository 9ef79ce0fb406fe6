"""How sure a mean score is. Resampling is seeded, so a run can be repeated."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

_BOOTSTRAP_SAMPLES = 1000
_SIGN_FLIPS = 10_000


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float


def bootstrap(scores: Sequence[float]) -> Estimate:
    """The mean and its 95% interval, as with ROUGE's `-c 95 -r 1000`."""
    means = np.random.default_rng(0).choice(scores, (_BOOTSTRAP_SAMPLES, len(scores))).mean(axis=1)
    low, high = np.percentile(means, [2.5, 97.5])
    return Estimate(float(np.mean(scores)), float(low), float(high))


def paired_p_value(first: Sequence[float], second: Sequence[float]) -> float:
    """A two-sided randomisation test: how often swapping the two scores of some cases gives as large a gap."""
    differences = np.subtract(first, second)
    signs = np.random.default_rng(0).choice(np.array([-1, 1], np.int8), (_SIGN_FLIPS, len(differences)))
    as_large = np.abs(signs @ differences) >= abs(differences.sum()) - 1e-12
    return float((as_large.sum() + 1) / (_SIGN_FLIPS + 1))
