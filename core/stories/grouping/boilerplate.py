"""Leaving out an outlet's footers and plugs, without knowing the outlet.

Wire copies and quotations repeat a passage too, but in articles that are about each other's headlines.
"""

import numpy as np

from core.stories.grouping.rarity import Rarity
from core.stories.grouping.tokens import TERM_BITS, Flags, Integers, Numbers, Tokens, ranges, sort_with, starts_run

_PHRASE_TERMS = 4
_AKIN = 0.2
_POSITION_BITS = 24
_PHRASE_MASK = (1 << 63 - _POSITION_BITS) - 1
_MULTIPLIER = 1_000_003


def without_boilerplate(tokens: Tokens, rarity: Rarity) -> Tokens:
    starts, phrases = _phrases(tokens)
    rows = tokens.rows[starts]
    # Comparing each holder of a phrase with the next one is enough, and is linear.
    repeats = np.flatnonzero((phrases[1:] == phrases[:-1]) & (rows[1:] != rows[:-1]))
    pairs, pair_of = np.unique(rows[repeats] * tokens.articles + rows[repeats + 1], return_inverse=True)
    first, second = np.divmod(pairs, tokens.articles)
    kinship = (_headline_share(tokens, rarity, first, second) + _headline_share(tokens, rarity, second, first)) / 2
    is_boilerplate = np.zeros(len(phrases), bool)
    is_boilerplate[phrases[repeats[kinship[pair_of] < _AKIN]]] = True
    kept = np.ones(len(tokens.terms), bool)
    kept[starts[is_boilerplate[phrases], None] + np.arange(_PHRASE_TERMS)] = False
    return tokens.only(kept)


def _phrases(tokens: Tokens) -> tuple[Integers, Integers]:
    """Where each phrase of an opening starts, and a number that equal phrases share, in order of that number."""
    last = _PHRASE_TERMS - 1
    starts = np.flatnonzero((tokens.positions[:-last] >= 0) & (tokens.rows[:-last] == tokens.rows[last:]))
    hashes = np.zeros(len(starts), np.int64)
    for offset in range(_PHRASE_TERMS):
        hashes = hashes * _MULTIPLIER + tokens.terms[offset:][starts]
    hashes, starts = sort_with(hashes & _PHRASE_MASK, starts, _POSITION_BITS)
    return starts, starts_run(hashes).cumsum() - 1


def _headline_share(tokens: Tokens, rarity: Rarity, rows: Integers, others: Integers) -> Numbers:
    """How much of each row's headline is somewhere in the other article."""
    headlines = tokens.only(tokens.positions < 0)
    lengths = np.bincount(headlines.rows, minlength=tokens.articles)
    terms = headlines.terms[ranges((lengths.cumsum() - lengths)[rows], lengths[rows])]
    pair = np.arange(len(rows)).repeat(lengths[rows])
    wanted, held = others[pair] << TERM_BITS | terms, tokens.distinct_pairs
    found: Flags = held.take(held.searchsorted(wanted), mode="clip") == wanted
    weights = rarity.weights(terms)
    return np.bincount(pair, weights * found, len(rows)) / np.maximum(np.bincount(pair, weights, len(rows)), 1e-9)
