"""How like a story an article must be to join it."""

from collections.abc import Sequence
from math import log1p

RIVALS = 8
"""How many other stories show how busy a subject is."""

_LEAST_LIKENESS = 0.15
_FADING = 0.0
_RIVALRY = 1.7
_MOST_RIVALRY = 0.2
_AGEING = 4.0
_QUIET = 0.04
_HALF_STALE_DAYS = 4.0


def bars(likenesses: Sequence[float], days_apart: Sequence[float]) -> list[float]:
    """The likeness that each of an article's nearest stories needs.

    The article must stand out from the other stories of its own days. Where many stories of any date resemble it, the
    subject is busy, and a story soon goes stale. Where none does, time costs nothing.
    """
    staleness = [days / (days + _HALF_STALE_DAYS) for days in days_apart]
    current = [likeness * (1 - stale) for likeness, stale in zip(likenesses, staleness, strict=True)]
    all_current, all_dates = sum(current), sum(likenesses)
    return [
        _LEAST_LIKENESS
        + _FADING * log1p(days)
        + min(_RIVALRY * (all_current - own_current) / RIVALS, _MOST_RIVALRY)
        + _AGEING * stale * max((all_dates - likeness) / RIVALS - _QUIET, 0)
        for likeness, days, own_current, stale in zip(likenesses, days_apart, current, staleness, strict=True)
    ]
