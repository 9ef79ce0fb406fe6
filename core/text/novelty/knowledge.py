"""What the reader knows, and the verdict on each new sentence."""

from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from core.text.analysis import Integers
from core.text.boilerplate import is_boilerplate
from core.text.cues import DIGIT, STOP
from core.text.language import ENGLISH
from core.text.novelty import english
from core.text.novelty.claims import Claim, claim_at, claim_of
from core.text.novelty.entailment import entails
from core.text.novelty.revisions import may_revise, revises
from core.text.table import Mask, SentenceTable
from core.text.terms import Terms, content_terms, is_among
from core.text.words import one_line

_NEAREST = 4
_MOST_MERGED = 3
# Terms this common can't single out a sentence, and looking them all up would take quadratic time.
_MOST_HOLDERS = 300


class Novelty:
    """Judges the sentences of `new` against `read`. Each verdict is worked out when it is first asked for."""

    def __init__(self, read: SentenceTable, new: SentenceTable) -> None:
        self._read, self._new = read, new
        self._verdicts: dict[int, bool] = {}

    def has_news(self) -> bool:
        return any(map(self.is_news, np.argsort(~self._has_unread_word, kind="stable").tolist()))

    def is_news(self, row: int) -> bool:
        """Not known, and not a credit or a plug."""
        return not self.is_known(row) and not is_boilerplate(one_line(self._new.text(row)))

    def is_known(self, row: int) -> bool:
        if row not in self._verdicts:
            self._verdicts[row] = not self._has_unread_word[row] and (
                self._is_reprint(row) or self._is_entailed(claim_at(self._new, row), row)
            )
        return self._verdicts[row]

    def knows_text(self, text: str, row: int) -> bool:
        """For a new sentence with some of its words left out."""
        return not self._has_unread_word[row] and self._is_entailed(claim_of(text, self._new.language(row)), row)

    def has_met(self, word: str) -> bool:
        """Whether A uses this English word."""
        return bool(is_among(content_terms(word, ENGLISH), self._index[0]).all())

    def nearest_text(self, row: int) -> str:
        """The sentence of A that is most like this one."""
        return next((one_line(self._read.text(old)) for old in self._nearest(self._content(row))), "")

    def revised(self, row: int) -> int | None:
        """The row of `read` whose fact this new sentence changes; of several, the latest."""
        terms, published = self._content(row), self._new.document(row).published
        for old in sorted(self._nearest(terms), reverse=True):
            if not may_revise(set(terms.tolist()), self._read.content_set(old)):
                continue
            read_published = self._read.document(old).published
            is_older_news = published and read_published and published < read_published
            if revises(claim_at(self._new, row), claim_at(self._read, old)):
                return None if is_older_news else old
        return None

    @cached_property
    def _index(self) -> tuple[Terms, Integers]:
        """The terms of A in order, and the row of each."""
        content = self._read.cues & STOP == 0
        terms, rows = self._read.terms[content], self._read.row_of_word[content]
        keys = np.sort(terms.astype(np.uint64) << np.uint64(32) | rows.astype(np.uint64))
        return (keys >> np.uint64(32)).astype(np.uint32), keys.astype(np.uint32).astype(np.int64)

    @cached_property
    def _has_unread_word(self) -> Mask:
        """This settles most sentences at once. A reprint can be read as another language, and get other stems."""
        if {*self._read.languages, *self._new.languages} != {ENGLISH} and len(self._read):
            return np.zeros(len(self._new), dtype=bool)
        telling = np.flatnonzero(self._new.cues & (STOP | DIGIT) == 0)
        unread = telling[~is_among(self._new.terms[telling], self._index[0])]
        unread = unread[~is_among(self._new.terms[unread], _interchangeable_terms())]
        return np.bincount(self._new.row_of_word[unread], minlength=len(self._new)) > 0

    @cached_property
    def _read_texts(self) -> set[str]:
        return set(map(one_line, self._read.texts()))

    def _is_reprint(self, row: int) -> bool:
        return one_line(self._new.text(row)) in self._read_texts

    def _is_entailed(self, claim: Claim, row: int) -> bool:
        for rows in self._explanations(row):
            consecutive = rows == list(range(rows[0], rows[-1] + 1))
            if entails([claim_at(self._read, old) for old in rows], claim, consecutive):
                return True
        return False

    def _explanations(self, row: int) -> Iterator[list[int]]:
        """Sentences of A that might say it: each of the nearest alone, then with others that fill its gaps."""
        terms = self._content(row)
        nearest = self._nearest(terms)
        yield from ([old] for old in nearest)
        for old in nearest[:2]:
            yield from ([first, first + 1] for first in (old, old - 1) if 0 <= first < len(self._read) - 1)
            rows, missing = [old], terms
            while len(rows) < _MOST_MERGED:
                missing = np.setdiff1d(missing, self._read.terms[self._read.words_of(rows[-1])])
                partners = self._nearest(missing)
                if not partners:
                    break
                yield from (sorted([*rows, partner]) for partner in partners)
                rows.append(partners[0])

    def _content(self, row: int) -> Terms:
        return np.array(sorted(self._new.content_set(row)), dtype=np.uint32)

    def _nearest(self, terms: Terms) -> list[int]:
        """The rows of A that hold most of these terms, rare ones above all. Ties go to the shorter."""
        sorted_terms, rows = self._index
        ends = np.searchsorted(sorted_terms, terms, "right")
        starts = np.maximum(np.searchsorted(sorted_terms, terms), ends - _MOST_HOLDERS)
        sizes = ends - starts
        if not sizes.any():
            return []
        holders, which = np.unique(
            np.concatenate([rows[a:b] for a, b in zip(starts, ends, strict=True)]), return_inverse=True
        )
        weights = np.bincount(which, np.repeat(1 / np.sqrt(np.maximum(sizes, 1)), sizes))
        best: list[int] = holders[np.lexsort((self._read.term_counts[holders], -weights.round(9)))[:_NEAREST]].tolist()
        return best


@cache
def _interchangeable_terms() -> Terms:
    return np.unique(content_terms(english.INTERCHANGEABLE, ENGLISH))
