"""Which sentences of a table hold which terms."""

from collections.abc import Collection

import numpy as np

from core.text.table import Mask, SentenceTable

_NEAREST = 4
# Of a common term, only the latest holders count: it singles out nothing, and all of them would take quadratic time.
_MOST_HOLDERS = 300
_ROW_BITS = 32


class TermIndex:
    def __init__(self, table: SentenceTable, rows: Mask | None = None) -> None:
        words = table.is_content if rows is None else table.is_content & rows[table.row_of_word]
        keys = np.sort(
            table.terms[words].astype(np.uint64) << np.uint64(_ROW_BITS) | table.row_of_word[words].astype(np.uint64)
        )
        self._keys = keys[np.diff(keys, prepend=np.uint64(0)) > 0]
        self._rows = self._keys.astype(np.uint32).astype(np.int64)
        self._shortness = 1e-6 / table.term_counts
        self.terms = (self._keys >> np.uint64(_ROW_BITS)).astype(np.uint32)
        """In order, with repeats."""

    def nearest(self, terms: Collection[int], first_row: int = 0) -> list[int]:
        """The few rows that hold most of these terms, rare ones above all. Ties go to the shorter."""
        bounds = [
            bound for term in sorted(terms) for bound in (term << _ROW_BITS | first_row, term << _ROW_BITS | 0xFFFFFFFF)
        ]
        places = self._keys.searchsorted(np.array(bounds, dtype=np.uint64)).tolist()
        holders = [
            self._rows[max(a, b - _MOST_HOLDERS) : b] for a, b in zip(places[::2], places[1::2], strict=True) if a < b
        ]
        if not holders:
            return []
        rows = np.concatenate(holders)
        sizes = np.array([len(each) for each in holders])
        scores = np.bincount(rows, (sizes**-0.25).repeat(sizes))[rows] + self._shortness[rows]
        best = rows[(-scores).argsort(kind="stable")[: _NEAREST * len(holders)]]
        return list(dict.fromkeys(best.tolist()))[:_NEAREST]
