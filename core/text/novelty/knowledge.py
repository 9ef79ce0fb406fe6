"""What the reader knows, and the verdict on each new sentence."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from core.text.boilerplate import is_boilerplate
from core.text.cues import DIGIT, INTERCHANGEABLE, STOP
from core.text.document import Document
from core.text.language import ENGLISH
from core.text.novelty.claims import claim_at, claim_of
from core.text.novelty.entailment import entails
from core.text.novelty.index import TermIndex
from core.text.novelty.revisions import may_revise, revises
from core.text.novelty.verbatim import Verbatim
from core.text.table import Mask, SentenceTable
from core.text.terms import content_terms, is_among, may_be_among
from core.text.words import one_line

_MOST_MERGED = 3
_MANY_TERMS = 6
_FEW_UNREAD = 0.05
_LEAST_SHARE_MERGED = 0.4


class Novelty:
    """Judges the sentences of `new` against `read`. Each verdict is worked out when it is first asked for."""

    def __init__(self, read: SentenceTable, new: SentenceTable) -> None:
        self._read, self._new = read, new
        self._news: dict[int, bool] = {}
        self._neighbours: dict[int, list[int]] = {}
        # The words that A must have for a sentence to be known. Numbers and synonyms can be spelled otherwise.
        self._telling: Mask = new.cues & (STOP | DIGIT | INTERCHANGEABLE) == 0
        unread = self._telling & ~may_be_among(new.terms, read.terms)
        self._has_unread_word: Mask = np.bincount(new.row_of_word[unread], minlength=len(new)) > 0
        unread_words, words = (
            np.bincount(new.document_numbers[new.row_of_word], each) for each in (unread, self._telling)
        )
        self._is_reprinted = (unread_words <= _FEW_UNREAD * words) | (len({*read.languages, *new.languages}) > 1)
        self._verbatim = Verbatim(read)

    def has_news(self) -> bool:
        return any(map(self.is_news, np.argsort(~self._has_unread_word, kind="stable").tolist()))

    def is_news(self, row: int) -> bool:
        """Not known, and not a credit or a plug."""
        if row not in self._news:
            self._news[row] = not self.is_known(row) and not is_boilerplate(one_line(self._new.text(row)))
        return self._news[row]

    def is_known(self, row: int) -> bool:
        # In a reprint an unread word may be a dateline that only one copy lost, or a stem of another language.
        in_reprint = self._is_reprinted[self._new.document_numbers[row]]
        if self._has_unread_word[row] and not in_reprint:
            return False
        text = one_line(self._new.text(row))
        if self.is_reprint(row) or self.entails(text, row):
            return True
        beside = range(max(row - 1, 0), min(row + 2, len(self._new))) if in_reprint else ()
        near = [old for each in beside for old in self._nearest(each)[:2]]
        near += [old for old in self._nearest(row) if self._needed(row) <= self._read.content_set(old)]
        return self._verbatim.has_passage(text, near)

    def is_reprint(self, row: int) -> bool:
        return self._verbatim.has_sentence(self._new.text(row))

    def entails(self, text: str, row: int) -> bool:
        """`text` is the sentence in this row, perhaps without its asides."""
        if self._has_unread_word[row]:
            return False
        for rows in self._explanations(row, self._needed(row)):
            consecutive = rows == list(range(rows[0], rows[-1] + 1))
            if entails(
                [claim_at(self._read, old) for old in rows], claim_of(text, self._new.language(row)), consecutive
            ):
                return True
        return False

    def revised(self, row: int) -> int | None:
        """The row of `read` whose fact this new sentence changes; of several, the latest."""
        read, new = self._read, self._new
        terms, published = new.content_set(row), new.document(row).published
        for old in sorted(self._nearest(row), reverse=True):
            figures = bool(new.has_figure[row] and read.has_figure[old])
            if may_revise(terms, read.content_set(old), figures) and revises(claim_at(new, row), claim_at(read, old)):
                read_published = read.document(old).published
                return None if published and read_published and published < read_published else old
        return None

    def known_from(self, row: int) -> Document:
        """The article of A that a known sentence most likely repeats."""
        return self._read.document(next(iter(self._nearest(row)), 0))

    def has_met(self, word: str) -> bool:
        """Whether A uses this English word."""
        return bool(is_among(content_terms(word, ENGLISH), self._index.terms).all())

    def nearest_text(self, row: int) -> str:
        """The sentence of A that is most like this one."""
        return next((one_line(self._read.text(old)) for old in self._nearest(row)), "")

    @cached_property
    def _index(self) -> TermIndex:
        return TermIndex(self._read)

    def _needed(self, row: int) -> set[int]:
        words = self._new.words_of(row)
        return set(self._new.terms[words][self._telling[words]].tolist())

    def _nearest(self, row: int) -> list[int]:
        if row not in self._neighbours:
            self._neighbours[row] = self._index.nearest(self._new.content_set(row))
        return self._neighbours[row]

    def _explanations(self, row: int, needed: set[int]) -> Iterator[list[int]]:
        """Sentences of A that hold the needed terms: one of the nearest alone, or with others that fill its gaps."""
        read, terms, nearest = self._read, self._new.content_set(row), self._nearest(row)
        yield from ([old] for old in nearest if needed <= read.content_set(old))

        if (
            len(needed) > _MANY_TERMS
            and nearest
            and len(needed & read.content_set(nearest[0])) * _MOST_MERGED < len(needed)
        ):
            return

        def is_mostly_here(old: int) -> bool:
            theirs = read.content_set(old)
            return len(theirs & terms) >= _LEAST_SHARE_MERGED * len(theirs)

        for first in filter(is_mostly_here, nearest[:2]):
            rows, missing = [first], terms - read.content_set(first)
            while len(rows) < _MOST_MERGED:
                beside = [old for old in (rows[-1] + 1, rows[0] - 1) if 0 <= old < len(read)]
                others = dict.fromkeys([*self._index.nearest(missing), *beside])
                partners = [old for old in others if old not in rows and is_mostly_here(old)]
                if not partners:
                    break
                yield from (sorted([*rows, old]) for old in partners if needed & missing <= read.content_set(old))
                rows, missing = sorted([*rows, partners[0]]), missing - read.content_set(partners[0])
