"""Every method, by name. A new method is one file and one line here."""

from core.errors import InputError
from core.summarizers import constrained_corank, hellinger
from core.summarizers.method import Method

METHODS = {
    method.name: method
    for method in (
        constrained_corank.METHOD,
        hellinger.METHOD,
    )
}


def find_method(name: str) -> Method:
    if name not in METHODS:
        raise InputError(f"There is no method “{name}”. Choose from: {', '.join(METHODS)}.")
    return METHODS[name]
