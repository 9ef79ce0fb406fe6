"""Every method, by name. A new method is one file and one line here."""

from core.errors import InputError
from core.summarizers import centroid, constrained_corank, corank, domset, fresh, hellinger, lead, mmr, sink_manifold
from core.summarizers.method import Method

METHODS = {
    method.name: method
    for method in (
        fresh.METHOD,
        constrained_corank.METHOD,
        hellinger.METHOD,
        corank.METHOD,
        sink_manifold.METHOD,
        domset.METHOD,
        mmr.METHOD,
        centroid.METHOD,
        lead.METHOD,
    )
}


def find_method(name: str) -> Method:
    if name not in METHODS:
        raise InputError(f"There is no method “{name}”. Choose from: {', '.join(METHODS)}.")
    return METHODS[name]
