"""A topic's query: all of its words, with "phrases", OR and -word."""

import re
from dataclasses import dataclass

from core.errors import InputError

LONGEST_QUERY = 500

_PART = re.compile(r'(?P<minus>-?)(?:"(?P<phrase>[^"]*)"?|(?P<word>[^\s"]+))')
_STRAIGHT_QUOTES = str.maketrans("“”„«»", '"""""')


@dataclass(frozen=True)
class Query:
    """A match has one phrase from every group in `required`, and none from `excluded`."""

    required: tuple[tuple[str, ...], ...]
    excluded: tuple[str, ...]

    @property
    def words(self) -> str:
        """The papers' q."""
        return " ".join(phrase for group in self.required for phrase in group)

    @property
    def title(self) -> str:
        return " ".join(" or ".join(group) for group in self.required)


def parse_query(text: str) -> Query:
    """OR joins its two neighbours, so `rail OR bus strike` needs "strike" and either of the others."""
    if len(text) > LONGEST_QUERY:
        raise InputError(f"A topic can have at most {LONGEST_QUERY} characters.")
    required: list[list[str]] = []
    excluded = []
    joining = False
    for part in _PART.finditer(text.translate(_STRAIGHT_QUOTES)):
        phrase = part["word"] or part["phrase"]
        if part[0] == "OR":
            joining = bool(required)
            continue
        if part[0] == "AND" or not any(map(str.isalnum, phrase)):
            continue
        if part["minus"]:
            excluded.append(phrase)
        elif joining:
            required[-1].append(phrase)
        else:
            required.append([phrase])
        joining = False
    if not required:
        raise InputError("A topic needs at least one word to look for.")
    return Query(tuple(map(tuple, required)), tuple(excluded))
