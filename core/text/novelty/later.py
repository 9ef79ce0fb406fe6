"""Of successive values of one figure in the new articles, the latest."""

from collections.abc import Callable

from core.text.novelty.claims import claim_at
from core.text.novelty.index import TermIndex
from core.text.novelty.revisions import may_revise, updates_figure
from core.text.table import SentenceTable


class LaterFigures:
    def __init__(self, table: SentenceTable, is_news: Callable[[int], bool]) -> None:
        self._table, self._is_news = table, is_news
        self._with_figures = TermIndex(table, table.has_figure)

    def latest(self, row: int) -> int:
        """The row itself, unless a later article updates a figure in it."""
        while self._table.has_figure[row] and (later := self._successor(row)) is not None:
            row = later
        return row

    def _successor(self, row: int) -> int | None:
        table, terms = self._table, self._table.content_set(row)
        after = int(table.document_numbers.searchsorted(table.document_numbers[row], "right"))
        for later in sorted(self._with_figures.nearest(terms, after), reverse=True):
            if (
                may_revise(table.content_set(later), terms, both_have_figures=True)
                and updates_figure(claim_at(table, later), claim_at(table, row))
                and self._is_news(later)
            ):
                return later
        return None
