"""The words and word pairs of some sentences, and the evidence that a good update would hold each."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from core.summarizers.fresh.model import Features, Model
from core.summarizers.fresh.salience import Evidence, Keys, occurrences
from core.text import cues
from core.text.analysis import Integers
from core.text.terms import may_be_among
from core.text.vectors import Matrix, Vector

_CUES = {
    "digits": cues.DIGIT,
    "says": cues.SAYS,
    "day": cues.DAY,
    "pronouns": cues.PERSONAL | cues.PRONOUN | cues.MODAL,
}


@dataclass(frozen=True)
class ConceptSet:
    """Sentence `holders[i]`, counted among those asked for, has concept `held[i]`."""

    keys: Keys
    features: Features
    holders: Integers
    held: Integers


@dataclass(frozen=True)
class Worth:
    holds: Matrix
    """Sentences by concepts: 1 where the sentence has the concept."""
    values: Vector


class Concepts:
    def __init__(self, evidence: Evidence, salience: Vector, rows: list[int]) -> None:
        self._evidence, self._salience, self._count = evidence, salience / salience.mean(), len(rows)
        number_of_row = np.full(len(evidence.table), -1)
        number_of_row[rows] = np.arange(len(rows))
        self._holder_of_word = number_of_row[evidence.table.row_of_word]
        self.words = self._collect(evidence.words * evidence.table.is_content, evidence.read_words, length=1)
        self.pairs = self._collect(evidence.pairs, evidence.read_pairs, length=2)

    def worth(self, model: Model) -> Worth:
        words, pairs = self.words, self.pairs
        word_values = model.word_weight * model.words.probabilities(words.features)
        values = np.concatenate([word_values, model.pairs.probabilities(pairs.features)])
        places = (
            np.concatenate([words.holders, pairs.holders]),
            np.concatenate([words.held, pairs.held + len(words.keys)]),
        )
        holds = sparse.csr_array((np.ones(len(places[0])), places), shape=(self._count, len(values)))
        holds.data[:] = 1
        return Worth(holds, values)

    def _collect(self, key_of_word: Keys, read_keys: Keys, length: int) -> ConceptSet:
        table = self._evidence.table
        wanted = np.flatnonzero((self._holder_of_word >= 0) & (key_of_word > 0))
        keys, first, held = np.unique(key_of_word[wanted], return_index=True, return_inverse=True)

        # Every mention of these concepts anywhere in B.
        suspects = np.flatnonzero(may_be_among(key_of_word, keys))
        concept = keys.searchsorted(key_of_word[suspects])
        mentions = keys.take(concept, mode="clip") == key_of_word[suspects]
        concept, rows = concept[mentions], table.row_of_word[suspects[mentions]]
        cells = np.sort(table.document_numbers[rows] * len(keys) + concept)
        in_articles = cells[np.diff(cells, prepend=-1) > 0] % max(len(keys), 1)

        def total(per_row: Vector) -> Vector:
            return np.log(np.bincount(concept, per_row[rows], len(keys)))

        own_cues = table.cues[wanted[first] + np.arange(length)[:, None]]
        stop_words = (own_cues & cues.STOP > 0).sum(axis=0)
        in_a = np.log1p(occurrences(keys, read_keys))
        features = {
            "articles": np.log(np.bincount(in_articles, minlength=len(keys))),
            "salience": total(self._salience),
            "prominence": total(self._evidence.prominence),
            "size_of_b": np.full(len(keys), np.log(len(table))),
            "in_a": in_a,
            **{name: (own_cues & cue > 0).sum(axis=0) for name, cue in _CUES.items()},
        }
        if length > 1:
            features |= {
                "has_stop_word": stop_words > 0,
                "all_stop_words": stop_words == length,
                "has_stop_word_in_a": (stop_words > 0) * in_a,
                "spans_a_pause": own_cues[0] & cues.PAUSE > 0,
            }
        return ConceptSet(keys, features, self._holder_of_word[wanted], held)
