"""Favouring the sentence that puts its article's headline, where a publisher puts the development."""

from core.text.table import SentenceTable
from core.text.terms import content_terms

_HEADLINE_BONUS = 3.0
_SHORTEST_HEADLINE = 3


def lead_bonus(table: SentenceTable, row: int) -> float:
    headline = set(content_terms(table.document(row).title, table.language(row)).tolist())
    return 1 + _HEADLINE_BONUS * (len(headline & table.content_set(row)) / max(len(headline), _SHORTEST_HEADLINE)) ** 2
