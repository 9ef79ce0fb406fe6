"""The one length rule, and the ways to fill a summary under it."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from core.text.analysis import Integers
from core.text.document import Sentence
from core.text.table import SentenceTable
from core.text.vectors import SimilarityGraph, Vector
from core.text.words import first_words

# Scores that differ only by rounding error are a tie, which the earlier sentence wins on every machine.
_DECIMALS = 12


class Selection:
    """A summary in the making: whole sentences, none twice, never more than the word limit."""

    def __init__(self, candidates: SentenceTable, words: int) -> None:
        self._candidates = candidates
        self._room = words
        # When not even one sentence fits, the best one is cut short, so that a summary is never empty.
        self._must_cut = bool((candidates.word_counts > words).all())
        self.open = (candidates.word_counts <= words) | self._must_cut
        self.indices: list[int] = []
        self.sentences: list[Sentence] = []

    def add(self, index: int) -> bool:
        """Take an open sentence. False when the summary already has its text."""
        self.open[index] = False
        sentence = self._candidates.sentence(index)
        if any(sentence.text == chosen.text for chosen in self.sentences):
            return False
        if self._must_cut:
            sentence = replace(sentence, text=first_words(sentence.text, self._room))
        self._room -= int(self._candidates.word_counts[index])
        self.open &= self._candidates.word_counts <= self._room
        self.indices.append(index)
        self.sentences.append(sentence)
        return True

    def add_best(self, scores: Vector) -> int | None:
        """Take the open sentence with the highest score. None when the summary is full."""
        while self.open.any():
            best = int(np.argmax(np.where(self.open, scores.round(_DECIMALS), -np.inf)))
            if self.add(best):
                return best
        return None


def best_first(scores: Vector) -> Integers:
    return np.argsort(-scores.round(_DECIMALS), kind="stable")


def fill_in_order(candidates: SentenceTable, order: Iterable[int], words: int) -> list[Sentence]:
    selection = Selection(candidates, words)
    for index in order:
        if selection.open[index]:
            selection.add(index)
    return selection.sentences


def fill_with_penalty(
    candidates: SentenceTable, scores: Vector, graph: SimilarityGraph, words: int, penalty: float
) -> list[Sentence]:
    """Wan, Yang and Xiao (2007): take the best sentence i, then lower every other j by ω·M̃[j,i]·score(i)."""
    selection = Selection(candidates, words)
    remaining = scores.copy()
    while (best := selection.add_best(remaining)) is not None:
        remaining -= penalty * graph.similarities(best) * graph.inverse_degrees * scores[best]
    return selection.sentences
