"""Of successive values of one figure in the new articles, the latest."""

from collections.abc import Callable

import numpy as np

from core.text.cues import DIGIT, NUMBER_WORD, STOP
from core.text.novelty.claims import claim_at
from core.text.novelty.revisions import updates_figure
from core.text.table import SentenceTable
from core.text.terms import is_among

_ALIKE = 0.4
_MOST_COMPARED = 3


class LaterFigures:
    def __init__(self, table: SentenceTable, is_news: Callable[[int], bool]) -> None:
        self._table, self._is_news = table, is_news
        marks = np.bitwise_or.reduceat(table.cues, table.word_offsets[:-1])
        self._has_figure = marks & (DIGIT | NUMBER_WORD) > 0
        words = self._has_figure[table.row_of_word] & (table.cues & (STOP | DIGIT | NUMBER_WORD) == 0)
        self._terms, self._rows = table.terms[words], table.row_of_word[words]
        self._sizes = np.bincount(self._rows, minlength=len(table))

    def latest(self, row: int) -> int:
        """The row itself, unless a later article updates a figure in it."""
        while self._has_figure[row] and (later := self._successor(row)) is not None:
            row = later
        return row

    def _successor(self, row: int) -> int | None:
        table = self._table
        next_article = np.searchsorted(table.document_numbers, table.document_numbers[row], "right")
        start = np.searchsorted(self._rows, next_article)
        terms = np.array(sorted(table.content_set(row)), dtype=np.uint32)
        shared = np.bincount(self._rows[start:][is_among(self._terms[start:], terms)], minlength=len(table))
        alike = np.flatnonzero((shared > 1) & (shared >= _ALIKE * np.minimum(self._sizes, self._sizes[row])))
        closest = alike[np.argsort(shared[alike], kind="stable")[-_MOST_COMPARED:]]
        for later in sorted(closest.tolist(), reverse=True):
            if updates_figure(claim_at(table, later), claim_at(table, row)) and self._is_news(later):
                return int(later)
        return None
