"""How like a story an article must be to join it."""

from collections.abc import Sequence
from math import log1p

RIVALS = 8
"""How many other stories show how busy a subject is."""

_FEWEST_RIVALS = 2
_LEAST_LIKENESS = 0.145
_FADING = 0.003
_RIVALRY = 1.7
_MOST_RIVALRY = 0.2
_AGEING = 4.0
_QUIET = 0.04
_HALF_STALE_DAYS = 5.0
_COPY = 0.8


def bars(likenesses: Sequence[float], days_apart: Sequence[float], stories: int) -> list[float]:
    """The likeness that each of an article's nearest stories needs, when there are so many stories in all.

    The article must stand out from the other stories of its own days. Where many stories of any date resemble it, the
    subject is busy, and a story soon goes stale. Where none does, time costs little.
    """
    # A new library has few stories. Taking the missing ones as unlike would let the first swallow a busy subject.
    rivals = min(max(stories - 1, _FEWEST_RIVALS), RIVALS)
    staleness = [days / (days + _HALF_STALE_DAYS) for days in days_apart]
    all_dates = sum(likenesses)
    current = all_dates - sum(likeness * stale for likeness, stale in zip(likenesses, staleness, strict=True))
    needed = []
    for likeness, days, stale in zip(likenesses, days_apart, staleness, strict=True):
        rivalry = min(_RIVALRY * (current - likeness * (1 - stale)) / rivals, _MOST_RIVALRY)
        ageing = _AGEING * stale * max((all_dates - likeness) / rivals - _QUIET, 0) + _FADING * log1p(days)
        needed.append(min(_LEAST_LIKENESS + rivalry + ageing, _COPY))
    return needed
